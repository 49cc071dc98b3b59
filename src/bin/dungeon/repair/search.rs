//! One edit after another, each the one that mends most, until a whole check passes.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;
use rayon::prelude::*;

use super::builder::{BuiltCandidate, batches, build_batch, build_plain};
use super::coverage::Suspiciousness;
use super::edits::Tier;
use super::patch::Patch;
use super::switch::Candidate;
use super::test_set::{Goal, Score, TestSet, Tests};
use super::version::Version;
use super::{edits, patch};
use crate::check::report::Report;
use crate::check::{Builder, Settings, Submission};
use crate::diagnose::{CheckWatcher, Plan};
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::process::Scratch;
use crate::source::Source;

/// The most lines that a patch may remove and add, counted together.
const MOST_LINES: usize = 10;
/// If a program has several faults, we prefer cures that leave this many lines of that budget for
/// each of the others.
const LINES_PER_FAULT: usize = 2;
/// An intermediate edit may fail this many tests that passed before, since it can uncover another
/// mistake.
const MOST_UNCOVERED: usize = 3;
/// The check of a fix uses at least this many random dungeons, from another seed than the search
/// did.
const PROOF_CASES: usize = 500;

const MEMORY_ERROR: Mistake = Mistake::named("memory-error");

pub struct Search<'a> {
    builder: Builder<'a>,
    test_set: TestSet,
    progress: &'a dyn CheckWatcher,
    original: BuiltCandidate<'a>,
    /// The lines on which the sanitizers reported a fault in the original.
    unsafe_code: Vec<String>,
    /// The program after each accepted edit, starting with the original.
    versions: Vec<Version>,
    /// The index of the last version that is good enough to show.
    shown: Option<usize>,
    /// How many whole checks have been made. Each takes a seed of its own, since the witnesses of
    /// one guide the search for the next candidate.
    proofs: u64,
}

impl<'a> Search<'a> {
    pub fn new(
        source: &Source,
        report: &Report,
        scratch: &'a Scratch,
        settings: &'a Settings,
        progress: &'a dyn CheckWatcher,
    ) -> Result<Option<Self>> {
        let builder = Builder { scratch, settings, recipe: report.recipe.clone() };
        let Ok(program) = build_plain(&builder, source)? else { return Ok(None) };
        let (original, mut test_set) = (
            BuiltCandidate { program, variant: 0 },
            TestSet::new(settings.plan.edition, settings.plan.seed),
        );
        test_set.time(&original)?;
        let mut first = Version::new(source.clone(), report, &mut test_set);
        first.failing.extend(test_set.failures(&original)?);
        let findings = report
            .failures
            .iter()
            .filter(|failure| failure.witness.mistake() == Some(MEMORY_ERROR))
            .filter_map(|failure| failure.sanitizer_report.as_ref()?.place.as_ref());
        let unsafe_code = findings.map(|place| place.code.clone()).collect();
        Ok(Some(Self {
            builder,
            test_set,
            progress,
            original,
            unsafe_code,
            versions: vec![first],
            shown: None,
            proofs: 0,
        }))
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
        Ok(())
    }

    pub fn patch(&self) -> Option<Patch> {
        let Version { source, faults, mends, .. } = &self.versions[self.shown?];
        let (original, patched) = (self.versions[0].source.clone(), source.text.clone());
        Some(Patch { original, patched, is_fix: faults.is_empty(), mends: mends.clone() })
    }

    /// Finds the next edit. A complete fix or the cure of a named mistake is taken at once.
    /// Otherwise all tiers are tried, and the edit that mends the most is taken.
    fn step(&mut self) -> Result<Option<Version>> {
        let source = self.current().source.clone();
        let Some(code) = source.code().filter(|code| code.is_modest()) else { return Ok(None) };
        let (mut tried, mut promising) = (HashSet::from([fingerprint(&source.text)]), Vec::new());
        let mut suspiciousness = None;
        for tier in Tier::ALL {
            let mut edits = edits::propose(
                code,
                tier,
                &self.current().mistakes(),
                self.builder.settings.plan.edition,
            );
            let size = |text: &str| patch::size(&self.versions[0].source.text, text);
            edits.retain(|edit| {
                let text = edit.applied(&code.text);
                !self.builder.scratch.is_abandoned()
                    && size(&text) <= MOST_LINES
                    && tried.insert(fingerprint(&text))
            });
            if tier == Tier::Cure {
                let kept = LINES_PER_FAULT * (self.current().faults.len() - 1);
                edits
                    .sort_by_cached_key(|edit| size(&edit.applied(&code.text)) + kept > MOST_LINES);
            } else {
                let suspiciousness: &Suspiciousness = match &mut suspiciousness {
                    Some(known) => known,
                    none => none.insert(Suspiciousness::measure(
                        &source,
                        code,
                        &self.builder,
                        &self.test_set,
                        &self.current().failing,
                    )?),
                };
                edits.sort_by(|one, other| {
                    suspiciousness.of(other).total_cmp(&suspiciousness.of(one))
                });
            }
            let candidates = edits.into_iter().map(|edit| Candidate::new(code, edit)).collect();
            let found = match tier {
                Tier::Cure => self.sift(candidates, true, &mut Vec::new())?,
                _ => self.sift(candidates, false, &mut promising)?,
            };
            if found.is_some() {
                return Ok(found);
            }
        }
        self.sift(promising, true, &mut Vec::new())
    }

