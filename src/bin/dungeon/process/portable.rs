//! What the standard library can do anywhere: start and kill one child, and measure nothing.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::Duration;
use std::{fs, io, thread};

use super::{Exit, Usage};

static DOOMED: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
const POLL: Duration = Duration::from_millis(1);

pub struct Reaper;

impl Reaper {
    pub fn new(_stack: usize) -> Self {
        Self
    }

    /// Leaves time for the threads in `wait` to kill their children.
    pub fn kill_descendants(&self) {
        thread::sleep(POLL * 50);
    }

    /// Here nothing is adopted.
    pub fn kill_daemons(&self) {}
}

pub fn link(target: &Path, link: PathBuf) -> io::Result<()> {
    fs::hard_link(target, link)
}

pub fn memory_folder() -> Option<PathBuf> {
    None
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

pub fn kill(id: u32) {
    let _ = DOOMED.lock().map(|mut doomed| doomed.insert(id));
}

pub fn wait(mut child: Child) -> io::Result<Exit> {
    loop {
        if DOOMED.lock().is_ok_and(|mut doomed| doomed.remove(&child.id())) {
            child.kill()?;
        }
        if let Some(status) = child.try_wait()? {
            return Ok(Exit { complaint: Exit::complaint_about(status), peak_memory: 0 });
        }
        thread::sleep(POLL);
    }
}

pub fn usage(_id: u32) -> Option<Usage> {
    None
}
