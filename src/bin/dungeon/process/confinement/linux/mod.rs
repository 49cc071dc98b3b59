//! Confinement on Linux. Landlock and seccomp both bind a thread and all that it starts, so each
//! child is started by a thread of its own, which binds itself first.

mod calls;
mod files;
mod starts;

use std::path::PathBuf;
use std::{io, thread};

use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::BpfProgram;

use super::{Author, Gap, Grants, Purpose};
use crate::process::Launch;
use crate::process::os::Process;

pub struct Confinement {
    is_for_strangers: bool,
    readable: Vec<PathBuf>,
    refused_to_builds: BpfProgram,
    refused_to_runs: BpfProgram,
    /// The filter that reports each start of a process, if those are limited.
    reporting_starts: Option<BpfProgram>,
}

impl Confinement {
    pub fn new(author: &Author) -> Option<Self> {
        let is_for_strangers = author.is_stranger();
        if is_for_strangers {
            // No child can then read our environment or our memory through `/proc`.
            set_dumpable_behavior(DumpableBehavior::NotDumpable).ok()?;
        }
        Some(Self {
            is_for_strangers,
            readable: files::readable_by(author),
            refused_to_builds: calls::refusals(author, Purpose::Build).ok()?,
            refused_to_runs: calls::refusals(author, Purpose::Run).ok()?,
            reporting_starts: is_for_strangers.then(starts::usable_filter).flatten(),
        })
    }

    pub fn gaps(&self) -> Vec<Gap> {
        let starts = self.reporting_starts.is_none().then_some(Gap::StartsProcesses);
        let signals = (!files::can_restrict_signals()).then_some(Gap::SignalsProcesses);
        starts.into_iter().chain(signals).collect()
    }

    /// A stranger's source can have a compiler read any file, as with `#include`. The user's own
    /// compiler stays free, since a wrapper such as `ccache` writes elsewhere.
    pub fn applies_to(&self, purpose: Purpose) -> bool {
        self.is_for_strangers || purpose == Purpose::Run
    }

    pub fn wrapped(&self, launch: Launch, _: &Grants) -> Launch {
        launch
    }

    pub fn start(
        &self,
        grants: &Grants,
        spawn: impl FnOnce() -> io::Result<Process> + Send,
    ) -> io::Result<Process> {
        let reporting = self.reporting_starts.as_ref().filter(|_| grants.purpose == Purpose::Run);
        // Its thread has to be started from one that is not bound.
        let counter = reporting.map(|_| starts::counter(grants.starts.clone())).transpose()?;
        let confined = move || {
            self.bind_this_thread(grants)?;
            if let Some((filter, hand_over)) = reporting.zip(counter) {
                hand_over(starts::report(filter)?)?;
            }
            spawn()
        };
        thread::scope(|scope| {
            let ended = thread::Builder::new().spawn_scoped(scope, confined)?.join();
            ended.unwrap_or(Err(io::ErrorKind::Other.into()))
        })
    }

    fn bind_this_thread(&self, grants: &Grants) -> io::Result<()> {
        files::restrict(&self.readable, grants).map_err(io::Error::other)?;
        if self.is_for_strangers {
            drop_privileges()?;
        }
        let refused = match grants.purpose {
            Purpose::Build => &self.refused_to_builds,
            Purpose::Run => &self.refused_to_runs,
        };
        seccompiler::apply_filter(refused).map_err(io::Error::other)
    }
}

/// If we are root, a child keeps only the right to ignore the modes of files. Tools may need that,
/// and Landlock still decides which files it reaches.
fn drop_privileges() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    let inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable })?)
}
