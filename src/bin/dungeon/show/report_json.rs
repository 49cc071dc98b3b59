//! A check's report, for programs. Fields may be added, but never renamed or removed, and their
//! sentences are always English.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{Value, json};

use super::divergence_json::JsonDivergence;
use super::report::located;
use crate::check::report::{Failure, Report};
use crate::check::warnings::Warning;
use crate::class::matching::Listing;
use crate::class::work::Choice;
use crate::class::{Class, Student};
use crate::repair::Patch;
use crate::text::locale::Locale;

#[derive(Default, Serialize)]
struct JsonReport<'a> {
    /// It is null only for a student whose program was not checked.
    verdict: Option<&'static str>,
    mistakes: Vec<String>,
    failures: Vec<JsonFailure<'a>>,
    dungeons: usize,
    compiler_message: Option<String>,
    compiler_line: Option<usize>,
    hint: Option<String>,
    warnings: Vec<JsonWarning>,
    notes: Vec<String>,
    patch: Option<String>,
    partial_patch: Option<String>,
    patch_encoding: Option<&'static str>,
    lines: BTreeSet<usize>,
}

#[derive(Serialize)]
struct JsonWarning {
    id: &'static str,
    line: Option<usize>,
    message: String,
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    verdict: &'static str,
    input: String,
    expected: &'a str,
    actual: String,
    mistake: Option<String>,
    evidence: Option<&'static str>,
    sanitizer: Option<String>,
    line: Option<usize>,
    exit_code: Option<i32>,
    signal: Option<&'static str>,
    stderr: &'a str,
    despite: Vec<String>,
    suspects: Vec<usize>,
    divergence: Option<JsonDivergence>,
}

impl<'a> From<&'a Failure> for JsonFailure<'a> {
    fn from(failure: &'a Failure) -> Self {
        let Failure { witness, sanitizer_report, place, divergence, suspects, .. } = failure;
        let strength = if failure.has_strong_evidence() { "strong" } else { "moderate" };
        Self {
            verdict: witness.verdict().code(),
            input: witness.files().0,
            expected: &witness.expected,
            actual: witness.run.words(),
            mistake: witness.mistake().map(|mistake| mistake.to_string()),
            evidence: witness.cause.map(|_| strength),
            sanitizer: sanitizer_report
                .as_ref()
                .map(|report| located(&report.quote, report.place.as_ref())),
            line: place.as_ref().map(|place| place.line),
            exit_code: witness.run.status.code,
            signal: witness.run.status.signal,
            stderr: &witness.run.stderr,
            suspects: suspects.iter().map(|place| place.line).collect(),
            divergence: divergence.as_ref().map(JsonDivergence::from),
            despite: witness.despite.iter().map(ToString::to_string).collect(),
        }
    }
}

/// Who a student is, and which file is theirs.
#[derive(Serialize)]
struct JsonEntry<'a> {
    name: &'a str,
    number: Option<&'a str>,
    /// Whether the student is on the school's list, if there is one.
    listed: Option<bool>,
    file: Option<&'a str>,
    attempt: Option<usize>,
    attempts: Option<usize>,
    remark: Option<String>,
    reason: Option<String>,
}

impl<'a> JsonEntry<'a> {
    fn new(
        name: &'a str,
        listing: Option<&'a Listing>,
        choice: Option<&'a Choice>,
        remark: String,
        reason: Option<String>,
    ) -> Self {
        let attempt = choice.and_then(|choice| choice.attempt);
        Self {
            name,
            number: listing.and_then(Listing::number),
            listed: listing.map(|listing| matches!(listing, Listing::Listed(_))),
            file: choice.map(|choice| &*choice.file),
            attempt: attempt.map(|attempt| attempt.number),
            attempts: attempt.map(|attempt| attempt.of),
            remark: Some(remark).filter(|remark| !remark.is_empty()),
            reason,
        }
    }
}

#[derive(Serialize)]
struct JsonStudent<'a> {
    #[serde(flatten)]
    entry: JsonEntry<'a>,
    /// If not, the score is 0 only because the field has always been a number.
    marked: bool,
    score: u32,
    subtasks: BTreeMap<&'static str, u32>,
    #[serde(flatten)]
    report: &'a Value,
}

pub fn render(report: &Report, patch: Option<&Patch>) -> String {
    line(&json_report(report, patch))
}

pub fn value(report: &Report, patch: Option<&Patch>) -> Value {
    json!(json_report(report, patch))
}

pub fn render_class(class: &Class) -> String {
    let unchecked = json!(JsonReport::default());
    let students = class.students.iter().map(|student| JsonStudent {
        entry: JsonEntry::new(
            &student.name,
            student.listing.as_ref(),
            student.choice.as_ref(),
            Locale::English.remark(student),
            student.outcome.as_ref().err().map(|why| Locale::English.unmarked(why)),
        ),
        marked: student.has_score(),
        score: class.score(student).unwrap_or(0),
        subtasks: class
            .subtasks()
            .map(|subtask| (subtask.id(), class.points(student, subtask).unwrap_or(0)))
            .collect(),
        report: student.assessment().map_or(&unchecked, |assessment| &assessment.json),
    });
    line(&BTreeMap::from([("students", students.collect::<Vec<_>>())]))
}

pub fn render_preview(students: &[Student]) -> String {
    let entries = students.iter().map(|student| {
        JsonEntry::new(
            &student.name,
            student.listing.as_ref(),
            student.choice(),
            Locale::English.preview_remark(student),
            student.work.as_ref().err().map(|why| Locale::English.no_program(why)),
        )
    });
    line(&BTreeMap::from([("students", entries.collect::<Vec<_>>())]))
}

fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and strings serialize") + "\n"
}

fn json_report<'a>(report: &'a Report, patch: Option<&Patch>) -> JsonReport<'a> {
    let (english, refusal) = (Locale::English, report.refusal.as_ref());
    let warning = |Warning { risk, place }: &Warning| JsonWarning {
        id: risk.id(),
        line: place.as_ref().map(|place| place.line),
        message: english.risk(risk),
    };
    JsonReport {
        verdict: Some(report.verdict().code()),
        mistakes: report.mistakes().iter().map(ToString::to_string).collect(),
        failures: report.failures.iter().map(JsonFailure::from).collect(),
        dungeons: report.tally.tried(),
        compiler_message: refusal.map(|refusal| english.compiler_message(&refusal.error)),
        compiler_line: refusal.and_then(|refusal| refusal.line),
        hint: refusal
            .and_then(|refusal| refusal.hint.as_ref())
            .map(|hint| english.hint(hint))
            .or(report.pitfall().map(|pitfall| english.pitfall(pitfall))),
        warnings: report.warnings.iter().map(warning).collect(),
        notes: report.notes.iter().map(|note| english.note(note)).collect(),
        patch: patch.filter(|patch| patch.is_fix).map(Patch::unified),
        partial_patch: patch.filter(|patch| !patch.is_fix).map(Patch::unified),
        patch_encoding: patch.map(|patch| patch.encoding().name()),
        lines: patch.map(Patch::lines).unwrap_or_default(),
    }
}
