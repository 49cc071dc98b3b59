//! What the standard library can do anywhere: start and kill one child, and measure nothing.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, io, thread};

use super::{Allowance, Finished, Usage};
use crate::verdict::{ExitStatus, Trouble};

pub fn serve_as_watchdog() -> bool {
    false
}

pub fn link(target: &Path, link: PathBuf) -> io::Result<()> {
    fs::hard_link(target, link)
}

pub fn memory_folder() -> Option<PathBuf> {
    None
}

pub struct Reaper;

impl Reaper {
    pub fn new(_stack: usize, _folders: &[&Path]) -> Self {
        Self
    }

    pub fn spawn(&self, command: &mut Command, _allowance: Allowance) -> io::Result<Process> {
        Ok(Process(Mutex::new(command.spawn()?)))
    }

    pub fn forget(&self, _ended: &Process) {}

    pub fn kill_descendants(&self) {}
}

pub struct Process(Mutex<Child>);

impl Process {
    fn child(&self) -> MutexGuard<'_, Child> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn kill(&self) {
        let _ = self.child().kill();
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        None
    }

    pub fn wait(&self) -> io::Result<Finished> {
        loop {
            if let Some(code) = self.child().try_wait()?.map(|status| status.code()) {
                let trouble = code.filter(|&code| code != 0).map(Trouble::ExitCode);
                return Ok(Finished {
                    trouble,
                    status: ExitStatus { code, signal: None },
                    peak_memory: 0,
                });
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
