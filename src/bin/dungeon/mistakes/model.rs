//! A program, as far as its flaws describe it: what it says to a dungeon.

use dungeon_escape::{Direction, Dungeon, State};
use itertools::Itertools;

use super::habits::{Habits, MarksWhen};
use super::marks::Marks;
use super::simulation::{self, SearchEnd};
use super::{Counter, Flaw, Log, Mistake, Work};
use crate::judge::{self, IMPOSSIBLE, step_limit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Its words, a space apart.
    Says(String),
    /// It crashes, or runs out of something.
    Fails,
}

impl Reply {
    pub fn is(&self, words: &str) -> bool {
        matches!(self, Self::Says(said) if said == words)
    }

    pub fn is_number(&self, number: impl Into<i64>) -> bool {
        self.is(itoa::Buffer::new().format(number.into()))
    }

    pub fn steps(&self) -> Option<u32> {
        match self {
            Self::Says(words) => words.parse().ok(),
            Self::Fails => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Model {
    /// Each flaw, beside the mistake that it is a form of.
    forms: Vec<(Mistake, Flaw)>,
    pub(super) habits: Habits,
}

impl Model {
    pub const RIGHT: Self = Self { forms: Vec::new(), habits: Habits::USUAL };

    /// A model for each form of a mistake, with the usual habits.
    pub fn forms_of(mistake: Mistake) -> impl Iterator<Item = Self> {
        mistake.forms().into_iter().map(move |flaw| Self::RIGHT.with(mistake, flaw))
    }

    /// The same flaws, with each set of habits that could matter to them.
    pub fn with_any_habits(self) -> impl Iterator<Item = Self> {
        Habits::all_for(self.flaws()).into_iter().map(move |habits| Self { habits, ..self.clone() })
    }

    /// The same, of those that mark a state when the textbook does.
    pub fn with_textbook_habits(self) -> impl Iterator<Item = Self> {
        self.with_any_habits().filter(|model| model.habits.marks == MarksWhen::Entering)
    }

    /// The same flaws with the habits that hide the most: it marks late, and tries the directions
    /// in this model's order or in the opposite one.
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
        Some(Self { forms, habits: self.habits })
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

    pub fn search(&self, dungeon: &Dungeon) -> SearchEnd {
        simulation::search(dungeon, self)
    }

    /// Its search, as far as its step limit lets that go.
    pub fn log(&self, dungeon: &Dungeon) -> Log {
        let (mut log, end) = simulation::log(dungeon, self);
        // A count in one byte never gets as far as the limit.
        let outruns_limit = self.counter().is_some()
            || matches!(end, SearchEnd::Steps(steps) if steps <= self.limit());
        let is_stopped = !outruns_limit && log.stop_at_level(self.limit());
        if !is_stopped && end == SearchEnd::Never {
            log.run_dry();
        }
        log
    }

    /// Of the states that it has marked, the one since which it takes `state` for seen.
    pub fn seen_since(&self, dungeon: &Dungeon, marked: &[State], state: State) -> Option<State> {
        let mut marks = Marks::new(dungeon, self);
        marked.iter().copied().find(|&earlier| {
            marks.mark(earlier);
            marks.has(state)
        })
    }

    pub fn order(&self) -> [Direction; 4] {
        self.habits.order
    }

    /// By how much its count of steps may differ from the one that its limit is tested on.
    pub fn miscount(&self) -> u32 {
        self.flaws().any(|flaw| matches!(flaw, Flaw::OffByOne { .. })).into()
    }

    fn limit(&self) -> u32 {
        let limit = |flaw: &Flaw| if let Flaw::Limit(limit) = flaw { Some(*limit) } else { None };
        self.flaws().find_map(limit).unwrap_or(step_limit())
    }

    fn counter(&self) -> Option<Counter> {
        self.flaws()
            .find_map(|flaw| if let Flaw::Counter(counter) = flaw { Some(*counter) } else { None })
    }

    fn words_for_impossible(&self) -> Vec<&str> {
        let words = self.flaws().find_map(|flaw| match flaw {
            Flaw::Words(words) => Some(words.iter().map(String::as_str).collect()),
            _ => None,
        });
        words.unwrap_or(vec![IMPOSSIBLE])
    }

    /// If a flaw costs only time or memory: how many states leave the queue, and how many are
    /// sure to be too many.
    pub fn effort(&self, dungeon: &Dungeon) -> Option<(u64, u64)> {
        self.flaws().find_map(|flaw| match flaw {
            Flaw::NoSeen => Some((Work::of(dungeon, self).walks, Work::HOPELESS)),
            Flaw::MarksOnPop => Some((Work::of(dungeon, self).shortest_ways, Work::HOPELESS)),
            Flaw::SeenList => Some((Work::of(dungeon, self).states, Work::TOO_MANY_FOR_A_LIST)),
            _ => None,
        })
    }

    fn never_finishes(&self, dungeon: &Dungeon) -> bool {
        self.effort(dungeon).is_some_and(|(states, too_many)| states >= too_many)
    }

    /// The likeliest reply, if one can be foreseen.
    pub fn predict(&self, dungeon: &Dungeon) -> Option<Reply> {
        Some(match (self.search(dungeon), self.counter()) {
            (SearchEnd::Unknown, _) => return None,
            (SearchEnd::Overflow, _) => Reply::Fails,
            _ if self.never_finishes(dungeon) => Reply::Fails,
            (SearchEnd::Steps(steps), Some(counter)) if counter.wrap(steps) != i64::from(steps) => {
                Reply::Says(counter.wrap(steps).to_string())
            }
            (SearchEnd::Steps(steps), _) if steps <= self.limit() => Reply::Says(steps.to_string()),
            _ => Reply::Says(self.words_for_impossible()[0].to_owned()),
        })
    }

    /// Whether it can be foreseen not to give the right answer.
    pub fn fails(&self, dungeon: &Dungeon) -> bool {
        self.predict(dungeon).is_some_and(|reply| !reply.is(&judge::answer(dungeon)))
    }

    /// Whether such a program could reply so, after a search with this end.
    pub fn allows(&self, end: SearchEnd, reply: &Reply) -> bool {
        let gives_up = self.words_for_impossible().iter().any(|word| reply.is(word));
        // A wrong limit may hold for only one kind of meeting, or be noticed a state late.
        let limit = self.limit();
        let printed_up_to = limit.saturating_add(u32::from(limit < step_limit()) + self.miscount());
        let refused_above = limit.saturating_sub(u32::from(limit > step_limit()) + self.miscount());
        match end {
            SearchEnd::Unknown => true,
            SearchEnd::Overflow => *reply == Reply::Fails,
            SearchEnd::Never => gives_up,
            SearchEnd::Steps(steps) => {
                let counted = self.counter().map_or(steps.into(), |counter| counter.wrap(steps));
                // Many programs take a count of 0 or less to mean that nothing was found.
                reply.is_number(counted) && (steps <= printed_up_to || self.counter().is_some())
                    || gives_up && (steps > refused_above || counted <= 0)
            }
        }
    }
}
