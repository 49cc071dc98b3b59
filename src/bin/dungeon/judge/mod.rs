//! What the judge allows and expects.

mod edition;
mod reply;
pub mod tally;
pub mod validate;
pub mod verdict;

use std::time::Duration;

use dungeon_escape::Solver;
pub use edition::Edition;
pub use reply::Reply;

pub const MAX_SIDE: usize = 20;
/// The longest route that counts as an answer in the statement. Another [`Edition`] may differ.
pub const MAX_STEPS: u32 = Solver::DEFAULT_MAX_STEPS;
pub const IMPOSSIBLE: &str = "Impossible";
pub const TIME: Duration = Duration::from_secs(1);
pub const MEMORY: usize = 128 << 20;
/// The statement's example.
pub const SAMPLE: &str = include_str!("../../../../examples/sample.in");

pub fn word(steps: Option<u32>) -> String {
    steps.map_or(IMPOSSIBLE.to_owned(), |steps| steps.to_string())
}

/// Whether a word could be meant as an answer: a number, or "Impossible" in any case.
pub fn is_answer(word: &str) -> bool {
    word.parse::<i64>().is_ok() || word.eq_ignore_ascii_case(IMPOSSIBLE)
}
