//! Finding the few edits that help among hundreds, in few runs. Each heat gives more tests to fewer
//! edits.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::bench::{Bench, Ending};
use super::likeness::{naturalness, novelty};
use super::rounds::Budget;
use super::{Clue, Experiment};
use crate::diagnose::CheckWatcher;
use crate::edits::switch::Variant;
use crate::edits::{Candidate, Genre};
use crate::error::Result;
use crate::order::Order;
use crate::watch::share;

/// The second heat has this many tests, of which at least half have failed.
const SECOND_HEAT: usize = 20;
/// At most this many groups of finalists are given all the tests.
const MOST_FINALS: usize = 2;
/// An edit is out once it has broken this many tests, unless it has mended more. A true fix
/// breaks some too, where two faults have made up for each other.
const TOO_MANY_BROKEN: usize = 3;
/// An edit may give another wrong answer to this many targets, which a second fault may spoil too.
const MOST_WRONG_ANEW: usize = 2;
/// After this many time-outs an edit gets no more tests.
const MOST_TIME_OUTS: usize = 2;
/// Only this many edits are run on a witness that takes the program long.
const MOST_WAITING: usize = 12;

pub struct Runner<'a> {
    experiment: Experiment,
    variant: Variant<'a>,
    text: &'a str,
    endings: HashMap<usize, Ending>,
    /// Whether it is run on a witness that takes the program long.
    may_wait: bool,
}

impl<'a> Runner<'a> {
    pub fn new(candidate: Candidate, text: &'a str, variant: Variant<'a>, clues: &[Clue]) -> Self {
        let lines = candidate.edit.lines(text);
        let is_called_for =
            candidate.genre == Genre::LintFix || clues.iter().any(|it| it.is_cured_by(&candidate));
        let keeps_all_code = !matches!(candidate.genre, Genre::LintFix | Genre::Typo)
            && candidate.edit.only_adds(text);
        let (mended, broken, still_failing, right_answers, novelty) = Default::default();
        let (righted, misled, runaways, unchanged) = Default::default();
        let experiment = Experiment {
            candidate,
            lines,
            keeps_all_code,
            is_called_for,
            mended,
            broken,
            still_failing,
            righted,
            misled,
            runaways,
            unchanged,
            right_answers,
            novelty,
        };
        Self { experiment, variant, text, endings: HashMap::new(), may_wait: false }
    }

    fn run(&mut self, bench: &Bench, index: usize) -> Result<Ending> {
        if let Some(known) = self.endings.get(&index) {
            return Ok(known.clone());
        }
        let (test, experiment) = (&bench.tests[index], &mut self.experiment);
        // Any woven copy passes such a test, so it tells only of an edit with a build of its own.
        if test.before == Ending::Lucky && self.variant.is_woven() {
            return Ok(Ending::Lucky);
        }
        let is_spared = experiment.runaways > 0 && test.is_large();
        let (ending, levels) =
            if is_spared { (Ending::OutOfFuel, None) } else { bench.run(&self.variant, test)? };
        experiment.runaways +=
            usize::from(!is_spared && ending.is_endless() && !test.before.is_endless());
        match (test.has_failed(), ending == Ending::Right) {
            (true, true) => drop(experiment.mended.insert(index)),
            (true, false) => experiment.still_failing += 1,
            (false, is_right) => experiment.broken += usize::from(!is_right),
        }
        if let Some((now, before)) = levels.zip(test.levels) {
            experiment.righted.extend((now > before).then_some(index));
            // A wrong start can fool us about which value is which, so a mended answer has the last word.
            experiment.misled += usize::from(now < before && !experiment.mended.contains(&index));
        }
        self.endings.insert(index, ending.clone());
        Ok(ending)
    }

    fn is_aimed(&self) -> bool {
        matches!(self.experiment.candidate.genre, Genre::LintFix | Genre::Cure | Genre::Widening)
    }

    /// Most edits crash, break both sentinels, or change nothing.
    fn mends_a_target(&mut self, bench: &Bench, witnesses: usize) -> Result<bool> {
        let may_wait = self.may_wait;
        for &sentinel in &bench.sentinels {
            match self.run(bench, sentinel)? {
                Ending::Right => break,
                Ending::Wrong(_) if self.experiment.broken < bench.sentinels.len() => {}
                _ => return Ok(false),
            }
        }
        // The edits that are aimed at a fault are worth every witness.
        let is_aimed = self.is_aimed();
        let is_worth_it = |&it: &usize| is_aimed && (may_wait || !bench.tests[it].is_slow());
        let mut wrong_anew = 0;
        for target in bench.targets.iter().copied().chain((0..witnesses).filter(is_worth_it)) {
            match self.run(bench, target)? {
                _ if self.experiment.righted.contains(&target) => return Ok(true),
                // A true fix may let another fault act sooner, but seldom twice in a row.
                _ if self.experiment.misled > 1 && !is_aimed => break,
                Ending::Right if bench.tests[target].has_failed() => return Ok(true),
                ending if ending == bench.tests[target].before => {}
                // Few edits bring such a program to life, and a second fault may spoil most of its answers.
                Ending::Wrong(_) if bench.is_lifeless => return Ok(true),
                // Where the search is traced, it is as right as it was.
                Ending::Wrong(_) if bench.tests[target].has_a_wrong_step() => {}
                Ending::Wrong(_) if is_aimed || wrong_anew < MOST_WRONG_ANEW => wrong_anew += 1,
                _ => break,
            }
        }
        Ok(false)
    }

