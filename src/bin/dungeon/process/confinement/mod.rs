//! What a build or a run may touch, when it is somebody else's program.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "nothing is confined there"))]

#[cfg_attr(target_os = "linux", path = "landlock.rs")]
#[cfg_attr(not(target_os = "linux"), path = "none.rs")]
mod system;

use std::path::{Path, PathBuf};

pub use system::{Confinement, strength};

/// What this system can restrict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strength {
    None,
    FilesOnly,
    /// Files and TCP.
    Full,
}

/// What one process may access, in addition to what all may read.
pub struct Grants<'a> {
    pub readable: &'a [PathBuf],
    pub writable: Option<&'a Path>,
}
