//! What a check found.

use itertools::Itertools;

use super::corrections::{MISSING_RETURN, SuspectedSlips, WRONG_FILE};
use super::sanitizer_report::SanitizerReport;
use super::warnings::Warning;
use crate::diagnose::{Examination, Witness};
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::run::{FileNote, Program};
use crate::source::stray_files::StrayFile;
use crate::source::{Place, Source};
use crate::suite::subtasks::Subtask;
use crate::toolchain::{CompileError, Hint, Recipe, hint, missing_main};

#[derive(Default)]
pub struct Report {
    pub refusal: Option<Refusal>,
    pub failures: Vec<Failure>,
    /// How many dungeons were tried, and how many of them failed.
    pub dungeons: usize,
    pub wrong: usize,
    /// Sets of mistakes that explain the answers equally well, if there are several.
    pub uncertain: Vec<Vec<Mistake>>,
    /// As written, it fails the example and all the easiest dungeons.
    pub fails_everything: bool,
    /// The slips of input and output that were worked around while the dungeons were tried.
    pub slips: Vec<Mistake>,
    /// The files that `wrong-file` is about.
    pub stray_files: Vec<StrayFile>,
    pub warnings: Vec<Warning>,
    pub notes: Vec<Note>,
    /// Means something only if the subtasks were among the scored tests.
    pub passed: Vec<Subtask>,
    pub recipe: Recipe,
}

/// The program does not compile.
pub struct Refusal {
    pub error: CompileError,
    pub hint: Option<Hint>,
    /// Of the first error.
    pub line: Option<usize>,
}

impl Refusal {
    pub(super) fn new(error: CompileError, source: &Source) -> Self {
        let (hint, line) = match &error {
            CompileError::Refused { message, .. } => {
                (hint(message, source), source.places_in(message).next().map(|place| place.line))
            }
            CompileError::NoMainMethod => (missing_main(source), None),
        };
        let line = if let Some(Hint::MisspeltMain { line, .. }) = hint { Some(line) } else { line };
        Self { error, hint, line }
    }
}

pub struct Failure {
    pub witness: Witness,
    /// What the sanitizers saw on this input.
    pub sanitizer_report: Option<SanitizerReport>,
    pub place: Option<Place>,
}

/// About how the program was run.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    Files(FileNote),
    FailsOwnTest(String),
    /// These other source files were compiled with it.
    BuiltWith(Vec<String>),
    NoSanitizers,
    SanitizersHung,
}

impl Report {
    pub(super) fn of(examination: Examination, program: &Program) -> Self {
        let Examination { witnesses, dungeons, wrong, uncertain, fails_everything, slips } =
            examination;
        let failures = witnesses
            .into_iter()
            .map(|witness| Failure { witness, sanitizer_report: None, place: None })
            .collect();
        let notes = program
            .notes()
            .iter()
            .filter(|_| !slips.contains(&WRONG_FILE))
            .cloned()
            .map(Note::Files)
            .collect();
        Self {
            failures,
            dungeons,
            wrong,
            uncertain,
            fails_everything,
            slips,
            notes,
            ..Self::default()
        }
    }

    /// Gives each failure the line that a stack trace, or the cause of its slip, points at.
    pub(super) fn locate(&mut self, source: &Source, suspected: SuspectedSlips) {
        for Failure { witness, place, .. } in &mut self.failures {
            *place = match witness.mistake() {
                Some(slip @ (WRONG_FILE | MISSING_RETURN)) => suspected.place_of(slip).cloned(),
                _ => {
                    witness.run.trouble.and_then(|_| source.innermost_place_in(&witness.run.stderr))
                }
            };
        }
        if self.slips.contains(&WRONG_FILE) {
            self.stray_files = suspected.files;
        }
    }

    /// One witness is enough for each mistake, and one for all that has no name.
    pub(super) fn drop_repeats(&mut self) {
        self.failures = std::mem::take(&mut self.failures)
            .into_iter()
            .unique_by(|it| it.witness.mistake())
            .collect();
    }

    pub fn verdict(&self) -> Verdict {
        match self.refusal {
            Some(_) => Verdict::CompileError,
            None => self.failures.first().map_or(Verdict::Accepted, |it| it.witness.verdict()),
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failures.iter().filter_map(|it| it.witness.mistake()).sorted().dedup().collect()
    }
}
