//! What one edit did to the tests, and how it compares with another.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::edits::{Candidate, Genre, Purpose};
use crate::program::edit::Edit;
use crate::program::roles::seen_terms;
use crate::program::syntax::{Code, Node};

const MENDED_PER_BROKEN: usize = 3;
/// A gain of this many standard deviations is not put down to chance.
const SIGNIFICANT: f64 = 2.0;

/// An edit, and what it did to the tests.
#[derive(Clone)]
pub struct Experiment {
    pub candidate: Candidate,
    /// The lines that it changes or adds to.
    pub lines: Vec<usize>,
    /// Whether all the old code is still there. The fix of a lint does not count, nor does a `+ 1`.
    pub(super) keeps_all_code: bool,
    /// Whether it is the fix of a lint, or the cure of a mistake that the check has named.
    pub is_called_for: bool,
    /// The failed tests that it passes, by their places on the bench.
    pub mended: BTreeSet<usize>,
    pub broken: usize,
    pub still_failing: usize,
    /// The tests in which its search stays right for longer than the program's, whatever the answer.
    pub righted: BTreeSet<usize>,
    /// In this many it goes wrong sooner.
    pub misled: usize,
    /// On this many tests it has failed to end, though the program ends.
    pub runaways: usize,
    /// The share of the tests with a wrong step in which it changes nothing of that, from 0 to 1.
    pub unchanged: f64,
    /// How many different answers it gets right. An edit that only makes a constant has few.
    pub right_answers: usize,
    /// How unlike the rest of the program its code is. It is worked out only for the winners of a race.
    pub novelty: usize,
}

impl Experiment {
    /// A test counts once for its answer, and once for its search.
    pub fn for_the_better(&self) -> usize {
        self.mended.len() + self.righted.len()
    }

    pub fn for_the_worse(&self) -> usize {
        self.broken + self.misled
    }

    pub fn gain(&self) -> i32 {
        self.for_the_better() as i32 - self.for_the_worse() as i32
    }

    /// Of two edits with the same gain, the one that does less harm helps more.
    pub fn helpfulness(&self) -> (i32, Reverse<usize>) {
        (self.gain(), Reverse(self.for_the_worse()))
    }

    /// Even a true fix loses an answer now and then, which another fault had made right by luck.
    pub fn is_nearly_harmless(&self) -> bool {
        const MENDED_PER_LUCKY: usize = 10;
        self.mended.len() >= MENDED_PER_LUCKY * self.broken
    }

    /// Whether the answers alone speak for it.
    pub fn mends_answers(&self) -> bool {
        self.righted.is_empty() || self.mended.len() > MENDED_PER_BROKEN * self.broken
    }

    /// An edit that breaks nearly as much as it mends has only traded one fault for another, unless
    /// chance cannot explain the difference.
    pub(super) fn is_evidence(&self) -> bool {
        self.candidate.genre == Genre::LintFix
            || self.for_the_better() >= MENDED_PER_BROKEN * self.for_the_worse()
            || self.significance() >= SIGNIFICANT
    }

    /// Whether it is the fix of a sure lint, does no harm, and does more good than chance can explain.
    pub(super) fn proves_a_lint(&self) -> bool {
        let is_harmless = self.for_the_worse() == 0 && self.runaways == 0;
        self.candidate.fixes_a_sure_lint() && is_harmless && self.significance() >= SIGNIFICANT
    }

    /// McNemar's statistic: how many standard deviations its gain is from that of an edit which mends
    /// and breaks tests by the toss of a coin.
    pub fn significance(&self) -> f64 {
        let of = |better: usize, worse: usize| {
            (better as f64 - worse as f64) / ((better + worse).max(1) as f64).sqrt()
        };
        // Answers follow from searches, so the two are not independent evidence.
        of(self.mended.len(), self.broken).max(of(self.righted.len(), self.misled))
    }

    /// Whether it was proposed with no thought of the rules or of a known mistake.
    pub fn is_blind(&self) -> bool {
        self.candidate.cures.is_empty() && self.candidate.genre >= Genre::Typo
    }

