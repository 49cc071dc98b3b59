//! The inner loop of both searches: keep the new states of a batch, then step from them.
//!
//! Whether a state is new and whether a move is legal are coin tosses to a branch predictor, so
//! neither is a branch. `admit` copies every candidate and moves the end of the copy only past the
//! new ones. `expand` writes four successors with one vector store, and keeps as many as are real.

use super::board::{Board, Moves};
use super::guide::Guide;
use super::memory::{Budget, Pile};
use super::seen::Seen;
use super::{Progress, SolveError};
use crate::Dungeon;

/// So many states have fewer than 256 successors: a byte counts them, with no bounds checks.
pub const BATCH: usize = 63;
/// Room for the successors of a batch, and for the four that are written before they are counted.
const ROOM: usize = 256 + 4;
const STATES_PER_REPORT: u64 = 1 << 22;

pub struct Waves<'a, S> {
    pub dungeon: &'a Dungeon,
    pub board: &'a mut Board<S>,
    pub guide: &'a Guide,
    pub budget: &'a mut Budget,
    pub seen: &'a mut S,
    pub report: &'a mut dyn FnMut(Progress),
    pub start: u32,
    /// The states admitted so far.
    pub visited: u64,
    /// What `visited` was at the last report.
    pub reported: u64,
}

impl<S: Seen> Waves<'_, S> {
    /// Forgets all states, and leaves just these in `pile`.
    pub fn begin(&mut self, states: &[u32], pile: &mut Pile) -> Result<(), SolveError> {
        self.seen.clear(self.dungeon.longer_side());
        pile.len = 0;
        pile.extend(states, self.budget)
    }

    /// Those of up to [`BATCH`] candidates that have not been seen, in order.
    #[inline(always)]
    pub fn admit<'f>(
        &mut self,
        candidates: &[u32],
        fresh: &'f mut [u32; BATCH + 1],
    ) -> Result<&'f [u32], SolveError> {
        let count = self.seen.admit(candidates, fresh, self.budget)?;
        self.visited += count as u64;
        Ok(&fresh[..count])
    }

    /// Makes the legal moves of up to [`BATCH`] states. `sort` says which moves go to which pile.
    /// Stops at the first state that has a move to a meeting, and returns it.
    #[inline(always)]
    pub fn expand<const N: usize>(
        &mut self,
        states: &[u32],
        piles: &mut [Pile; N],
        mut sort: impl FnMut(u32) -> [Moves; N],
    ) -> Result<Option<u32>, SolveError> {
        let paris_moves = &self.board.paris[..S::CELLS];
        let helen_moves = &self.board.helen[..S::CELLS];
        let (meetings, fans) = (&self.guide.meetings[..S::CELLS], &self.guide.fans);
        for pile in piles.iter_mut() {
            pile.reserve(ROOM, self.budget)?;
        }
        // The length is in the type, so that it is known even where `map` is not inlined.
        let rooms: [&mut [u32; ROOM]; N] =
            piles.each_mut().map(|pile| pile.room().first_chunk_mut().expect("it is reserved"));
        let mut counts = [0u8; N];
        for &state in states {
            let (paris, helen) = S::cells(state);
            let legal = paris_moves[paris] & helen_moves[helen];
            let sorted = sort(state);
            if legal & meetings[helen.wrapping_sub(paris) % S::CELLS] != 0 {
                return Ok(Some(state));
            }
            for pile in 0..N {
                let fan = &fans[usize::from(legal & sorted[pile])];
                let successors = fan.deltas.map(|delta| state.wrapping_add(delta));
                rooms[pile][counts[pile].into()..][..4].copy_from_slice(&successors);
                counts[pile] += fan.len;
            }
        }
        for (pile, count) in piles.iter_mut().zip(counts) {
            pile.len += usize::from(count);
        }
        Ok(None)
    }

    pub fn report_progress(&mut self, steps: u32) {
        if self.visited - self.reported >= STATES_PER_REPORT {
            self.reported = self.visited;
            (self.report)(Progress { steps, states: self.visited });
        }
    }
}
