//! How many states a search takes from its queue, depending on how it uses its seen set.

use std::collections::{HashMap, HashSet};

use dungeon_escape::{Dungeon, State};

use super::model::Model;
use super::moves::Moves;
use super::simulation::SearchEnd;
use crate::judge::MAX_STEPS;

/// Each count stops growing at `HOPELESS`, and is at least as large as the field before it.
#[derive(Clone, Copy, Debug)]
pub struct Work {
    /// Each state once, as in a right program.
    pub states: u64,
    /// Once for each shortest way to it, as when states are marked only on leaving the queue.
    pub shortest_ways: u64,
    /// Once for each walk to it, as with no seen set.
    pub walks: u64,
}

impl Work {
    /// Any program gets through this many states.
    pub const EASY: u64 = 1000;
    /// Comparing each of this many states with all the others takes seconds.
    pub const TOO_MANY_FOR_A_LIST: u64 = 20_000;
    /// No program gets through this many states.
    pub const HOPELESS: u64 = 1_000_000_000;

    /// Counts the work up to the level at which the model's search ends.
    pub fn of(dungeon: &Dungeon, model: &Model) -> Self {
        let most = model.edition.step_limit().min(MAX_STEPS);
        let levels = match model.search(dungeon) {
            SearchEnd::Steps(steps) => steps.min(most),
            _ => most,
        };
        let (moves, start) = (Moves::new(dungeon, model), dungeon.start());
        let mut seen = HashSet::from([start]);
        let mut work = Self { states: 0, shortest_ways: 0, walks: 0 };
        let (mut ways, mut walks) = (HashMap::from([(start, 1)]), HashMap::from([(start, 1)]));
        for _ in 0..levels {
            work.states += ways.len() as u64;
            work.shortest_ways = capped(work.shortest_ways + ways.values().sum::<u64>());
            ways = one_step_on(&moves, &ways);
            ways.retain(|&state, _| seen.insert(state));
            if work.walks < Self::HOPELESS {
                work.walks = capped(work.walks + walks.values().sum::<u64>());
                walks = one_step_on(&moves, &walks);
            }
        }
        work
    }

    pub fn is_at_least(self, other: Self) -> bool {
        self.states >= other.states
            && self.shortest_ways >= other.shortest_ways
            && self.walks >= other.walks
    }
}

fn capped(count: u64) -> u64 {
    count.min(Work::HOPELESS)
}

/// Given the number of ways to each state of a level, counts the ways to each state of the next.
fn one_step_on(moves: &Moves, level: &HashMap<State, u64>) -> HashMap<State, u64> {
    let mut next = HashMap::new();
    for (&from, &ways) in level {
        for to in moves.successors(from) {
            next.entry(to).and_modify(|sum| *sum = capped(*sum + ways)).or_insert(ways);
        }
    }
    next
}
