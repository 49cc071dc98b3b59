//! How far a check has come, for whoever wants to show it.

#[derive(Clone, Copy)]
pub enum Stage {
    Building,
    Testing,
    Diagnosing,
    Shrinking,
    SeveralInOneInput,
    Sanitizing,
    Repairing,
    Marking,
}

pub trait CheckWatcher: Sync {
    fn begin(&self, _stage: Stage) {}
    /// So many more runs are to come.
    fn plan(&self, _runs: usize) {}
    fn advance(&self) {}
}

/// Nobody is watching.
impl CheckWatcher for () {}
