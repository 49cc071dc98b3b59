//! Tests that are run as a judge runs them: a teacher's own, and those of the subtasks.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::report::{Failure, Note, Report};
use crate::diagnose::Witness;
use crate::error::Result;
use crate::generate::sketch;
use crate::run::{Program, Run, Trial};
use crate::suite;
use crate::suite::own::TrustedTest;
use crate::suite::subtasks::Subtask;
use crate::suite::{Test, subtasks};

/// One input file.
pub struct TestCase {
    name: String,
    dungeons: Vec<Dungeon>,
    expected: String,
    subtask: Subtask,
}

impl TestCase {
    /// The smallest first.
    pub fn own(tests: Vec<TrustedTest>) -> Vec<Self> {
        let size = |test: &TrustedTest| test.dungeons.iter().map(sketch::area).sum::<usize>();
        let test = |TrustedTest { name, dungeons, right }| Self {
            name,
            dungeons,
            expected: right,
            subtask: Subtask::Own,
        };
        tests.into_iter().sorted_by_key(size).map(test).collect()
    }

    pub fn built_in() -> Vec<Self> {
        let tests = suite::for_judges();
        let test = |(subtask, test): (Subtask, Test)| Self {
            expected: test.answer(),
            name: test.name,
            dungeons: vec![test.dungeon],
            subtask,
        };
        subtasks::of(&tests).into_iter().zip(tests).map(test).collect()
    }

    fn failed_run(&self, program: &Program) -> Result<Option<Run>> {
        let input = self.dungeons.iter().join("");
        program.failure(Trial::of(&input), &self.expected)
    }
}

/// Fills in the subtasks that are passed. A failed test of the teacher's is shown if no other is.
pub fn mark(report: &mut Report, program: &Program, scored_tests: &[TestCase]) -> Result<()> {
    let passes_the_check = report.failures.is_empty();
    let all = Subtask::BUILT_IN.into_iter().chain([Subtask::Own]);
    'subtasks: for subtask in all.filter(|&subtask| {
        scored_tests.iter().any(|it| it.subtask == subtask) || subtask != Subtask::Own
    }) {
        // The check has run all the built-in tests.
        let is_known = passes_the_check && subtask != Subtask::Own;
        for test in scored_tests.iter().filter(|it| it.subtask == subtask && !is_known) {
            report.dungeons += usize::from(subtask == Subtask::Own);
            let Some(run) = test.failed_run(program)? else { continue };
            if subtask == Subtask::Own {
                report.wrong += 1;
                report.notes.push(Note::FailsOwnTest(test.name.clone()));
            }
            if passes_the_check {
                let witness = Witness::as_on_a_judge(program, test.dungeons.clone(), run);
                report.failures.push(Failure { witness, sanitizer_report: None, place: None });
            }
            continue 'subtasks;
        }
        report.passed.push(subtask);
    }
    // The check has many more tests, and what only they catch is as a rule some rare large search.
    if !passes_the_check && Subtask::BUILT_IN.iter().all(|it| report.passed.contains(it)) {
        report.passed.retain(|&it| it != Subtask::Large);
    }
    Ok(())
}
