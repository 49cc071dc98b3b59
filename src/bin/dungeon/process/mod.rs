//! Running a process within limits. Its streams are files, so no pipe can fill and stall it.

mod launch;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod os;
mod workshop;

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::HumanBytes;
use itertools::Itertools;

use crate::diagnose::Verdict;
use crate::printable::printable;
pub use launch::Launch;
pub use workshop::Workshop;

pub const OUTPUT_CAP: u64 = 1 << 20;
/// Debugging output is no mistake, but it must not fill the disk.
const STDERR_CAP: u64 = 256 << 20;
const TICK: Duration = Duration::from_millis(10);

#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub memory: usize,
}

/// A verdict, and the rest of a sentence about "Your program".
pub type Trouble = (Verdict, String);

pub struct Finished {
    pub trouble: Option<Trouble>,
    pub took: Duration,
}

pub struct Exit {
    /// How it failed, if it did.
    pub complaint: Option<String>,
    pub peak_memory: usize,
}

impl Exit {
    pub fn complaint_about(status: ExitStatus) -> Option<String> {
        let with_code = |code| format!("exits with code {code}, and a judge expects 0");
        (!status.success()).then(|| status.code().map_or(format!("ends with {status}"), with_code))
    }
}

/// What a process and its descendants are doing.
pub struct Usage {
    pub cpu: Duration,
    pub memory: usize,
    /// None of them wants the processor.
    pub is_idle: bool,
}

static GATE: RwLock<()> = RwLock::new(());
static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

/// Waits for ever once the check has been stopped.
pub fn pass() -> RwLockReadGuard<'static, ()> {
    GATE.read().unwrap_or_else(PoisonError::into_inner)
}

/// Kills all runs. While the guard lives, none starts and none is reported.
pub fn stop_all() -> RwLockWriteGuard<'static, ()> {
    let gate = GATE.write().unwrap_or_else(PoisonError::into_inner);
    with_running(|running| running.iter().copied().for_each(os::kill));
    gate
}

fn with_running<T>(action: impl FnOnce(&mut BTreeSet<u32>) -> T) -> T {
    action(&mut RUNNING.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Allowance {
    fn out_of_memory(self) -> Trouble {
        (
            Verdict::MemoryLimit,
            format!("needs more than {} of memory", HumanBytes(self.memory as u64)),
        )
    }

    /// A runtime that is refused memory says so and exits, which would look like any crash.
    pub fn reinterpret(self, trouble: Trouble, stderr: &str) -> Trouble {
        let signs = ["bad_alloc", "MemoryError", "memory allocation of"];
        let is_refused =
            trouble.0 == Verdict::RuntimeError && signs.iter().any(|sign| stderr.contains(sign));
        if is_refused { self.out_of_memory() } else { trouble }
    }
}

pub fn supervise(
    mut command: Command,
    allowance: Allowance,
    outputs: &[PathBuf],
    stderr: &Path,
) -> io::Result<Finished> {
    let size = |file: &Path| file.metadata().map_or(0, |metadata| metadata.len());
    let flood = || {
        let floods =
            outputs.iter().any(|file| size(file) > OUTPUT_CAP) || size(stderr) > STDERR_CAP;
        floods
            .then(|| (Verdict::OutputLimit, format!("prints more than {}", HumanBytes(OUTPUT_CAP))))
    };
    let (child, started) = {
        let _not_stopped = pass();
        let child = os::spawn(&mut command)?;
        with_running(|running| running.insert(child.id()));
        (child, Instant::now())
    };
    let (id, (done, has_ended)) = (child.id(), channel());
    let (exit, stopped) = thread::scope(|scope| {
        let watch = move || watch(id, allowance, &has_ended, flood).inspect(|_| os::kill(id));
        let watchdog =
            thread::Builder::new().spawn_scoped(scope, watch).inspect_err(|_| os::kill(id));
        let exit = os::wait(child);
        drop(done);
        io::Result::Ok((exit?, watchdog?.join().ok().flatten()))
    })?;
    with_running(|running| running.remove(&id));
    drop(pass());

    let crash = exit.complaint.map(|complaint| (Verdict::RuntimeError, complaint));
    let greed = (exit.peak_memory > allowance.memory).then(|| allowance.out_of_memory());
    Ok(Finished { trouble: flood().or(stopped).or(crash).or(greed), took: started.elapsed() })
}

/// Returns when the process ends, or with the limit that it has passed.
///
/// The limit is on wall time, so that a sleeping program runs out too, but time in which a busy
/// machine kept the program waiting is not counted: only what it spent computing or idle.
fn watch(
    id: u32,
    allowance: Allowance,
    has_ended: &Receiver<()>,
    flood: impl Fn() -> Option<Trouble>,
) -> Option<Trouble> {
    let (started, mut last_tick, mut idle) = (Instant::now(), Duration::ZERO, Duration::ZERO);
    while has_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let now = started.elapsed();
        let mut spent = now;
        if let Some(usage) = os::usage(id) {
            idle += if usage.is_idle { now - last_tick } else { Duration::ZERO };
            // The last term ends a program that hides its work, say in children that it never reaps.
            spent = now.min(usage.cpu + idle).max(now / 50);
            if usage.memory > allowance.memory {
                return Some(allowance.out_of_memory());
            }
        }
        last_tick = now;
        let overtime = || (Verdict::TimeLimit, format!("does not finish in {:?}", allowance.time));
        if let Some(trouble) = flood().or_else(|| (spent > allowance.time).then(overtime)) {
            return Some(trouble);
        }
    }
    None
}

/// The end of a file of messages, safe to show.
pub fn message(file: &Path) -> String {
    const MOST: u64 = 64 << 10;
    let mut bytes = Vec::new();
    let _ = File::open(file).and_then(|mut file| {
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(MOST)))?;
        file.take(MOST).read_to_end(&mut bytes)
    });
    let lines = bytes.trim_ascii().split(|&byte| byte == b'\n');
    lines.map(|line| printable(line.trim_ascii_end()).replace("\\t", "    ")).join("\n")
}
