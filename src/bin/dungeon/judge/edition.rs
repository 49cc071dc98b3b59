//! The versions of the problem, and the right answers under each.

use std::cell::Cell;

use dungeon_escape::{Dungeon, Route, SolveError, Solver};
use itertools::Itertools;

use super::{MAX_STEPS, word};

/// Schools set the problem with the statement's step limit, with another, or with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edition {
    step_limit: u32,
}

impl Default for Edition {
    fn default() -> Self {
        Self::ORIGINAL
    }
}

impl Edition {
    pub const ORIGINAL: Self = Self { step_limit: MAX_STEPS };
    /// No route is this long, and sums with this limit do not overflow.
    pub const UNLIMITED: Self = Self { step_limit: 1 << 30 };

    pub fn with_step_limit(limit: Option<u32>) -> Self {
        let limit = limit.filter(|&steps| steps < Self::UNLIMITED.step_limit);
        limit.map_or(Self::UNLIMITED, |step_limit| Self { step_limit })
    }

    /// The longest route that counts as an answer.
    pub fn step_limit(self) -> u32 {
        self.step_limit
    }

    pub fn steps(self, dungeon: &Dungeon) -> Option<u32> {
        self.solve(|solver| solver.steps(dungeon))
    }

    pub fn route(self, dungeon: &Dungeon) -> Option<Route> {
        self.solve(|solver| solver.route(dungeon))
    }

    /// How many states a right breadth-first search goes through.
    pub fn states(self, dungeon: &Dungeon) -> usize {
        let mut states = 0;
        self.solve(|solver| solver.explore(dungeon, |_| states += 1));
        states
    }

    /// What a right program prints.
    pub fn answer(self, dungeon: &Dungeon) -> String {
        word(self.steps(dungeon))
    }

    /// The answers to several dungeons in one input, a space apart.
    pub fn answers(self, dungeons: &[Dungeon]) -> String {
        dungeons.iter().map(|dungeon| self.answer(dungeon)).join(" ")
    }

    /// This is for dungeons of the judge's size, and for larger ones that have been solved before.
    fn solve<T>(self, ask: impl FnOnce(&mut Solver) -> Result<T, SolveError>) -> T {
        // A diagnosis solves thousands of tiny dungeons, so each thread reuses a solver's memory.
        thread_local!(static SPARE: Cell<Option<Solver>> = const { Cell::new(None) });
        let mut solver = SPARE.take().unwrap_or_default().max_steps(Some(self.step_limit));
        let result = ask(&mut solver).expect("such a dungeon fits in memory");
        SPARE.set(Some(solver));
        result
    }
}
