//! Tests that are run as a judge runs them: a teacher's own, and those of the subtasks.

use std::collections::HashSet;
use std::slice;
use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::Settings;
use crate::diagnose::{Adapter, Examination, Witness, small_dungeons};
use crate::error::Result;
use crate::generate::{random, sketch};
use crate::judge::tally::{Outcome, Tally};
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, IMPOSSIBLE, Reply};
use crate::order::Order;
use crate::run::{Forgiven, Program, Run, Subject, Trial};
use crate::suite;
use crate::suite::own::TrustedTest;
use crate::suite::subtasks::Subtask;
use crate::suite::twins::twin_of;
use crate::suite::{Test, subtasks};

/// A program has searched if it gives this many different replies, right or wrong, to up to
/// `MOST_UNSEEN` small dungeons that it cannot know.
const DIFFERENT_REPLIES: usize = 3;
const MOST_UNSEEN: usize = 150;
/// The stream of random dungeons that those come from. The check itself uses the first few.
const UNSEEN_STREAM: u64 = 1000;

#[derive(Hash)]
pub struct TestCase {
    name: String,
    /// The dungeons of each input file that has to pass: the test's own, and its twin's.
    inputs: Vec<Vec<Dungeon>>,
    expected: String,
    subtask: Subtask,
}

impl TestCase {
    /// A teacher's own tests, the smallest first.
    pub fn own(tests: Vec<TrustedTest>) -> Vec<Self> {
        let size = |test: &TrustedTest| test.dungeons.iter().map(sketch::area).sum::<usize>();
        let test = |TrustedTest { name, dungeons, right }| Self {
            name,
            inputs: vec![dungeons],
            expected: right,
            subtask: Subtask::Own,
        };
        tests.into_iter().ordered_by(size).map(test).collect()
    }

    pub fn is_built_in(&self) -> bool {
        self.subtask != Subtask::Own
    }

    /// Any student can print the tests of the packages, so each counts only together with its twin.
    pub fn built_in(edition: Edition, seed: u64) -> Vec<Self> {
        let tests = suite::for_judges(edition);
        let test = |(nth, (subtask, test)): (usize, (Subtask, Test))| {
            let twin = twin_of(&test, subtask, edition, &mut random(seed, nth as u64));
            Self {
                expected: test.answer(edition),
                name: test.name,
                inputs: vec![vec![test.dungeon], vec![twin]],
                subtask,
            }
        };
        subtasks::of(&tests, edition).into_par_iter().zip(tests).enumerate().map(test).collect()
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

/// What a program earns.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct Earnings {
    pub shares: Vec<Share>,
    /// It has passed some tests, but earns nothing for them, since it has no search.
    pub are_forfeited: bool,
}

/// What the scored tests have found.
#[derive(Default)]
pub struct Score {
    pub earnings: Earnings,
    /// The same, with its slips or its pitfall out of the way.
    pub earnings_without_slips: Option<Earnings>,
    pub tally: Tally,
    /// The first test that it fails in each subtask.
    pub lost_tests: Vec<LostTest>,
    /// The name of the smallest test of the teacher's that it fails, and the failure.
    pub failed_own_test: Option<String>,
    pub own_witness: Option<Witness>,
}

/// A way to put the tests to a program.
trait Examinee {
    /// Returns the run if it fails.
    fn failure(&self, dungeons: &[Dungeon], expected: &str) -> Result<Option<Run>>;
    fn reply(&self, dungeon: &Dungeon) -> Result<Reply>;
}

impl Examinee for Program<'_> {
    fn failure(&self, dungeons: &[Dungeon], expected: &str) -> Result<Option<Run>> {
        Program::failure(self, Trial::of(&dungeons.iter().join("")), expected)
    }

    fn reply(&self, dungeon: &Dungeon) -> Result<Reply> {
        Ok(self.run(Trial::of(&dungeon.to_string()))?.reply(Forgiven::Nothing))
    }
}

impl Examinee for Adapter<'_> {
    fn failure(&self, dungeons: &[Dungeon], expected: &str) -> Result<Option<Run>> {
        let run = self.run(dungeons, 1.0, Duration::ZERO)?;
        Ok((self.verdict(&run, expected) != Verdict::Accepted).then_some(run))
    }

    fn reply(&self, dungeon: &Dungeon) -> Result<Reply> {
        Ok(Adapter::reply(self, &self.run(slice::from_ref(dungeon), 1.0, Duration::ZERO)?))
    }
}

/// What the program would earn with its slips of input and output worked around, if it has any and
/// they can be.
fn without_slips(settings: &Settings, examination: &Examination) -> Result<Option<Earnings>> {
    let Examination { adapter, witnesses, tally, .. } = examination;
    let (slips, others): (Vec<_>, Vec<_>) = witnesses.iter().partition(|witness| witness.is_slip());
    if slips.is_empty() || !adapter.layout.keeps_the_magnet() || !settings.is_for_marks() {
        return Ok(None);
    }
    let (score, _) = scored(adapter, settings, Some(tally), others.first().copied())?;
    Ok(Some(score.earnings))
}

/// What a corrected copy earns, which has had no check of its own.
pub fn of_a_copy(copy: &Program, settings: &Settings) -> Result<Option<Earnings>> {
    let earnings = || Ok(scored(copy, settings, None, None)?.0.earnings);
    settings.is_for_marks().then(earnings).transpose()
}

