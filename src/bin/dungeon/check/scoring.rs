//! Tests that are run as a judge runs them: a teacher's own, and those of the subtasks.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use crate::diagnose::{Examination, Witness};
use crate::error::Result;
use crate::generate::sketch;
use crate::judge::Edition;
use crate::judge::tally::{Outcome, Tally};
use crate::run::{Program, Trial};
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
    /// A teacher's own tests, the smallest first.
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

    pub fn built_in(edition: Edition) -> Vec<Self> {
        let tests = suite::for_judges(edition);
        let test = |(subtask, test): (Subtask, Test)| Self {
            expected: test.answer(edition),
            name: test.name,
            dungeons: vec![test.dungeon],
            subtask,
        };
        subtasks::of(&tests, edition).into_iter().zip(tests).map(test).collect()
    }
}

/// What a program earns on the scored tests.
#[derive(Default)]
pub struct Score {
    pub passed: Vec<Subtask>,
    pub tally: Tally,
    /// The name of the smallest test of the teacher's that it fails, and the failure.
    pub failed_own_test: Option<(String, Witness)>,
}

/// Runs each subtask's tests up to its first failure.
pub fn score(
    program: &Program,
    tests: &[TestCase],
    edition: Edition,
    examination: &Examination,
) -> Result<Score> {
    let has_own_tests = tests.iter().any(|test| test.subtask == Subtask::Own);
    let passes_the_check = examination.witnesses.is_empty();
    let (mut score, mut outcomes) = (Score::default(), Vec::new());
    'subtasks: for subtask in Subtask::all(has_own_tests) {
        // The check has already run all the built-in tests.
        let is_known_to_pass = passes_the_check && subtask != Subtask::Own;
        for test in tests.iter().filter(|test| test.subtask == subtask && !is_known_to_pass) {
            let input = test.dungeons.iter().join("");
            let failure = program.failure(Trial::of(&input), &test.expected)?;
            outcomes
                .push((input, if failure.is_some() { Outcome::Failed } else { Outcome::Passed }));
            let Some(run) = failure else { continue };
            if subtask == Subtask::Own {
                let witness = Witness::as_on_a_judge(program, edition, test.dungeons.clone(), run);
                score.failed_own_test = Some((test.name.clone(), witness));
            }
            continue 'subtasks;
        }
        score.passed.push(subtask);
    }
    // Only an accepted program gets full marks. What the check's further tests catch is usually
    // some rare large search.
    if !passes_the_check && Subtask::BUILT_IN.iter().all(|subtask| score.passed.contains(subtask)) {
        score.passed.retain(|&subtask| subtask != Subtask::Large);
    }
    Ok(Score { tally: outcomes.into_iter().collect(), ..score })
}
