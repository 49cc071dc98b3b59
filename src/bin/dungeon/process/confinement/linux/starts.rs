//! Limiting how many processes and threads a run starts.
//!
//! `RLIMIT_NPROC` counts all the user's processes and spares root, a control group needs an
//! administrator, and a program that forks in a loop outruns anybody who only looks now and then.
//! So seccomp has the kernel hold each start until a thread of ours has agreed to it.

use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::sync::mpsc::channel;
use std::sync::{Arc, Barrier};
use std::{io, mem, thread};

use nix::libc::{self, c_long};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use seccompiler::{BpfProgram, SeccompAction};

use super::calls;
use crate::process::confinement::Starts;

const STARTING: &[c_long] = &[
    libc::SYS_clone,
    libc::SYS_clone3,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_fork,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_vfork,
];
/// A process that left its group could outlive the run, and each run would then add to the number.
const LEAVING_THE_GROUP: [c_long; 2] = [libc::SYS_setpgid, libc::SYS_setsid];

/// Returns `None` if the kernel will not report to us, as when a container is listening already.
pub fn usable_filter() -> Option<BpfProgram> {
    let calls = STARTING.iter().chain(&LEAVING_THE_GROUP).map(|&call| (call, Vec::new()));
    let filter = calls::filter(calls.collect(), SeccompAction::Log).ok()?;
    let filter = calls::with_action(filter, SeccompAction::Log, libc::SECCOMP_RET_USER_NOTIF);
    let trial = thread::Builder::new().spawn(move || report(&filter).ok().map(|_| filter));
    trial.ok()?.join().ok()?
}

/// Has the calls of this thread, and of all that it starts, reported on the file that is returned.
pub fn report(filter: &BpfProgram) -> io::Result<OwnedFd> {
    rustix::thread::set_no_new_privs(true)?;
    let program =
        libc::sock_fprog { len: filter.len() as u16, filter: filter.as_ptr().cast_mut().cast() };
    let (mode, flags) = (libc::SECCOMP_SET_MODE_FILTER, libc::SECCOMP_FILTER_FLAG_NEW_LISTENER);
    // SAFETY: the kernel only copies the program, whose instructions have the layout that it expects.
    match unsafe { libc::syscall(libc::SYS_seccomp, mode, flags, &raw const program) } {
        ..0 => Err(io::Error::last_os_error()),
        // SAFETY: the result is a new descriptor, which nobody else owns.
        listener => Ok(unsafe { OwnedFd::from_raw_fd(listener as i32) }),
    }
}

/// Starts the thread that answers the reports until the run is over. Returns the function that gives it
/// their file, and waits until it is ready.
pub fn counter(starts: Starts) -> io::Result<impl FnOnce(OwnedFd) -> io::Result<()> + Send> {
    let ((sender, receiver), ready) = (channel(), Arc::new(Barrier::new(2)));
    let is_ready = ready.clone();
    let count = move || {
        let Ok(listener) = receiver.recv() else { return };
        // Our own `fork` holds the allocator's locks while it waits for an answer. So from here on
        // this thread must not allocate.
        is_ready.wait();
        // We give the run a group of its own as we start it, so the first such call is ours.
        let mut has_its_group = false;
        while has_a_report(&listener) {
            answer(&listener, |call| match STARTING.contains(&call) {
                true => (!starts.admits_another()).then_some(libc::EAGAIN),
                false => mem::replace(&mut has_its_group, true).then_some(libc::EPERM),
            });
        }
    };
    thread::Builder::new().spawn(count)?;
    Ok(move |listener| {
        sender.send(listener).map_err(io::Error::other)?;
        ready.wait();
        Ok(())
    })
}

/// Waits for one. There is none once all that could make one has ended.
fn has_a_report(listener: &OwnedFd) -> bool {
    let mut polled = [PollFd::new(listener, PollFlags::IN)];
    retry_on_intr(|| poll(&mut polled, None)).is_ok()
        && !polled[0].revents().contains(PollFlags::HUP)
}

/// `refusal` gives the error for a call, or `None` to let it go on. Either request fails if the
/// caller has been killed meanwhile, and then nobody waits for an answer.
fn answer(listener: &OwnedFd, refusal: impl FnOnce(c_long) -> Option<i32>) {
    // SAFETY: it is plain integers, and the kernel requires them to be zero.
    let mut report: libc::seccomp_notif = unsafe { mem::zeroed() };
    let listener = listener.as_raw_fd();
    // SAFETY: the pointer is to a live local of the type that this request writes.
    if unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &raw mut report) } < 0 {
        return;
    }
    let (error, flags) = match refusal(report.data.nr.into()) {
        Some(error) => (-error, 0),
        None => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
    };
    let response = libc::seccomp_notif_resp { id: report.id, val: 0, error, flags };
    // SAFETY: the pointer is to a live local of the type that this request reads.
    unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &raw const response) };
}
