//! A bit for every state, in tiles that exist only once the search enters them.
//!
//! A tile holds the states with Paris in one 16×16 block and Helen in another: the high halves of
//! the four coordinates choose the tile, and the low halves the bit.

use std::mem::replace;

use super::Seen;
use crate::search::SolveError;
use crate::search::memory::Budget;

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

    fn clear(&mut self, _: usize) {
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
