//! What a check found.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::Verdict;
use super::interview::Observation;
use super::subject::Run;
use crate::mistakes::Mistake;
use crate::sketch::area;

#[derive(Default)]
pub struct Report {
    /// The compiler's message, if the program does not build.
    pub compile_error: Option<String>,
    pub failures: Vec<Failure>,
    /// How many dungeons were tried, and how many of them failed.
    pub dungeons: usize,
    pub wrong: usize,
    /// Sets of mistakes that explain the answers equally well, if there are several.
    pub uncertain: Vec<Vec<Mistake>>,
    pub notes: Vec<String>,
}

pub struct Failure {
    /// One, unless the failure needs several in one input.
    pub dungeons: Vec<Dungeon>,
    pub expected: String,
    pub run: Run,
    pub cause: Option<Cause>,
    /// What the sanitizers found on this input.
    pub sanitizer: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Cause {
    pub mistake: Mistake,
    pub evidence: Evidence,
}

#[derive(Clone, Copy)]
pub enum Evidence {
    /// So many answers cannot be explained without the mistake.
    Answers(usize),
    Sanitizer,
    /// Right alone, and wrong after another dungeon.
    RightAlone,
}

impl Evidence {
    pub fn strength(self) -> &'static str {
        match self {
            Self::Answers(..2) => "weak",
            Self::Answers(2..5) => "moderate",
            _ => "strong",
        }
    }
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match self.compile_error {
            Some(_) => Verdict::CompileError,
            None => self.failures.first().map_or(Verdict::Accepted, Failure::verdict),
        }
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.failures.iter().filter_map(Failure::mistake).sorted().dedup().collect()
    }
}

impl Failure {
    pub(super) fn of(seen: &Observation, cause: Option<Cause>) -> Self {
        let (dungeons, expected) = (vec![seen.dungeon.clone()], seen.expected.clone());
        Self { dungeons, expected, run: seen.run.clone(), cause, sanitizer: None }
    }

    pub fn verdict(&self) -> Verdict {
        self.run.verdict(&self.expected)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.cause.map(|cause| cause.mistake)
    }

    /// The input and the right output, as a judge's files would hold them.
    pub fn files(&self) -> (String, String) {
        (self.dungeons.iter().join(""), self.expected.replace(' ', "\n") + "\n")
    }

    /// Reports start with what is easiest to follow.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.dungeons.len(), self.dungeons.iter().map(area).sum::<usize>(), self.mistake())
    }
}
