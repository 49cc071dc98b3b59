//! The tests that edits are run on, and what the unedited program makes of them.

use std::collections::HashSet;
use std::hash::Hash;
use std::iter::successors;
use std::mem::discriminant;
use std::time::Duration;

use dungeon_escape::{Dungeon, State};
use itertools::{Itertools, chain};
use rayon::prelude::*;

use super::inputs::{MOST_STATES, dungeons, inputs};
use crate::diagnose::{Adapter, Examination, Witness};
use crate::edits::switch::{Loom, Variant, is_out_of_fuel};
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, Reply};
use crate::order::Order;
use crate::watch::{RightSearch, Tracer};

/// Where no tiny dungeon fails, the best edits are also given this many failures of a middling size.
const MIDDLING: usize = 6;
const MOST_MIDDLING_STATES: usize = 1500;
/// An edit is looked at further only if it mends one of a few tests. There are more of them for a
/// program that fails in several ways.
const LEAST_TARGETS: usize = 4;
const MOST_TARGETS: usize = 5;
/// So many more are added on which its search goes wrong.
const SEARCH_TARGETS: usize = 2;

/// A run may pass this often through its loops, and more often for each state. A program that fills
/// large tables gets eight times as much, until it has enough.
const LEAST_FUEL: usize = 5000;
const MOST_FUEL: usize = 3_000_000;
const FUEL_PER_STATE: usize = 100;
/// In a large search the fuel has to run out before the time does, so each state beyond `MOST_STATES`
/// counts for less.
const LARGE_SEARCH_DIVISOR: usize = 4;
const MOST_DEAR_FUEL: usize = 1_000_000_000;
const DEAR_TIME: Duration = Duration::from_secs(1);
/// Fuel ends nearly all endless runs, so these can be generous.
const LEAST_TIME: Duration = Duration::from_millis(150);
const TIME_PER_STATE: Duration = Duration::from_micros(100);
/// A run also gets this many times as long as the program takes to start.
const STARTS: u32 = 5;
/// The unedited program is tried on this many tests at a time.
const ROUND: usize = 8;

pub struct Test {
    pub dungeons: Vec<Dungeon>,
    pub expected: String,
    /// The number of states that a right search goes through.
    pub states: usize,
    /// How the unedited program ends.
    pub before: Ending,
    /// For how many levels its search is right, if that was traced.
    pub levels: Option<u32>,
    right: Option<RightSearch>,
    /// A witness for which the program needs far more fuel than a search does, as one that goes through
    /// every pair of cells may. Only a few edits are run on it.
    pub is_dear: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Ending {
    Right,
    Wrong(Reply),
    Crash,
    OutOfFuel,
    OutOfTime,
    /// The real program fails this witness, but a woven copy happens to get away with its overrun.
    Lucky,
}

impl Ending {
    pub fn is_endless(&self) -> bool {
        matches!(self, Self::OutOfFuel | Self::OutOfTime)
    }
}

pub struct Bench<'a> {
    adapter: Adapter<'a>,
    tracer: Option<&'a Tracer>,
    fuel: usize,
    fuel_per_state: usize,
    time: Duration,
    /// In the order in which they are run. The witnesses come first, in their own order.
    pub tests: Vec<Test>,
    /// Failed tests that differ from each other, the quickest first.
    pub targets: Vec<usize>,
    /// Passed tests that exercise much of a search, if the program passes most.
    pub sentinels: Vec<usize>,
    /// Whether it gives one and the same answer to all, as a program does whose search never begins.
    pub is_lifeless: bool,
}

impl Test {
    fn new(dungeons: Vec<Dungeon>, edition: Edition) -> Self {
        let states = dungeons.iter().map(|dungeon| edition.states(dungeon)).sum();
        let small = dungeons.iter().exactly_one().ok().filter(|_| states <= MOST_STATES);
        Self {
            right: small.map(RightSearch::of),
            levels: None,
            expected: edition.answers(&dungeons),
            states,
            dungeons,
            before: Ending::Right,
            is_dear: false,
        }
    }

