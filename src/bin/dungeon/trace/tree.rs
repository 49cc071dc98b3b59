//! The states that a breadth-first search has found, level by level, and the few that are shown.

use std::collections::{HashMap, HashSet};
use std::iter::successors;
use std::ops::RangeInclusive;

use dungeon_escape::{Direction, State};
use itertools::Itertools;

use super::{Entry, Fate, Trace};

/// A search with more levels than this is shown by its last few.
const MOST_LEVELS: usize = 10;
const LAST_FEW: usize = 4;
const MOST_IN_A_LEVEL: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub number: usize,
    pub state: State,
}

/// The states that take the same number of steps to reach.
pub struct Level {
    pub steps: u32,
    /// When the level begins, these states are in the queue, and every state up to the last of them
    /// is marked as seen.
    pub numbers: RangeInclusive<usize>,
    pub shown: Vec<Node>,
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

impl Level {
    pub fn left_out(&self) -> usize {
        self.numbers.clone().count() - self.shown.len()
    }
}

pub struct Tree {
    /// The states, in the order of their numbers.
    nodes: Vec<Node>,
    numbers: HashMap<State, usize>,
}

impl Tree {
    /// Builds the tree from the acts of a right search, up to the moment `until`.
    pub fn grown(start: State, trace: &Trace, until: usize) -> Self {
        let mut tree = Self { nodes: Vec::new(), numbers: HashMap::new() };
        tree.add(start, 0, None);
        for Entry { moment, act } in trace.entries().take_while(|entry| entry.moment <= until) {
            let from = tree.numbered(act.from).number;
            let hop = match act.step() {
                Some((made, fate @ (Fate::Queued | Fate::Seen))) if moment < until => {
                    let (to, is_new) = (tree.numbered(made.to()), fate == Fate::Queued);
                    if is_new {
                        tree.add(to.state, act.level + 1, Some((from, made.walk)));
                    }
                    Some(Hop { walk: made.walk, to, is_new })
                }
                _ => None,
            };
            let found = tree.nodes.len();
            let turn = tree.nodes[from - 1].turn.get_or_insert_default();
            turn.hops.extend(hop);
            turn.found = found;
        }
        tree
    }

    fn add(&mut self, state: State, level: u32, reached: Option<(usize, Direction)>) {
        let at = self.numbered(state);
        self.numbers.insert(state, at.number);
        self.nodes.push(Node { at, level, reached, turn: None });
    }

    pub fn known(&self, state: State) -> Option<Numbered> {
        self.numbers.get(&state).map(|&number| Numbered { number, state })
    }

    /// A state that is not known would get the next number.
    pub fn numbered(&self, state: State) -> Numbered {
        self.known(state).unwrap_or(Numbered { number: self.nodes.len() + 1, state })
    }

    /// Chooses the states to show. In a wide level, the ancestors of the `notable` states come
    /// first, and then their other children.
    pub fn excerpt(&self, notable: impl Iterator<Item = usize>) -> Vec<Level> {
        let parent = |number: &usize| Some(self.nodes.get(number - 1)?.reached?.0);
        let on_the_way: HashSet<_> =
            notable.flat_map(|number| successors(Some(number), parent)).collect();
        let is_aside =
            |number: Option<usize>| !number.is_some_and(|number| on_the_way.contains(&number));
        let rank =
            |node: &&Node| (is_aside(Some(node.at.number)), is_aside(parent(&node.at.number)));
        let level = |nodes: &[Node]| {
            let shown = nodes.iter().sorted_by_key(rank).take(MOST_IN_A_LEVEL);
            Level {
                steps: nodes[0].level,
                numbers: nodes[0].at.number..=nodes[nodes.len() - 1].at.number,
                shown: shown.sorted_by_key(|node| node.at.number).cloned().collect(),
            }
        };
        let levels = self.nodes.chunk_by(|one, next| one.level == next.level).collect_vec();
        let kept = if levels.len() > MOST_LEVELS { LAST_FEW } else { levels.len() };
        levels.into_iter().tail(kept).map(level).collect()
    }
}
