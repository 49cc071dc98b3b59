//! Holding a running process to its limits. Its streams are files, so no pipe can fill and stall
//! it.

use std::fs;
use std::io::ErrorKind;
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use walkdir::{DirEntry, WalkDir};

use super::Usage;
use super::os::Process;
use crate::judge::verdict::{Stream, Trouble};

/// Debugging output is no mistake, but it must not fill the disk.
const STDERR_CAP: u64 = 256 << 20;
/// The limit on all other files of a run together.
const FILES_CAP: u64 = 64 << 20;
/// A file or a folder takes about this much room, however little it holds.
const LEAST_FILE: u64 = 4 << 10;
pub(super) const TICK: Duration = Duration::from_millis(10);
const FIRST_TICK: Duration = Duration::from_millis(4);
/// However little time a program seems to have used, it is stopped after this many time limits of
/// wall time. It may be hiding its work, say in children that it never reaps.
const MOST_TIME_LIMITS: u32 = 50;

#[derive(Clone, Copy)]
pub struct Allowance {
    pub time: Duration,
    pub memory: usize,
    /// A limit on memory that is only reserved, as some judges have. Asking for more fails.
    pub reserved: Option<usize>,
    pub output: u64,
}

impl Allowance {
    /// A look at a compiler with its many threads takes a tenth of a tick. The further away both
    /// limits are, the fewer looks it needs.
    fn ticks_between_looks(&self) -> usize {
        const USUAL_MEMORY: usize = 256 << 20;
        (self.time.as_secs() as usize).min(self.memory / USUAL_MEMORY).clamp(1, 10)
    }
}

pub struct Watch<'a> {
    pub allowance: Allowance,
    pub outputs: &'a [PathBuf],
    pub stderr: &'a Path,
    /// The folder whose other files are limited, and how many bytes we have put there ourselves.
    pub folder: Option<(&'a Path, u64)>,
    /// Once this returns true, the run is ended without counting as a failure.
    pub is_enough: &'a (dyn Fn() -> bool + Sync),
}

pub(super) enum Stop {
    Passed(Trouble),
    Enough,
}

impl Watch<'_> {
    /// Returns when the process ends, or with the reason to end it. `spent` follows the time that
    /// it is charged.
    pub(super) fn keep(
        &self,
        process: &Process,
        has_ended: &Receiver<()>,
        spent: &mut Duration,
    ) -> Option<Stop> {
        let (started, mut clock) = (Instant::now(), Clock::default());
        let Allowance { time, memory, .. } = self.allowance;
        // A run that is ended after its first line has usually printed it well before a whole tick,
        // so the first tick is shorter.
        let (mut tick, mut ticks) = (FIRST_TICK, 0);
        while has_ended.recv_timeout(replace(&mut tick, TICK)) == Err(RecvTimeoutError::Timeout) {
            if (self.is_enough)() {
                return Some(Stop::Enough);
            }
            ticks += 1;
            if ticks % self.allowance.ticks_between_looks() != 0 {
                continue;
            }
            let (now, usage) = (started.elapsed(), process.usage());
            if usage.as_ref().is_some_and(|usage| usage.memory > memory) {
                return Some(Stop::Passed(Trouble::Memory(memory)));
            }
            let in_unnamed_files = usage.as_ref().map_or(0, |usage| usage.in_unnamed_files);
            *spent = usage.map_or(now, |usage| clock.charge(now, &usage));
            if let Some(trouble) = self
                .excess_output(in_unnamed_files)
                .or((*spent > time).then_some(Trouble::Time(time)))
            {
                return Some(Stop::Passed(trouble));
            }
        }
        None
    }

    pub(super) fn excess_output(&self, in_unnamed_files: u64) -> Option<Trouble> {
        let size = |file: &Path| fs::symlink_metadata(file).map_or(0, |metadata| metadata.len());
        let outputs =
            self.outputs.iter().map(|file| (&**file, Stream::Output, self.allowance.output));
        let mut files = outputs.chain([(self.stderr, Stream::Stderr, STDERR_CAP)]);
        let excess = files.find(|&(file, _, cap)| size(file) > cap);
        excess.map(|(_, stream, cap)| Trouble::OutputLimit(stream, cap)).or_else(|| {
            let is_over = self.has_too_many_files(in_unnamed_files);
            is_over.then_some(Trouble::OutputLimit(Stream::Files, FILES_CAP))
        })
    }

    /// A folder that we may not look into could hide any amount.
    fn has_too_many_files(&self, in_unnamed_files: u64) -> bool {
        let Some((folder, ours)) = self.folder else { return false };
        let is_a_stream =
            |path: &Path| path == self.stderr || self.outputs.iter().any(|it| it == path);
        let room_taken = |entry: walkdir::Result<DirEntry>| match entry {
            Ok(entry) if is_a_stream(entry.path()) => 0,
            Ok(entry) => entry.metadata().map_or(0, |about| about.len()).max(LEAST_FILE),
            Err(error) if error.io_error().is_some_and(|it| it.kind() == ErrorKind::NotFound) => 0,
            Err(_) => u64::MAX,
        };
        let mut sizes = WalkDir::new(folder).into_iter().map(room_taken).chain([in_unnamed_files]);
        sizes.try_fold(FILES_CAP + ours, u64::checked_sub).is_none()
    }
}

/// The wall time that a run would have taken on an idle machine: what it spent working or asleep,
/// and not what it spent waiting for a core.
#[derive(Default)]
struct Clock {
    last_look: Duration,
    last_processor: Duration,
    asleep: Duration,
}

impl Clock {
    fn charge(&mut self, now: Duration, usage: &Usage) -> Duration {
        // The processor time must have stood still too, since threads that hand work to each other
        // can all seem asleep at one moment.
        if usage.processor == self.last_processor && !usage.wants_processor {
            self.asleep += now - self.last_look;
        }
        (self.last_look, self.last_processor) = (now, usage.processor);
        (usage.busy + self.asleep).clamp(now / MOST_TIME_LIMITS, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn working_and_sleeping_are_charged_and_waiting_is_not() {
        let (mut clock, ms) = (Clock::default(), Duration::from_millis);
        let mut charge = |now, busy, processor, wants_processor| {
            let usage = Usage {
                busy: ms(busy),
                processor: ms(processor),
                wants_processor,
                memory: 0,
                in_unnamed_files: 0,
            };
            clock.charge(ms(now), &usage).as_millis()
        };
        assert_eq!(charge(100, 100, 190, true), 100, "two threads at work count once");
        assert_eq!(charge(900, 100, 190, true), 100, "it waits for a core");
        assert_eq!(
            charge(1700, 110, 200, false),
            110,
            "it has run, so it did not sleep throughout"
        );
        assert_eq!(charge(2000, 110, 200, false), 410, "it sleeps");
    }
}