    /// Runs the first `tests` of the bench, and returns whether the edit still gains.
    fn lasts(&mut self, bench: &Bench, tests: usize) -> Result<bool> {
        let mut time_outs = 0;
        // An edit that never ends is found out more cheaply on a small test.
        for index in (0..tests.min(bench.tests.len())).ordered_by(|&it| bench.tests[it].is_large())
        {
            time_outs += usize::from(self.run(bench, index)? == Ending::OutOfTime);
            if self.experiment.for_the_worse() >= TOO_MANY_BROKEN && self.experiment.gain() <= 0 {
                return Ok(false);
            } else if time_outs > MOST_TIME_OUTS {
                break;
            }
        }
        let right = self.endings.iter().filter(|(_, ending)| **ending == Ending::Right);
        self.experiment.right_answers =
            right.unique_by(|&(&index, _)| &bench.tests[index].expected).count();
        let astray = self.endings.keys().filter(|&&index| bench.tests[index].has_a_wrong_step());
        self.experiment.unchanged =
            share(astray.map(|index| !self.experiment.righted.contains(index)));
        Ok(self.experiment.gain() > 0)
    }
}

/// How many edits are given all the tests.
#[derive(Clone, Copy)]
pub struct Finalists {
    pub in_all: usize,
    pub per_line: usize,
}

impl Finalists {
    /// The `waiting` have the best first. Blind edits are many, so they cannot take the places of others.
    fn take_from<'a>(self, waiting: &mut Vec<Runner<'a>>) -> Vec<Runner<'a>> {
        let mut taken = HashMap::<_, usize>::new();
        let has_room = |Runner { experiment, .. }: &mut Runner| {
            let count = taken.entry((experiment.lines.clone(), experiment.is_blind())).or_default();
            *count += 1;
            *count <= self.per_line
        };
        waiting.extract_if(.., has_room).take(self.in_all).collect()
    }
}

/// The first `witnesses` tests of the bench are the check's own. Returns the edits that gain.
pub fn race(
    mut runners: Vec<Runner>,
    bench: &Bench,
    witnesses: usize,
    Budget { finalists, may_end_early, .. }: Budget,
    progress: &dyn CheckWatcher,
) -> Result<Vec<Experiment>> {
    runners
        .iter_mut()
        .filter(|it| it.is_aimed())
        .take(MOST_WAITING)
        .for_each(|it| it.may_wait = true);
    let variants = runners.iter().map(|runner| runner.variant.clone()).collect_vec();
    let first_heats = |runners: Vec<_>| {
        progress.plan(runners.len());
        heat(runners, |runner| {
            progress.advance();
            Ok(runner.mends_a_target(bench, witnesses)? && runner.lasts(bench, SECOND_HEAT)?)
        })
    };
    // The lines of sure lints run first. Once one of those is proved, the rest can wait for the next check.
    let fixes = runners.iter().filter(|it| it.experiment.candidate.fixes_a_sure_lint());
    let linted_lines = fixes.flat_map(|it| it.experiment.lines.clone()).collect_vec();
    let is_linted =
        |it: &Runner| it.experiment.lines.iter().all(|line| linted_lines.contains(line));
    let (linted, others) = runners.into_iter().partition(is_linted);
    let mut survivors = first_heats(linted)?;
    if !(may_end_early && survivors.iter().any(|it| it.experiment.proves_a_lint())) {
        survivors.extend(first_heats(others)?);
    }
    log::info!("locate: {} of {} edits help", survivors.len(), variants.len());
    let best_gain = survivors.iter().map(|runner| runner.experiment.gain()).max().unwrap_or(0);
    let is_close = |Runner { experiment, .. }: &Runner| {
        2 * experiment.gain() >= best_gain
            || experiment.broken == 0 && experiment.candidate.genre <= Genre::Cure
            // A search is seldom put right by chance.
            || !experiment.righted.is_empty() && experiment.misled == 0
    };
    let best = survivors
        .into_iter()
        .filter(is_close)
        .ordered_by(|Runner { experiment, text, .. }| {
            let edit = &experiment.candidate.edit;
            let place = |added| naturalness(added, text, edit.span().start);
            // The later place is the likelier to be wrong: a pasted copy follows its original, and an
            // assigned value follows its variable.
            let lateness = experiment.is_blind().then_some(Reverse(edit.span().start));
            (experiment.order(), edit.only_insertion().map(place), lateness)
        })
        .unique_by(|it| it.experiment.effect());
    // A few tests may flatter an edit, so the next best get their turn if no finalist lasts.
    let (mut waiting, mut winners) = (best.collect_vec(), Vec::new());
    for _ in 0..MOST_FINALS {
        let chosen = finalists.take_from(&mut waiting);
        winners = heat(chosen, |runner| {
            Ok(runner.lasts(bench, usize::MAX)? && runner.experiment.is_evidence())
        })?;
        if !winners.is_empty() {
            break;
        }
    }
    variants.iter().for_each(Variant::end_idle_hosts);
    let with_novelty = |Runner { experiment, text, .. }| Experiment {
        novelty: novelty(&experiment.candidate.edit, text),
        ..experiment
    };
    Ok(winners.into_iter().map(with_novelty).collect())
}

fn heat<'a>(
    runners: Vec<Runner<'a>>,
    stays: impl Fn(&mut Runner) -> Result<bool> + Sync,
) -> Result<Vec<Runner<'a>>> {
    let tried = runners.into_par_iter().with_max_len(1).map(|mut runner| {
        let stays = stays(&mut runner)?;
        let Experiment { candidate, lines, mended, broken, righted, misled, .. } =
            &runner.experiment;
        log::info!(
            "locate: tried {lines:?} {:?}: searches +{} -{misled}, answers +{} -{broken}",
            candidate.edit.replacements(runner.text).collect_vec(),
            righted.len(),
            mended.len()
        );
        Ok(stays.then_some(runner))
    });
    tried.filter_map(Result::transpose).collect()
}
