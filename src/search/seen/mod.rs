//! The set of visited states, for three sizes of map.
//!
//! Bytes beat bits by a seventh on long 20×20 routes, and flat bits beat tiles by a quarter on
//! 63×63 mazes.

mod dense;
mod flat;
mod tiled;

pub use dense::Dense;
pub use flat::Flat;
pub use tiled::Tiled;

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
    /// Whether its memory comes out of the budget.
    const GROWS: bool = true;

    /// Empties the set, for a map whose longer side is `side`.
    fn clear(&mut self, side: usize);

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

    /// No fewer steps lead from one state to the other.
    fn apart(one: u32, other: u32) -> u32 {
        let (one, other) = (Self::unpack(one), Self::unpack(other));
        let apart = |a: Position, b: Position| a.row.abs_diff(b.row) + a.col.abs_diff(b.col);
        apart(one.paris, other.paris).max(apart(one.helen, other.helen)) as u32
    }

    /// What a step adds to the number of a cell.
    fn stride(direction: Direction) -> isize {
        let (down, right) = direction.delta();
        down * Self::SIDE as isize + right
    }
}
