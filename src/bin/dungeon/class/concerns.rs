//! The rows that need the teacher before their marks go into a register.

use super::rows::{Listing, Mismatch};
use super::work::NoProgram;
use super::{Class, Student};
use crate::error::Error;

pub enum Concern<'a> {
    /// The student has handed in something else since the teacher decided.
    WorkChanged,
    NoProgram(&'a NoProgram),
    NotChecked(&'a Error),
    Mismatch(&'a Mismatch),
    /// This file may be later than the one that was marked.
    MaybeLater(&'a str),
    /// The latest program does not compile, and this earlier one earns points.
    EarlierProgram {
        file: &'a str,
        score: u32,
    },
    /// A slip of input or output costs points. Without it the score would be this, if we can tell.
    Slip {
        score: Option<u32>,
    },
}

impl Concern<'_> {
    /// Programs rely on ids: they never change.
    pub fn id(&self) -> &'static str {
        match self {
            Self::WorkChanged => "work-changed",
            Self::NoProgram(_) => "no-program",
            Self::NotChecked(_) => "not-checked",
            Self::Mismatch(_) => "not-matched",
            Self::MaybeLater(_) => "maybe-later",
            Self::EarlierProgram { .. } => "earlier-program",
            Self::Slip { .. } => "slip",
        }
    }
}

impl Class {
    /// A score of the teacher's settles all but whose work it is, for as long as the work stays.
    pub fn concerns<'a>(&self, student: &'a Student) -> Vec<Concern<'a>> {
        let Student { work, decision, digest, listing, marking, .. } = student;
        if let Err(gone @ NoProgram::Gone) = work {
            return vec![Concern::NoProgram(gone)];
        }
        let has_changed = !decision.is_empty() && decision.digest != *digest;
        let mut concerns = Vec::from_iter(has_changed.then_some(Concern::WorkChanged));
        if let Some(Listing::Apart(mismatch)) = listing {
            concerns.push(Concern::Mismatch(mismatch));
        }
        if decision.score.is_some() {
            return concerns;
        }
        match work {
            Err(why) => concerns.extend((!why.is_certain()).then_some(Concern::NoProgram(why))),
            Ok(work) => {
                concerns.extend(work.choice.maybe_later.as_deref().map(Concern::MaybeLater))
            }
        }
        match marking {
            Some(Ok(marking)) => {
                let (assessment, tested) = (&marking.assessment, self.tested_score(student));
                let earlier =
                    marking.earlier.iter().map(|(file, earnings)| (file, self.total(earnings)));
                let earlier = earlier.filter(|&(_, score)| score > 0);
                concerns
                    .extend(earlier.map(|(file, score)| Concern::EarlierProgram { file, score }));
                let score = assessment.earnings_without_slips.as_ref().map(|it| self.total(it));
                if assessment.has_slips && (score.is_none() || score > tested) {
                    concerns.push(Concern::Slip { score });
                }
            }
            Some(Err(error)) => concerns.push(Concern::NotChecked(error)),
            None => {}
        }
        concerns
    }

    /// Each with its place among the students.
    pub fn needing_the_teacher(&self) -> impl Iterator<Item = (usize, &Student, Vec<Concern<'_>>)> {
        let all = self.students.iter().enumerate().map(|(nth, it)| (nth, it, self.concerns(it)));
        all.filter(|(_, _, concerns)| !concerns.is_empty())
    }
}