/// Runs the tests as a judge does.
pub fn score(program: &Program, settings: &Settings, examination: &Examination) -> Result<Score> {
    let Examination { witnesses, slips, tally, .. } = examination;
    let known = Some(tally).filter(|_| slips.is_empty());
    let (mut score, lost) = scored(program, settings, known, witnesses.first())?;
    let own =
        lost.into_iter().zip(&score.lost_tests).find(|(test, _)| test.subtask == Subtask::Own);
    let own = own.map(|(test, LostTest { run, .. })| {
        let (edition, dungeons) = (settings.plan.edition, test.inputs[0].clone());
        (test.name.clone(), Witness::as_on_a_judge(program, edition, dungeons, run.clone()))
    });
    (score.failed_own_test, score.own_witness) = own.unzip();
    Ok(Score { earnings_without_slips: without_slips(settings, examination)?, ..score })
}

/// `known` has inputs that need no second run, and `witness` is a failure that the check has found.
/// Also returns the test behind each of the first `lost_tests`.
fn scored<'a>(
    examinee: &dyn Examinee,
    settings: &'a Settings,
    known: Option<&Tally>,
    witness: Option<&Witness>,
) -> Result<(Score, Vec<&'a TestCase>)> {
    let Settings { scored_tests, scoring, plan, .. } = settings;
    let has_own_tests = scored_tests.iter().any(|test| test.subtask == Subtask::Own);
    let (mut shares, mut outcomes) = (Vec::new(), Vec::new());
    let (mut lost, mut lost_tests) = (Vec::new(), Vec::new());
    for subtask in Subtask::all(has_own_tests) {
        let tests = scored_tests.iter().filter(|test| test.subtask == subtask).collect_vec();
        // The check has already run all the built-in tests, and many that no package holds.
        let is_known_to_pass = known.is_some() && witness.is_none() && subtask != Subtask::Own;
        let mut share = Share { subtask, earned: tests.len(), out_of: tests.len() };
        for test in tests.into_iter().filter(|_| !is_known_to_pass) {
            let Some(failure) = first_failure(examinee, test, known, &mut outcomes)? else {
                continue;
            };
            if share.earned == share.out_of {
                lost.push(test);
                lost_tests.push(failure);
            }
            share.lose_a_test(*scoring);
            if share.earned == 0 {
                break;
            }
        }
        shares.push(share);
    }

    // Only an accepted program gets full marks. What the check's further tests catch is usually
    // some rare large search.
    let mut built_in = shares.iter().filter(|share| share.subtask != Subtask::Own);
    if let Some(witness) = witness.filter(|_| built_in.all(|share| share.earned == share.out_of)) {
        let large = shares.iter_mut().filter(|share| share.subtask == Subtask::Large);
        large.for_each(|share| share.lose_a_test(*scoring));
        let (input, expected, run) =
            (witness.files().0, witness.expected.clone(), witness.run.clone());
        lost_tests.push(LostTest { subtask: Subtask::Large, input, expected, run });
    }
    let earns_in_part = !lost.is_empty()
        && shares.iter().any(|share| share.subtask != Subtask::Own && share.earned > 0);
    let are_forfeited = earns_in_part && !has_a_search(examinee, plan.edition, plan.seed)?;
    shares.iter_mut().filter(|_| are_forfeited).for_each(|share| share.earned = 0);

    let (earnings, tally) = (Earnings { shares, are_forfeited }, outcomes.into_iter().collect());
    Ok((Score { earnings, tally, lost_tests, ..Score::default() }, lost))
}

fn first_failure(
    examinee: &dyn Examinee,
    test: &TestCase,
    known: Option<&Tally>,
    outcomes: &mut Vec<(String, Outcome)>,
) -> Result<Option<LostTest>> {
    for dungeons in &test.inputs {
        let input = dungeons.iter().join("");
        if known.is_some_and(|tally| tally.has_passed(&input)) {
            continue;
        }
        let failure = examinee.failure(dungeons, &test.expected)?;
        outcomes.push((
            input.clone(),
            if failure.is_some() { Outcome::Failed } else { Outcome::Passed },
        ));
        if let Some(run) = failure {
            return Ok(Some(LostTest {
                subtask: test.subtask,
                input,
                expected: test.expected.clone(),
                run,
            }));
        }
    }
    Ok(None)
}

/// A constant passes every test that has its answer, twin and all, and so does a table that falls
/// back on one. A search that is wrong still tells one dungeon from another.
fn has_a_search(examinee: &dyn Examinee, edition: Edition, seed: u64) -> Result<bool> {
    let (mut replies, mut knows_what_is_impossible) = (HashSet::new(), true);
    for dungeon in small_dungeons(seed, UNSEEN_STREAM).take(MOST_UNSEEN) {
        let reply = examinee.reply(&dungeon)?;
        knows_what_is_impossible &= reply.is(IMPOSSIBLE) == edition.steps(&dungeon).is_none();
        replies.insert(reply);
        if replies.len() >= DIFFERENT_REPLIES {
            return Ok(true);
        }
    }
    Ok(knows_what_is_impossible)
}
