//! The states that a search has found by the time it parts from the right one, level by level.
//! States are numbered from 1, as they are found.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::ops::RangeInclusive;

use dungeon_escape::{Direction, State};
use itertools::Itertools;

use super::{Entry, Fate, Trace};
use crate::order::Order;

/// A search with more levels than this is shown by its last few.
const MOST_LEVELS: usize = 10;
const LAST_FEW: usize = 4;
const MOST_IN_A_LEVEL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub number: usize,
    pub state: State,
}

/// The part of a search that is worth showing.
#[derive(Clone)]
pub struct Tree {
    /// All the levels of a short search, or the last few of a long one.
    pub levels: Vec<Level>,
    /// The number of the state that is being expanded when the searches first differ.
    pub parts_at: usize,
    /// The states that play a part in that, by their numbers. The first is `parts_at`.
    pub remarks: Vec<(usize, Remark)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remark {
    PartHere,
    /// The same, where no right search is shown beside it.
    GoesWrong,
    RightGoesOn,
    MistakenGoesOn,
    /// The mistaken search confuses its step's result with this state, or queues it a second time.
    /// If the step really leads here, this has its direction.
    EarlierVisit(Option<Direction>),
    /// It is nearer to the start than the state that is expanded.
    Overtaken,
}

/// The states that take the same number of steps to reach.
#[derive(Clone)]
pub struct Level {
    pub steps: u32,
    /// Those of its first state and its last.
    pub numbers: RangeInclusive<usize>,
    /// Whether the level has begun, with just its states in the queue, and with every state up to
    /// the last of them seen.
    pub was_the_queue: bool,
    pub shown: Vec<Node>,
    pub left_out: usize,
}

#[derive(Clone)]
pub struct Node {
    pub at: Numbered,
    pub level: u32,
    /// The state from which it was first reached, and by which step.
    pub reached: Option<(usize, Direction)>,
    pub turn: Option<Turn>,
}

/// The steps tried from one state, up to where the searches differ.
#[derive(Clone, Default)]
pub struct Turn {
    /// Its place among all turns, from 1. In a breadth-first search that is the state's number.
    pub nth: usize,
    pub hops: Vec<Hop>,
    /// How many states are known after these steps.
    pub found: usize,
}

/// A step that is allowed.
#[derive(Clone, Copy)]
pub struct Hop {
    pub walk: Direction,
    pub to: Numbered,
    pub is_new: bool,
}

impl Tree {
    pub fn nodes(&self) -> impl Iterator<Item = &Node> + Clone {
        self.levels.iter().flat_map(|level| &level.shown)
    }

    pub fn last_levels(&self, most: usize) -> &[Level] {
        &self.levels[self.levels.len().saturating_sub(most)..]
    }

    /// The states whose expansion is shown, each with the steps that come before the searches
    /// differ.
    pub fn turns(&self) -> impl Iterator<Item = (&Node, &Turn)> + Clone {
        let turns = self.nodes().filter_map(|node| Some((node, node.turn.as_ref()?)));
        turns.filter(|(node, turn)| node.at.number != self.parts_at || !turn.hops.is_empty())
    }

    /// The tree of a program's own search, whose queue and seen set we cannot know.
    pub fn of_a_program(mut self) -> Self {
        self.levels.iter_mut().for_each(|level| level.was_the_queue = false);
        self.remarks[0].1 = Remark::GoesWrong;
        self
    }

    pub fn remark_on(&self, node: &Node) -> Option<Remark> {
        self.remarks.iter().find(|&&(number, _)| number == node.at.number).map(|&(_, it)| it)
    }
}

/// Every state that a search has found.
pub struct Found {
    /// In the order of their numbers.
    nodes: Vec<Node>,
    numbers: HashMap<State, usize>,
}

impl Found {
    /// Follows a trace up to the moment `until`.
    pub fn by(trace: &Trace, start: State, until: usize) -> Self {
        let mut found = Self { nodes: Vec::new(), numbers: HashMap::new() };
        found.add(start, 0, None);
        let entries = trace.entries().take_while(|entry| entry.moment <= until);
        for (nth, (from, entries)) in (1..).zip(&entries.chunk_by(|entry| entry.act.from)) {
            let Some(Numbered { number: from, .. }) = found.known(from) else { continue };
            let mut turn = found.nodes[from - 1].turn.take().unwrap_or_default();
            for Entry { act, .. } in entries.filter(|entry| entry.moment < until) {
                let Some((made, Fate::Queued | Fate::Seen)) = act.step() else { continue };
                let is_new = found.known(made.to()).is_none();
                if is_new {
                    found.add(made.to(), found.nodes[from - 1].level + 1, Some((from, made.walk)));
                }
                turn.hops.extend(found.known(made.to()).map(|to| Hop {
                    walk: made.walk,
                    to,
                    is_new,
                }));
            }
            found.nodes[from - 1].turn = Some(Turn { nth, found: found.nodes.len(), ..turn });
        }
        found
    }

    fn add(&mut self, state: State, level: u32, reached: Option<(usize, Direction)>) {
        let at = Numbered { number: self.nodes.len() + 1, state };
        self.numbers.insert(state, at.number);
        self.nodes.push(Node { at, level, reached, turn: None });
    }

    pub fn known(&self, state: State) -> Option<Numbered> {
        self.numbers.get(&state).map(|&number| Numbered { number, state })
    }

    /// Chooses the states to show. In a wide level, the ancestors of those with a remark come first,
    /// and then their other children. Returns `None` if the search has never found `parts_at`.
    pub fn tree(&self, parts_at: State, others: &[(State, Remark)]) -> Option<Tree> {
        let parting = &self.nodes[self.known(parts_at)?.number - 1];
        let others = others.iter().filter_map(|&(state, it)| Some((self.known(state)?.number, it)));
        let remarks =
            [(parting.at.number, Remark::PartHere)].into_iter().chain(others).collect_vec();

        let parent = |number: &usize| Some(self.nodes[number - 1].reached?.0);
        let on_the_way: HashSet<_> =
            remarks.iter().flat_map(|&(number, _)| successors(Some(number), parent)).collect();
        let is_aside =
            |number: Option<usize>| !number.is_some_and(|number| on_the_way.contains(&number));
        let rank =
            |node: &&Node| (is_aside(Some(node.at.number)), is_aside(parent(&node.at.number)));
        let is_breadth_first = self
            .nodes
            .iter()
            .all(|it| it.turn.as_ref().is_none_or(|turn| turn.nth == it.at.number));
        let level = |steps: u32| {
            let nodes = self.nodes.iter().filter(|node| node.level == steps);
            let shown = nodes.clone().ordered_by(rank).take(MOST_IN_A_LEVEL);
            Some(Level {
                steps,
                numbers: nodes.clone().next()?.at.number..=nodes.clone().next_back()?.at.number,
                was_the_queue: is_breadth_first && steps <= parting.level,
                shown: shown.ordered_by(|node| node.at.number).cloned().collect(),
                left_out: nodes.count().saturating_sub(MOST_IN_A_LEVEL),
            })
        };
        let last = parting.level + u32::from(level(parting.level + 1).is_some());
        let kept = if last as usize >= MOST_LEVELS { LAST_FEW } else { MOST_LEVELS };
        let levels = (0..=last).tail(kept).filter_map(level).collect();
        Some(Tree { levels, parts_at: parting.at.number, remarks })
    }
}
