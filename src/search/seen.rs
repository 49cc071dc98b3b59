//! The set of visited states, for small maps and for large ones.

use std::mem::replace;

use super::SolveError;
use super::memory::Budget;
use crate::{Direction, Position, State};

/// A set of packed states. The packing belongs to the set, which uses it as an address:
///
/// ```text
/// | Paris's row | Paris's column | Helen's row | Helen's column |    BITS bits each
/// ```
pub trait Seen: Default {
    const BITS: u32;
    /// The longest side that fits, and the distance between the numbers of two rows' cells.
    const SIDE: usize = 1 << Self::BITS;
    const CELLS: usize = Self::SIDE * Self::SIDE;

    fn clear(&mut self);

    /// Adds up to 64 `candidates`, copies those that were new to `fresh`, and counts them.
    fn admit(
        &mut self,
        candidates: &[u32],
        fresh: &mut [u32; 64],
        budget: &mut Budget,
    ) -> Result<usize, SolveError>;

    fn pack(state: State) -> u32 {
        let cell = |at: Position| at.row * Self::SIDE + at.col;
        (cell(state.paris) * Self::CELLS + cell(state.helen)) as u32
    }

    /// The numbers of Paris's cell and of Helen's.
    fn cells(packed: u32) -> (usize, usize) {
        (packed as usize / Self::CELLS % Self::CELLS, packed as usize % Self::CELLS)
    }

    fn unpack(packed: u32) -> State {
        let position = |cell| Position::new(cell / Self::SIDE, cell % Self::SIDE);
        let (paris, helen) = Self::cells(packed);
        State { paris: position(paris), helen: position(helen) }
    }

    /// What a step adds to the number of a cell.
    fn stride(direction: Direction) -> isize {
        let (down, right) = direction.delta();
        down * Self::SIDE as isize + right
    }
}

/// A byte for every state of a map up to 32×32. A state is in the set if its byte holds the
/// current stamp, so only one `clear` in 255 touches memory.
#[derive(Default)]
pub struct Dense {
    stamps: Vec<u8>,
    stamp: u8,
}

const DENSE_STATES: usize = Dense::CELLS * Dense::CELLS;

impl Seen for Dense {
    const BITS: u32 = 5;

    fn clear(&mut self) {
        if self.stamps.is_empty() {
            self.stamps = vec![0; DENSE_STATES];
        } else if self.stamp == u8::MAX {
            self.stamps.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
    }

    #[inline(always)]
    fn admit(
        &mut self,
        candidates: &[u32],
        fresh: &mut [u32; 64],
        _: &mut Budget,
    ) -> Result<usize, SolveError> {
        let (stamps, stamp) = (&mut self.stamps[..DENSE_STATES], self.stamp);
        let mut count = 0;
        for &state in candidates {
            let old = replace(&mut stamps[state as usize % DENSE_STATES], stamp);
            fresh[count % 64] = state;
            count += usize::from(old != stamp);
        }
        Ok(count)
    }
}

/// A bit for every state, in tiles that exist only once the search enters them.
///
/// A tile holds the states with Paris in one 16×16 block and Helen in another: the high halves of
/// the four coordinates choose the tile, and the low halves the bit.
#[derive(Default)]
pub struct Tiled {
    /// For each pair of blocks, its tile's index plus one, or 0.
    directory: Vec<u32>,
    tiles: Vec<[u64; 1024]>,
    /// The entries of the directory that are set.
    in_use: Vec<u16>,
}

/// The high halves of a state's four bytes, and the low halves, by swapping two pairs of them.
fn split(state: u32) -> (u16, u16) {
    let differing = (state ^ state >> 12) & 0xF0F0;
    let sorted = state ^ differing ^ differing << 12;
    ((sorted >> 16) as u16, sorted as u16)
}

impl Tiled {
    #[cold]
    fn add_tile(&mut self, blocks: u16, budget: &mut Budget) -> Result<(), SolveError> {
        match self.tiles.get_mut(self.in_use.len()) {
            Some(tile) => tile.fill(0),
            None => budget.grow(&mut self.tiles, self.in_use.len() + 1, [0; 1024])?,
        }
        self.in_use.push(blocks);
        self.directory[usize::from(blocks)] = self.in_use.len() as u32;
        Ok(())
    }
}

impl Seen for Tiled {
    const BITS: u32 = 8;

    fn clear(&mut self) {
        if self.directory.is_empty() {
            self.directory = vec![0; 1 << 16];
        }
        for blocks in self.in_use.drain(..) {
            self.directory[usize::from(blocks)] = 0;
        }
    }

    #[inline(always)]
    fn admit(
        &mut self,
        candidates: &[u32],
        fresh: &mut [u32; 64],
        budget: &mut Budget,
    ) -> Result<usize, SolveError> {
        // Finding all the addresses first lets the cache misses of the second loop overlap.
        let mut addresses = [0; 64];
        let mut directory = &self.directory[..1 << 16];
        for (address, &state) in addresses.iter_mut().zip(candidates) {
            let (blocks, bit) = split(state);
            if directory[usize::from(blocks)] == 0 {
                self.add_tile(blocks, budget)?;
                directory = &self.directory[..1 << 16];
            }
            *address = (directory[usize::from(blocks)] - 1) << 16 | u32::from(bit);
        }
        let words = self.tiles.as_flattened_mut();
        let mut count = 0;
        for (&address, &state) in addresses.iter().zip(candidates) {
            let word = &mut words[address as usize / 64];
            let old = replace(word, *word | 1 << (address % 64));
            fresh[count % 64] = state;
            count += usize::from(old != *word);
        }
        Ok(count)
    }
}
