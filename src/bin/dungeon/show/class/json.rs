//! The marks, for programs. Fields may be added, but never renamed or removed, and their sentences
//! are always English.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Number, Value};

use crate::class::concerns::Concern;
use crate::class::rows::Listing;
use crate::class::{Class, Student};
use crate::show::report_json::{line, unchecked};
use crate::text::locale::Locale;

/// Who a student is, and which file is theirs.
#[derive(Serialize)]
struct Entry<'a> {
    name: &'a str,
    number: Option<&'a str>,
    /// Whether the student is on the school's list, if there is one.
    listed: Option<bool>,
    file: Option<&'a str>,
    attempt: Option<usize>,
    attempts: Option<usize>,
    remark: Option<String>,
    reason: Option<String>,
    needs_you: Vec<JsonConcern>,
}

#[derive(Serialize)]
struct JsonConcern {
    id: &'static str,
    reason: String,
    next_step: String,
    /// What the student would get if the teacher gave way.
    score: Option<u32>,
}

#[derive(Serialize)]
struct Mark<'a> {
    #[serde(flatten)]
    entry: Entry<'a>,
    marked: bool,
    score: Option<Number>,
    tested_score: Option<u32>,
    subtasks: BTreeMap<&'static str, Option<u32>>,
    comment: Option<&'a str>,
    #[serde(flatten)]
    report: &'a Value,
}

pub fn of_a_preview(class: &Class) -> String {
    let entries = class.students.iter().map(|student| entry(class, student));
    line(&BTreeMap::from([("students", entries.collect_vec())]))
}

pub fn of_marks(class: &Class) -> String {
    let unchecked = unchecked();
    // A whole score is written without a point, so that it can be read as an integer.
    let number = |score: f64| score.to_string().parse().ok();
    let marks = class.students.iter().map(|student| Mark {
        entry: entry(class, student),
        marked: class.score(student).is_some(),
        score: class.score(student).and_then(number),
        tested_score: class.tested_score(student),
        subtasks: class.subtasks().map(|it| (it.id(), class.points(student, it))).collect(),
        comment: Some(&*student.decision.comment).filter(|comment| !comment.is_empty()),
        report: student.assessment().map_or(&unchecked, |assessment| &assessment.json),
    });
    line(&BTreeMap::from([("students", marks.collect_vec())]))
}

fn entry<'a>(class: &Class, student: &'a Student) -> Entry<'a> {
    let (english, attempt) = (Locale::English, student.choice().and_then(|choice| choice.attempt));
    let concern = |concern: &Concern| JsonConcern {
        id: concern.id(),
        reason: english.reason(concern),
        next_step: english.next_step(concern),
        score: match *concern {
            Concern::Slip { score } => score,
            Concern::EarlierProgram { score, .. } => Some(score),
            _ => None,
        },
    };
    Entry {
        name: &student.name,
        number: student.number(),
        listed: class.has_roster().then_some(matches!(student.listing, Some(Listing::Listed(_)))),
        file: student.file(),
        attempt: attempt.map(|attempt| attempt.number),
        attempts: attempt.map(|attempt| attempt.of),
        remark: Some(english.remark(class, student)).filter(|remark| !remark.is_empty()),
        reason: english.why_unmarked(student),
        needs_you: class.concerns(student).iter().map(concern).collect(),
    }
}
