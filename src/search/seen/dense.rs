//! A byte for every state of a map up to 32×32. A state is in the set if its byte holds the
//! current stamp, so only one `clear` in 255 touches memory.

use std::mem::replace;

use super::Seen;
use crate::search::SolveError;
use crate::search::memory::Budget;

#[derive(Default)]
pub struct Dense {
    stamps: Vec<u8>,
    stamp: u8,
    /// The longest side so far. Wiping only what it can reach spares the cache.
    side: usize,
}

const DENSE_STATES: usize = Dense::CELLS * Dense::CELLS;

impl Seen for Dense {
    const BITS: u32 = 5;
    const GROWS: bool = false;

    fn clear(&mut self, side: usize) {
        self.side = self.side.max(side);
        if self.stamps.is_empty() {
            self.stamps = vec![0; DENSE_STATES];
        } else if self.stamp == u8::MAX {
            for row in self.stamps.chunks_exact_mut(Self::SIDE * Self::CELLS).take(self.side) {
                row[..self.side * Self::CELLS].fill(0);
            }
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
