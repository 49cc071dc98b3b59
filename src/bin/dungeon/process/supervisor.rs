//! What belongs to our whole process: every child, and the root of all temporary folders.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{fs, io, mem, thread};

use itertools::Itertools;
use log::{Level, log_enabled};
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use tempfile::TempDir;

use super::confinement::{Confinement, Grants};
use super::os::{Process, Reaper};
use super::verbose::{command_line, log_outcome};
use super::watch::Stop;
use super::{Finished, Watch, os};
use crate::error::{Error, Result};
use crate::judge::verdict::{ExitStatus, Trouble};

/// Our process has one supervisor, under which any number of programs can be checked. When it is
/// dropped, or the process dies, no child and no temporary file is left.
pub struct Supervisor {
    running: Mutex<Vec<Arc<Process>>>,
    /// Whoever starts a run or reports one holds this for reading. `abort` locks it for writing,
    /// and never unlocks it.
    gate: RwLock<()>,
    confinement: Option<Confinement>,
    // Fields drop in this order: the children go before their folders do.
    reaper: Reaper,
    pub(super) runs: TempDir,
    pub(super) builds: TempDir,
}

impl Supervisor {
    /// Children get a stack of this size.
    pub fn new(stack: usize) -> Result<Self> {
        let inside = |parent| TempDir::with_prefix_in("dungeon-", parent);
        let first_made =
            os::temporary_folders().into_iter().map(inside).find_or_last(Result::is_ok);
        let builds =
            first_made.expect("there is always a folder to try").map_err(Error::scratch)?;
        // On a disk, making and removing a run's files takes longer than the run.
        let in_memory = os::memory_folder().and_then(|parent| inside(parent).ok());
        let runs = in_memory
            .map_or_else(|| inside(builds.path().to_owned()), Ok)
            .map_err(Error::scratch)?;
        let reaper = Reaper::new(stack, &[runs.path(), builds.path()]);
        Ok(Self {
            running: Mutex::default(),
            gate: RwLock::default(),
            confinement: None,
            reaper,
            runs,
            builds,
        })
    }

    /// Each child may then write only in its own folder. See [`Confinement::new`].
    pub fn confine(&mut self, shared: Vec<PathBuf>, hidden: &[&Path]) {
        let hidden = [hidden, &[self.runs.path(), self.builds.path()]].concat();
        self.confinement = Some(Confinement::new(shared, &hidden));
    }

    /// Kills all children and removes all folders. Every thread that uses this waits for ever
    /// afterwards, so the caller has to exit.
    pub fn abort(&self) {
        mem::forget(self.gate.write());
        self.running.lock().iter().for_each(|process| process.kill());
        self.reaper.kill_descendants();
        for folder in [&self.runs, &self.builds] {
            // Another thread may still be writing a run's input there, so this is tried several
            // times.
            let mut tries =
                (0..10).inspect(|&tried| thread::sleep(Duration::from_millis(5) * tried));
            let _ = tries.find(|_| fs::remove_dir_all(folder).is_ok());
        }
    }

    /// Returns at once, unless the check has been aborted.
    pub fn unless_aborted(&self) -> RwLockReadGuard<'_, ()> {
        self.gate.read()
    }

    /// The command is dropped: it holds the files of the streams, and Windows cannot remove a file
    /// that is open.
    pub(super) fn start(
        &self,
        mut command: Command,
        reserved: Option<usize>,
        readable: &[PathBuf],
    ) -> io::Result<Arc<Process>> {
        let _not_aborted = self.unless_aborted();
        let folder = command.get_current_dir().map(Path::to_owned);
        let mut spawn = || self.reaper.spawn(&mut command, reserved);
        let process = Arc::new(match &self.confinement {
            Some(confinement) => {
                confinement.inside(&Grants { readable, writable: folder.as_deref() }, spawn)?
            }
            None => spawn()?,
        });
        self.running.lock().push(process.clone());
        Ok(process)
    }

    pub(super) fn forget(&self, ended: &Arc<Process>) {
        self.running.lock().retain(|other| !Arc::ptr_eq(other, ended));
        self.reaper.forget(ended);
        self.kill_daemons();
    }

    /// Kills whatever a run has left running outside its own process group.
    pub(super) fn kill_daemons(&self) {
        self.reaper.kill_daemons();
    }

    pub(super) fn run(
        &self,
        command: Command,
        watch: &Watch,
        readable: &[PathBuf],
    ) -> io::Result<Finished> {
        let (entry, started) =
            (log_enabled!(Level::Info).then(|| command_line(&command)), Instant::now());
        let finished = self.run_to_its_end(command, watch, readable);
        if let Some(command) = entry {
            match &finished {
                Ok(finished) => log_outcome(started.elapsed(), finished, &command),
                Err(error) => log::info!("cannot start ({error}): {command}"),
            }
        }
        finished
    }

    fn run_to_its_end(
        &self,
        command: Command,
        watch: &Watch,
        readable: &[PathBuf],
    ) -> io::Result<Finished> {
        let process = self.start(command, watch.allowance.reserved, readable)?;
        let (done, has_ended) = channel();
        let mut spent = Duration::ZERO;
        let ended = thread::scope(|scope| {
            let (process, spent) = (&*process, &mut spent);
            let keep_watch =
                move || watch.keep(process, &has_ended, spent).inspect(|_| process.kill());
            let watcher = thread::Builder::new().spawn_scoped(scope, keep_watch);
            let watcher = watcher.inspect_err(|_| process.kill());
            let finished = process.wait();
            drop(done);
            io::Result::Ok((finished?, watcher?.join().ok().flatten()))
        });
        self.forget(&process);
        drop(self.unless_aborted());

        let (mut finished, stopped) = ended?;
        finished.spent = spent;
        if let Some(stop) = stopped {
            finished.status = ExitStatus::default();
            finished.trouble = if let Stop::Passed(trouble) = stop { Some(trouble) } else { None };
        }
        let memory = watch.allowance.memory;
        let over_memory = (finished.peak_memory > memory).then_some(Trouble::Memory(memory));
        finished.trouble = watch.excess_output().or(finished.trouble).or(over_memory);
        Ok(finished)
    }
}
