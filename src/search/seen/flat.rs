//! A bit for every state of a map up to 64×64.

use std::mem::replace;

use super::Seen;
use crate::search::SolveError;
use crate::search::memory::Budget;

#[derive(Default)]
pub struct Flat {
    words: Vec<u64>,
    /// A bit for each row that Paris has been in. Only their words need clearing.
    used_rows: u64,
}

const WORDS_PER_ROW: usize = Flat::SIDE * Flat::CELLS / 64;

impl Seen for Flat {
    const BITS: u32 = 6;

    fn clear(&mut self, _: usize) {
        if self.words.is_empty() {
            self.words = vec![0; Self::SIDE * WORDS_PER_ROW];
            // A fresh page that is read before it is written faults twice, and stalls all threads.
            self.used_rows = u64::MAX;
        }
        for (row, words) in self.words.chunks_exact_mut(WORDS_PER_ROW).enumerate() {
            if self.used_rows >> row & 1 != 0 {
                words.fill(0);
            }
        }
        self.used_rows = 0;
    }

    #[inline(always)]
    fn admit(
        &mut self,
        candidates: &[u32],
        fresh: &mut [u32; 64],
        _: &mut Budget,
    ) -> Result<usize, SolveError> {
        let words = &mut self.words[..Self::SIDE * WORDS_PER_ROW];
        let (mut count, mut used_rows) = (0, self.used_rows);
        for &state in candidates {
            let index = state as usize / 64 % words.len();
            let word = &mut words[index];
            let old = replace(word, *word | 1 << (state % 64));
            fresh[count % 64] = state;
            count += usize::from(old != *word);
            used_rows |= 1 << (index / WORDS_PER_ROW);
        }
        self.used_rows = used_rows;
        Ok(count)
    }
}
