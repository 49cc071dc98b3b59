//! A child that stays, and does one job after another.
//!
//! It prints `ready` once it has started. Then each byte on its stdin asks for a job, which it
//! answers with `ended CODE`, perhaps followed by the KiB of memory that the job took, or with
//! `crashed`. The word `last` after either says that it takes no further job. If it does anything
//! else, it is of no more use.

use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};
use std::{mem, thread};

use super::confinement::{Purpose, Starts};
use super::os::Process;
use super::verbose::{command_line, log_outcome};
use super::watch::TICK;
use super::{Finished, Launch, Scratch, Supervisor, Task, Watch};
use crate::judge::verdict::{Crash, ExitStatus, Trouble};

const TIME_TO_START: Duration = Duration::from_secs(10);
/// The first job also loads what all jobs need, so it gets extra time: this many times as long as the
/// resident took to start, up to a limit.
const STARTS_TO_WARM_UP: u32 = 10;
const LONGEST_WARM_UP: Duration = Duration::from_millis(400);
const LONGEST_REPLY: u64 = 64;

/// The process is killed when this is dropped.
pub struct Resident {
    supervisor: Arc<Supervisor>,
    process: Arc<Process>,
    starts: Starts,
    requests: PipeWriter,
    replies: Receiver<String>,
    grace: Duration,
    has_retired: bool,
}

impl Resident {
    pub fn start(
        scratch: &Scratch,
        launch: Launch,
        purpose: Purpose,
        folder: &Path,
    ) -> Option<Self> {
        let ((its_stdin, requests), (printed, its_stdout)) = (io::pipe().ok()?, io::pipe().ok()?);
        let (to_us, replies) = sync_channel(0);
        let listen = move || {
            let mut printed = BufReader::new(printed);
            loop {
                let mut line = String::new();
                let read = printed.by_ref().take(LONGEST_REPLY).read_line(&mut line);
                if !read.is_ok_and(|bytes| bytes > 0) || to_us.send(line).is_err() {
                    break;
                }
            }
        };
        thread::Builder::new().spawn(listen).ok()?;
        log::info!("starting a host: {}", command_line(&launch));
        let streams = [its_stdin.into(), its_stdout.into(), Stdio::null()];
        let task = Task { launch, purpose, folder, streams };
        let (supervisor, starts) = (scratch.supervisor.clone(), Starts::default());
        let started = Instant::now();
        let process = supervisor.start(task, None, &scratch.readable, &starts).ok()?;
        let mut resident = Self {
            supervisor,
            process,
            starts,
            requests,
            replies,
            grace: Duration::ZERO,
            has_retired: false,
        };
        let is_ready = resident.replies.recv_timeout(TIME_TO_START).ok()? == "ready\n";
        resident.grace = LONGEST_WARM_UP.min(STARTS_TO_WARM_UP * started.elapsed());
        is_ready.then_some(resident)
    }

    /// Returns `None` unless the job ends within the allowance. Here time is plain wall time, and
    /// memory is that of the whole resident, so the job might still pass in a process of its own.
    pub fn work(&mut self, watch: &Watch) -> Option<Finished> {
        let started = Instant::now();
        let finished = self.request(watch);
        match &finished {
            Some(finished) => log_outcome(started.elapsed(), finished, "(a run in a host)"),
            None => log::info!("a host has not finished its run"),
        }
        finished
    }

    /// Whether it can do no more jobs. They all share one limit on the processes and threads that they start.
    pub fn is_worn_out(&self) -> bool {
        self.has_retired || self.starts.are_half_spent()
    }

    fn request(&mut self, watch: &Watch) -> Option<Finished> {
        let deadline = Instant::now() + watch.allowance.time + mem::take(&mut self.grace);
        self.requests.write_all(b"\n").ok()?;
        let reply = loop {
            match self.replies.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                reply => break reply.ok()?,
            }
            let usage = self.process.usage().map(|usage| (usage.memory, usage.in_unnamed_files));
            let (memory, in_unnamed_files) = usage.unwrap_or_default();
            let is_over = Instant::now() > deadline
                || memory > watch.allowance.memory
                || watch.excess_output(in_unnamed_files).is_some()
                || (watch.is_enough)();
            if is_over {
                return None;
            }
        };
        self.supervisor.kill_daemons();
        let mut words: Vec<_> = reply.split_whitespace().collect();
        self.has_retired = words.pop_if(|word| *word == "last").is_some();
        let (code, kibibytes) = match words[..] {
            ["crashed"] => (None, 0),
            ["ended", code] => (Some(code.parse().ok()?), 0),
            ["ended", code, memory] => (Some(code.parse().ok()?), memory.parse().ok()?),
            _ => return None,
        };
        let peak_memory = usize::saturating_mul(kibibytes, 1024);
        (watch.excess_output(0).is_none() && peak_memory <= watch.allowance.memory).then_some(
            Finished {
                trouble: match code {
                    Some(0) => None,
                    Some(code) => Some(Trouble::ExitCode(code)),
                    None => Some(Trouble::Crash(Crash::Other)),
                },
                status: ExitStatus { code, signal: None },
                peak_memory,
                // A job has to end well within its time, or is done again in a process of its own.
                spent: Duration::ZERO,
            },
        )
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        self.process.kill();
        let _ = self.process.wait();
        self.supervisor.forget(&self.process);
    }
}
