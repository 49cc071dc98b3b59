//! A solver within the user's limits.

use std::sync::Arc;

use dungeon_escape::{Progress, Solver};

/// Receives the progress of a long search, and is told when the search is over.
pub trait SearchWatcher: Send + Sync {
    fn show(&self, so_far: Progress);
    fn clear(&self);
}

#[derive(Clone)]
pub struct Limits {
    pub max_steps: Option<u32>,
    pub max_memory: usize,
    pub watcher: Arc<dyn SearchWatcher>,
}

impl Limits {
    /// Makes one of `threads` solvers, which share the memory limit equally.
    pub fn solver(&self, threads: usize) -> Solver {
        let watcher = self.watcher.clone();
        let solver = Solver::new().max_steps(self.max_steps).max_memory(self.max_memory / threads);
        solver.on_progress(move |so_far| watcher.show(so_far))
    }
}
