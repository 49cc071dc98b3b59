//! Tests that are run as a judge runs them: a teacher's own, and those of the subtasks.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::program::Program;
use super::report::{Failure, Note, Report};
use crate::diagnose::{Run, Trial, Witness};
use crate::error::Result;
use crate::judge;
use crate::suite::subtasks::{self, Subtask};
use crate::verdict::Verdict;
use crate::{sketch, suite};

/// One input file.
pub struct Paper {
    name: String,
    dungeons: Vec<Dungeon>,
    expected: String,
    subtask: Subtask,
}

impl Paper {
    fn new(name: String, dungeons: Vec<Dungeon>, subtask: Subtask) -> Self {
        Self { name, expected: judge::answers(&dungeons), dungeons, subtask }
    }

    /// The smallest first.
    pub fn own(tests: Vec<(String, Vec<Dungeon>)>) -> Vec<Self> {
        let tests =
            tests.into_iter().sorted_by_key(|it| it.1.iter().map(sketch::area).sum::<usize>());
        tests.map(|(name, dungeons)| Self::new(name, dungeons, Subtask::Own)).collect()
    }

    pub fn built_in() -> Vec<Self> {
        let tests = suite::for_judges();
        let papers = subtasks::of(&tests).into_iter().zip(tests);
        papers.map(|(subtask, test)| Self::new(test.name, vec![test.dungeon], subtask)).collect()
    }

    fn failed_run(&self, program: &Program) -> Result<Option<Run>> {
        let input = self.dungeons.iter().join("");
        let passes = |run: &Run| run.verdict(&self.expected) == Verdict::Accepted;
        program.failure(Trial::of(&input), passes)
    }
}

/// Fills in the subtasks that are passed. A failed test of the teacher's is shown if no other is.
pub fn mark(report: &mut Report, program: &Program, papers: &[Paper]) -> Result<()> {
    let passes_the_check = report.failures.is_empty();
    let all = Subtask::BUILT_IN.into_iter().chain([Subtask::Own]);
    'subtasks: for subtask in all
        .filter(|&subtask| papers.iter().any(|it| it.subtask == subtask) || subtask != Subtask::Own)
    {
        // The check has run all the built-in tests.
        let is_known = passes_the_check && subtask != Subtask::Own;
        for paper in papers.iter().filter(|it| it.subtask == subtask && !is_known) {
            report.dungeons += usize::from(subtask == Subtask::Own);
            let Some(run) = paper.failed_run(program)? else { continue };
            if subtask == Subtask::Own {
                report.wrong += 1;
                report.notes.push(Note::FailsOwnTest(paper.name.clone()));
            }
            if passes_the_check {
                let witness = Witness::as_on_a_judge(program, paper.dungeons.clone(), run);
                report.failures.push(Failure { witness, finding: None, place: None });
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
