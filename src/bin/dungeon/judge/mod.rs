//! What the judge allows and expects.

mod reply;
pub mod tally;
pub mod validate;
pub mod verdict;

use std::cell::RefCell;
use std::sync::OnceLock;
use std::time::Duration;

use dungeon_escape::{Dungeon, Route, SolveError, Solver};
pub use reply::Reply;

pub const MAX_SIDE: usize = 20;
/// The longest route that counts as an answer in the statement. Other editions have a [`step_limit`].
pub const MAX_STEPS: u32 = Solver::DEFAULT_MAX_STEPS;
pub const IMPOSSIBLE: &str = "Impossible";
pub const TIME: Duration = Duration::from_secs(1);
pub const MEMORY: usize = 128 << 20;
/// The statement's example.
pub const SAMPLE: &str = include_str!("../../../../examples/sample.in");

/// Stands for no step limit. No route is this long, and sums with it do not overflow.
pub const UNLIMITED: u32 = 1 << 30;

/// A command judges by one edition of the problem throughout.
static STEP_LIMIT: OnceLock<u32> = OnceLock::new();

/// Has to come before anything is solved.
pub fn choose_step_limit(max_steps: Option<u32>) {
    let chosen = STEP_LIMIT.set(max_steps.map_or(UNLIMITED, |it| it.min(UNLIMITED)));
    debug_assert!(chosen.is_ok(), "the limit is in use already");
}

pub fn step_limit() -> u32 {
    *STEP_LIMIT.get_or_init(|| MAX_STEPS)
}

/// For dungeons of the judge's size, and for larger ones that have been solved before.
fn solve<T>(ask: impl FnOnce(&mut Solver) -> Result<T, SolveError>) -> T {
    thread_local!(static SOLVER: RefCell<Solver> = Solver::new().max_steps(Some(step_limit())).into());
    SOLVER.with_borrow_mut(ask).expect("such a dungeon fits in memory")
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
    word(steps(dungeon))
}

/// The same for several in one input, a space apart.
pub fn answers(dungeons: &[Dungeon]) -> String {
    dungeons.iter().map(answer).collect::<Vec<_>>().join(" ")
}

pub fn word(steps: Option<u32>) -> String {
    steps.map_or(IMPOSSIBLE.to_owned(), |steps| steps.to_string())
}

/// Whether a word could be meant as an answer: a number, or "Impossible" in any case.
pub fn is_answer(word: &str) -> bool {
    word.parse::<i64>().is_ok() || word.eq_ignore_ascii_case(IMPOSSIBLE)
}
