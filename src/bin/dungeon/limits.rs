//! A solver as the command sets it up: the user's limits, and progress on a terminal.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::anyhow;
use dungeon_escape::{SolveError, Solver};
use indicatif::{HumanBytes, HumanCount, ProgressBar};

#[derive(Clone, Copy)]
pub struct Limits {
    pub max_steps: Option<u32>,
    pub max_memory: usize,
}

impl Limits {
    /// One of `threads` solvers that share the memory.
    pub fn solver(self, threads: usize, progress: &SearchProgress) -> Solver {
        let progress = progress.clone();
        let solver = Solver::new().max_steps(self.max_steps).max_memory(self.max_memory / threads);
        solver.on_progress(move |so_far| progress.show(so_far))
    }

    pub fn explain(self, error: SolveError) -> anyhow::Error {
        let limit = HumanBytes(self.max_memory as u64);
        anyhow!("{error}\nhelp: raise --max-memory from {limit}, if the system has more to give")
    }
}

/// A spinner on stderr that appears once a search has run for a while.
#[derive(Clone, Default)]
pub struct SearchProgress(Arc<Mutex<Option<ProgressBar>>>);

impl SearchProgress {
    fn show(&self, so_far: dungeon_escape::Progress) {
        let Ok(mut spinner) = self.0.lock() else { return };
        let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
        if spinner.elapsed() > Duration::from_millis(300) {
            let states = HumanCount(so_far.states);
            spinner.set_message(format!("trying {} steps, {states} states so far", so_far.steps));
            spinner.tick();
        }
    }

    pub fn clear(&self) {
        if let Some(spinner) = self.0.lock().ok().and_then(|mut spinner| spinner.take()) {
            spinner.finish_and_clear();
        }
    }
}