    pub fn is_large(&self) -> bool {
        self.states > MOST_STATES
    }

    pub fn is_slow(&self) -> bool {
        self.is_dear || self.before == Ending::OutOfTime
    }

    /// Failures that differ in this are likely to come from different faults.
    fn kind_of_failure(&self) -> impl Eq + Hash + use<> {
        let said = match &self.before {
            Ending::Wrong(Reply::Says(words)) => words.parse::<i64>().ok(),
            _ => None,
        };
        let right = self.expected.parse::<i64>().ok();
        let order = said.zip(right).map(|(said, right)| said.cmp(&right));
        (discriminant(&self.before), said.is_some(), right.is_some(), order)
    }

    pub fn has_failed(&self) -> bool {
        self.before != Ending::Right
    }

    pub fn has_a_wrong_step(&self) -> bool {
        self.levels.is_some_and(|levels| levels < u32::MAX)
    }
}

impl<'a> Bench<'a> {
    pub fn new(
        original: &Variant,
        Loom { source, tracer, .. }: Loom<'a>,
        adapter: Adapter<'a>,
        examination: &Examination,
        witnesses: &[&Witness],
        seed: u64,
    ) -> Result<Self> {
        let time = LEAST_TIME + STARTS * examination.start_up.unwrap_or_default();
        let is_recursive = source.code().is_some_and(|it| it.recursions().next().is_some());
        // A right recursion enters a state again for each shorter way to it.
        let fuel_per_state = FUEL_PER_STATE * if is_recursive { 20 } else { 1 };
        let (tests, targets, sentinels, is_lifeless) = Default::default();
        let mut bench = Self {
            adapter,
            tracer,
            fuel_per_state,
            fuel: LEAST_FUEL,
            time,
            tests,
            targets,
            sentinels,
            is_lifeless,
        };
        let test = |dungeons| Test::new(dungeons, adapter.edition);
        let others =
            inputs(dungeons(examination, witnesses, seed), witnesses).map(test).collect_vec();
        bench.fuel = bench.enough_fuel(original, &others)?;

        let first = witnesses.iter().map(|witness| test(witness.dungeons.clone()));
        let mut first = bench.measured(original, first.collect())?;
        for (test, witness) in first.iter_mut().zip(witnesses) {
            if test.before == Ending::OutOfFuel && !witness.run.failed_slowly {
                test.is_dear = true;
                (test.before, _) = bench.run(original, test)?;
            }
        }
        first
            .iter_mut()
            .filter(|test| !test.has_failed())
            .for_each(|test| test.before = Ending::Lucky);
        // Where the real program always ends, a run out of fuel is only slow.
        let may_be_endless = witnesses.iter().any(|witness| witness.run.trouble.is_some());
        let mut others = bench.measured_while_quick(original, others)?;
        others.retain(|test| match test.before {
            Ending::OutOfFuel => may_be_endless,
            Ending::OutOfTime => false,
            _ => true,
        });
        let (failed, mut passed): (Vec<_>, Vec<_>) = others.into_iter().partition(Test::has_failed);
        bench.is_lifeless = failed.iter().map(|test| &test.before).all_equal()
            && passed.iter().map(|test| &test.expected).all_equal();
        // Such a program is right only by luck, so an edit that loses those answers has broken nothing.
        passed.retain(|_| !bench.is_lifeless);
        bench.tests = first.into_iter().chain(mixed(failed, passed)).collect();
        (bench.targets, bench.sentinels) =
            (bench.find_targets(witnesses.len()), bench.find_sentinels());
        // These come last and are no targets, so that few edits are run on them.
        let middling = bench.measured(original, bench.middling_failures(examination))?;
        let fails_quickly = |it: &Test| it.has_failed() && !it.before.is_endless();
        bench.tests.extend(middling.into_iter().filter(fails_quickly));
        Ok(bench)
    }

