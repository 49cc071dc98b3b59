//! A real program as a `Subject`: where each run takes place, and what became of it.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rayon::prelude::*;

use super::files::{RunFiles, room_for_answers};
use super::hosts::Hosts;
use super::{FileNames, OutputMode, Run, Subject, Trial};
use crate::error::{Error, Result};
use crate::judge::verdict::{Crash, Trouble, Verdict};
use crate::process::confinement::Purpose;
use crate::process::{Allowance, Finished, Launch, Scratch, Task, Watch};
use crate::text::printable::printable;

const MOST_NOTES: usize = 3;
/// The output limit for runs in which debugging output is tolerated.
const DEBUG_OUTPUT_LIMIT: u64 = 64 << 20;

/// What the user should know about the files that a program writes. The names are safe to show.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileNote {
    AnswersReadFrom(String),
    WritesOtherFile(String),
}

pub struct Program<'a> {
    pub scratch: &'a Scratch<'a>,
    pub launch: Launch,
    pub allowance: Allowance,
    pub files: FileNames,
    has_side_output: bool,
    hosts: Option<Hosts<'a>>,
    has_timed_out: AtomicBool,
    has_been_slow: AtomicBool,
    peak_memory: AtomicUsize,
    notes: Mutex<BTreeSet<FileNote>>,
}

impl<'a> Program<'a> {
    pub fn new(
        scratch: &'a Scratch,
        launch: Launch,
        allowance: Allowance,
        files: FileNames,
    ) -> Self {
        Self {
            scratch,
            launch,
            allowance,
            files,
            has_side_output: false,
            hosts: None,
            has_timed_out: false.into(),
            has_been_slow: false.into(),
            peak_memory: 0.into(),
            notes: Mutex::default(),
        }
    }

    /// A run that takes longer than `patience` gains nothing by a host, and is made alone.
    pub fn hosted_by(self, host: Option<Launch>, patience: Duration) -> Self {
        Self { hosts: host.map(|launch| Hosts::new(self.scratch, launch, patience)), ..self }
    }

    pub fn without_hosts(self) -> Self {
        Self { hosts: None, ..self }
    }

    pub fn with_side_output(self) -> Self {
        Self { has_side_output: true, ..self }
    }

    /// Another program under the same conditions.
    pub fn with_launch(&self, launch: Launch) -> Self {
        Self::new(self.scratch, launch, self.allowance, self.files.clone())
    }

    /// Frees their memory, for a program that will not be run for a while.
    pub fn end_idle_hosts(&self) {
        self.hosts.iter().for_each(Hosts::end_idle);
    }

    /// The most memory that any of its runs has used so far.
    pub fn peak_memory(&self) -> usize {
        self.peak_memory.load(Ordering::Relaxed)
    }

    /// Whether any of its runs might have ended otherwise on a busier or an idler machine.
    pub fn has_been_slow(&self) -> bool {
        self.has_been_slow.load(Ordering::Relaxed)
    }

    /// What the user should know about how the program was run.
    pub fn notes(&self) -> BTreeSet<FileNote> {
        self.notes.lock().clone()
    }

    fn note(&self, note: FileNote) {
        let mut notes = self.notes.lock();
        if notes.len() < MOST_NOTES {
            notes.insert(note);
        }
    }

    /// Runs it in a process of its own. The first time-out at the real limit has to happen twice to
    /// count.
    pub fn run_alone(&self, trial: Trial) -> Result<Run> {
        let timed_out = |run: &Run| run.trouble == Some(Trouble::Time(self.allowance.time));
        let mut run = self.run_once(trial)?;
        if timed_out(&run) && !self.has_timed_out.load(Ordering::Relaxed) {
            run = self.run_once(trial)?;
            self.has_timed_out.fetch_or(timed_out(&run), Ordering::Relaxed);
        }
        Ok(run)
    }

    /// Returns the run if it fails. A failure in a host is confirmed in a process of its own.
    pub fn failure(&self, trial: Trial, expected: &str) -> Result<Option<Run>> {
        let mut run = self.run(trial)?;
        if run.is_hosted && !run.is_right(expected) {
            run = self.run_alone(trial)?;
        }
        Ok(Some(run).filter(|run| !run.is_right(expected)))
    }

