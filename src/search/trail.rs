//! The levels of a breadth-first search, kept so that a route can be walked back through them.
//!
//! All levels of a large maze would take gigabytes. So a long run of them is cut down to its first,
//! a *checkpoint*. When the walk back comes to the gap, it is searched again from the checkpoint.
//! That is quick, since only states near the one that the walk has reached can matter.
//!
//! ```text
//! level   0 1 2 3 4 5 6 7 8 9
//! kept    ■ · · · ■ · · · ■ ■     two checkpoints, and every level since
//! ```

use super::SolveError;
use super::board::{follow, stay};
use super::memory::{Budget, Pile};
use super::seen::Seen;
use super::wave::{BATCH, Waves};
use crate::Direction;

/// A run is long once it has so many levels, and so many states.
const LONG_RUN: (usize, usize) = if cfg!(test) { (3, 0) } else { (32, 1 << 20) };

#[derive(Default)]
pub struct Trail {
    /// The levels since the last cut.
    states: Pile,
    /// Where in `states` each finished level ends.
    ends: Pile,
    /// For each: its states, their number, and the number of levels that it stands for.
    checkpoints: Pile,
}

impl Trail {
    pub fn clear(&mut self) {
        (self.states.len, self.ends.len, self.checkpoints.len) = (0, 0, 0);
    }

    /// For a batch of the current level. It is overwritten unless it is kept.
    #[inline(always)]
    pub fn room(&mut self, budget: &mut Budget) -> Result<&mut [u32; BATCH + 1], SolveError> {
        self.states.reserve(BATCH + 1, budget)?;
        Ok(self.states.room().first_chunk_mut().expect("it has been reserved"))
    }

    #[inline(always)]
    pub fn keep(&mut self, states: usize) {
        self.states.len += states;
    }

    #[inline(always)]
    pub fn end_level(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        let end = self.states.len.try_into().map_err(|_| SolveError::OutOfMemory)?;
        self.ends.extend(&[end], budget)
    }

    #[inline(always)]
    pub fn cut_if_long(&mut self, budget: &mut Budget) -> Result<(), SolveError> {
        if self.states.len >= LONG_RUN.1 && self.ends.len >= LONG_RUN.0 {
            let width = self.ends.states()[0];
            self.checkpoints.extend(&self.states.states()[..width as usize], budget)?;
            self.checkpoints.extend(&[width, self.ends.len as u32], budget)?;
            (self.states.len, self.ends.len) = (0, 0);
        }
        Ok(())
    }

    /// The last checkpoint's states, and the steps from them to where the walk back has come.
    pub fn pop_checkpoint(&mut self) -> Option<(&[u32], u32)> {
        let [width, levels] = self.checkpoints.pop(2).try_into().ok()?;
        Some((self.checkpoints.pop(width as usize), levels))
    }

    /// Uses up the finished levels, on the way from a state of the next one. Returns the state of
    /// the first level at which it arrives.
    pub fn walk_back<S: Seen>(
        &mut self,
        waves: &Waves<S>,
        mut state: u32,
        directions: &mut Vec<Direction>,
    ) -> u32 {
        let deltas: [u32; 8] = std::array::from_fn(|bit| {
            let direction = Direction::ALL[bit % 4];
            let moves = if bit < 4 { follow(direction) } else { stay(direction) };
            waves.guide.fans[usize::from(moves)].deltas[0]
        });
        let ends = self.ends.states();
        for level in (0..ends.len()).rev() {
            // For each move the state that it would come from, or else one that is in no level.
            let parents: [u32; 8] = std::array::from_fn(|bit| {
                let parent = state.wrapping_sub(deltas[bit]);
                if waves.board.legal_moves(parent) >> bit & 1 != 0 { parent } else { state }
            });
            let start = level.checked_sub(1).map_or(0, |before| ends[before]);
            let mut level = self.states.states()[start as usize..].iter();
            let is_parent =
                |state: &&u32| parents.iter().fold(false, |any, parent| any | (parent == *state));
            state = *level.find(is_parent).expect("each state has a parent a level earlier");
            let moves =
                (0..8).fold(0u8, |moves, bit| moves | u8::from(parents[bit] == state) << bit);
            directions.push(Direction::ALL[moves.trailing_zeros() as usize % 4]);
        }
        (self.states.len, self.ends.len) = (0, 0);
        state
    }
}

#[cfg(test)]
mod tests {
    use crate::{Dungeon, Magnet, Solver, reference};

    /// In these tests a run of three levels is long.
    #[test]
    fn a_route_through_checkpoints_is_still_the_first_shortest() {
        let map = [
            "############",
            "#P...#.....#",
            "#.##.#.###.#",
            "#..#...#...#",
            "##.#####.###",
            "#..#...#...#",
            "#.!..#...#H#",
            "############",
        ];
        let mut longest = 0;
        for magnet in Magnet::all() {
            let dungeon = Dungeon::from_rows(&map, magnet).unwrap();
            let route = Solver::new().max_steps(None).route(&dungeon).unwrap();
            assert_eq!(route, reference::route(&dungeon, None), "{magnet}");
            longest = longest.max(route.map_or(0, |route| route.steps()));
        }
        assert!(longest > 12);
    }
}
