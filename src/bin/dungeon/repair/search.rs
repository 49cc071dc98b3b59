//! Mending one proved line after another, until a whole check passes.
//!
//! Each check ranks the edits that help. The search follows the best of each, and at a dead end goes
//! back to whatever departs least from that: a second choice, or a more thorough check.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use super::patch::{self, Change, Patch};
use super::proof::Prover;
use crate::check::report::{Remedy, Report};
use crate::edits::{Candidate, Genre, RULES};
use crate::error::Result;
use crate::locate::Effort;
use crate::mistakes::Mistake;
use crate::program::Source;
use crate::program::edit::Edit;
use crate::program::model::Model;

/// The most lines that a patch may remove and add, counted together.
const MOST_LINES: usize = 20;
const MOST_CHANGES: usize = 5;
/// This many of a check's edits are tried.
const CHOICES: usize = 3;

/// The program after some edits.
#[derive(Clone)]
struct Version {
    source: Source,
    changes: Vec<Change>,
    /// What takes each change back, unless a later one has changed the same code.
    undoings: Vec<Option<Edit>>,
    mistakes: Vec<Mistake>,
    /// Whether each change has cured a named mistake or a sure lint, and broken nothing. Only then can a
    /// part be shown.
    is_sound: bool,
}

impl Version {
    fn undoings_after(&self, edit: &Edit) -> impl Iterator<Item = Option<Edit>> {
        self.undoings.iter().map(|undoing| undoing.as_ref()?.after(edit))
    }
}

/// Something to try.
struct Attempt {
    /// How often the way here departs from the first choice.
    detours: usize,
    version: Version,
    action: Action,
}

enum Action {
    Edit(Remedy),
    CheckAgain(Effort),
}

pub struct Search<'a> {
    original: &'a Source,
    prover: Prover<'a>,
    waiting: Vec<Attempt>,
    tried: HashSet<String>,
    best: Option<Patch>,
}

impl<'a> Search<'a> {
    pub fn new(original: &'a Source, report: &Report, prover: Prover<'a>) -> Self {
        // An edit that changes nothing, or takes the others back, is no patch.
        let tried = HashSet::from([original.text.clone()]);
        let mut search = Self { original, prover, waiting: Vec::new(), tried, best: None };
        let version = Version {
            source: original.clone(),
            changes: Vec::new(),
            undoings: Vec::new(),
            mistakes: report.mistakes(),
            is_sound: true,
        };
        search.plan(version, report, 0, Effort::Usual);
        search
    }

    pub fn patch(self) -> Option<Patch> {
        self.best
    }

    pub fn run(&mut self) -> Result<()> {
        let order = |attempt: &Attempt| (attempt.detours, Reverse(attempt.version.changes.len()));
        while let Some(next) = self.waiting.iter().map(order).position_min() {
            let Attempt { detours, version, action } = self.waiting.remove(next);
            let remedy = match action {
                Action::Edit(remedy) => remedy,
                Action::CheckAgain(effort) => {
                    if let Some(report) = self.prover.check(&version.source, effort)? {
                        self.plan(version, &report, detours, effort);
                    }
                    continue;
                }
            };
            let before = version;
            let Some((version, report)) = self.edited(&before, &remedy)? else { continue };
            if report.failures.is_empty() {
                return self.finish(version, &report);
            }
            if version.is_sound
                && self.best.as_ref().is_none_or(|it| it.changes.len() < version.changes.len())
            {
                self.best = Some(self.patch_of(&version, false));
            }
            let is_outdone = remedy.has_mended_all && self.promote_a_rival(&before, detours)?
                || remedy.is_a_guess && self.go_on_without(&remedy, before, &report, detours);
            if version.changes.len() < MOST_CHANGES {
                self.plan(version, &report, detours + usize::from(is_outdone), Effort::UntilAnEdit);
            }
        }
        Ok(())
    }

