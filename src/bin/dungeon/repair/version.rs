//! The program after some edits, and what is still wrong with it.

use std::collections::BTreeSet;

use super::clues::Clues;
use super::test_set::{TestSet, Tests};
use crate::check::report::Report;
use crate::mistakes::Mistake;
use crate::source::Source;

pub struct Version {
    pub source: Source,
    /// The faults that a whole check has found, each with the test that shows it.
    pub faults: Vec<(Option<Mistake>, usize)>,
    /// The tests of those faults that show without any slip being worked around.
    pub targets: Vec<usize>,
    pub failing: Tests,
    pub clues: Clues,
    pub mends: Vec<(Mistake, BTreeSet<usize>)>,
}

impl Version {
    pub fn new(source: Source, report: &Report, test_set: &mut TestSet) -> Self {
        let mut version = Self {
            source,
            faults: Vec::new(),
            targets: Vec::new(),
            failing: Tests::new(),
            clues: Clues::of(report),
            mends: Vec::new(),
        };
        for witness in report.failures.iter().map(|failure| &failure.witness) {
            let test = test_set.add_witness(witness);
            version.faults.push((witness.mistake(), test));
            version.targets.extend(witness.despite.is_empty().then_some(test));
            version.failing.insert(test);
        }
        version
    }

    pub fn has(&self, mistake: Option<Mistake>) -> bool {
        self.faults.iter().any(|&(own, _)| own == mistake)
    }
}
