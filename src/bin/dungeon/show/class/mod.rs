//! The marks of a class, as a workbook and as pages that need nothing beside themselves.

mod index;
pub mod preview;
mod student;
mod workbook;

use std::io;

use rayon::prelude::*;

use super::checked::findings;
use super::ink::paragraph;
use super::report_json;
use crate::class::handed_in::plain_name;
use crate::class::{Assessment, Checked, Class, Marked};
use crate::diagnose::Witness;
use crate::repair::Repair;
use crate::text::locale::Locale;

pub fn assess(checked: &Checked, locale: Locale) -> Assessment {
    let report = &checked.report;
    let witnesses = report.failures.iter().map(|failure| &failure.witness);
    Assessment {
        verdict: report.verdict(),
        mistakes: report.mistakes(),
        modelled: witnesses.filter_map(Witness::modelled_mistake).collect(),
        earnings: report.earnings.clone(),
        likeliest_line: report.suspects().next(),
        html: findings(checked, student::lost_tests(&report.lost_tests, locale), locale)
            .into_string(),
        json: report_json::value(report, checked.repair.as_ref().and_then(Repair::patch)),
    }
}

/// Each file's path and contents.
pub fn files(class: &Class, locale: Locale) -> io::Result<Vec<(String, Vec<u8>)>> {
    let workbook = workbook::write(class, locale).map_err(io::Error::other)?;
    let mut files = vec![
        ("marks.xlsx".into(), workbook),
        ("index.html".into(), index::draw(class, locale).into()),
    ];
    let pages = class.students.par_iter().enumerate();
    files.par_extend(pages.map(|(nth, marked)| {
        (page_name(nth, marked), student::draw(class, marked, locale).into())
    }));
    Ok(files)
}

/// The summary, and those students who need the teacher's attention.
pub fn for_a_terminal(class: &Class, locale: Locale, width: usize) -> String {
    let mistakes =
        class.mistakes().into_iter().map(|(mistake, count)| format!("{count:>5}  {mistake}\n"));
    let unmarked = class
        .students
        .iter()
        .filter(|student| student.outcome.is_err() || student.is_apart())
        .map(|student| format!("{}: {}\n", student.name, locale.remark(student)));
    paragraph(&locale.class_summary(class), width) + &mistakes.chain(unmarked).collect::<String>()
}

/// The number keeps apart students whose names differ only in characters that a file name cannot
/// hold.
fn page_name(nth: usize, student: &Marked) -> String {
    format!("students/{:03}-{}.html", nth + 1, plain_name(&student.name))
}

/// Whether a file has a name that `page_name` could have given it.
pub fn is_student_page(path: &str) -> bool {
    let name = path.strip_prefix("students/").and_then(|name| name.strip_suffix(".html"));
    let parts = name.and_then(|name| name.split_once('-'));
    parts.is_some_and(|(number, student)| {
        number.len() >= 3 && number.parse::<usize>().is_ok() && !student.contains('/')
    })
}

/// A student who is not marked has empty cells.
fn number(points: Option<u32>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}
