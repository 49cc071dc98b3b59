//! The temporary folders of one submission.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use parking_lot::Mutex;
use tempfile::TempDir;

use super::compilers::Compilers;
use super::{Finished, Supervisor, Task, Watch};
use crate::error::{Error, Result};

/// Its folders are removed when it is dropped.
pub struct Scratch<'a> {
    pub supervisor: &'a Arc<Supervisor>,
    /// They go before their folder does.
    pub(super) compilers: Compilers,
    pub(super) builds: TempDir,
    /// What its children may read even if they are confined.
    pub(super) readable: Vec<PathBuf>,
    is_abandoned: AtomicBool,
    deadline: Mutex<Option<Instant>>,
}

impl<'a> Scratch<'a> {
    /// `home` is the folder of the source.
    pub fn new(supervisor: &'a Arc<Supervisor>, home: Option<&Path>) -> Result<Self> {
        let builds = folder(supervisor, "submission-", &supervisor.builds)?;
        let readable = home.into_iter().chain([builds.path()]).map(Path::to_owned).collect();
        Ok(Self {
            supervisor,
            compilers: Compilers::new(),
            builds,
            readable,
            is_abandoned: false.into(),
            deadline: Mutex::default(),
        })
    }

    /// After the deadline it counts as abandoned.
    pub fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline).into(), ..self }
    }

    pub fn lift_the_deadline(&self) {
        *self.deadline.lock() = None;
    }

    /// Says that nobody needs what is being built here any more.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned.load(Ordering::Relaxed)
            || self.deadline.lock().is_some_and(|deadline| Instant::now() > deadline)
    }

    /// Runs a task to its end, or until it passes a limit.
    pub fn run(&self, task: Task, watch: &Watch) -> io::Result<Finished> {
        self.supervisor.run(task, watch, &self.readable)
    }

    /// A folder that lasts as long as the scratch space.
    pub fn build_folder(&self) -> Result<PathBuf> {
        Ok(folder(self.supervisor, "build-", &self.builds)?.keep())
    }

    pub fn run_folder(&self) -> Result<TempDir> {
        folder(self.supervisor, "run-", &self.supervisor.runs)
    }

    /// Fails unless this many bytes can be written in the folder. A child that fails on a full disk
    /// looks like any other failure, but must not be blamed for it.
    pub fn ensure_room(folder: &Path, bytes: usize) -> Result<()> {
        let probe = tempfile::tempfile_in(folder);
        probe.and_then(|mut file| file.write_all(&vec![1; bytes])).map_err(Error::scratch)
    }
}

fn folder(supervisor: &Supervisor, prefix: &str, parent: &TempDir) -> Result<TempDir> {
    let _not_aborted = supervisor.unless_aborted();
    TempDir::with_prefix_in(prefix, parent).map_err(Error::scratch)
}
