//! The program after some edits, and what is still wrong with it.

use itertools::Itertools;

use super::clues::Clues;
use super::patch::{self, Change};
use super::test_set::{TestSet, Tests};
use crate::check::report::Report;
use crate::edits::switch::Candidate;
use crate::mistakes::Mistake;
use crate::program::Source;

pub struct Version {
    pub source: Source,
    /// The faults that a whole check has found, each with the test that shows it.
    pub faults: Vec<(Option<Mistake>, usize)>,
    /// The tests of those faults that show without any slip being worked around.
    pub targets: Vec<usize>,
    pub failing: Tests,
    pub clues: Clues,
    pub changes: Vec<Change>,
}

impl Version {
    pub fn new(source: Source, report: &Report, test_set: &mut TestSet) -> Self {
        let mut version = Self {
            source,
            faults: Vec::new(),
            targets: Vec::new(),
            failing: Tests::new(),
            clues: Clues::of(report),
            changes: Vec::new(),
        };
        for witness in report.failures.iter().map(|failure| &failure.witness) {
            let test = test_set.add_witness(witness);
            version.faults.push((witness.mistake(), test));
            version.targets.extend(witness.despite.is_empty().then_some(test));
            version.failing.insert(test);
        }
        version
    }

    /// What the candidate has changed, if it made this version out of `before`.
    pub fn change(&self, candidate: &Candidate, before: &Self, original: &Source) -> Change {
        let lines_of = |version: &Self| patch::changed_lines(&original.text, &version.source.text);
        let new_lines = &lines_of(self) - &lines_of(before);
        let replacements = || candidate.edit.replacements(&before.source.text);
        let (old, new) = replacements().next().unwrap_or_default();
        Change {
            purpose: candidate.purpose,
            old: old.to_owned(),
            new: new.to_owned(),
            is_an_exchange: replacements().contains(&(new, old)),
            lines: if new_lines.is_empty() { lines_of(self) } else { new_lines },
            mends: before
                .clues
                .mistakes
                .iter()
                .copied()
                .filter(|&mistake| !self.has(Some(mistake)))
                .collect(),
        }
    }

    /// If a mistake is still there but no longer recognized, a failure without a name appears.
    pub fn is_as_well_understood_as(&self, earlier: &Self) -> bool {
        !self.has(None) || earlier.has(None)
    }

    pub fn is_past_a_target_of(&self, earlier: &Self) -> bool {
        earlier.targets.iter().any(|target| !self.targets.contains(target))
    }

    pub fn has(&self, mistake: Option<Mistake>) -> bool {
        self.faults.iter().any(|&(own, _)| own == mistake)
    }
}
