//! What `/proc` knows of a process. Without it, as on macOS, these find nothing.

use std::fs;
use std::num::NonZero;
use std::os::unix::fs::MetadataExt;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Duration;

use nix::unistd::{Pid, SysconfVar, sysconf};
use procfs_core::FromRead;
use procfs_core::process::{Schedstat, Stat};

use crate::process::Usage;

static CORES: LazyLock<u32> =
    LazyLock::new(|| available_parallelism().map_or(1, NonZero::get) as u32);

fn stat_of(folder: &str) -> Option<Stat> {
    Stat::from_file(format!("{folder}/stat")).ok()
}

fn in_ticks(ticks: u64) -> Duration {
    Duration::from_secs(ticks) / system_value(SysconfVar::CLK_TCK).max(1) as u32
}

fn system_value(name: SysconfVar) -> usize {
    sysconf(name).ok().flatten().unwrap_or(0) as usize
}

pub fn usage(id: Pid) -> Option<Usage> {
    let zero = Duration::ZERO;
    let mut usage = Usage {
        busy: zero,
        processor: zero,
        wants_processor: false,
        memory: 0,
        in_unnamed_files: 0,
    };
    for member in family(id) {
        let Some(stat) = stat_of(&format!("/proc/{member}")) else {
            (member != id).then_some(())?;
            continue;
        };
        let (mut busiest, of_dead_children) = (zero, in_ticks((stat.cutime + stat.cstime) as u64));
        for thread in threads(member) {
            let Some(stat) = stat_of(&thread) else { continue };
            let time = exact_time(&thread).unwrap_or(in_ticks(stat.utime + stat.stime));
            busiest = busiest.max(time);
            usage.processor += time;
            usage.wants_processor |= matches!(stat.state, 'R' | 'D');
        }
        // On an idle machine threads run side by side, as a Java program does with its compiler.
        usage.busy += busiest.max(in_ticks(stat.utime + stat.stime) / *CORES) + of_dead_children;
        usage.processor += of_dead_children;
        usage.memory += stat.rss as usize * system_value(SysconfVar::PAGE_SIZE);
        usage.in_unnamed_files += in_unnamed_files(member);
    }
    Some(usage)
}

fn in_unnamed_files(id: Pid) -> u64 {
    let open = fs::read_dir(format!("/proc/{id}/fd")).into_iter().flatten().flatten();
    let files = open.filter_map(|entry| fs::metadata(entry.path()).ok());
    files.filter(|about| about.nlink() == 0).map(|about| about.len()).sum()
}

/// `stat` counts in ticks of 10 ms, in which a thread can work unseen.
fn exact_time(thread: &str) -> Option<Duration> {
    let nanos = Schedstat::from_file(format!("{thread}/schedstat")).ok()?.sum_exec_runtime;
    (nanos > 0).then(|| Duration::from_nanos(nanos))
}

fn threads(id: Pid) -> impl Iterator<Item = String> {
    let entries = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    entries.map(|entry| entry.path().display().to_string())
}

fn children_of_thread(folder: String) -> Vec<Pid> {
    let list = fs::read_to_string(folder + "/children").unwrap_or_default();
    list.split_whitespace().filter_map(|child| child.parse().ok().map(Pid::from_raw)).collect()
}

/// Our main thread's children, among which the system lists the orphans that we adopt.
pub fn adopted() -> Vec<Pid> {
    children_of_thread(format!("/proc/self/task/{}", Pid::this()))
}

pub fn children(id: Pid) -> Vec<Pid> {
    threads(id).flat_map(children_of_thread).collect()
}

/// A process and its descendants.
pub fn family(id: Pid) -> Vec<Pid> {
    [id].into_iter().chain(children(id).into_iter().flat_map(family)).collect()
}

/// The processes that were started with this `NAME=value` in their environment.
pub fn started_with(variable: &[u8]) -> Vec<Pid> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let marked = entries.filter(|entry| {
        let environment = fs::read(entry.path().join("environ")).unwrap_or_default();
        environment.split(|&byte| byte == 0).any(|entry| entry == variable)
    });
    marked.filter_map(|entry| entry.file_name().to_str()?.parse().ok().map(Pid::from_raw)).collect()
}