    /// One witness is little proof, so a fault that no tiny dungeon shows is given more failed tests.
    fn middling_failures(&self, examination: &Examination) -> Vec<Test> {
        let edition = self.adapter.edition;
        if self.tests.iter().any(|it| it.has_failed() && !it.is_large()) {
            return Vec::new();
        }
        let is_new = |it: &&Dungeon| self.tests.iter().all(|test| !test.dungeons.contains(it));
        let fresh = examination.failed.iter().filter(is_new);
        let sized = fresh.map(|dungeon| (edition.states(dungeon), dungeon));
        let middling = sized.filter(|&(states, _)| states <= MOST_MIDDLING_STATES);
        let smallest = middling.k_smallest_by_key(MIDDLING, |&(states, _)| states);
        smallest.map(|(_, dungeon)| Test::new(vec![dungeon.clone()], edition)).collect()
    }

    /// Whether the copy that it was measured with passes most of what the real program passes.
    pub fn agrees_with(&self, examination: &Examination) -> bool {
        let is_known =
            |test: &&Test| matches!(&test.dungeons[..], [it] if examination.passed.contains(it));
        let (failed, passed): (Vec<_>, Vec<_>) =
            self.tests.iter().filter(is_known).partition(|test| test.has_failed());
        self.adapter.slips() != examination.slips || 2 * failed.len() <= passed.len()
    }

    /// Whether that copy logs the states that the program is known to expand, if it is meant to.
    pub fn is_traced_truly(&self, original: &Variant) -> Result<bool> {
        let Some(Tracer { sample: (dungeon, known), .. }) = self.tracer else { return Ok(true) };
        let test = Test::new(vec![dungeon.clone()], self.adapter.edition);
        Ok(self.run_with(self.fuel, original, &test)?.1.starts_with(known))
    }

    /// How the variant ends, and for how many levels its search is right.
    pub fn run(&self, variant: &Variant, test: &Test) -> Result<(Ending, Option<u32>)> {
        let (ending, expanded) = self.run_with(self.fuel, variant, test)?;
        let right = test.right.as_ref().filter(|_| !expanded.is_empty());
        Ok((ending, right.map(|right| right.levels_followed_by(&expanded))))
    }

    fn run_with(
        &self,
        fuel: usize,
        variant: &Variant,
        test: &Test,
    ) -> Result<(Ending, Vec<State>)> {
        let beyond = test.states.saturating_sub(MOST_STATES);
        let (fuel, time) = (
            fuel + self.fuel_per_state * (test.states - beyond + beyond / LARGE_SEARCH_DIVISOR),
            self.time + TIME_PER_STATE * test.states as u32,
        );
        let (fuel, time) =
            if test.is_dear { (MOST_DEAR_FUEL, time.max(DEAR_TIME)) } else { (fuel, time) };
        let steered = variant.given(fuel, time);
        let adapter = self.adapter.around(&steered);
        let run = adapter.run(&test.dungeons, 1.0, Duration::ZERO)?;
        let ending = match adapter.verdict(&run, &test.expected) {
            _ if is_out_of_fuel(&run) => Ending::OutOfFuel,
            Verdict::Accepted => Ending::Right,
            Verdict::WrongAnswer => Ending::Wrong(adapter.reply(&run)),
            Verdict::RuntimeError => Ending::Crash,
            _ => Ending::OutOfTime,
        };
        let expanded = self.tracer.map(|tracer| tracer.states(&run.side_output, &test.dungeons[0]));
        Ok((ending, expanded.unwrap_or_default()))
    }

