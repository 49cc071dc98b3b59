//! One edit after another, each the one that mends most, until a whole check passes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::mem;

use itertools::Itertools;
use rayon::prelude::*;

use super::builder::{BuiltCandidate, Runnable, batches, build_alone, build_batch};
use super::patch::{Change, Patch};
use super::proof::Prover;
use super::test_set::{Promise, TestSet, Tests};
use super::version::Version;
use super::{patch, sifting};
use crate::check::Builder;
use crate::check::report::Report;
use crate::diagnose::{Adapter, CheckWatcher};
use crate::edits::Round;
use crate::edits::switch::Candidate;
use crate::edits::{self, Purpose};
use crate::error::Result;
use crate::program::Source;
use crate::watch::{self, WatchedCopy, oddities};

/// The most lines that a patch may remove and add, counted together.
const MOST_LINES: usize = 16;
/// This many of the edits that mend a part are watched, and as many that are well aimed.
const MOST_WATCHED: usize = 3;
/// Such an edit is followed up if it leaves no more than this share of the wrong steps, or of the
/// failed tests where no step is seen to be wrong.
const MOST_LEFT: f64 = 0.7;

/// A candidate that mends a part, with the tests that it still fails.
struct Partial {
    candidate: Candidate,
    failing: Tests,
}

pub struct Search<'a> {
    builder: Builder<'a>,
    test_set: TestSet,
    prover: Prover,
    progress: &'a dyn CheckWatcher,
    /// The program as written. It is built only if some candidate has to be compared with it.
    original: Option<BuiltCandidate<'a>>,
    /// The program after each accepted edit, starting with the original.
    versions: Vec<Version>,
    /// The index of the last version that is good enough to show.
    shown: Option<usize>,
}

impl<'a> Search<'a> {
    pub fn new(
        source: &Source,
        report: &Report,
        builder: Builder<'a>,
        progress: &'a dyn CheckWatcher,
    ) -> Self {
        let plan = builder.settings.plan;
        let mut test_set = TestSet::new(plan.edition, plan.seed, report.start_up);
        Self {
            builder,
            versions: vec![Version::new(source.clone(), report, &mut test_set)],
            test_set,
            progress,
            original: None,
            prover: Prover::new(source, report),
            shown: None,
        }
    }

    /// Builds the program as written, and finds the tests that it fails, unless that has been done.
    fn measure_the_original(&mut self) -> Result<()> {
        if self.original.is_none()
            && let Some(original) = build_alone(&self.builder, &self.versions[0].source)?
        {
            self.versions[0].failing.extend(self.test_set.failures(&original)?);
            self.original = Some(original);
        }
        Ok(())
    }

    fn current(&self) -> &Version {
        self.versions.last().expect("the original is always there")
    }

    pub fn run(&mut self) -> Result<()> {
        while !self.current().faults.is_empty()
            && let Some(next) = self.step()?
        {
            if next.faults.is_empty() || self.is_sure_progress(&next)? {
                self.shown = Some(self.versions.len());
            }
            self.versions.push(next);
        }
        if self.current().faults.is_empty() {
            self.drop_needless_changes()?;
        }
        Ok(())
    }

    /// An early edit may have mended a symptom of the bug that a later edit removes.
    fn drop_needless_changes(&mut self) -> Result<()> {
        for index in (0..self.current().changes.len() - 1).rev() {
            let (original, Version { source, changes, .. }) =
                (&self.versions[0].source, self.current());
            let mut changes = changes.clone();
            let Change { lines, mends, .. } = changes.remove(index);
            changes.last_mut().into_iter().for_each(|last| last.mends.extend(&mends));
            let shorter = original.with_text(patch::reverted(&original.text, &source.text, &lines));
            if let Some(built) = build_alone(&self.builder, &shorter)?
                && self.test_set.passes_all(&built)?
                && let Some(proved) =
                    self.proved(shorter)?.filter(|proved| proved.faults.is_empty())
            {
                self.shown = Some(self.versions.len());
                self.versions.push(Version { changes, ..proved });
            }
        }
        Ok(())
    }

    pub fn patch(&self) -> Option<Patch> {
        let Version { source, faults, changes, .. } = &self.versions[self.shown?];
        let (original, patched) = (self.versions[0].source.clone(), source.text.clone());
        Some(Patch { original, patched, is_fix: faults.is_empty(), changes: changes.clone() })
    }

