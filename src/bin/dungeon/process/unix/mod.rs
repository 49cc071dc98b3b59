//! Process groups and signals.

mod proc;
mod watchdog;

use std::fs::{DirBuilder, File};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io, mem};

use nix::libc;
#[cfg(target_os = "linux")]
use nix::sys::personality::{self, Persona};
use nix::sys::resource::{RLIM_INFINITY, Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{self, Signal};
use nix::sys::statvfs::statvfs;
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, geteuid, getsid};
pub use std::os::unix::fs::symlink as link;

use super::{Finished, Usage};
use crate::judge::verdict::{Crash, ExitStatus, Trouble};
use watchdog::Watchdog;
pub use watchdog::serve_as_helper;

/// Our own threads share the limit on the stack, and need this much.
const LEAST_STACK: usize = 8 << 20;

/// A roomy folder that lives in memory, unless the user has chosen where temporary files go.
pub fn memory_folder() -> Option<PathBuf> {
    let space = statvfs("/dev/shm").ok().filter(|_| env::var_os("TMPDIR").is_none())?;
    let free = space.blocks_available() as f64 * space.fragment_size() as f64;
    (free > 1e9).then(|| "/dev/shm".into())
}

pub fn temporary_folders() -> Vec<PathBuf> {
    vec![env::temp_dir()]
}

/// Makes it if need be, and fails unless it is this user's alone.
pub fn private_folder(path: &Path) -> io::Result<()> {
    const OWNER_ONLY: u32 = 0o700;
    DirBuilder::new().recursive(true).mode(OWNER_ONLY).create(path)?;
    let about = path.symlink_metadata()?;
    let is_private = about.uid() == geteuid().as_raw() && about.mode() & 0o777 == OWNER_ONLY;
    if is_private { Ok(()) } else { Err(io::ErrorKind::PermissionDenied.into()) }
}

/// Opens a file that a child has written. We have more rights than a confined child, so a link, or
/// anything else that could lead us to another's file, is refused.
pub fn open_own_file(path: &Path) -> io::Result<File> {
    let file =
        File::options().read(true).custom_flags(libc::O_NOFOLLOW | libc::O_NONBLOCK).open(path)?;
    let about = file.metadata()?;
    if about.is_file() && about.nlink() == 1 {
        Ok(file)
    } else {
        Err(io::ErrorKind::InvalidInput.into())
    }
}

/// Here every tool can open any path.
pub fn plain_path(path: &Path) -> Option<PathBuf> {
    Some(path.to_owned())
}

/// Lets this thread, and the children that it starts, have a smaller share of busy cores. Only on
/// Linux does a thread have a priority of its own.
pub fn lower_priority() {
    const NICER: libc::c_int = 5;
    if cfg!(target_os = "linux") {
        // SAFETY: it takes a number, and changes nothing but a priority.
        unsafe { libc::nice(NICER) };
    }
}

pub fn has_own_window() -> bool {
    false
}

/// Starts children, and sees that none of their descendants outlives us. It adopts those that
/// leave their group and their parent.
pub struct Reaper {
    /// Children that are not runs: the watchdog, or a shell's process substitutions.
    other_children: Vec<Pid>,
    watchdog: Option<Watchdog>,
}

