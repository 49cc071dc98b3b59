//! What the magnet alone says about a state: above all, a lower bound on the steps that remain.
//!
//! The bound is the exact answer to an easier puzzle. It has no map, its state is only the offset
//! from Paris to Helen, and at each step Helen may follow the magnet or stay. Every real step is
//! a step there too, so the bound never overestimates, and it falls by at most 1 a step.
//!
//! A move's *detour* is what it adds to steps taken + bound: 0 if the bound falls by 1. Two moves
//! in which Helen stays undo any move, so the bound rises by at most 2 and a detour is at most 3.

use std::sync::OnceLock;

use super::board::{Moves, follow, stay};
use super::seen::{Dense, Flat, Seen, Tiled};
use crate::{Direction, Dungeon, Magnet};

pub const MAX_DETOUR: usize = 3;

/// What a set of moves adds to a packed state, in the order N, S, W, E, and padded to four.
#[derive(Clone, Copy, Default)]
pub struct Fan {
    pub deltas: [u32; 4],
    pub len: u8,
}

pub struct Guide {
    /// The side of the square tables of offsets.
    width: usize,
    bounds: Vec<u16>,
    by_detour: Vec<[Moves; MAX_DETOUR + 1]>,
    /// The moves that meet, by Helen's cell minus Paris's, modulo the number of cells.
    pub meetings: Vec<Moves>,
    pub fans: [Fan; 256],
}

/// A move's bit, and what it adds to the offset.
type Shift = (Moves, (isize, isize));

fn shifts(magnet: Magnet) -> impl Iterator<Item = Shift> {
    Direction::ALL.into_iter().flat_map(move |direction| {
        let (walk, pull) = (direction.delta(), magnet.pull(direction).delta());
        let followed = (pull.0 - walk.0, pull.1 - walk.1);
        [(follow(direction), followed), (stay(direction), (-walk.0, -walk.1))]
    })
}

impl Guide {
    /// Guides are built on first use, and shared by all maps up to the next of `SIDES`.
    pub fn shared<S: Seen>(dungeon: &Dungeon) -> &'static Self {
        const SIDES: [usize; 5] = [20, Dense::SIDE, Flat::SIDE, 128, Tiled::SIDE];
        static GUIDES: [[OnceLock<Box<Guide>>; 24]; SIDES.len()] =
            [const { [const { OnceLock::new() }; _] }; _];
        let class = SIDES.partition_point(|&side| side < dungeon.longer_side());
        let (side, slot) = (SIDES[class], &GUIDES[class][dungeon.magnet().rank()]);
        slot.get_or_init(|| Box::new(Self::new::<S>(dungeon.magnet(), side)))
    }

    fn new<S: Seen>(magnet: Magnet, side: usize) -> Self {
        // Two floor cells are at most `side` − 3 apart, and the margin adds 2.
        let width = 2 * side - 1;
        let shifts: Vec<(Moves, isize)> = shifts(magnet)
            .map(|(bit, (down, right))| (bit, down * width as isize + right))
            .collect();

        // A margin of two offsets, marked as done, spares the flood its bounds checks.
        let mut bounds = vec![0; width * width];
        for row in bounds.chunks_exact_mut(width).skip(2).take(width - 4) {
            row[2..width - 2].fill(u16::MAX);
        }
        let centre = width * width / 2;
        bounds[centre] = 0;
        let mut queue = Vec::with_capacity(bounds.len());
        queue.push(centre as u32);
        let mut next = 0;
        while let Some(to) = queue.get(next).map(|&offset| offset as usize) {
            let one_more = bounds[to] + 1;
            next += 1;
            for &(_, shift) in &shifts {
                let from = to.wrapping_add_signed(-shift);
                if bounds[from] == u16::MAX {
                    bounds[from] = one_more;
                    queue.push(from as u32);
                }
            }
        }
        let by_detour = sort_by_detour(&bounds, width, &shifts);
        Self { width, bounds, by_detour, meetings: meetings::<S>(magnet), fans: fans::<S>(magnet) }
    }

    /// No route from this state is shorter.
    #[inline(always)]
    pub fn bound<S: Seen>(&self, packed: u32) -> u32 {
        self.bounds[offset::<S>(packed, self.width)].into()
    }

    /// A function from a state to its moves with a detour of 0, 1, 2 and 3.
    #[inline(always)]
    pub fn moves_by_detour<S: Seen>(&self) -> impl Fn(u32) -> [Moves; MAX_DETOUR + 1] + Copy {
        let (by_detour, width) = (&self.by_detour[..], self.width);
        move |packed| by_detour[offset::<S>(packed, width)]
    }

    /// A function from a state that can meet within so many steps, to the moves after which it
    /// still can, as far as the bound knows.
    #[inline(always)]
    pub fn moves_on_time<S: Seen>(&self) -> impl Fn(u32, u32) -> Moves + Copy {
        let (bounds, width) = (&self.bounds[..], self.width);
        let by_detour = &self.by_detour[..bounds.len()];
        move |packed, steps| {
            let offset = offset::<S>(packed, width);
            let spare = (steps - u32::from(bounds[offset])).min(MAX_DETOUR as u32);
            // No move is in two bytes, so multiplying makes each byte the union of those up to it.
            let up_to = u32::from_le_bytes(by_detour[offset]).wrapping_mul(0x0101_0101);
            (up_to >> (8 * spare)) as Moves
        }
    }
}

