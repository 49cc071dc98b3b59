//! A program, as far as its flaws and habits describe it.

use dungeon_escape::Direction;
use itertools::Itertools;

use super::habits::{Habits, MarksWhen};
use super::{Counter, Flaw, Mistake};
use crate::judge::Edition;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// Each flaw, beside the mistake that it is a form of.
    forms: Vec<(Mistake, Flaw)>,
    pub(super) habits: Habits,
    /// The version of the problem that the program was written for.
    pub edition: Edition,
}

impl Model {
    pub fn right(edition: Edition) -> Self {
        Self { forms: Vec::new(), habits: Habits::USUAL, edition }
    }

    /// A model for each form of a mistake, with the usual habits.
    pub fn forms_of(mistake: Mistake, edition: Edition) -> impl Iterator<Item = Self> {
        mistake.forms(edition).into_iter().map(move |flaw| Self::right(edition).with(mistake, flaw))
    }

    /// The same flaws, with each set of habits that could matter to them.
    pub fn with_any_habits(self) -> impl Iterator<Item = Self> {
        Habits::all_for(self.flaws()).into_iter().map(move |habits| Self { habits, ..self.clone() })
    }

    /// The same, but only with habits that mark a state as it enters the queue.
    pub fn with_textbook_habits(self) -> impl Iterator<Item = Self> {
        self.with_any_habits().filter(|model| model.habits.marks == MarksWhen::Entering)
    }

    /// The same flaws with the habits that hide the most: states are marked late, and the
    /// directions are tried in this model's order or in the opposite one.
    pub fn with_concealing_habits(&self) -> [Self; 2] {
        let forwards = Habits { marks: MarksWhen::Leaving, ..self.habits };
        let mut backwards = forwards;
        backwards.order.reverse();
        [forwards, backwards].map(|habits| Self { habits, ..self.clone() })
    }

    pub fn with(mut self, mistake: Mistake, flaw: Flaw) -> Self {
        self.forms.push((mistake, flaw));
        self
    }

    /// The flaws of both, unless they exclude each other.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let mut pairs = self.forms.iter().cartesian_product(&other.forms);
        if pairs.any(|(one, other)| one.0.excludes(other.0)) {
            return None;
        }
        let mut forms = [&self.forms[..], &other.forms].concat();
        forms.sort_by_key(|&(mistake, _)| mistake);
        Some(Self { forms, ..*self })
    }

    pub fn keeping(&self, keeps: impl Fn(Mistake, &Flaw) -> bool) -> Self {
        let forms = self.forms.iter().filter(|(mistake, flaw)| keeps(*mistake, flaw));
        Self { forms: forms.cloned().collect(), ..*self }
    }

    pub fn without(&self, mended: Mistake) -> Self {
        self.keeping(|mistake, _| mistake != mended)
    }

    pub fn with_only(&self, kept: Mistake) -> Self {
        self.keeping(|mistake, _| mistake == kept)
    }

    pub fn mistakes(&self) -> Vec<Mistake> {
        self.forms.iter().map(|&(mistake, _)| mistake).sorted().collect()
    }

    pub fn flaws(&self) -> impl Iterator<Item = &Flaw> + Clone {
        self.forms.iter().map(|(_, flaw)| flaw)
    }

    pub fn order(&self) -> [Direction; 4] {
        self.habits.order
    }

    /// By how much the printed count may differ from the count that the step limit is tested on.
    pub fn miscount(&self) -> u32 {
        self.flaws().any(|flaw| matches!(flaw, Flaw::OffByOne { .. })).into()
    }

    pub(super) fn limit(&self) -> u32 {
        let limit = |flaw: &Flaw| if let Flaw::Limit(limit) = flaw { Some(*limit) } else { None };
        self.flaws().find_map(limit).unwrap_or(self.edition.step_limit())
    }

    pub(super) fn counter(&self) -> Option<Counter> {
        self.flaws()
            .find_map(|flaw| if let Flaw::Counter(counter) = flaw { Some(*counter) } else { None })
    }
}
