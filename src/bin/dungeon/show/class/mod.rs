//! The marks of a class, as a workbook and as pages that need nothing beside themselves.

mod index;
pub mod json;
pub mod preview;
mod student;
mod workbook;

use std::io;

use itertools::Itertools;
use rayon::prelude::*;

use super::checked::findings;
use super::ink::{BOLD, paint, paragraph};
use super::report_json;
use crate::class::decisions::Column;
use crate::class::{Assessment, Checked, Class, layout};
use crate::diagnose::Witness;
use crate::files::signed;
use crate::repair::Repair;
use crate::text::locale::Locale;

pub fn assess(checked: &Checked, locale: Locale) -> Assessment {
    let report = &checked.report;
    let witnesses = report.failures.iter().map(|failure| &failure.witness);
    Assessment {
        verdict: report.verdict(),
        mistakes: report.mistakes(),
        modelled: witnesses.clone().filter_map(Witness::modelled_mistake).collect(),
        earnings: report.earnings.clone(),
        has_slips: report.pitfall().is_some() || witnesses.clone().any(Witness::is_slip),
        earnings_without_slips: report.earnings_without_slips.clone(),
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
        (layout::WORKBOOK.into(), workbook),
        (layout::INDEX.into(), signed(&index::draw(class, locale)).into()),
    ];
    files.par_extend(class.students.par_iter().enumerate().map(|(nth, student)| {
        (layout::page(nth, &student.name), signed(&student::draw(class, student, locale)).into())
    }));
    for (nth, student) in class.students.iter().enumerate() {
        let folder = layout::source_folder(nth, &student.name);
        for (path, contents) in student.work.iter().flat_map(|work| &work.files) {
            let path = path.iter().map(|name| name.to_string_lossy()).join("/");
            files.push((format!("{folder}/{path}"), contents.clone()));
        }
    }
    Ok(files)
}

pub fn for_a_terminal(class: &Class, locale: Locale, width: usize) -> String {
    let mistakes =
        class.mistakes().into_iter().map(|(mistake, count)| format!("{count:>5}  {mistake}\n"));
    needing_the_teacher(class, locale, width)
        + &paragraph(&locale.class_summary(class), width)
        + &mistakes.collect::<String>()
}

/// It is empty if no row needs her.
fn needing_the_teacher(class: &Class, locale: Locale, width: usize) -> String {
    let rows = class.needing_the_teacher().map(|(_, student, concerns)| {
        let what = paragraph(&locale.concerns(&concerns), width.saturating_sub(4));
        let who = student.number_and_name();
        format!("  {who}\n{}", textwrap::indent(&what, "    "))
    });
    match rows.collect::<String>() {
        rows if rows.is_empty() => rows,
        rows => format!("{}\n{rows}\n", paint(BOLD, locale.column(Column::NeedsYou))),
    }
}

/// A student who is not marked has empty cells.
fn number(points: Option<impl ToString>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}
