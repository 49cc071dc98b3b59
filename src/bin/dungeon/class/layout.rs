//! The names in the folder that `grade` writes.

use super::handed_in::plain_name;

pub const WORKBOOK: &str = "marks.xlsx";
pub const INDEX: &str = "index.html";
const PAGES: &str = "students";
const SOURCES: &str = "sources";

/// The number keeps apart students whose names differ only in characters that a file name cannot
/// hold.
fn stem(nth: usize, student: &str) -> String {
    format!("{:03}-{}", nth + 1, plain_name(student))
}

fn is_a_stem(name: &str) -> bool {
    name.split_once('-')
        .is_some_and(|(number, _)| number.len() >= 3 && number.parse::<usize>().is_ok())
}

pub fn page(nth: usize, student: &str) -> String {
    format!("{PAGES}/{}.html", stem(nth, student))
}

/// Windows cannot name a folder with a dot at its end.
pub fn source_folder(nth: usize, student: &str) -> String {
    format!("{SOURCES}/{}", stem(nth, student).trim_end_matches('.'))
}

/// Whether `page` could have given this path.
pub fn is_a_page(path: &[impl AsRef<str>]) -> bool {
    matches!(path, [folder, name] if folder.as_ref() == PAGES
        && is_a_stem(name.as_ref())
        && name.as_ref().ends_with(".html"))
}

/// Whether this path is that of some student's page or source.
pub fn is_a_students(path: &[impl AsRef<str>]) -> bool {
    is_a_page(path)
        || matches!(path, [folder, own, _, ..] if folder.as_ref() == SOURCES && is_a_stem(own.as_ref()))
}

/// Whether a marking writes a file or a folder of this name.
pub(super) fn is_ours(name: &str) -> bool {
    [WORKBOOK, INDEX, PAGES, SOURCES].contains(&name) || name.starts_with("replaced-")
}
