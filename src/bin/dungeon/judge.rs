//! What the judge allows and expects.

use std::cell::RefCell;
use std::time::Duration;

use dungeon_escape::{Dungeon, Solver};

pub const MAX_SIDE: usize = 20;
/// The longest route that counts as an answer.
pub const MAX_STEPS: u32 = Solver::DEFAULT_MAX_STEPS;
pub const IMPOSSIBLE: &str = "Impossible";
pub const TIME: Duration = Duration::from_secs(1);
pub const MEMORY: usize = 128 << 20;
/// The statement's example.
pub const SAMPLE: &str = include_str!("../../../examples/sample.in");

/// The fewest steps, for a dungeon of the judge's size.
pub fn steps(dungeon: &Dungeon) -> Option<u32> {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    let steps = SOLVER.with_borrow_mut(|solver| solver.steps(dungeon));
    steps.expect("a small dungeon needs little memory")
}

/// What a right program prints.
pub fn answer(dungeon: &Dungeon) -> String {
    steps(dungeon).map_or(IMPOSSIBLE.to_owned(), |steps| steps.to_string())
}