    /// Runs it once, and confirms nothing. This is for guesses that will be checked later.
    fn run_unconfirmed(&self, trial: Trial) -> Result<Run> {
        if self.scratch.is_abandoned() {
            return Err(Error::Abandoned);
        }
        let Some(hosts) = self.hosts.as_ref().filter(|hosts| !hosts.are_dismissed()) else {
            return self.run_once(trial);
        };
        let trouble = Some(Trouble::Time(self.allowance.time));
        Ok(self.run_hosted(hosts, trial)?.unwrap_or(Run {
            trouble,
            failed_slowly: true,
            ..Run::default()
        }))
    }

    pub fn run_once(&self, trial: Trial) -> Result<Run> {
        let folder = self.scratch.run_folder()?;
        let files = RunFiles::lay_out(folder.path(), &self.files, trial).map_err(Error::scratch)?;
        let mut launch = self.launch.clone();
        launch.link_into(files.folder, &self.files.outputs);
        if trial.output_mode != OutputMode::AsAJudge {
            launch = launch.variable("DUNGEON_UNBUFFERED", "1").variable("PYTHONUNBUFFERED", "1");
        }
        let streams = files.streams().map_err(Error::scratch)?;
        let task = Task { launch, purpose: Purpose::Run, folder: files.folder, streams };
        let watch = Watch {
            allowance: self.allowance_for(trial),
            outputs: &files.outputs,
            stderr: &files.stderr,
            folder: Some((files.folder, files.laid_out)),
            is_enough: &|| {
                trial.output_mode == OutputMode::FirstLineOnly && files.first_line().is_some()
            },
        };
        let started = Instant::now();
        let finished = self.scratch.run(task, &watch).map_err(self.launch.failure())?;
        self.outcome(trial, &files, finished, started.elapsed())
    }

    /// Returns `None` unless a host finishes the run within half of each limit.
    fn run_hosted(&self, hosts: &Hosts, trial: Trial) -> Result<Option<Run>> {
        let Some(mut host) = hosts.take() else { return Ok(None) };
        let files =
            RunFiles::lay_out(host.folder.path(), &self.files, trial).map_err(Error::scratch)?;
        let mut allowance = self.allowance_for(trial);
        allowance.time = allowance.time.min(self.allowance.time / 2);
        allowance.memory /= 2;
        let watch = Watch {
            allowance,
            outputs: &files.outputs,
            stderr: &files.stderr,
            folder: Some((files.folder, files.laid_out)),
            is_enough: &|| false,
        };
        let started = Instant::now();
        let Some(finished) = host.resident.work(&watch) else { return Ok(None) };
        let took = started.elapsed();
        let run = Run { is_hosted: true, ..self.outcome(trial, &files, finished, took)? };
        hosts.put_back(host, trial, run.clone(), took);
        Ok(Some(run))
    }

    /// Whether the runs that will be shown, and a sample of the other hosted runs, go the same way in processes
    /// of their own. If not, nothing that the hosts said can be trusted, and they are dismissed.
    pub fn confirms(&self, shown: Vec<(Trial, &mut Run)>) -> Result<bool> {
        let Some(hosts) = &self.hosts else { return Ok(true) };
        let agree =
            |one: &Run, other: &Run| (one.words(), one.status) == (other.words(), other.status);
        let shown = shown.into_par_iter().filter(|(_, run)| run.is_hosted).map(|(trial, run)| {
            let alone = self.run_alone(trial)?;
            let agrees = agree(&alone, run);
            // A hosted run's stack trace includes the host's own calls, so the other run's is
            // shown.
            (run.stderr, run.is_hosted) = (alone.stderr, false);
            Ok(agrees)
        });
        let sample = hosts.sample().into_par_iter();
        let sample = sample.map(|hosted| Ok(agree(&self.run_alone(hosted.trial())?, &hosted.run)));
        let is_confirmed = !shown.chain(sample).collect::<Result<Vec<_>>>()?.contains(&false);
        if !is_confirmed {
            hosts.dismiss();
        }
        Ok(is_confirmed)
    }

