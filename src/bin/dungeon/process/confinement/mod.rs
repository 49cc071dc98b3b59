//! Holding a child to its own folder, by whatever the system offers without an administrator.
//!
//! `docs/confinement.md` says what is held on each system.

#[cfg(target_os = "linux")]
mod linux;
// It needs nothing but the standard library, so its tests run everywhere.
#[cfg(any(not(any(target_os = "linux", windows)), all(test, unix)))]
#[cfg_attr(target_os = "linux", allow(dead_code, reason = "only its tests use it here"))]
mod macos;
pub(super) mod self_test;
#[cfg(windows)]
mod windows;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(target_os = "linux")]
pub use linux::Confinement;
#[cfg(not(any(target_os = "linux", windows)))]
pub use macos::Confinement;
#[cfg(windows)]
pub use windows::Confinement;

/// A stranger's run may start this many processes and threads. Java needs about twenty, and some
/// libraries one for each core.
const MOST_STARTS: usize = 256;

/// Whose programs are run.
#[derive(Clone)]
pub enum Author {
    /// The user's own program is only kept from doing harm by accident.
    User,
    /// Other people's programs are also kept from what they should not see.
    #[cfg_attr(windows, allow(dead_code, reason = "reading cannot be restricted there"))]
    Strangers { tools: Vec<PathBuf>, hidden: Vec<PathBuf> },
}

impl Author {
    pub(super) fn is_stranger(&self) -> bool {
        matches!(self, Self::Strangers { .. })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A compiler, which reads a program but does not run it.
    Build,
    Run,
}

/// Something that a stranger's program can do on this system, though its writes are confined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(dead_code, reason = "each system has only some of these")]
pub enum Gap {
    ReadsFiles,
    UsesTheNetwork,
    StartsProcesses,
    SignalsProcesses,
}

/// What one child may access, in addition to what all may read.
pub struct Grants<'a> {
    #[cfg_attr(windows, expect(dead_code, reason = "there a compiler has the rights of a run"))]
    pub purpose: Purpose,
    /// It starts in this folder, and may write there.
    pub folder: &'a Path,
    #[cfg_attr(windows, allow(dead_code, reason = "reading cannot be restricted there"))]
    pub readable: &'a [PathBuf],
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux counts them"))]
    pub starts: &'a Starts,
}

/// The processes and threads that a child and its descendants have started, where those are counted.
#[derive(Clone, Default)]
pub struct Starts(Arc<AtomicUsize>);

impl Starts {
    /// Counts one more, and returns whether it is within the limit.
    #[cfg(target_os = "linux")]
    fn admits_another(&self) -> bool {
        self.0.fetch_add(1, Ordering::Relaxed) < MOST_STARTS
    }

    pub(super) fn are_half_spent(&self) -> bool {
        self.0.load(Ordering::Relaxed) > MOST_STARTS / 2
    }
}
