//! How long shrinking may go on.

use std::time::{Duration, Instant};

use crate::run::Run;

/// The budget is counted in runs and not in time, so that the same program gets the same witness
/// on every machine.
const RUNS: usize = 1500;
/// A run that fails slowly takes a whole time limit, so it counts as this many.
const COST_OF_A_SLOW_RUN: usize = 750;
/// A large search counts as one more run for each so many states.
const STATES_PER_RUN: usize = 10_000;
/// The clock only stops a program that is slow on every run.
const MOST_TIME: Duration = Duration::from_secs(20);

pub struct Budget {
    runs_left: usize,
    deadline: Instant,
}

impl Budget {
    pub fn new() -> Self {
        Self { runs_left: RUNS, deadline: Instant::now() + MOST_TIME }
    }

    pub fn is_spent(&self) -> bool {
        self.runs_left == 0 || Instant::now() > self.deadline
    }

    /// `states` is the size of the search that the run needed.
    pub fn charge(&mut self, run: &Run, states: usize) {
        let cost = if run.failed_slowly { COST_OF_A_SLOW_RUN } else { 1 + states / STATES_PER_RUN };
        self.runs_left = self.runs_left.saturating_sub(cost);
    }
}
