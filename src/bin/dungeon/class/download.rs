//! Who is in a class, and which file is each one's program.

use std::path::Path;

use itertools::Itertools;

use super::handed_in::{ending_language, ends_with, file_name, language, shown, stem};
use super::work::{NoProgram, USUAL_NAMES, Work, work_among};
use crate::error::{Error, Result};
use crate::files::tree::{Entry, Unread, Wanted, read_tree};
use crate::source::outline::{LARGEST_SOURCE, is_header};
use crate::text::printable::{path_name, printable};

/// All the programs and `.txt` files of a class are held in memory.
const LARGEST_CLASS: u64 = 512 << 20;
/// A document beside the students' work is the teacher's own if its name contains one of these
/// words.
const TEACHERS_WORDS: [&str; 12] = [
    "readme",
    "roster",
    "notes",
    "marks",
    "grades",
    "statement",
    "说明",
    "名单",
    "成绩",
    "题目",
    "要求",
    "题面",
];

pub struct Download {
    pub students: Vec<Student>,
    /// The files that belong to no student.
    pub ignored: Vec<String>,
}

/// All names are safe to show.
pub struct Student {
    pub name: String,
    pub work: Result<Work, NoProgram>,
}

impl Download {
    /// Leaves out the folder `except`.
    pub fn read(path: &Path, except: &Path) -> Result<Self> {
        let name = |name: &str| {
            ending_language(name).is_some() || is_header(name.as_ref()) || ends_with(name, ".txt")
        };
        let wanted = Wanted {
            name,
            most_bytes: LARGEST_SOURCE,
            most_in_all: LARGEST_CLASS,
            except: Some(except),
        };
        let roster = Self::of(read_tree(path, &wanted)?);
        if roster.students.is_empty() {
            Err(Error::NoStudents(path_name(path)))
        } else {
            Ok(roster)
        }
    }

    fn of(mut entries: Vec<Entry>) -> Self {
        let (mut depth, mut is_a_contest, mut ignored) = (0, false, Vec::new());
        while let Some(folder) = wrapper(&entries, depth) {
            ignored.extend(entries.extract_if(.., |entry| {
                entry.path[depth] != folder || entry.path.len() == depth + 1
            }));
            (depth, is_a_contest) = (depth + 1, folder == "source");
        }
        // A contest has other problems too, so there a program must be named after this problem.
        let is_ours = |entry: &Entry| {
            language(entry).is_some() && stem(file_name(entry)).eq_ignore_ascii_case(USUAL_NAMES[0])
        };
        let needs_the_name = is_a_contest && entries.iter().any(is_ours);

        let is_loose = |entry: &Entry| {
            entry.path.len() == depth + 1 && entry.contents != Err(Unread::EmptyFolder)
        };
        let is_teachers = |entry: &mut Entry| {
            let name = file_name(entry).to_lowercase();
            is_loose(entry)
                && language(entry).is_none()
                && TEACHERS_WORDS.iter().any(|word| name.contains(word))
        };
        ignored.extend(entries.extract_if(.., is_teachers));
        let owner = |entry: &Entry| {
            let name = &entry.path[depth];
            printable(if is_loose(entry) { stem(name) } else { name })
        };
        let students = entries
            .into_iter()
            .into_group_map_by(owner)
            .into_iter()
            .sorted_by(|one, other| one.0.cmp(&other.0));
        let students = students.map(|(name, files)| Student {
            name,
            work: work_among(&files, |entry| !needs_the_name || is_ours(entry)),
        });
        Self { students: students.collect(), ignored: ignored.iter().map(shown).collect() }
    }
}

/// The folder that holds the whole class, if there is one: the `source` of a contest, or a folder
/// that contains every program.
fn wrapper(entries: &[Entry], depth: usize) -> Option<String> {
    let has = |name: &str| {
        entries.iter().any(|entry| entry.path.len() > depth + 1 && entry.path[depth] == name)
    };
    let programs = entries.iter().filter(|entry| language(entry).is_some()).collect_vec();
    let holder = programs
        .iter()
        .map(|entry| entry.path.get(depth + 1).map(|_| &entry.path[depth]))
        .all_equal_value()
        .ok()
        .flatten();
    let folders =
        entries.iter().filter(|entry| entry.path.len() > depth + 1).map(|entry| &entry.path[depth]);
    match holder {
        _ if has("source") && (has("data") || holder.is_some_and(|folder| folder == "source")) => {
            Some("source".into())
        }
        Some(holder) if programs.len() > 1 && folders.dedup().count() == 1 => Some(holder.clone()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each student as `name=file`, or `name!` if there is no program. Each file holds its path.
    fn roster(paths: &str) -> String {
        let entry = |path: &str| Entry {
            path: path.split('/').map(String::from).collect(),
            contents: Ok(path.into()),
        };
        let row = |Student { name, work }| {
            work.map_or(format!("{name}!"), |work| format!("{name}={}", work.file))
        };
        Download::of(paths.split(' ').map(entry).collect()).students.into_iter().map(row).join(" ")
    }

    #[test]
    fn students_are_found_however_their_work_is_wrapped() {
        let cases = [
            ("a.cpp a.docx b.py.txt c.pdf 名单.xlsx", "a=a.cpp b=b.py.txt c!"),
            ("w/x/a/1.c w/x/b/deep/2.java w/说明.doc", "a=w/x/a/1.c b=w/x/b/deep/2.java"),
            (
                "zhao.yi.txt zhao.er.txt zhao.san.c.txt zhao.si.zip",
                "zhao.er! zhao.san=zhao.san.c.txt zhao.si! zhao.yi!",
            ),
            ("w w/a.c w/b.c", "a=w/a.c b=w/b.c"),
            ("a/escape/escape.cpp", "a=a/escape/escape.cpp"),
            ("a/1.cpp a/2.cpp b/report.doc", "a! b!"),
            ("a/main.cpp a/test.cpp b.v2.cpp", "a=a/main.cpp b.v2=b.v2.cpp"),
            (
                "data/escape/std.cpp source/a/escape.cpp source/a/apple.cpp source/b/apple.cpp",
                "a=source/a/escape.cpp b!",
            ),
        ];
        for (paths, expected) in cases {
            assert_eq!(roster(paths), expected);
        }
    }
}