impl Reaper {
    /// The `folders` are removed if we die.
    pub fn new(stack: usize, folders: &[&Path]) -> Self {
        let inherited =
            [(Resource::RLIMIT_STACK, stack.max(LEAST_STACK)), (Resource::RLIMIT_CORE, 0)];
        for (resource, wanted) in inherited {
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, most.min(wanted as _), most));
        }
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        let mut other_children = proc::children(Pid::this());
        let watchdog = Watchdog::start(folders).ok();
        other_children.extend(watchdog.as_ref().map(Watchdog::id));
        Self { other_children, watchdog }
    }

    pub fn spawn(&self, command: &mut Command, reserved: Option<usize>) -> io::Result<Process> {
        if let Some(bytes) = reserved {
            // The C library would reserve a heap for each thread, and a stack as large as our limit.
            // That is not the program's doing. With no limit, a thread gets a small stack.
            command.env("MALLOC_ARENA_MAX", "1");
            let limit = move || {
                let _ =
                    setrlimit(Resource::RLIMIT_STACK, RLIM_INFINITY, RLIM_INFINITY).or_else(|_| {
                        setrlimit(Resource::RLIMIT_STACK, LEAST_STACK as _, LEAST_STACK as _)
                    });
                // macOS may refuse this one. The run then goes without, which only loses a warning.
                setrlimit(Resource::RLIMIT_AS, bytes as _, bytes as _).or(Ok(()))
            };
            // SAFETY: between fork and exec it makes only system calls, and allocates nothing.
            unsafe { command.pre_exec(limit) };
        }
        // A program that reads garbage then reads the same garbage on every run. The child inherits
        // this from the thread that starts it, and a container may refuse it.
        #[cfg(target_os = "linux")]
        let _ =
            personality::get().and_then(|old| personality::set(old | Persona::ADDR_NO_RANDOMIZE));
        self.watchdog.iter().for_each(|watchdog| watchdog.mark(command));
        let id = Pid::from_raw(command.process_group(0).spawn()?.id() as i32);
        self.watchdog.iter().for_each(|watchdog| watchdog.tell('+', id));
        Ok(Process(id))
    }

    pub fn forget(&self, ended: &Process) {
        self.watchdog.iter().for_each(|watchdog| watchdog.tell('-', ended.0));
    }

    /// Kills adopted processes that have started a session of their own, so that they do not pile
    /// up. Runs in progress are in our session.
    pub fn kill_daemons(&self) {
        let is_daemon = |child: &Pid| {
            !self.other_children.contains(child) && getsid(Some(*child)) != getsid(None)
        };
        proc::adopted().into_iter().filter(is_daemon).for_each(kill_and_reap);
    }

    /// As each dies, its own children are adopted, and the next round finds them.
    pub fn kill_descendants(&self) {
        for _ in 0..1000 {
            let mut ours = proc::children(Pid::this());
            ours.retain(|child| !self.other_children.contains(child));
            if ours.is_empty() {
                break;
            }
            ours.into_iter().for_each(kill_and_reap);
        }
    }
}

impl Drop for Reaper {
    fn drop(&mut self) {
        self.kill_descendants();
    }
}

fn kill_and_reap(child: Pid) {
    let _ = signal::kill(child, Signal::SIGKILL).and_then(|()| waitpid(child, None));
}

/// Kills a process, its descendants, and the group that it leads.
fn kill_family(id: Pid) {
    for member in proc::family(id) {
        let _ = signal::kill(member, Signal::SIGKILL);
    }
    let _ = signal::killpg(id, Signal::SIGKILL);
}

pub struct Process(Pid);

impl Process {
    /// Here a process runs as soon as it is started.
    pub fn resume(&self) {}

    pub fn kill(&self) {
        kill_family(self.0);
    }

    pub(super) fn usage(&self) -> Option<Usage> {
        proc::usage(self.0)
    }

    /// Waits for it, then ends whatever it left running in its group.
    pub fn wait(&self) -> io::Result<Finished> {
        let id = self.0.as_raw();
        // SAFETY: `rusage` is plain integers, for which zero is a value.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live locals of the types that `wait4` writes.
        while unsafe { libc::wait4(id, &raw mut status, 0, &raw mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        if signal::killpg(self.0, Signal::SIGKILL).is_ok() {
            while waitpid(Pid::from_raw(-id), None).is_ok() {}
        }

        // A child inherits our own peak, so only a higher value says anything about it.
        let is_its_own = usage.ru_maxrss > getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak_memory = if is_its_own { usage.ru_maxrss as usize * unit } else { 0 };
        let status = std::process::ExitStatus::from_raw(status);
        let signal = status.signal().and_then(|number| Signal::try_from(number).ok());
        let trouble = match status.code() {
            Some(0) => None,
            Some(code) => Some(Trouble::ExitCode(code)),
            None => Some(Trouble::Crash(crash(signal))),
        };
        let status = ExitStatus { code: status.code(), signal: signal.map(Signal::as_str) };
        Ok(Finished { trouble, status, peak_memory, spent: Duration::ZERO })
    }
}

fn crash(signal: Option<Signal>) -> Crash {
    match signal {
        Some(Signal::SIGSEGV | Signal::SIGBUS) => Crash::BadAccess,
        Some(Signal::SIGFPE) => Crash::Arithmetic,
        Some(Signal::SIGABRT) => Crash::Abort,
        Some(Signal::SIGILL | Signal::SIGTRAP) => Crash::IllegalInstruction,
        _ => Crash::Other,
    }
}
