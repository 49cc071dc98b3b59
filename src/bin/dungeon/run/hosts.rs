//! Many runs in one process, since starting one takes longer than answering.
//!
//! A *host* runs the program once for each request, from a fresh state. It is a shortcut, never an
//! authority: a run that it does not finish with ease is made again in a process of its own, and so
//! are the failures that are shown, and a sample of the rest.

use std::fs;
use std::time::Duration;

use itertools::Itertools;
use parking_lot::Mutex;
use tempfile::TempDir;

use super::{OutputMode, Run, Trial};
use crate::process::confinement::Purpose;
use crate::process::{Launch, Resident, Scratch};

/// Hosts are given up after this many runs that they failed and a separate process then finished.
/// One more failure is allowed for every `SUCCESSES_PER_FAILURE` runs that they did finish.
const ALLOWED_FAILURES: usize = 4;
const SUCCESSES_PER_FAILURE: usize = 10;
/// The sample that is run again has this many of the slowest runs, which are nearest to a limit,
/// and `SPREAD` others.
const SLOWEST: usize = 2;
const SPREAD: usize = 4;

/// A pool with one host for each run that is in progress.
pub struct Hosts<'a> {
    scratch: &'a Scratch<'a>,
    launch: Launch,
    pub patience: Duration,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Host>,
    runs: Vec<HostedRun>,
    failures: usize,
    is_dismissed: bool,
}

pub struct Host {
    // Fields drop in this order: the process goes before its folder does.
    pub resident: Resident,
    /// Java cannot change its folder, so all runs of a host take turns in this one.
    pub folder: TempDir,
}

#[derive(Clone)]
pub struct HostedRun {
    input: String,
    output_mode: OutputMode,
    took: Duration,
    pub run: Run,
}

impl HostedRun {
    pub fn trial(&self) -> Trial<'_> {
        Trial { output_mode: self.output_mode, ..Trial::of(&self.input) }
    }
}

impl<'a> Hosts<'a> {
    pub fn new(scratch: &'a Scratch, launch: Launch, patience: Duration) -> Self {
        Self { scratch, launch, patience, state: Mutex::default() }
    }

    /// Takes a host whose folder is empty, unless hosts have been given up.
    pub fn take(&self) -> Option<Host> {
        if self.are_dismissed() {
            return None;
        }
        let idle = self.state.lock().idle.pop();
        idle.or_else(|| {
            let folder = self.scratch.run_folder().ok()?;
            let resident =
                Resident::start(self.scratch, self.launch.clone(), Purpose::Run, folder.path());
            if resident.is_none() {
                self.count_failure();
            }
            Some(Host { resident: resident?, folder })
        })
    }

    /// Keeps the run for the sample, and the host for the next run if its folder can be emptied.
    pub fn put_back(&self, host: Host, trial: Trial, run: Run, took: Duration) {
        if !host.resident.is_worn_out() {
            let emptied = fs::read_dir(&host.folder).and_then(|mut entries| {
                entries.try_for_each(|entry| fs::remove_file(entry?.path()))
            });
            match emptied {
                Ok(()) => self.state.lock().idle.push(host),
                Err(_) => self.count_failure(),
            }
        }
        // Neither an experiment nor a crash is ever taken on a host's word.
        if trial.side_input.is_empty() && run.status.code.is_some() {
            let (input, output_mode) = (trial.input.to_owned(), trial.output_mode);
            self.state.lock().runs.push(HostedRun { input, output_mode, took, run });
        }
    }

    pub fn end_idle(&self) {
        self.state.lock().idle.clear();
    }

    pub fn count_failure(&self) {
        let mut state = self.state.lock();
        state.failures += 1;
        state.is_dismissed |=
            state.failures > ALLOWED_FAILURES + state.runs.len() / SUCCESSES_PER_FAILURE;
    }

    pub fn are_dismissed(&self) -> bool {
        self.state.lock().is_dismissed
    }

    /// Gives up hosts, so that all later runs get processes of their own.
    pub fn dismiss(&self) {
        *self.state.lock() = State { is_dismissed: true, ..State::default() };
    }

    pub fn sample(&self) -> Vec<HostedRun> {
        let state = self.state.lock();
        let slowest = state.runs.iter().k_largest_by_key(SLOWEST, |run| run.took);
        let spread = state.runs.iter().rev().step_by(state.runs.len() / SPREAD + 1);
        slowest.chain(spread).cloned().collect()
    }
}