    /// Twice the least with which the program ends on some dungeon that takes one step.
    fn enough_fuel(&self, original: &Variant, tests: &[Test]) -> Result<usize> {
        let easy = tests.iter().filter(|test| test.expected == "1").take(3).collect_vec();
        let amounts = successors(Some(LEAST_FUEL), |fuel| Some(8 * fuel))
            .take_while(|&fuel| fuel <= MOST_FUEL);
        for (fuel, test) in amounts.cartesian_product(easy) {
            if self.run_with(fuel, original, test)?.0 != Ending::OutOfFuel {
                return Ok(2 * fuel);
            }
        }
        Ok(LEAST_FUEL)
    }

    fn measured(&self, original: &Variant, tests: Vec<Test>) -> Result<Vec<Test>> {
        tests
            .into_par_iter()
            .map(|test| {
                let (before, levels) = self.run(original, &test)?;
                Ok(Test { before, levels, ..test })
            })
            .collect()
    }

    /// After a time-out, no more dungeons with that answer are tried.
    fn measured_while_quick(&self, original: &Variant, tests: Vec<Test>) -> Result<Vec<Test>> {
        let (mut done, mut slow) = (Vec::new(), HashSet::new());
        for round in &tests.into_iter().chunks(ROUND) {
            let round =
                self.measured(original, round.filter(|it| !slow.contains(&it.expected)).collect())?;
            let late = round.iter().filter(|test| test.before == Ending::OutOfTime);
            slow.extend(late.map(|test| test.expected.clone()));
            done.extend(round);
        }
        Ok(done)
    }

    fn find_targets(&self, witnesses: usize) -> Vec<usize> {
        let can_be_mended = |test: &Test| {
            !test.is_dear
                && matches!(test.before, Ending::Wrong(_) | Ending::Crash | Ending::OutOfFuel)
        };
        let failed = self.tests.iter().positions(can_be_mended);
        let (own, others): (Vec<_>, Vec<_>) = failed.partition(|&index| index < witnesses);
        let quickest = others.into_iter().ordered_by(|&index| self.tests[index].states);
        let of_each_kind = quickest.clone().unique_by(|&index| self.tests[index].kind_of_failure());
        let different = quickest.clone().unique_by(|&index| &self.tests[index].expected);
        let varied = chain!(own, of_each_kind).unique().collect_vec();
        let count = (varied.len() + 1).clamp(LEAST_TARGETS, MOST_TARGETS);
        let targets = chain!(varied, different, quickest).unique().take(count);
        // A search that goes wrong at once has the most to gain, and one with no end has most steps.
        let astray =
            self.tests.iter().positions(|it| it.has_a_wrong_step() && !it.before.is_endless());
        let astray = astray.k_smallest_by_key(SEARCH_TARGETS, |&index| {
            let Test { levels, right, .. } = &self.tests[index];
            (right.as_ref().map(|it| it.answer.is_some()), *levels, index)
        });
        targets.ordered_by(|&index| self.tests[index].states).chain(astray).unique().collect()
    }

    fn find_sentinels(&self) -> Vec<usize> {
        let solvable = || {
            (0..self.tests.len()).filter(|&index| self.tests[index].expected.parse::<u32>().is_ok())
        };
        let passed = solvable().filter(|&index| !self.tests[index].has_failed()).collect_vec();
        let is_mostly_right = 3 * passed.len() >= 2 * solvable().count();
        let rich = passed
            .into_iter()
            .filter(|&index| self.tests[index].expected == "4" && is_mostly_right);
        rich.k_largest_by_key(2, |&index| self.tests[index].states.min(MOST_STATES / 4)).collect()
    }
}

/// Failed and passed tests in turn. A program that fails most passes the rest by luck, which a true fix
/// undoes, so then those are spread thinly.
fn mixed(failed: Vec<Test>, passed: Vec<Test>) -> impl Iterator<Item = Test> {
    let gap = (failed.len() as f64 / passed.len().max(1) as f64).max(1.0);
    let placed = |tests: Vec<Test>, gap: f64| (1..).map(move |nth| f64::from(nth) * gap).zip(tests);
    placed(failed, 1.0).merge_by(placed(passed, gap), |a, b| a.0 <= b.0).map(|(_, test)| test)
}
