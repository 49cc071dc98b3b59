//! What `/proc` knows of a process. Without it, as on macOS, these find nothing.

use std::fs;
use std::num::NonZero;
use std::os::unix::fs::MetadataExt;
use std::sync::LazyLock;
use std::thread::available_parallelism;
use std::time::Duration;

use nix::unistd::{Pid, SysconfVar, sysconf};

use crate::process::Usage;

static CORES: LazyLock<u32> =
    LazyLock::new(|| available_parallelism().map_or(1, NonZero::get) as u32);

/// The fields of `proc_pid_stat(5)`, which numbers them from 1.
struct Stat(Vec<String>);

impl Stat {
    const STATE: usize = 3;
    const OWN_TIMES: [usize; 2] = [14, 15];
    const DEAD_CHILDRENS_TIMES: [usize; 2] = [16, 17];
    const RESIDENT_PAGES: usize = 24;

    fn read(folder: &str) -> Option<Self> {
        let bytes = fs::read(format!("{folder}/stat")).ok()?;
        // The second field is the name, which may itself hold spaces and brackets.
        let text = String::from_utf8_lossy(&bytes);
        Some(Self(text.rsplit_once(") ")?.1.split(' ').map(String::from).collect()))
    }

    fn field(&self, number: usize) -> &str {
        self.0.get(number - Self::STATE).map_or("", String::as_str)
    }

    fn time(&self, fields: [usize; 2]) -> Duration {
        let ticks = fields.map(|field| self.field(field).parse().unwrap_or(0)).iter().sum();
        Duration::from_secs(ticks) / system_value(SysconfVar::CLK_TCK).max(1) as u32
    }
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
        let Some(stat) = Stat::read(&format!("/proc/{member}")) else {
            (member != id).then_some(())?;
            continue;
        };
        let (mut busiest, of_dead_children) = (zero, stat.time(Stat::DEAD_CHILDRENS_TIMES));
        for thread in threads(member) {
            let Some(stat) = Stat::read(&thread) else { continue };
            let time = exact_time(&thread).unwrap_or(stat.time(Stat::OWN_TIMES));
            busiest = busiest.max(time);
            usage.processor += time;
            usage.wants_processor |= matches!(stat.field(Stat::STATE), "R" | "D");
        }
        // On an idle machine threads run side by side, as a Java program does with its compiler.
        usage.busy += busiest.max(stat.time(Stat::OWN_TIMES) / *CORES) + of_dead_children;
        usage.processor += of_dead_children;
        let pages = stat.field(Stat::RESIDENT_PAGES).parse().unwrap_or(0);
        usage.memory += pages * system_value(SysconfVar::PAGE_SIZE);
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
    let fields = fs::read_to_string(format!("{thread}/schedstat")).ok()?;
    fields.split(' ').next()?.parse().ok().filter(|&nanos| nanos > 0).map(Duration::from_nanos)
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
