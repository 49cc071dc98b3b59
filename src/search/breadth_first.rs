//! Breadth-first search, for where the bound is weak, and for routes.
//!
//! States step in the order in which they were found, and try N, S, W, E in turn. Each is thus
//! first found by its first shortest route, and its parent is the first state of the level before
//! that can step to it. A route therefore needs only the levels, and no parent pointers.

use super::SolveError;
use super::board::Moves;
use super::memory::Pile;
use super::seen::Seen;
use super::wave::{BATCH, Waves};
use crate::{Direction, Dungeon, Route, Step};

#[derive(Default)]
pub struct BreadthFirst {
    /// The candidates for the current level and for the next.
    levels: [[Pile; 1]; 2],
    /// When a route is wanted: each finished level, followed by its length.
    history: Pile,
}

/// A state that is one step from a meeting, and the length of the route through it.
pub struct Found {
    pub steps: u32,
    last: u32,
}

impl BreadthFirst {
    /// `expands` is asked about each state, with its steps from the start.
    pub fn search<S: Seen>(
        &mut self,
        waves: &mut Waves<S>,
        max_steps: u32,
        keeps_history: bool,
        mut expands: impl FnMut(u32, u32) -> bool,
    ) -> Result<Option<Found>, SolveError> {
        let [level, next_level] = &mut self.levels;
        let (mut level, mut next_level) = (level, next_level);
        let mut fresh = [0; BATCH + 1];
        self.history.len = 0;
        waves.begin(&mut level[0])?;

        for taken in 0..max_steps {
            let level_start = self.history.len;
            next_level[0].len = 0;
            for batch in level[0].states().chunks(BATCH) {
                let states = waves.admit(batch, &mut fresh)?;
                let chosen = |state| [Moves::MAX * Moves::from(expands(state, taken))];
                if let Some(last) = waves.expand(states, next_level, chosen)? {
                    self.history.len = level_start;
                    return Ok(Some(Found { steps: taken + 1, last }));
                }
                if keeps_history {
                    self.history.extend(states, waves.budget)?;
                }
            }
            if next_level[0].len == 0 {
                break;
            }
            if keeps_history {
                self.history.extend(&[(self.history.len - level_start) as u32], waves.budget)?;
            }
            waves.report_progress(taken + 1);
            (level, next_level) = (next_level, level);
        }
        Ok(None)
    }

    /// Walks back through the history of the search that has just ended.
    pub fn route<S: Seen>(&self, dungeon: &Dungeon, found: &Found) -> Option<Route> {
        let steps_from = |packed: u32| {
            let step = move |direction| dungeon.step(S::unpack(packed), direction).ok();
            Direction::ALL.into_iter().filter_map(move |d| Some((d, step(d)?)))
        };
        let (last_direction, meeting) =
            steps_from(found.last).find_map(|(d, step)| Some((d, step.meeting?)))?;
        let mut directions = vec![last_direction];
        let (mut history, mut child) = (self.history.states(), found.last);
        while let Some((&length, rest)) = history.split_last() {
            let (earlier, level) = rest.split_at(rest.len() - length as usize);
            let is_beside = |&&state: &&u32| {
                let apart = S::cells(state).0.abs_diff(S::cells(child).0);
                (apart == 1) | (apart == S::SIDE)
            };
            let arrives = |(_, step): &(Direction, Step)| S::pack(step.to) == child;
            let (parent, (direction, _)) = (level.iter().filter(is_beside))
                .find_map(|&state| Some((state, steps_from(state).find(arrives)?)))?;
            directions.push(direction);
            (history, child) = (earlier, parent);
        }
        directions.reverse();
        Some(Route { directions, meeting })
    }
}
