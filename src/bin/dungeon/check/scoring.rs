//! Tests that are run as a judge runs them: a teacher's own, and those of the subtasks.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::Settings;
use crate::diagnose::{Examination, Witness};
use crate::error::Result;
use crate::generate::sketch;
use crate::judge::Edition;
use crate::judge::tally::{Outcome, Tally};
use crate::run::{Program, Run, Trial};
use crate::suite;
use crate::suite::own::TrustedTest;
use crate::suite::subtasks::Subtask;
use crate::suite::{Test, subtasks};

/// One input file.
#[derive(Hash)]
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

/// How a subtask's points are earned.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// All of its tests must pass, as in a contest.
    Subtasks,
    /// Each test earns an equal share.
    PerTest,
}

impl Scoring {
    pub const ALL: [Self; 2] = [Self::Subtasks, Self::PerTest];

    pub fn name(self) -> &'static str {
        ["subtasks", "per-test"][self as usize]
    }
}

/// The part of a subtask's points that a program has earned.
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub struct Share {
    pub subtask: Subtask,
    earned: usize,
    out_of: usize,
}

impl Share {
    /// Points are rounded down, so that only a program that fails nothing gets them all.
    pub fn of(self, points: u32) -> u32 {
        (points as usize * self.earned).checked_div(self.out_of).map_or(points, |part| part as u32)
    }

    fn lose_a_test(&mut self, scoring: Scoring) {
        self.earned = match scoring {
            Scoring::Subtasks => 0,
            Scoring::PerTest => self.earned.saturating_sub(1),
        };
    }
}

pub struct LostTest {
    pub subtask: Subtask,
    pub input: String,
    pub expected: String,
    pub run: Run,
}

/// What a program earns on the scored tests.
#[derive(Default)]
pub struct Score {
    pub shares: Vec<Share>,
    pub tally: Tally,
    /// The first test that it fails in each subtask.
    pub lost_tests: Vec<LostTest>,
    /// The name of the smallest test of the teacher's that it fails, and the failure.
    pub failed_own_test: Option<(String, Witness)>,
}

pub fn score(program: &Program, settings: &Settings, examination: &Examination) -> Result<Score> {
    let Settings { scored_tests, scoring, plan, .. } = settings;
    let has_own_tests = scored_tests.iter().any(|test| test.subtask == Subtask::Own);
    let passes_the_check = examination.witnesses.is_empty();
    let (mut score, mut outcomes) = (Score::default(), Vec::new());
    for subtask in Subtask::all(has_own_tests) {
        let tests = scored_tests.iter().filter(|test| test.subtask == subtask).collect_vec();
        // The check has already run all the built-in tests.
        let is_known_to_pass = passes_the_check && subtask != Subtask::Own;
        let mut share = Share { subtask, earned: tests.len(), out_of: tests.len() };
        for test in tests.into_iter().filter(|_| !is_known_to_pass) {
            let input = test.dungeons.iter().join("");
            if examination.slips.is_empty() && examination.tally.has_passed(&input) {
                continue;
            }
            let failure = program.failure(Trial::of(&input), &test.expected)?;
            if let Some(run) = failure.clone().filter(|_| share.earned == share.out_of) {
                score.lost_tests.push(LostTest {
                    subtask,
                    input: input.clone(),
                    expected: test.expected.clone(),
                    run,
                });
            }
            outcomes
                .push((input, if failure.is_some() { Outcome::Failed } else { Outcome::Passed }));
            let Some(run) = failure else { continue };
            if subtask == Subtask::Own && score.failed_own_test.is_none() {
                let witness =
                    Witness::as_on_a_judge(program, plan.edition, test.dungeons.clone(), run);
                score.failed_own_test = Some((test.name.clone(), witness));
            }
            share.lose_a_test(*scoring);
            if share.earned == 0 {
                break;
            }
        }
        score.shares.push(share);
    }
    // Only an accepted program gets full marks. What the check's further tests catch is usually
    // some rare large search.
    let mut built_in = score.shares.iter().filter(|share| share.subtask != Subtask::Own);
    if !passes_the_check && built_in.all(|share| share.earned == share.out_of) {
        let large = score.shares.iter_mut().filter(|share| share.subtask == Subtask::Large);
        large.for_each(|share| share.lose_a_test(*scoring));
        score.lost_tests.extend(examination.witnesses.first().map(|witness| LostTest {
            subtask: Subtask::Large,
            input: witness.files().0,
            expected: witness.expected.clone(),
            run: witness.run.clone(),
        }));
    }
    Ok(Score { tally: outcomes.into_iter().collect(), ..score })
}