    /// Without a seen set, a search gets every tiny dungeon right that has an answer, wherever the set
    /// has gone wrong. So that says nothing of the line, and is no step towards a fix.
    pub(super) fn disables_the_seen_set(&self, code: &Code) -> bool {
        let is_changed = |term: Node| {
            let own = term.span();
            self.candidate.edit.spans().any(|it| it.start < own.end && own.start < it.end)
        };
        // Another fault may keep a search going too, but not on so many tests.
        const LEAST_RUNAWAYS: usize = 3;
        self.runaways >= LEAST_RUNAWAYS
            && self.candidate.cures.is_empty()
            && seen_terms(code).any(|(term, _)| is_changed(term))
    }

    /// Such an edit may cover for a wrong line, and leave it in place. The cure of a named mistake may add.
    pub fn only_adds(&self) -> bool {
        self.keeps_all_code && !(self.is_called_for && self.candidate.genre == Genre::Cure)
    }

    /// Whether a later round may have a better edit. It may if this one mends a part by chance, leaves
    /// most wrong steps, only adds, breaks a test, or rewrites a test in which one token may be wrong.
    pub(super) fn may_yet_lose(&self) -> bool {
        self.still_failing > self.mended.len() && self.is_blind()
            || self.unchanged > 0.75
            || (self.only_adds() || self.broken > 0) && !self.is_called_for
            || self.candidate.genre == Genre::Restatement
                && !self.keeps_all_code
                && self.candidate.edit.spans().count() == 1
    }

    /// Whether it may only trade one fault for another, so that even the wild edits are worth their cost.
    pub(super) fn is_doubtful(&self) -> bool {
        self.is_blind() && !self.is_nearly_harmless() && self.still_failing > self.mended.len()
    }

    /// Of two edits that help equally, the lesser is the likelier to undo the fault.
    pub fn plausibility(&self) -> impl Ord + use<> {
        let genre = self.candidate.genre;
        (genre == Genre::Wild, self.only_adds(), genre)
    }

    /// The same addition helps as much in several places, of which only the most natural is kept.
    pub(super) fn effect(&self) -> (Edit, BTreeSet<usize>) {
        let edit = &self.candidate.edit;
        let added = edit.only_insertion().map(|text| Edit::insert(0, text.trim()));
        (added.unwrap_or_else(|| edit.clone()), self.mended.clone())
    }

    /// Whether it is about the same fault as the other, since it mends most of the same tests.
    pub fn covers(&self, other: &Self) -> bool {
        let shared = self
            .mended
            .intersection(&other.mended)
            .chain(self.righted.intersection(&other.righted));
        4 * shared.count() >= 3 * other.for_the_better()
    }

    /// Whether the other makes up for the same typo by breaking a pattern that this one keeps. A token
    /// that the program has nowhere else in such a place makes two new pairs.
    pub fn fits_in_better(&self, other: &Self) -> bool {
        [self, other].iter().all(|it| it.candidate.genre == Genre::Typo)
            && self.novelty + 2 <= other.novelty
    }

    /// How much it helps, and then how plausible it is. The lesser is the better.
    pub fn merit(&self) -> impl Ord + use<> {
        (Reverse(self.helpfulness()), self.plausibility())
    }

    /// Which edit of a line to make. The better comes first, and of equal gain the more plausible, the
    /// smaller, and then the more familiar.
    pub fn order(&self) -> impl Ord + use<> {
        /// Edits whose lengths differ by less than this many bytes count as equally long.
        const GRAIN: usize = 16;
        let Candidate { edit, genre, purpose, .. } = &self.candidate;
        let rank = match genre {
            // Whatever helps no more than a removal has only bent the code until it does nothing.
            Genre::Removal => None,
            // A cure that nothing calls for may only be a long way round a typo.
            Genre::Cure if !self.is_called_for => Some(Genre::Typo),
            &genre => Some(genre),
        };
        let replaced: usize = edit.spans().map(|span| span.len()).sum();
        let size =
            (self.lines.len(), edit.spans().count(), replaced / GRAIN, edit.written() / GRAIN);
        // A cure knows best what to write, such as the 255 of the statement.
        let novelty = self.is_blind().then_some(self.novelty);
        // Likewise a term is better removed than turned so that it never holds.
        let rank = (rank, *purpose != Purpose::Remove);
        (
            Reverse(self.helpfulness()),
            *genre == Genre::Wild,
            self.keeps_all_code,
            rank,
            size,
            novelty,
        )
    }
}
