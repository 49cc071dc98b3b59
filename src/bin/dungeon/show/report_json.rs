//! A check's report, for programs. Fields may be added, but never renamed or removed, and their
//! sentences are always English.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};

use super::divergence_json::JsonDivergence;
use super::report::full::located;
use crate::check::report::{Failure, Report};
use crate::check::warnings::Warning;
use crate::locate::Suspect;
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
    suspect: Option<JsonSuspect>,
    divergence: Option<JsonDivergence>,
}

#[derive(Serialize)]
struct JsonSuspect {
    line: usize,
    basis: &'static str,
    missing_after: Option<usize>,
    lint: Option<&'static str>,
}

impl From<&Suspect> for JsonSuspect {
    fn from(Suspect { line, gap, proof, finding, .. }: &Suspect) -> Self {
        Self {
            line: *line,
            basis: if proof.is_some() { "proved" } else { "guessed" },
            missing_after: *gap,
            lint: finding.as_ref().map(|finding| finding.lint.id),
        }
    }
}

impl<'a> From<&'a Failure> for JsonFailure<'a> {
    fn from(failure: &'a Failure) -> Self {
        let Failure { witness, sanitizer_report, place, divergence, suspect, .. } = failure;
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
            suspects: suspect.iter().map(|suspect| suspect.line).collect(),
            suspect: suspect.as_ref().map(JsonSuspect::from),
            divergence: divergence.as_ref().map(JsonDivergence::from),
            despite: witness.despite.iter().map(ToString::to_string).collect(),
        }
    }
}

pub fn render(report: &Report, patch: Option<&Patch>) -> String {
    line(&json_report(report, patch))
}

pub fn value(report: &Report, patch: Option<&Patch>) -> Value {
    json!(json_report(report, patch))
}

/// The same fields, for a program that was not checked.
pub fn unchecked() -> Value {
    json!(JsonReport::default())
}

pub(super) fn line(value: &impl Serialize) -> String {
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
        hint: english.cause_in_the_language(report),
        warnings: report.warnings.iter().map(warning).collect(),
        notes: report.notes.iter().map(|note| english.note(note)).collect(),
        patch: patch.filter(|patch| patch.is_fix).map(Patch::unified),
        partial_patch: patch.filter(|patch| !patch.is_fix).map(Patch::unified),
        patch_encoding: patch.map(|patch| patch.encoding().name()),
        lines: patch.map(Patch::lines).unwrap_or_default(),
    }
}
