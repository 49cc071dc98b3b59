//! The tests that candidate patches must pass. Nearly all fail the first, so the order matters more than the
//! number.

use std::collections::BTreeSet;
use std::mem;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use dungeon_escape::Dungeon;
use itertools::Itertools;
use parking_lot::Mutex;
use rayon::prelude::*;

use super::builder::BuiltCandidate;
use crate::diagnose;
use crate::diagnose::Witness;
use crate::error::Result;
use crate::judge::Edition;
use crate::run::{Run, Trial};

const RANDOM_TESTS: usize = 60;
/// Few candidates pass this many of the likeliest tests, and then fail another.
const FIRST_LOOK: usize = 12;
/// An intermediate edit may fail this many tests that passed before, since it can uncover another
/// mistake.
const MOST_UNCOVERED: usize = 3;
/// Many candidates never end, so a run gets only this much time, plus some for each state and
/// several times the program's start-up time.
const LEAST_TIME: Duration = Duration::from_millis(30);
const TIME_PER_STATE: Duration = Duration::from_micros(50);
const STARTS: u32 = 5;
/// A busy machine can delay any run, so a candidate that has passed its target gets one second try,
/// with this many times as long.
const SECOND_TRY: u32 = 5;
/// After this many time-outs, a candidate is assumed to fail what the program fails now.
const MOST_SLOW_RUNS_OF_A_CANDIDATE: usize = 2;
/// Java's runs are limited by how often they pass the switch, and not by time. The least is enough
/// to clear a few large arrays.
const LEAST_FUEL: usize = 8_000_000;
const FUEL_PER_STATE: usize = 2000;

struct Test {
    input: String,
    expected: String,
    states: usize,
}

/// A set of tests, by their numbers. A test keeps its number as more are added.
pub type Tests = BTreeSet<usize>;

/// What a candidate may turn out to be, after its first few runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    Nothing,
    Part,
    Fix,
}

pub struct TestSet {
    edition: Edition,
    tests: Vec<Test>,
    /// The order in which tests are run. The one that most recently failed a candidate comes first.
    order: Mutex<Vec<usize>>,
    /// How long the program takes to start, which on Windows is most of a run.
    start_up: Duration,
}

impl TestSet {
    pub fn new(edition: Edition, seed: u64, start_up: Option<Duration>) -> Self {
        let start_up = start_up.unwrap_or(LEAST_TIME);
        let mut test_set = Self { edition, tests: Vec::new(), order: Mutex::default(), start_up };
        for dungeon in diagnose::short_round(edition, seed, RANDOM_TESTS)
            .into_iter()
            .sorted_by_cached_key(|dungeon| edition.states(dungeon))
        {
            test_set.add(&[dungeon]);
        }
        test_set
    }

    fn add(&mut self, dungeons: &[Dungeon]) -> usize {
        let input = dungeons.iter().join("");
        self.tests.iter().position(|test| test.input == input).unwrap_or_else(|| {
            let expected = self.edition.answers(dungeons);
            self.order.lock().push(self.tests.len());
            self.tests.push(Test {
                input,
                expected,
                states: dungeons.iter().map(|dungeon| self.edition.states(dungeon)).sum(),
            });
            self.tests.len() - 1
        })
    }

    pub fn add_witness(&mut self, witness: &Witness) -> usize {
        let number = self.add(&witness.dungeons);
        self.put_first(number);
        number
    }

    fn put_first(&self, number: usize) {
        let mut order = self.order.lock();
        order.retain(|&other| other != number);
        order.insert(0, number);
    }

    /// The numbers of all tests. The easiest come first, and the witnesses last.
    fn all(&self) -> std::ops::Range<usize> {
        0..self.tests.len()
    }

    fn run(&self, built_candidate: &BuiltCandidate, number: usize) -> Result<Run> {
        self.run_with_patience(built_candidate, number, 1)
    }

    fn run_with_patience(
        &self,
        built_candidate: &BuiltCandidate,
        number: usize,
        patience: u32,
    ) -> Result<Run> {
        let Test { input, states, .. } = &self.tests[number];
        let time =
            patience * (LEAST_TIME + STARTS * self.start_up + TIME_PER_STATE * *states as u32);
        built_candidate.program.run_unconfirmed(Trial {
            switch_setting: &format!(
                "{}\n{}\n",
                built_candidate.variant,
                LEAST_FUEL + FUEL_PER_STATE * states
            ),
            time_limits: time.div_duration_f64(built_candidate.program.allowance.time).min(1.0),
            ..Trial::of(input)
        })
    }

