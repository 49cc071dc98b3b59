//! The temporary folders and the processes of a check. All go when it ends, by Ctrl-C too.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use tempfile::TempDir;

use super::os;
use crate::process;

const INTERRUPTED: i32 = 130;

pub struct Workshop {
    folder: TempDir,
    /// Holds the scratch folders of the runs.
    runs: TempDir,
    reaper: Arc<os::Reaper>,
}

impl Workshop {
    /// There is one to a process. Programs get a stack as large as their `memory` limit.
    pub fn open(memory: usize, progress: &ProgressBar) -> Result<Self> {
        let temporary = |parent| TempDir::with_prefix_in("dungeon-", parent);
        let folder = temporary(env::temp_dir()).context("cannot make a temporary folder")?;
        // On a disk, making and removing a run's files takes longer than the run.
        let in_memory = os::memory_folder().and_then(|parent| temporary(parent).ok());
        let runs = in_memory.map_or_else(|| temporary(folder.path().to_owned()), Ok)?;
        let reaper = Arc::new(os::Reaper::new(memory));
        let paths = [runs.path().to_owned(), folder.path().to_owned()];
        let (on_duty, progress) = (reaper.clone(), progress.clone());
        ctrlc::set_handler(move || {
            let _for_good = process::stop_all();
            on_duty.kill_descendants();
            progress.finish_and_clear();
            for path in &paths {
                // Another thread may be just writing a run's input there.
                let _ = (0..10).find(|_| fs::remove_dir_all(path).is_ok());
            }
            std::process::exit(INTERRUPTED);
        })?;
        Ok(Self { folder, runs, reaper })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn scratch(&self) -> io::Result<TempDir> {
        let _not_stopped = process::pass();
        TempDir::with_prefix_in("run-", &self.runs)
    }

    /// Ends what a run has left behind outside its own group.
    pub fn tidy(&self) {
        self.reaper.kill_daemons();
    }

    /// A folder that lasts as long as the workshop.
    pub fn build_folder(&self) -> io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in("build-", self.path())?.keep())
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        let _not_stopped = process::pass();
        self.reaper.kill_descendants();
    }
}
