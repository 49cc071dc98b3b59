//! What a search has done, in order, so that it can be shown to people. The search may be a model's,
//! or a program's own.

mod tree;

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use dungeon_escape::{Direction, Meeting, State};

use crate::explain::replay::Move;
pub use tree::{Found, Hop, Level, Node, Numbered, Remark, Tree, Turn};

#[derive(Clone, Copy)]
pub enum Event {
    /// A state leaves the queue. The number is how many steps it took to reach.
    Takes(State, u32),
    Marks(State),
    Acts(Act),
}

/// One decision that a search makes while it expands a state.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub from: State,
    pub level: u32,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tries(Move, Fate),
    StopsAtLimit,
    RunsDry,
}

/// What becomes of a step that is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// The search refuses it, rightly or not.
    Forbidden,
    Meets(Meeting),
    Seen,
    Queued,
    /// The queue has no room for it.
    Overflows,
}

impl Act {
    pub fn step(&self) -> Option<(Move, Fate)> {
        match self.action {
            Action::Tries(made, fate) => Some((made, fate)),
            Action::StopsAtLimit | Action::RunsDry => None,
        }
    }

    pub fn fate(&self) -> Option<Fate> {
        self.step().map(|(_, fate)| fate)
    }

    /// Whether both are about one direction from one state.
    pub fn is_same_choice(&self, other: &Self) -> bool {
        let choice = |act: &Self| act.step().map(|(made, _)| (made.from, made.walk));
        choice(self).is_some() && choice(self) == choice(other)
    }

    /// Whether both have the same effect on a search. It does not matter which wall stops which
    /// person.
    pub fn is_like(&self, other: &Self) -> bool {
        let effect = |(made, fate): (Move, Fate)| (made.walk, made.lands.ok(), fate);
        self.from == other.from
            && (self.action == other.action
                || self.step().zip(other.step()).is_some_and(|(a, b)| effect(a) == effect(b)))
    }
}

/// An act, and its position among the events.
#[derive(Clone, Copy)]
pub struct Entry {
    pub moment: usize,
    pub act: Act,
}

pub struct Trace(pub Vec<Event>);

/// The queue and the seen set at some moment.
#[derive(Default)]
pub struct QueueAndSeen {
    pub queue: VecDeque<State>,
    /// This list and the next are in the order in which states were added.
    pub ever_queued: Vec<State>,
    pub seen: Vec<State>,
}

impl Trace {
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry> {
        let entry = |(moment, event)| {
            if let Event::Acts(act) = event { Some(Entry { moment, act }) } else { None }
        };
        self.0.iter().copied().enumerate().filter_map(entry)
    }

    pub fn holdings_after(&self, moment: usize) -> QueueAndSeen {
        let mut held = QueueAndSeen::default();
        for &event in &self.0[..=moment] {
            match event {
                Event::Takes(state, _) => {
                    let place = held.queue.iter().position(|&waiting| waiting == state);
                    place.and_then(|place| held.queue.remove(place));
                }
                Event::Marks(state) => held.seen.push(state),
                Event::Acts(Act { action: Action::Tries(made, Fate::Queued), .. }) => {
                    held.queue.push_back(made.to());
                    held.ever_queued.push(made.to());
                }
                Event::Acts(_) => {}
            }
        }
        held
    }

    /// Paris's route to the nearest meeting that the search has found.
    pub fn route(&self) -> Option<Vec<Direction>> {
        let (mut reached_by, mut meetings) = (HashMap::new(), Vec::new());
        for Entry { act, .. } in self.entries() {
            match act.step() {
                Some((made, Fate::Queued)) => _ = reached_by.entry(made.to()).or_insert(made),
                Some((made, Fate::Meets(_))) => meetings.push((act.level as usize, made)),
                _ => {}
            }
        }
        let (level, last) = meetings.into_iter().min_by_key(|&(level, _)| level)?;
        let backwards = successors(Some(last), |made| reached_by.get(&made.from).copied());
        let mut route: Vec<_> = backwards.take(level + 1).map(|made| made.walk).collect();
        route.reverse();
        Some(route)
    }

    /// Ends the trace where the first state of this level leaves the queue. Returns whether there is
    /// such a state.
    pub fn stop_at_level(&mut self, limit: u32) -> bool {
        let first = self.0.iter().enumerate().find_map(|(moment, event)| match *event {
            Event::Takes(from, level) if level >= limit => Some((moment, from, level)),
            _ => None,
        });
        let Some((moment, from, level)) = first else { return false };
        self.0.truncate(moment + 1);
        self.0.push(Event::Acts(Act { from, level, action: Action::StopsAtLimit }));
        true
    }

    pub fn run_dry(&mut self) {
        let last = self.entries().next_back().map(|last| last.act);
        self.0.extend(last.map(|last| Event::Acts(Act { action: Action::RunsDry, ..last })));
    }
}
