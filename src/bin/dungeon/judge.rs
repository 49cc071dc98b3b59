//! What the judge allows and expects.

use std::cell::RefCell;
use std::time::Duration;

use dungeon_escape::{Dungeon, Route, SolveError, Solver};

pub const MAX_SIDE: usize = 20;
/// The longest route that counts as an answer.
pub const MAX_STEPS: u32 = Solver::DEFAULT_MAX_STEPS;
pub const IMPOSSIBLE: &str = "Impossible";
pub const TIME: Duration = Duration::from_secs(1);
pub const MEMORY: usize = 128 << 20;
/// The statement's example.
pub const SAMPLE: &str = include_str!("../../../examples/sample.in");

/// For dungeons of the judge's size.
fn solve<T>(ask: impl FnOnce(&mut Solver) -> Result<T, SolveError>) -> T {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::default());
    SOLVER.with_borrow_mut(ask).expect("a small dungeon needs little memory")
}

pub fn steps(dungeon: &Dungeon) -> Option<u32> {
    solve(|solver| solver.steps(dungeon))
}

pub fn route(dungeon: &Dungeon) -> Option<Route> {
    solve(|solver| solver.route(dungeon))
}

/// How many states a right breadth-first search goes through.
pub fn states(dungeon: &Dungeon) -> usize {
    let mut states = 0;
    solve(|solver| solver.explore(dungeon, |_| states += 1));
    states
}

/// What a right program prints.
pub fn answer(dungeon: &Dungeon) -> String {
    steps(dungeon).map_or(IMPOSSIBLE.to_owned(), |steps| steps.to_string())
}