/// Each move compares the table with a shifted slice of itself, so this vectorizes.
fn sort_by_detour(
    bounds: &[u16],
    width: usize,
    shifts: &[(Moves, isize)],
) -> Vec<[Moves; MAX_DETOUR + 1]> {
    let inner = 2 * width + 2..bounds.len() - 2 * width - 2;
    let mut piles = [(); MAX_DETOUR + 1].map(|()| vec![0; bounds.len()]);
    for &(bit, shift) in shifts {
        let (from, to) =
            (&bounds[inner.clone()], &bounds[inner.start.wrapping_add_signed(shift)..]);
        for (detour, pile) in (0..).zip(&mut piles) {
            for ((moves, &from), &to) in pile[inner.clone()].iter_mut().zip(from).zip(to) {
                *moves |= bit * Moves::from(to + 1 == from + detour);
            }
        }
    }
    (0..bounds.len()).map(|offset| piles.each_ref().map(|pile| pile[offset])).collect()
}

/// Where a state's offset is in a square table of this width, whose centre is the offset (0, 0).
#[inline(always)]
fn offset<S: Seen>(packed: u32, width: usize) -> usize {
    let (paris, helen) = S::cells(packed);
    let down = (helen / S::SIDE).wrapping_sub(paris / S::SIDE);
    let stretch = down.wrapping_mul(width.wrapping_sub(S::SIDE));
    (width * width / 2 + helen).wrapping_sub(paris).wrapping_add(stretch)
}

/// An exchange needs no place in the bound: it starts from adjacent cells, where the bound is 1.
fn meetings<S: Seen>(magnet: Magnet) -> Vec<Moves> {
    let mut meetings = vec![0; S::CELLS];
    let mut add = |offset: isize, moves| meetings[offset as usize % S::CELLS] |= moves;
    for direction in Direction::ALL {
        let (walk, pull) = (S::stride(direction), S::stride(magnet.pull(direction)));
        add(walk, stay(direction));
        add(walk - pull, follow(direction));
        if pull == -walk {
            add(walk, follow(direction));
        }
    }
    meetings
}

fn fans<S: Seen>(magnet: Magnet) -> [Fan; 256] {
    std::array::from_fn(|moves| {
        let mut fan = Fan::default();
        for direction in Direction::ALL {
            let has = |bit: Moves| moves as Moves & bit != 0;
            let pull = if has(follow(direction)) { S::stride(magnet.pull(direction)) } else { 0 };
            let delta = (S::stride(direction) as u32).wrapping_mul(S::CELLS as u32);
            fan.deltas[usize::from(fan.len)] = delta.wrapping_add(pull as u32);
            fan.len += u8::from(has(follow(direction) | stay(direction)));
        }
        fan
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Position, State, reference};

    const MAP: [&str; 7] =
        ["#########", "#P..#...!", "#.#...#.#", "!...!...#", "#.#.....#", "#....#.H#", "####!####"];

    /// Tries every state of a map with every magnet.
    fn assert_guides_are_right<S: Seen>(side: usize) {
        for magnet in Magnet::all() {
            let (map, guide) =
                (Dungeon::from_rows(&MAP, magnet).unwrap(), Guide::new::<S>(magnet, side));
            let floor = (0..63).map(|n| Position::new(n / 9, n % 9));
            let floor = floor.filter(|&at| map.cell(at) == Cell::Floor);
            let states = floor
                .clone()
                .flat_map(|paris| floor.clone().map(move |helen| State { paris, helen }));
            for state in states.filter(|state| state.paris != state.helen) {
                let dungeon = Dungeon::new(7, 9, state, magnet, |at| map.cell(at)).unwrap();
                let bound = guide.bound::<S>(S::pack(state));
                let route = reference::route(&dungeon, None);
                assert!(route.is_none_or(|route| bound <= route.steps()), "{dungeon:?}");

                for direction in Direction::ALL {
                    let Ok(step) = dungeon.step(state, direction) else { continue };
                    let bit = if step.to.helen == state.helen { stay } else { follow }(direction);
                    let detour = 1 + guide.bound::<S>(S::pack(step.to)) - bound;
                    let expected = [0, 1, 2, 3].map(|pile| if pile == detour { bit } else { 0 });
                    let sorted = guide.moves_by_detour::<S>()(S::pack(state));
                    assert_eq!(sorted.map(|moves| moves & bit), expected, "{dungeon:?}");
                }
            }
        }
    }

    #[test]
    fn the_bound_never_overestimates_and_detours_follow_from_it() {
        assert_guides_are_right::<Dense>(9);
        assert_guides_are_right::<Flat>(40);
        assert_guides_are_right::<Tiled>(128);
    }
}
