//! The map as sets of moves, so that the rules cost one AND.
//!
//! A *move* is a direction for Paris together with what happens to Helen. There are eight, and a
//! byte holds a set of them:
//!
//! ```text
//! bit    7 6 5 4      3 2 1 0
//!        E W S N      E W S N
//!      Helen stays  Helen follows
//! ```
//!
//! Each cell has the moves that it allows Paris (both of a direction, if it leads to floor) and
//! those that it allows Helen (follow toward floor, stay before rock, neither before lava). The
//! legal moves of a state are those that both cells allow.

use std::marker::PhantomData;
use std::mem::replace;

use super::seen::Seen;
use crate::dungeon::{ROCK, is_wall};
use crate::{Direction, Dungeon};

pub type Moves = u8;

pub const fn follow(direction: Direction) -> Moves {
    1 << direction as u8
}

pub const fn stay(direction: Direction) -> Moves {
    follow(direction) << 4
}

#[derive(Default)]
pub struct Board<S> {
    /// For each cell, the moves that it would allow Helen if it lay in every direction.
    terrain: Vec<Moves>,
    pub paris: Vec<Moves>,
    pub helen: Vec<Moves>,
    flooded: Vec<bool>,
    flood_queue: Vec<u32>,
    packing: PhantomData<S>,
}

impl<S: Seen> Board<S> {
    /// Overwrites only the dungeon's own cells: its border keeps the search from the others.
    pub fn load(&mut self, dungeon: &Dungeon) {
        if self.terrain.is_empty() {
            (self.terrain, self.paris, self.helen) =
                (vec![0; S::CELLS], vec![0; S::CELLS], vec![0; S::CELLS]);
        }
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let terrain = &mut self.terrain[..rows * S::SIDE];
        for (to, from) in terrain.chunks_exact_mut(S::SIDE).zip(dungeon.map().chunks(cols + 1)) {
            to[..cols].copy_from_slice(&from[..cols]);
        }
        for cell in terrain.iter_mut() {
            *cell = if *cell == ROCK {
                0xF0
            } else if is_wall(*cell) {
                0
            } else {
                0x0F
            };
        }

        // Each direction's neighbours are one shifted slice.
        let inner = S::SIDE..(rows - 1) * S::SIDE;
        let toward = |direction| &terrain[S::SIDE.wrapping_add_signed(S::stride(direction))..];
        let pulls = Direction::ALL.map(|direction| dungeon.magnet().pull(direction));
        gather(&mut self.paris[inner.clone()], Direction::ALL.map(toward), |moves| {
            (moves & 0x0F) * 0x11
        });
        gather(&mut self.helen[inner], pulls.map(toward), |moves| moves);
    }

    #[inline(always)]
    pub fn legal_moves(&self, packed: u32) -> Moves {
        let (paris, helen) = S::cells(packed);
        self.paris[..S::CELLS][paris] & self.helen[..S::CELLS][helen]
    }

    /// The steps from Paris to Helen if she stood still, or `None` if no floor connects them.
    pub fn walking_distance(&mut self, dungeon: &Dungeon) -> Option<u32> {
        let (paris, helen) = S::cells(S::pack(dungeon.start()));
        let cells = dungeon.rows() * S::SIDE;
        self.flooded.resize(S::CELLS, false);
        self.flooded[..cells].fill(false);
        self.flood_queue.resize(S::CELLS, 0);
        let moves = &self.paris[..S::CELLS];
        let (flooded, queue) = (&mut self.flooded[..S::CELLS], &mut self.flood_queue[..S::CELLS]);

        // An entry is a distance times CELLS, plus a cell.
        (flooded[paris], queue[0]) = (true, paris as u32);
        let (mut next, mut end) = (0, 1);
        while next < end {
            let entry = queue[next % S::CELLS] as usize;
            next += 1;
            if entry % S::CELLS == helen {
                return Some((entry / S::CELLS) as u32);
            }
            for direction in Direction::ALL {
                let neighbour = (entry + S::CELLS).wrapping_add_signed(S::stride(direction));
                // Rock is flooded too, but never queued.
                let is_new = !replace(&mut flooded[neighbour % S::CELLS], true);
                queue[end % S::CELLS] = neighbour as u32;
                end += usize::from(is_new & (moves[entry % S::CELLS] & follow(direction) != 0));
            }
        }
        None
    }
}

/// Takes each direction's two moves from the neighbour in that direction. The loop vectorizes only
/// if the compiler knows that `cells` overlaps no neighbours, which it does for a function's
/// arguments. That is why this is never inlined.
#[inline(never)]
fn gather(cells: &mut [Moves], neighbours: [&[Moves]; 4], finish: impl Fn(Moves) -> Moves) {
    let [north, south, west, east] = neighbours;
    let around = north.iter().zip(south).zip(west).zip(east);
    for (cell, (((north, south), west), east)) in cells.iter_mut().zip(around) {
        *cell = finish(north & 0x11 | south & 0x22 | west & 0x44 | east & 0x88);
    }
}
