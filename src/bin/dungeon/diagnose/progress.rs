//! How far a check has come, for whoever wants to show it.

#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    Testing,
    Diagnosing,
    Shrinking,
    SeveralInOneInput,
    Sanitizing,
    Watching,
    Locating,
    Repairing,
    Marking,
}

pub trait CheckWatcher: Sync {
    fn begin(&self, _stage: Stage) {}
    /// Announces this many more runs.
    fn plan(&self, _runs: usize) {}
    fn advance(&self) {}
    /// The program has failed a test. This is said for each.
    fn fail(&self) {}
}

/// The watcher for a check that shows no progress.
impl CheckWatcher for () {}