    fn allowance_for(&self, trial: Trial) -> Allowance {
        let Allowance { time, output, .. } = self.allowance;
        Allowance {
            time: time.mul_f64(trial.time_limits) + trial.extra_time,
            output: if trial.output_mode == OutputMode::AsAJudge {
                output.max(room_for_answers(trial.input))
            } else {
                DEBUG_OUTPUT_LIMIT
            },
            ..self.allowance
        }
    }

    fn outcome(
        &self,
        trial: Trial,
        files: &RunFiles,
        finished: Finished,
        took: Duration,
    ) -> Result<Run> {
        self.peak_memory.fetch_max(finished.peak_memory, Ordering::Relaxed);
        let output = self.collect_output(files)?;
        if trial.output_mode == OutputMode::FirstLineOnly
            && let Some(output) = files.first_line()
        {
            return Ok(Run { output, ..Run::default() });
        }
        let stderr = files.errors();
        let trouble = finished.trouble.map(|trouble| self.as_stderr_tells(trouble, &stderr));
        let is_late = took > self.allowance.time / 2;
        let is_slow =
            finished.spent > self.allowance.time / 2 || matches!(trouble, Some(Trouble::Time(_)));
        self.has_been_slow.fetch_or(is_slow, Ordering::Relaxed);
        let failed_slowly =
            trouble.is_some_and(|trouble| is_late || trouble.verdict() != Verdict::RuntimeError);
        Ok(Run {
            output,
            stderr,
            trouble,
            status: finished.status,
            failed_slowly,
            is_hosted: false,
            side_output: if self.has_side_output { files.side_output() } else { Vec::new() },
        })
    }

    fn collect_output(&self, files: &RunFiles) -> Result<Vec<u8>> {
        if let Some((output, name)) = files.output() {
            name.inspect(|name| self.note(FileNote::AnswersReadFrom(printable(name))));
            return Ok(output);
        }
        Scratch::ensure_room(files.folder, 1)?;
        files.others().for_each(|name| self.note(FileNote::WritesOtherFile(name)));
        Ok(Vec::new())
    }

    /// When a runtime runs out of memory or stack, it prints why and exits with an ordinary code.
    /// Only stderr tells those cases apart.
    fn as_stderr_tells(&self, trouble: Trouble, stderr: &str) -> Trouble {
        let says = |signs: &[&str]| signs.iter().any(|sign| stderr.contains(sign));
        match trouble {
            Trouble::Time(_) | Trouble::Memory(_) | Trouble::OutputLimit(..) => trouble,
            _ if says(&["bad_alloc", "MemoryError", "memory allocation of"]) => {
                Trouble::Memory(self.allowance.memory)
            }
            _ if says(&["RecursionError", "StackOverflowError", "overflowed its stack"]) => {
                Trouble::Crash(Crash::StackOverflow)
            }
            _ if says(&["Traceback (most recent", "Exception in thread", "panicked at"]) => {
                Trouble::Crash(Crash::Exception)
            }
            _ => trouble,
        }
    }
}

/// An altered copy with a side input, for an experiment. Its runs are never shown, so none is confirmed.
pub struct Steered<'a> {
    pub program: &'a Program<'a>,
    pub side_input: String,
    pub time: Duration,
}

impl Subject for Steered<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        let time_limits = self.time.div_duration_f64(self.program.allowance.time).min(1.0);
        self.program.run_unconfirmed(Trial { side_input: &self.side_input, time_limits, ..trial })
    }
}

impl Subject for Program<'_> {
    fn run(&self, trial: Trial) -> Result<Run> {
        let hosts = self.hosts.as_ref().filter(|_| trial.output_mode != OutputMode::FirstLineOnly);
        let Some(hosts) = hosts else { return self.run_alone(trial) };
        let time_limits =
            trial.time_limits.min(hosts.patience.div_duration_f64(self.allowance.time));
        match self.run_hosted(hosts, Trial { time_limits, ..trial })? {
            // Only a process of its own shows how it crashes.
            Some(run) if run.status.code.is_none() => return self.run_alone(trial),
            Some(run) => return Ok(run),
            None => {}
        }
        let run = self.run_alone(trial)?;
        if !run.failed_slowly {
            hosts.count_failure();
        }
        Ok(run)
    }
}
