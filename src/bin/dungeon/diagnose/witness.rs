//! An input that a program fails, and what is known of the cause.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::interview::Observation;
use super::subject::Run;
use crate::mistakes::Mistake;
use crate::sketch::area;
use crate::verdict::Verdict;

pub struct Witness {
    /// One, unless the failure needs several in one input.
    pub dungeons: Vec<Dungeon>,
    pub expected: String,
    pub run: Run,
    pub cause: Option<Cause>,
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
    /// It fails a dungeon made for this mistake, and passes others that differ only in that.
    Controlled,
    /// It finds a route that it had lost, once the floor around it is taken away.
    Pruning,
    /// It is right when it is given more time.
    MoreTime,
    Sanitizer,
    /// Right alone, and wrong after another dungeon.
    RightAlone,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    Weak,
    Moderate,
    Strong,
}

impl Evidence {
    pub fn strength(self) -> Strength {
        match self {
            Self::Answers(..2) => Strength::Weak,
            Self::Answers(2..5) => Strength::Moderate,
            _ => Strength::Strong,
        }
    }
}

impl Witness {
    pub(super) fn of(observed: &Observation, cause: Option<Cause>) -> Self {
        let (dungeons, expected) = (vec![observed.dungeon.clone()], observed.expected.clone());
        Self { dungeons, expected, run: observed.run.clone(), cause }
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