    /// Returns the first candidate that is a complete fix. Failing that, and if `part_will_do`, it
    /// returns the one that fails the fewest tests.
    fn sift(
        &mut self,
        candidates: Vec<Candidate>,
        part_will_do: bool,
        promising: &mut Vec<Candidate>,
    ) -> Result<Option<Version>> {
        self.progress.plan(candidates.len());
        let source = self.current().source.clone();
        let most_failures =
            AtomicUsize::new(if part_will_do { self.current().failing.len() } else { 0 });
        let mut best: Option<(Candidate, Tests)> = None;
        for batches in batches(candidates).chunks(rayon::current_num_threads()) {
            let built: Vec<_> = batches
                .par_iter()
                .map(|batch| build_batch(&self.builder, &source, batch.clone()))
                .collect::<Result<_>>()?;
            let mut waiting = built.concat();
            while !waiting.is_empty() {
                let scores = self.score_until_one_passes(&waiting, part_will_do, &most_failures)?;
                for ((candidate, _), score) in waiting.drain(..scores.len()).zip(scores) {
                    match score {
                        Score::Useless => {}
                        Score::Promising => promising.push(candidate),
                        Score::Fails(tests) if tests.is_empty() => {
                            match self.checked(&candidate, tests)? {
                                Some(fixed) if fixed.faults.is_empty() || part_will_do => {
                                    return Ok(Some(fixed));
                                }
                                Some(_) => promising.push(candidate),
                                None => {}
                            }
                        }
                        Score::Fails(tests) => {
                            best = [best, Some((candidate, tests))]
                                .into_iter()
                                .flatten()
                                .min_by_key(|(_, failing)| failing.len());
                        }
                    }
                }
            }
        }
        best.map_or(Ok(None), |(candidate, failing)| self.checked(&candidate, failing))
    }

    /// Scores the candidates in order, and stops after the first that fails nothing.
    fn score_until_one_passes(
        &self,
        waiting: &[(Candidate, BuiltCandidate)],
        part_will_do: bool,
        most_failures: &AtomicUsize,
    ) -> Result<Vec<Score>> {
        let Version { targets, failing, .. } = self.current();
        let last_wanted = AtomicUsize::new(usize::MAX);
        let wanted = waiting
            .iter()
            .enumerate()
            .take_while(|&(index, _)| index <= last_wanted.load(Ordering::Relaxed));
        let scores = wanted.par_bridge().map(|(index, (_, built_candidate))| {
            let most_new_failures = if part_will_do { MOST_UNCOVERED } else { 0 };
            let goal = Goal {
                targets,
                failing,
                most_failures: most_failures.load(Ordering::Relaxed),
                most_new_failures,
            };
            let score = self.test_set.score(built_candidate, &goal)?;
            match &score {
                Score::Fails(tests) if tests.is_empty() => {
                    last_wanted.fetch_min(index, Ordering::Relaxed)
                }
                // Later candidates have to do at least as well as this one.
                Score::Fails(tests) => most_failures.fetch_min(tests.len(), Ordering::Relaxed),
                _ => 0,
            };
            self.progress.advance();
            Ok((index, score))
        });
        let scores =
            scores.collect::<Result<Vec<_>>>()?.into_iter().sorted_by_key(|&(index, _)| index);
        Ok(scores.map(|(_, score)| score).collect())
    }

    /// Gives the candidate a whole check, built on its own without the switch. Returns `None` if it
    /// passes only by luck, or is no better than before.
    fn checked(&mut self, candidate: &Candidate, failing: Tests) -> Result<Option<Version>> {
        self.proofs += 1;
        let (before, settings) = (&self.current().source, self.builder.settings);
        let source = before.edited(&candidate.edit);
        let Plan { seed, cases, .. } = settings.plan;
        let plan = Plan {
            seed: seed.wrapping_add(self.proofs),
            cases: cases.max(PROOF_CASES),
            ..settings.plan
        };
        let settings = Settings { plan, ..settings.clone() };
        let report = Submission::Source(source.clone()).check(
            self.builder.scratch.supervisor,
            &settings,
            &(),
        )?;

        let is_new = |code: &String| !self.versions[0].source.text.contains(code.trim());
        let mut unsafe_places = report
            .warnings
            .iter()
            .filter(|warning| warning.risk.is_undefined())
            .filter_map(|warning| warning.place.as_ref());
        let is_lucky = unsafe_places
            .any(|place| self.unsafe_code.contains(&place.code) || is_new(&place.code));
        if report.verdict() == Verdict::CompileError || is_lucky {
            return Ok(None);
        }
        let mut next = Version::new(source, &report, &mut self.test_set);
        let current = self.current();
        if current.targets.iter().all(|target| next.targets.contains(target)) {
            return Ok(None);
        }
        next.failing.extend(failing);
        let lines_of = |version: &Version| {
            patch::changed_lines(&self.versions[0].source.text, &version.source.text)
        };
        let lines = Some(&lines_of(&next) - &lines_of(current))
            .filter(|lines| !lines.is_empty())
            .unwrap_or_else(|| lines_of(&next));
        let mended = current.mistakes().into_iter().filter(|&mistake| !next.has(Some(mistake)));
        next.mends = current
            .mends
            .iter()
            .cloned()
            .chain(mended.map(|mistake| (mistake, lines.clone())))
            .collect();
        Ok(Some(next))
    }

    /// Whether one of the original's mistakes is gone, its witness passes, and no test fails that
    /// passed before.
    fn is_sure_progress(&self, next: &Version) -> Result<bool> {
        let first = &self.versions[0];
        let is_gone = |&(mistake, test): &(Option<Mistake>, usize)| {
            mistake.is_some() && !next.has(mistake) && !next.failing.contains(&test)
        };
        // If the mistake is still there but no longer recognized, a failure without a name appears.
        let is_understood = !next.has(None) || first.has(None);
        for &test in next.failing.difference(&first.failing) {
            if self.test_set.passes(&self.original, test)? {
                return Ok(false);
            }
        }
        Ok(is_understood && first.faults.iter().any(is_gone))
    }
}

fn fingerprint(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