    /// Finds the next edit. A complete fix is taken at once. So is the cure of a named mistake,
    /// while any other edit that mends only a part waits until all rounds have been tried.
    fn step(&mut self) -> Result<Option<Version>> {
        let source = self.current().source.clone();
        let Some(code) = source.code().filter(|code| code.is_modest()) else { return Ok(None) };
        let mut tried = HashSet::from([fingerprint(&source.text)]);
        let (mut unscored, mut partials) = (Vec::new(), Vec::new());
        for round in Round::ALL {
            let (clues, edition) = (&self.current().clues, self.builder.settings.plan.edition);
            let may_settle = round.settles_for_a_part() && !clues.mistakes.is_empty();
            let mut candidates = edits::propose(code, round, clues, edition);
            candidates.retain(|candidate| {
                let text = candidate.edit.applied(&code.text);
                !self.builder.scratch.is_abandoned()
                    && tried.insert(fingerprint(&text))
                    && patch::size(&self.versions[0].source.text, &text) <= MOST_LINES
            });
            log::info!("patch: {} candidates in the round {round:?}", candidates.len());
            if let Some(next) = self.sift(candidates, &mut unscored)? {
                return Ok(Some(next));
            }
            if may_settle {
                self.score(mem::take(&mut unscored), &mut partials)?;
                if let Some(next) = self.cure_among(&mut partials)? {
                    return Ok(Some(next));
                }
            }
        }
        self.score(unscored, &mut partials)?;
        self.closest(partials)
    }

    /// Returns the first candidate that leaves no fault, or only faults that have names. Those
    /// that may mend a part are added to `unscored`, since scoring them is wasted if a fix follows.
    fn sift(
        &mut self,
        candidates: Vec<Candidate>,
        unscored: &mut Vec<Runnable<'a>>,
    ) -> Result<Option<Version>> {
        self.progress.plan(candidates.len());
        let source = self.current().source.clone();
        for batches in batches(candidates).chunks(rayon::current_num_threads()) {
            let built: Vec<_> = batches
                .par_iter()
                .map(|batch| build_batch(&self.builder, &source, batch.clone()))
                .collect::<Result<_>>()?;
            let mut waiting = built.into_iter().flatten().collect_vec();
            while !waiting.is_empty() {
                let promises =
                    sifting::first_looks(&waiting, self.current(), &self.test_set, self.progress)?;
                for (runnable, promise) in waiting.drain(..promises.len()).zip(promises) {
                    let Runnable { candidate, built } = &runnable;
                    if promise == Promise::Fix && self.test_set.passes_all(built)? {
                        if adds_an_oddity(candidate, &source) {
                            continue;
                        }
                        match self.checked(candidate, Tests::new())? {
                            Some(next) if !next.is_past_a_target_of(self.current()) => continue,
                            Some(next) if next.has(None) => {}
                            Some(next) => return Ok(Some(next)),
                            None => continue,
                        }
                    }
                    if promise != Promise::Nothing || candidate.is_well_aimed {
                        unscored.push(runnable);
                    }
                }
            }
            unscored.iter().for_each(|runnable| runnable.built.program.end_idle_hosts());
        }
        Ok(None)
    }

    /// Adds those candidates to `partials` that fail fewer tests than all before them.
    fn score(&mut self, unscored: Vec<Runnable>, partials: &mut Vec<Partial>) -> Result<()> {
        if unscored.is_empty() {
            return Ok(());
        }
        self.measure_the_original()?;
        let current = self.current();
        let failures = partials.iter().map(|partial| partial.failing.len());
        let to_beat = failures.fold(current.failing.len() + 1, usize::min);
        let scores = sifting::scores(&unscored, current, &self.test_set, to_beat)?;
        for (Runnable { candidate, .. }, score) in unscored.into_iter().zip(scores) {
            // Two bugs may hide each other from the tests, so `closest` gets to watch it.
            let unchanged = || candidate.is_well_aimed.then(|| current.failing.clone());
            let score =
                score.or_else(unchanged).filter(|_| !adds_an_oddity(&candidate, &current.source));
            partials.extend(score.map(|failing| Partial { candidate, failing }));
        }
        Ok(())
    }