    pub fn passes(&self, built_candidate: &BuiltCandidate, number: usize) -> Result<bool> {
        Ok(self.run(built_candidate, number)?.is_right(&self.tests[number].expected))
    }

    /// Runs a target, and then the few tests that are most likely to fail it.
    pub fn first_look(
        &self,
        built_candidate: &BuiltCandidate,
        targets: &[usize],
    ) -> Result<Promise> {
        if !self.passes_any(built_candidate, targets)? {
            return Ok(Promise::Nothing);
        }
        let likeliest = self.order.lock().iter().copied().take(FIRST_LOOK).collect_vec();
        let passes = likeliest
            .into_iter()
            .map(|number| self.passes_on_a_second_try(built_candidate, number));
        let passes_all = passes.process_results(|mut passes| !passes.contains(&false))?;
        Ok(if passes_all { Promise::Fix } else { Promise::Part })
    }

    pub fn passes_all(&self, built_candidate: &BuiltCandidate) -> Result<bool> {
        let order = self.order.lock().clone().into_iter().par_bridge();
        let passes = order.map(|number| self.passes_on_a_second_try(built_candidate, number));
        passes.find_any(|passes| !matches!(passes, Ok(true))).unwrap_or(Ok(true))
    }

    fn passes_any(&self, built_candidate: &BuiltCandidate, numbers: &[usize]) -> Result<bool> {
        let passes = numbers.iter().map(|&number| self.passes(built_candidate, number));
        passes.process_results(|mut passes| passes.contains(&true))
    }

    /// A test that it fails goes to the front.
    fn passes_on_a_second_try(
        &self,
        built_candidate: &BuiltCandidate,
        number: usize,
    ) -> Result<bool> {
        let mut run = self.run(built_candidate, number)?;
        if run.failed_slowly {
            run = self.run_with_patience(built_candidate, number, SECOND_TRY)?;
        }
        let passes = run.is_right(&self.tests[number].expected);
        if !passes {
            self.put_first(number);
        }
        Ok(passes)
    }

    /// The tests that a program fails. After several time-outs it is assumed to fail the rest,
    /// which are harder.
    pub fn failures(&self, built_candidate: &BuiltCandidate) -> Result<Tests> {
        const MOST_SLOW_RUNS: usize = 8;
        let slow_runs = AtomicUsize::new(0);
        let failed = self.all().par_bridge().map(|number| {
            if slow_runs.load(Relaxed) >= MOST_SLOW_RUNS {
                return Ok(Some(number));
            }
            let run = self.run(built_candidate, number)?;
            slow_runs.fetch_add(run.failed_slowly.into(), Relaxed);
            Ok((!run.is_right(&self.tests[number].expected)).then_some(number))
        });
        failed.filter_map(Result::transpose).collect()
    }

    /// The tests that a candidate fails, or `None` if it is no progress. It has to pass one of the
    /// targets, and may fail few tests that are not failing now, and `most_failures` in all.
    pub fn score(
        &self,
        built_candidate: &BuiltCandidate,
        targets: &[usize],
        failing: &Tests,
        most_failures: usize,
    ) -> Result<Option<Tests>> {
        if !self.passes_any(built_candidate, targets)? {
            return Ok(None);
        }
        let (order, mut failures) = (self.order.lock().clone(), Tests::new());
        let (mut has_a_second_try, mut slow_runs) = (true, 0);
        for number in order {
            if slow_runs == MOST_SLOW_RUNS_OF_A_CANDIDATE {
                failures.extend(failing.get(&number));
                continue;
            }
            let mut run = self.run(built_candidate, number)?;
            if run.failed_slowly && mem::take(&mut has_a_second_try) {
                run = self.run_with_patience(built_candidate, number, SECOND_TRY)?;
            }
            if run.is_right(&self.tests[number].expected) {
                continue;
            }
            failures.insert(number);
            slow_runs += usize::from(run.failed_slowly);
            if failures.difference(failing).count() > MOST_UNCOVERED
                || failures.len() > most_failures
            {
                self.put_first(number);
                return Ok(None);
            }
        }
        Ok(Some(failures))
    }
}
