//! Process groups, signals and `/proc`. This and `portable.rs` are the only code that knows the
//! operating system. Without `/proc`, as on macOS, `usage` knows nothing and `children` finds none.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{env, fs, io, mem};

use nix::libc;
use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{self, Signal};
use nix::sys::statvfs::statvfs;
use nix::sys::wait::waitpid;
use nix::unistd::{Pid, SysconfVar, getsid, sysconf};
pub use std::os::unix::fs::symlink as link;

use super::{Exit, Usage};

fn pid(id: u32) -> Pid {
    Pid::from_raw(id as i32)
}

/// Sets what children inherit, and adopts those that leave their group and their parent.
pub struct Reaper {
    /// Children from before the check, such as a shell's process substitutions, are not ours.
    strangers: Vec<u32>,
}

impl Reaper {
    pub fn new(stack: usize) -> Self {
        for (resource, wanted) in
            [(Resource::RLIMIT_STACK, stack.max(8 << 20)), (Resource::RLIMIT_CORE, 0)]
        {
            let _ = getrlimit(resource)
                .and_then(|(_, most)| setrlimit(resource, most.min(wanted as _), most));
        }
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_child_subreaper(true);
        Self { strangers: children(std::process::id()) }
    }

    /// As each dies, its own children are adopted, and the next round finds them.
    pub fn kill_descendants(&self) {
        for _ in 0..1000 {
            let mut ours = children(std::process::id());
            ours.retain(|child| !self.strangers.contains(child));
            if ours.is_empty() {
                break;
            }
            ours.into_iter().for_each(kill_and_reap);
        }
    }

    /// Kills adopted processes that have started a session of their own, so that they do not pile
    /// up. Runs in progress are in our session. Orphans are listed under the main thread.
    pub fn kill_daemons(&self) {
        let adopted = children_of_thread(format!("/proc/self/task/{}", std::process::id()));
        let is_daemon = |child: &u32| {
            !self.strangers.contains(child) && getsid(Some(pid(*child))) != getsid(None)
        };
        adopted.into_iter().filter(is_daemon).for_each(kill_and_reap);
    }
}

fn kill_and_reap(child: u32) {
    let _ = signal::kill(pid(child), Signal::SIGKILL).and_then(|()| waitpid(pid(child), None));
}

/// A roomy folder that lives in memory, unless the user has chosen where temporary files go.
pub fn memory_folder() -> Option<PathBuf> {
    let space = statvfs("/dev/shm").ok().filter(|_| env::var_os("TMPDIR").is_none())?;
    let free = space.blocks_available() as f64 * space.fragment_size() as f64;
    (free > 1e9).then(|| "/dev/shm".into())
}

pub fn spawn(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Kills a running child, its descendants and its group.
pub fn kill(id: u32) {
    for member in family(id) {
        let _ = signal::kill(pid(member), Signal::SIGKILL);
    }
    let _ = signal::killpg(pid(id), Signal::SIGKILL);
}

/// Waits for the child, then ends whatever it left running in its group.
pub fn wait(child: Child) -> io::Result<Exit> {
    let id = child.id() as i32;
    // SAFETY: `rusage` is plain integers, for which zero is a value.
    let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
    // SAFETY: both pointers are to live locals of the types that `wait4` writes.
    while unsafe { libc::wait4(id, &raw mut status, 0, &raw mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    if signal::killpg(Pid::from_raw(id), Signal::SIGKILL).is_ok() {
        while waitpid(Pid::from_raw(-id), None).is_ok() {}
    }

    // A child starts with our peak as its own, so only a higher one says anything.
    let is_its_own = usage.ru_maxrss > getrusage(UsageWho::RUSAGE_SELF)?.max_rss();
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    let peak_memory = if is_its_own { usage.ru_maxrss as usize * unit } else { 0 };
    let status = ExitStatus::from_raw(status);
    let complaint = match status.signal().map(Signal::try_from) {
        Some(Ok(Signal::SIGSEGV)) => Some("crashes with a segmentation fault (SIGSEGV)".to_owned()),
        Some(Ok(signal)) => Some(format!("crashes with {signal}")),
        _ => Exit::complaint_about(status),
    };
    Ok(Exit { complaint, peak_memory })
}

pub fn usage(id: u32) -> Option<Usage> {
    let [ticks_a_second, page] =
        [SysconfVar::CLK_TCK, SysconfVar::PAGE_SIZE].map(|it| sysconf(it).ok().flatten());
    let (mut ticks, mut pages, mut is_idle) = (0, 0, true);
    for member in family(id) {
        let Some(fields) = stat(&format!("/proc/{member}")) else {
            (member != id).then_some(())?;
            continue;
        };
        // Fields 14 to 17 of proc_pid_stat(5) are its own and its dead children's times; 24 is RSS.
        let field = |number: usize| {
            fields.get(number - 3).and_then(|it| it.parse::<u64>().ok()).unwrap_or(0)
        };
        ticks += (14..=17).map(field).sum::<u64>();
        pages += field(24);
        let is_busy = |fields: Vec<String>| matches!(fields[0].as_str(), "R" | "D");
        is_idle &= !threads(member).filter_map(|thread| stat(&thread)).any(is_busy);
    }
    let cpu = Duration::from_secs(ticks) / ticks_a_second? as u32;
    Some(Usage { cpu, memory: pages as usize * page? as usize, is_idle })
}

/// The fields after the name, which may itself hold spaces and brackets.
fn stat(folder: &str) -> Option<Vec<String>> {
    let bytes = fs::read(format!("{folder}/stat")).ok()?;
    Some(
        String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.split(' ').map(String::from).collect(),
    )
}

fn threads(id: u32) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path().display().to_string())
}

fn children_of_thread(folder: String) -> Vec<u32> {
    let list = fs::read_to_string(folder + "/children").unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn children(id: u32) -> Vec<u32> {
    threads(id).flat_map(children_of_thread).collect()
}

/// A process and its descendants.
fn family(id: u32) -> Vec<u32> {
    [id].into_iter().chain(children(id).into_iter().flat_map(family)).collect()
}