    /// Takes out the candidate that fails the fewest tests, and returns its version if a named
    /// mistake is gone from it.
    fn cure_among(&mut self, partials: &mut Vec<Partial>) -> Result<Option<Version>> {
        let fewer = |partial: &Partial| partial.failing != self.current().failing;
        let best =
            partials.iter().positions(fewer).min_by_key(|&index| partials[index].failing.len());
        let Some(best) = best else { return Ok(None) };
        let Partial { candidate, failing } = partials.remove(best);
        let next = self.checked(&candidate, failing)?;
        let current = self.current();
        let is_cured =
            |next: &Version| current.clues.mistakes.iter().any(|&named| !next.has(Some(named)));
        Ok(next.filter(|next| is_cured(next) && next.is_as_well_understood_as(current)))
    }

    /// Of the candidates that fail the fewest tests, takes the one whose search has the fewest wrong
    /// steps. Failed tests alone cannot tell which is closer, if two bugs hide each other.
    fn closest(&mut self, mut partials: Vec<Partial>) -> Result<Option<Version>> {
        partials.sort_by_key(|partial| partial.failing.len());
        let (aimed, others): (Vec<_>, Vec<_>) =
            partials.into_iter().partition(|partial| partial.candidate.is_well_aimed);
        let partials = [aimed, others]
            .into_iter()
            .flat_map(|sort| sort.into_iter().take(MOST_WATCHED))
            .collect_vec();
        let Version { source, failing, clues, .. } = self.current();
        let before = clues.wrong_steps.filter(|&share| share > 0.0);
        let watched = |partial: &Partial| match before {
            Some(_) => wrong_steps(&source.edited(&partial.candidate.edit), &self.builder),
            None => Ok(None),
        };
        let shares: Vec<_> = partials.par_iter().map(watched).collect::<Result<_>>()?;
        let what_is_left = |(partial, after): (Partial, Option<f64>)| {
            let of_failures = partial.failing.len() as f64 / failing.len() as f64;
            (after.zip(before).map_or(of_failures, |(after, before)| after / before), partial)
        };
        let progress = partials
            .into_iter()
            .zip(shares)
            .map(what_is_left)
            .filter(|&(left, _)| left <= MOST_LEFT);
        match progress.min_by(|(one, _), (other, _)| one.total_cmp(other)) {
            Some((_, Partial { candidate, failing })) => self.checked(&candidate, failing),
            None => Ok(None),
        }
    }

    /// The version that the candidate makes, unless its proof fails.
    fn checked(&mut self, candidate: &Candidate, failing: Tests) -> Result<Option<Version>> {
        let Some(mut next) = self.proved(self.current().source.edited(&candidate.edit))? else {
            return Ok(None);
        };
        let current = self.current();
        next.failing.extend(failing);
        let change = next.change(candidate, current, &self.versions[0].source);
        next.changes = current.changes.iter().cloned().chain([change]).collect();
        Ok(Some(next))
    }

    fn proved(&mut self, source: Source) -> Result<Option<Version>> {
        let report = self.prover.check(&source, &self.builder)?;
        Ok(report.map(|report| Version::new(source, &report, &mut self.test_set)))
    }

    /// Whether one of the original's mistakes is gone, its witness passes, and no test fails that
    /// passed before.
    fn is_sure_progress(&mut self, next: &Version) -> Result<bool> {
        self.measure_the_original()?;
        let (first, Some(original)) = (&self.versions[0], &self.original) else { return Ok(false) };
        let is_gone = |&(mistake, test): &(Option<_>, usize)| {
            mistake.is_some() && !next.has(mistake) && !next.failing.contains(&test)
        };
        for &test in next.failing.difference(&first.failing) {
            if self.test_set.passes(original, test)? {
                return Ok(false);
            }
        }
        Ok(next.is_as_well_understood_as(first) && first.faults.iter().any(is_gone))
    }
}

fn wrong_steps(source: &Source, builder: &Builder) -> Result<Option<f64>> {
    let (Some(BuiltCandidate { program, .. }), Some(copy)) =
        (build_alone(builder, source)?, WatchedCopy::build(source, builder)?)
    else {
        return Ok(None);
    };
    let adapter = Adapter::none(&*program, builder.settings.plan.edition);
    Ok(watch::watch(copy, &adapter, &[])?.summary.wrong_steps)
}

/// Such an edit, as one that leaves a test with nothing to do, is a trick and no correction. But a
/// removal may leave a variable unused.
fn adds_an_oddity(candidate: &Candidate, source: &Source) -> bool {
    let count = |source: &Source| source.code().map_or(0, |code| oddities::all(code).count());
    candidate.purpose != Purpose::Remove && count(&source.edited(&candidate.edit)) > count(source)
}

fn fingerprint(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
