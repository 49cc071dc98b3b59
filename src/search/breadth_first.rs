//! Breadth-first search, for where the bound is weak, and for routes.
//!
//! States step in the order in which they were found, and try N, S, W, E in turn. Each is thus
//! first found by its first shortest route, and its parent is the first state of the level before
//! that can step to it. A route therefore needs only the levels, and no parent pointers.

use super::SolveError;
use super::board::Moves;
use super::memory::Pile;
use super::seen::Seen;
use super::trail::Trail;
use super::wave::{BATCH, Waves};
use crate::{Direction, Route};

#[derive(Default)]
pub struct BreadthFirst {
    /// The candidates for the current level and for the next.
    levels: [[Pile; 1]; 2],
    trail: Trail,
}

/// A state that is one step from a meeting, and the length of the route through it.
pub struct Found {
    pub steps: u32,
    last: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keeping {
    Nothing,
    Checkpoints,
    EveryLevel,
}

impl BreadthFirst {
    /// `choose` is given each state and its steps from the start, and says which moves to try.
    pub fn search<S: Seen>(
        &mut self,
        waves: &mut Waves<S>,
        max_steps: u32,
        choose: impl FnMut(u32, u32) -> Moves,
    ) -> Result<Option<Found>, SolveError> {
        waves.begin(&[waves.start], &mut self.levels[0][0])?;
        self.go_on(waves, max_steps, Keeping::Nothing, choose)
    }

    /// The same search, for the first of the shortest routes.
    pub fn route<S: Seen>(
        &mut self,
        waves: &mut Waves<S>,
        max_steps: u32,
        choose: impl FnMut(u32, u32) -> Moves,
    ) -> Result<Option<Route>, SolveError> {
        self.trail.clear();
        waves.begin(&[waves.start], &mut self.levels[0][0])?;
        let Some(Found { steps, last }) =
            self.go_on(waves, max_steps, Keeping::Checkpoints, choose)?
        else {
            return Ok(None);
        };
        let meets = |way| Some((way, waves.dungeon.step(S::unpack(last), way).ok()?.meeting?));
        let (last_way, meeting) = Direction::ALL.into_iter().find_map(meets).expect("it was found");

        let mut directions = Vec::with_capacity(steps as usize);
        directions.push(last_way);
        let mut reached = self.trail.walk_back(waves, last, &mut directions);
        while let Some((checkpoint, steps)) = self.trail.pop_checkpoint() {
            waves.begin(checkpoint, &mut self.levels[0][0])?;
            let can_arrive =
                |state, taken| Moves::MAX * Moves::from(S::apart(state, reached) <= steps - taken);
            self.go_on(waves, steps, Keeping::EveryLevel, can_arrive)?;
            reached = self.trail.walk_back(waves, reached, &mut directions);
        }
        directions.reverse();
        Ok(Some(Route { directions, meeting }))
    }

    #[inline(never)]
    fn go_on<S: Seen>(
        &mut self,
        waves: &mut Waves<S>,
        max_steps: u32,
        keeping: Keeping,
        mut choose: impl FnMut(u32, u32) -> Moves,
    ) -> Result<Option<Found>, SolveError> {
        let [level, next_level] = &mut self.levels;
        let (mut level, mut next_level) = (level, next_level);
        for taken in 0..max_steps {
            next_level[0].len = 0;
            for batch in level[0].states().chunks(BATCH) {
                let room = self.trail.room(waves.budget)?;
                let states = waves.admit(batch, room)?;
                let count = states.len();
                if let Some(last) =
                    waves.expand(states, next_level, |state| [choose(state, taken)])?
                {
                    return Ok(Some(Found { steps: taken + 1, last }));
                }
                if keeping != Keeping::Nothing {
                    self.trail.keep(count);
                }
            }
            if next_level[0].len == 0 {
                break;
            }
            if keeping != Keeping::Nothing {
                self.trail.end_level(waves.budget)?;
            }
            if keeping == Keeping::Checkpoints {
                self.trail.cut_if_long(waves.budget)?;
            }
            if keeping != Keeping::EveryLevel {
                waves.report_progress(taken + 1);
            }
            (level, next_level) = (next_level, level);
        }
        Ok(None)
    }
}
