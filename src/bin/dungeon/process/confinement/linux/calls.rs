//! The system calls that a child is refused, because Landlock does not see what they do.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use nix::libc::{self, c_long};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

use crate::process::confinement::{Author, Purpose};

/// Each call with the cases in which a filter acts on it. With no case, it always does.
pub type Calls = Vec<(c_long, Vec<SeccompRule>)>;

/// New calls have the same number on every processor, and `libc` does not name these on all.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;

const REFUSED: &[c_long] = &[
    // Sockets of every kind, and the queue through which a socket can be made too.
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    // Before Linux 6.2, these can empty a file that may not be written.
    libc::SYS_truncate,
    libc::SYS_openat2,
    // These reach the user's secrets, or take memory that outlives the process.
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_msgget,
    libc::SYS_semget,
];

/// A linker needs some of these for its own output.
const REFUSED_TO_RUNS: &[c_long] = &[
    // It would fill a disk faster than we can look.
    libc::SYS_fallocate,
    // The mode, the owner, the times and the attributes of any file.
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    FILE_SETATTR,
];

/// The older forms of those, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
const OLD_REFUSED_TO_RUNS: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_REFUSED_TO_RUNS: &[c_long] = &[];

/// The calls that open a file, and which of their arguments holds the flags.
const OPENING: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

pub fn refusals(author: &Author, purpose: Purpose) -> Result<BpfProgram, BackendError> {
    let of_runs = REFUSED_TO_RUNS.iter().chain(OLD_REFUSED_TO_RUNS);
    let always = REFUSED.iter().chain(of_runs.filter(|_| purpose == Purpose::Run));
    let mut calls: Calls = always.map(|&call| (call, Vec::new())).collect();

    // A pair of datagram sockets can send to any named socket. Java needs a pair of streams.
    const SOCKET_TYPE: i32 = 0xF;
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| having(1, SOCKET_TYPE, kind));
    calls.push((libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_, _>>()?));
    // Before Linux 6.2, a file can also be emptied by opening it, so long as it is not for writing.
    for &(call, flags) in OPENING {
        let emptying = [libc::O_RDONLY, libc::O_ACCMODE]
            .map(|mode| having(flags, libc::O_ACCMODE | libc::O_TRUNC, mode | libc::O_TRUNC));
        calls.push((call, emptying.into_iter().collect::<Result<_, _>>()?));
    }

    let filter = filter(calls, SeccompAction::Errno(libc::EACCES as u32))?;
    // A 32-bit program has other numbers for its calls, so the filter would kill it. The user's own
    // may be built that way on purpose, and Landlock still holds it.
    Ok(match author {
        Author::User => with_action(filter, SeccompAction::KillProcess, libc::SECCOMP_RET_ALLOW),
        Author::Strangers { .. } => filter,
    })
}

/// The case that the masked bits of an argument have this value.
fn having(argument: u8, mask: i32, value: i32) -> Result<SeccompRule, BackendError> {
    let test = SeccompCmpOp::MaskedEq(mask as u64);
    SeccompRule::new(vec![SeccompCondition::new(
        argument,
        SeccompCmpArgLen::Dword,
        test,
        value as u64,
    )?])
}

/// A filter that acts on these calls, and allows all others.
pub fn filter(calls: Calls, action: SeccompAction) -> Result<BpfProgram, BackendError> {
    // On x86-64 most calls can also be made by their number with this bit set.
    const X32: c_long = 0x4000_0000;
    let in_both_forms =
        |(call, cases): (c_long, Vec<_>)| [(call | X32, cases.clone()), (call, cases)];
    let rules: BTreeMap<_, _> = calls.into_iter().flat_map(in_both_forms).collect();
    SeccompFilter::new(rules, SeccompAction::Allow, action, ARCH.try_into()?)?.try_into()
}

/// Replaces an action, where the library offers no way to choose the one that we need.
pub fn with_action(mut filter: BpfProgram, old: SeccompAction, new: u32) -> BpfProgram {
    let old = ((libc::BPF_RET | libc::BPF_K) as u16, u32::from(old));
    let returning =
        filter.iter_mut().filter(|instruction| (instruction.code, instruction.k) == old);
    returning.for_each(|instruction| instruction.k = new);
    filter
}