    /// Several edits of this version may have mended the same few tests. If one of them passes the
    /// witnesses that have been found since, it is tried next.
    fn promote_a_rival(&mut self, version: &Version, detours: usize) -> Result<bool> {
        for attempt in &mut self.waiting {
            if let Action::Edit(Remedy { candidate, has_mended_all: true, .. }) = &attempt.action
                && attempt.version.source.text == version.source.text
                && self.prover.passes_the_witnesses(&version.source.edited(&candidate.edit))?
            {
                attempt.detours = detours;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A guess may bring a fault to light and still be wrong itself. So the edit that its check has proved
    /// is tried on the version `before` it. If the guess was right, the next check will prove it.
    fn go_on_without(
        &mut self,
        guess: &Remedy,
        before: Version,
        report: &Report,
        detours: usize,
    ) -> bool {
        let undoing = guess.candidate.edit.inverse(&before.source.text);
        let moved = report.remedies().next().filter(|it| !it.is_a_guess).and_then(|mut proved| {
            proved.candidate.edit = proved.candidate.edit.after(&undoing)?;
            // What it has broken beside the guess says nothing of what it breaks alone.
            Some(Remedy { has_broken: true, ..proved })
        });
        let Some(moved) = moved.filter(|it| self.is_worth_a_check(&before.source, &it.candidate))
        else {
            return false;
        };
        self.waiting.push(Attempt { detours, version: before, action: Action::Edit(moved) });
        true
    }

    fn plan(&mut self, version: Version, report: &Report, detours: usize, effort: Effort) {
        let fit =
            report.remedies().filter(|it| self.is_worth_a_check(&version.source, &it.candidate));
        let choices = fit.take(CHOICES).map(Action::Edit).collect_vec();
        let more = match effort {
            Effort::Thorough => None,
            Effort::Usual if choices.is_empty() => Some(Effort::UntilAnEdit),
            _ => Some(Effort::Thorough),
        };
        let again = more.map(|effort| (choices.len().min(1), Action::CheckAgain(effort)));
        for (nth, action) in choices.into_iter().enumerate().chain(again) {
            self.waiting.push(Attempt { detours: detours + nth, version: version.clone(), action });
        }
    }

    fn is_worth_a_check(&self, source: &Source, candidate: &Candidate) -> bool {
        let edited = source.edited(&candidate.edit);
        patch::size(&self.original.text, &edited.text) <= MOST_LINES
            && !self.tried.contains(&edited.text)
            && (candidate.genre == Genre::Removal || !self.prover.adds_a_lint(source, &edited))
    }

    fn edited(
        &mut self,
        before: &Version,
        Remedy { candidate, has_broken, .. }: &Remedy,
    ) -> Result<Option<(Version, Report)>> {
        let source = before.source.edited(&candidate.edit);
        if !self.tried.insert(source.text.clone()) {
            return Ok(None);
        }
        let change = candidate.edit.replacements(&before.source.text).collect_vec();
        log::info!("repair: change {} is {change:?}", before.changes.len() + 1);
        let Some(report) = self.prover.check(&source, Effort::UntilAnEdit)? else {
            return Ok(None);
        };
        let mistakes = report.mistakes();
        // While a fault remains, a name may also go because a better one has been found for it.
        let is_mended = |it: &Mistake| {
            report.failures.is_empty() || candidate.cures.contains(it) && !mistakes.contains(it)
        };
        let mends = before.mistakes.iter().copied().filter(is_mended).collect_vec();
        let is_called_for = candidate.fixes_a_sure_lint() || !mends.is_empty();
        let is_sound = before.is_sound && !has_broken && is_called_for;
        let change = Change::new(candidate, mends, [self.original, &before.source, &source]);
        let changes = before.changes.iter().cloned().chain([change]).collect();
        let undoing = candidate.edit.inverse(&before.source.text);
        let undoings = before.undoings_after(&candidate.edit).chain([Some(undoing)]).collect();
        Ok(Some((Version { source, changes, undoings, mistakes, is_sound }, report)))
    }

    /// A needless change teaches the wrong thing, and an overrun may fail on a judge, so these last steps
    /// are worth a little overtime.
    fn finish(&mut self, version: Version, report: &Report) -> Result<()> {
        self.prover.lift_the_deadline();
        let version = self.without_needless_changes(version)?;
        let version = self.with_room(&version, report)?.unwrap_or(version);
        self.best = Some(self.patch_of(&version, true));
        Ok(())
    }

    /// Enlarges an array that it overruns, though that has changed no answer here.
    fn with_room(&mut self, version: &Version, report: &Report) -> Result<Option<Version>> {
        let Some((line, code)) = report.overrun_line().zip(version.source.code()) else {
            return Ok(None);
        };
        let model = Model::new(code, self.prover.step_limit(), &[]);
        let rules = RULES.iter().filter(|rule| rule.genre == Genre::Widening);
        let all = rules.flat_map(|rule| rule.candidates(&model));
        for candidate in all.filter(|it| it.edit.lines(&code.text).contains(&line)).take(CHOICES) {
            if let Some((roomier, report)) = self.edited(version, &Remedy::untested(candidate))?
                && report.failures.is_empty()
                && report.overrun_line().is_none()
            {
                return Ok(Some(roomier));
            }
        }
        Ok(None)
    }

    /// An early edit may have mended a symptom of the fault that a later edit removes.
    fn without_needless_changes(&mut self, mut version: Version) -> Result<Version> {
        for index in (0..version.changes.len() - 1).rev() {
            let Some(undoing) = version.undoings.remove(index) else { continue };
            let source = version.source.edited(&undoing);
            if self.prover.passes(&source)? {
                version.undoings = version.undoings_after(&undoing).collect();
                let Change { mends, .. } = version.changes.remove(index);
                version.changes[index].mends.extend(mends);
                version.source = source;
            }
        }
        Ok(version)
    }

    fn patch_of(&self, Version { source, changes, .. }: &Version, is_fix: bool) -> Patch {
        Patch {
            original: self.original.clone(),
            patched: source.text.clone(),
            is_fix,
            changes: changes.clone(),
        }
    }
}
