//! The report for programs. Fields may be added, but never renamed or removed.

use serde::Serialize;

use crate::diagnose::Verdict;
use crate::diagnose::report::{Failure, Report};

#[derive(Serialize)]
struct JsonReport<'a> {
    verdict: Verdict,
    mistakes: Vec<&'static str>,
    failures: Vec<JsonFailure<'a>>,
    dungeons: usize,
    compiler_message: Option<&'a str>,
    notes: &'a [String],
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    verdict: Verdict,
    input: String,
    expected: &'a str,
    actual: &'a str,
    mistake: Option<&'static str>,
    evidence: Option<&'static str>,
    sanitizer: Option<&'a str>,
}

impl<'a> From<&'a Failure> for JsonFailure<'a> {
    fn from(failure: &'a Failure) -> Self {
        Self {
            verdict: failure.verdict(),
            input: failure.files().0,
            expected: &failure.expected,
            actual: &failure.run.output,
            mistake: failure.mistake().map(|mistake| mistake.entry().id),
            evidence: failure.cause.map(|cause| cause.evidence.strength()),
            sanitizer: failure.sanitizer.as_deref(),
        }
    }
}

impl Report {
    pub fn json(&self) -> String {
        let report = JsonReport {
            verdict: self.verdict(),
            mistakes: self.mistakes().iter().map(|mistake| mistake.entry().id).collect(),
            failures: self.failures.iter().map(JsonFailure::from).collect(),
            dungeons: self.dungeons,
            compiler_message: self.compile_error.as_deref(),
            notes: &self.notes,
        };
        serde_json::to_string(&report).expect("numbers and strings serialize") + "\n"
    }
}
