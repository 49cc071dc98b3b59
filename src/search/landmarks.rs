//! A bound from the map alone, for large mazes, where the magnet's bound says nothing.
//!
//! The two are at least as far apart as the difference of their distances from any one cell, and
//! a step brings them at most 2 closer. The two start cells serve as those landmarks.

use super::board::{Board, Moves, follow};
use super::seen::{Flat, Seen};
use super::wave::Waves;
use crate::Direction;

pub struct Landmarks {
    /// For each cell, the steps to it from Paris's start and from Helen's.
    distances: Vec<[u16; 2]>,
    /// The steps from Paris to Helen if she stood still.
    walk: u32,
}

impl Landmarks {
    /// Floor has to connect the two. There are no landmarks where pruning would not pay: if the
    /// seen set stays in the processor's cache, or if the walk is fairly straight.
    pub fn of_a_large_maze<S: Seen>(waves: &Waves<S>) -> Option<Self> {
        let perimeter = 2 * (waves.dungeon.rows() + waves.dungeon.cols()) as u32;
        let landmarks = (S::SIDE > Flat::SIDE).then(|| Self::new(waves.board, waves.start));
        landmarks.filter(|landmarks| landmarks.walk >= perimeter)
    }

    fn new<S: Seen>(board: &Board<S>, start: u32) -> Self {
        let mut distances = vec![[u16::MAX; 2]; S::CELLS];
        let (paris, helen) = S::cells(start);
        for (landmark, origin) in [paris, helen].into_iter().enumerate() {
            distances[origin][landmark] = 0;
            let (mut queue, mut next) = (vec![origin], 0);
            while let Some(&cell) = queue.get(next) {
                next += 1;
                for way in
                    Direction::ALL.into_iter().filter(|&way| board.paris[cell] & follow(way) != 0)
                {
                    let neighbour = cell.wrapping_add_signed(S::stride(way));
                    if distances[neighbour][landmark] == u16::MAX {
                        distances[neighbour][landmark] = distances[cell][landmark] + 1;
                        queue.push(neighbour);
                    }
                }
            }
        }
        Self { walk: distances[helen][0].into(), distances }
    }

    /// The bound prunes only against a limit. In a maze the two meet after about 85% of the walk,
    /// and seldom after more than this.
    pub fn likely_limit(&self) -> u32 {
        self.walk - self.walk / 16
    }

    /// A function from a state and its steps from the start, to all moves if it can still meet
    /// within `steps` in all, and otherwise to none.
    #[inline(always)]
    pub fn moves_within<S: Seen>(&self, steps: u32) -> impl Fn(u32, u32) -> Moves + Copy {
        let distances = &self.distances[..S::CELLS];
        move |packed, taken| {
            let (paris, helen) = S::cells(packed);
            let (his, hers) = (distances[paris], distances[helen]);
            let apart = his[0].abs_diff(hers[0]).max(his[1].abs_diff(hers[1]));
            Moves::MAX * Moves::from(u32::from(apart) <= 2 * (steps - taken))
        }
    }
}
