//! Children, their limits, and their temporary folders. Only `os` and `confinement` know the
//! operating system.

mod compilers;
pub mod confinement;
mod launch;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod os;
mod resident;
mod scratch;
mod supervisor;
mod verbose;
mod watch;

use std::time::Duration;

use crate::judge::verdict::{ExitStatus, Trouble};
pub use launch::{Launch, Task};
pub use os::{has_own_window, lower_priority, open_own_file, plain_path, private_folder};
pub use resident::Resident;
pub use scratch::Scratch;
pub use supervisor::Supervisor;
pub use watch::{Allowance, Watch};

pub struct Finished {
    pub trouble: Option<Trouble>,
    pub status: ExitStatus,
    /// The peak resident size in bytes, or 0 if that is not known.
    pub peak_memory: usize,
    /// The time that counts against its limit, as it was when we last looked.
    pub spent: Duration,
}

/// What a process and its descendants have done so far.
struct Usage {
    /// How long that work would take on a machine with nothing else to do.
    busy: Duration,
    /// The processor time of all their threads. It stands still only while none of them runs.
    processor: Duration,
    wants_processor: bool,
    memory: usize,
    /// The size of the open files that are in no folder, and take room on a disk all the same.
    in_unnamed_files: u64,
}

/// If this process is a copy that was started to help, does its job and gives its exit code.
pub fn serve_as_helper() -> Option<i32> {
    confinement::self_test::serve_as_helper().or_else(os::serve_as_helper)
}
