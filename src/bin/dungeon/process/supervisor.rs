//! What belongs to our whole process: every child, and the root of all temporary folders.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::channel;
use std::time::{Duration, Instant};
use std::{fs, io, mem, thread};

use itertools::Itertools;
use log::{Level, log_enabled};
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use tempfile::TempDir;

use super::confinement::{Author, Confinement, Gap, Grants, Purpose, Starts, self_test};
use super::os::{Process, Reaper};
use super::verbose::{command_line, log_outcome};
use super::watch::Stop;
use super::{Finished, Task, Watch, os};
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
    /// Whether children are kept from our environment variables.
    hides_secrets: bool,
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
            hides_secrets: false,
            reaper,
            runs,
            builds,
        })
    }

    /// From now on each run writes only in its own folder, if this system is seen to enforce that.
    pub fn confine(&mut self, mut author: Author) {
        if let Author::Strangers { hidden, .. } = &mut author {
            hidden.extend([&self.runs, &self.builds].map(|folder| folder.path().to_owned()));
        }
        self.hides_secrets = author.is_stranger();
        self.confinement = Confinement::new(&author);
        let tested = self.is_confining().then(|| self_test::passes(self));
        if !matches!(tested, Some(Ok(true))) {
            log::info!("programs are not confined; the self-test gave {tested:?}");
            self.confinement = None;
        }
    }

    pub fn is_confining(&self) -> bool {
        self.confinement.is_some()
    }

    /// What a stranger's program can do in spite of its confinement.
    pub fn gaps(&self) -> Vec<Gap> {
        self.confinement.iter().flat_map(Confinement::gaps).collect()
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

    /// The task is dropped: it holds the files of the streams, and Windows cannot remove a file that
    /// is open.
    pub(super) fn start(
        &self,
        Task { mut launch, purpose, folder, streams }: Task,
        reserved: Option<usize>,
        readable: &[PathBuf],
        starts: &Starts,
    ) -> io::Result<Arc<Process>> {
        let grants = &Grants { purpose, folder, readable, starts };
        let confinement = self.confinement.as_ref().filter(|it| it.applies_to(purpose));
        // A compiler that is killed leaves its temporary files behind, and a confined run could
        // write them nowhere else.
        if purpose == Purpose::Build || confinement.is_some() {
            launch = launch.with_temporary_folder(folder);
        }
        if let Some(confinement) = confinement {
            launch = confinement.wrapped(launch, grants);
        }
        let (mut command, [stdin, stdout, stderr]) =
            (launch.command(folder, self.hides_secrets), streams);
        command.stdin(stdin).stdout(stdout).stderr(stderr);

        let _not_aborted = self.unless_aborted();
        let mut spawn = || self.reaper.spawn(&mut command, reserved);
        let process = Arc::new(match confinement {
            Some(confinement) => confinement.start(grants, spawn)?,
            None => spawn()?,
        });
        self.running.lock().push(process.clone());
        process.resume();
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
        task: Task,
        watch: &Watch,
        readable: &[PathBuf],
    ) -> io::Result<Finished> {
        let (entry, started) =
            (log_enabled!(Level::Info).then(|| command_line(&task.launch)), Instant::now());
        let finished = self.run_to_its_end(task, watch, readable);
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
        task: Task,
        watch: &Watch,
        readable: &[PathBuf],
    ) -> io::Result<Finished> {
        let process = self.start(task, watch.allowance.reserved, readable, &Starts::default())?;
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
        finished.trouble = watch.excess_output(0).or(finished.trouble).or(over_memory);
        Ok(finished)
    }
}
