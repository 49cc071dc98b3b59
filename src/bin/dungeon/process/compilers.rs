//! The compilers that stay between the builds of one submission.

use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::confinement::Purpose;
use super::{Launch, Resident, Scratch};

/// A compiler that stays, and may write in the folder of any build of the submission.
pub struct Compiler {
    pub resident: Resident,
    /// The file in which it finds each job.
    pub request: PathBuf,
}

/// The idle ones, or `None` once one has failed to start.
pub(super) struct Compilers(Mutex<Option<Vec<Compiler>>>);

impl Compilers {
    pub fn new() -> Self {
        Self(Some(Vec::new()).into())
    }
}

impl Scratch<'_> {
    /// Takes an idle compiler, or starts one. Given its `request`, `launch` says how.
    pub fn take_compiler(&self, launch: impl FnOnce(&Path) -> Option<Launch>) -> Option<Compiler> {
        let idle = self.compilers.0.lock().as_mut()?.pop();
        idle.or_else(|| {
            let request = self.build_folder().ok()?.join("request");
            let resident =
                Resident::start(self, launch(&request)?, Purpose::Build, self.builds.path());
            if resident.is_none() {
                *self.compilers.0.lock() = None;
            }
            Some(Compiler { resident: resident?, request })
        })
    }

    pub fn put_back(&self, compiler: Compiler) {
        if let Some(idle) =
            self.compilers.0.lock().as_mut().filter(|_| !compiler.resident.is_worn_out())
        {
            idle.push(compiler);
        }
    }
}
