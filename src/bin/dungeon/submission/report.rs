//! What a check found.

use itertools::Itertools;

use super::build::CompileError;
use super::finding::Finding;
use super::source::Place;
use crate::diagnose::Witness;
use crate::mistakes::Mistake;
use crate::verdict::Verdict;

#[derive(Default)]
pub struct Report {
    pub compile_error: Option<CompileError>,
    pub failures: Vec<Failure>,
    /// How many dungeons were tried, and how many of them failed.
    pub dungeons: usize,
    pub wrong: usize,
    /// Sets of mistakes that explain the answers equally well, if there are several.
    pub uncertain: Vec<Vec<Mistake>>,
    pub notes: Vec<Note>,
}

pub struct Failure {
    pub witness: Witness,
    /// What the sanitizers saw on this input.
    pub finding: Option<Finding>,
    pub place: Option<Place>,
}

/// About how the program was run.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    AnswersReadFrom(String),
    WritesOtherFile(String),
    NoSanitizers,
    SanitizersHung,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.compile_error {
            Some(_) => Verdict::CompileError,
            None => self.failures.first().map_or(Verdict::Accepted, |it| it.witness.verdict()),
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failures.iter().filter_map(|it| it.witness.mistake()).sorted().dedup().collect()
    }
}
