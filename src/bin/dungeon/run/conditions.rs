//! What a judge gives every run of a program.

use std::time::Duration;

use super::{FileNames, Program};
use crate::process::{Allowance, Launch, Scratch};
use crate::program::Language;
use crate::toolchain::{Executable, Recipe, memory_overhead};

pub const OUTPUT_LIMIT: u64 = 1 << 20;
/// A native program starts in a few milliseconds.
const NATIVE_PATIENCE: Duration = Duration::from_millis(60);

#[derive(Clone, Hash)]
pub struct Conditions {
    pub time: Duration,
    pub memory: usize,
    pub files: FileNames,
    /// The user's own options for the compilers.
    pub c_flags: Vec<String>,
    pub cpp_flags: Vec<String>,
}

impl Conditions {
    pub fn program<'a>(&self, scratch: &'a Scratch, launch: Launch) -> Program<'a> {
        let Self { time, memory, .. } = *self;
        let allowance = Allowance { time, memory, reserved: None, output: OUTPUT_LIMIT };
        Program::new(scratch, self.with_environment(launch), allowance, self.files.clone())
    }

    /// Contests that require files do not define `ONLINE_JUDGE`, and many programs open their
    /// files only when it is undefined.
    fn defines_online_judge(&self) -> bool {
        !self.files.are_required
    }

    pub fn usual_recipe(&self, language: Language) -> Recipe {
        let flags = match language {
            Language::C => self.c_flags.clone(),
            Language::Cpp => self.cpp_flags.clone(),
            _ => Vec::new(),
        };
        Recipe {
            defines_online_judge: self.defines_online_judge(),
            ..Recipe::usual(language, flags)
        }
    }

    /// A program in a language without macros looks for `ONLINE_JUDGE` in its environment.
    fn with_environment(&self, launch: Launch) -> Launch {
        if self.defines_online_judge() { launch.variable("ONLINE_JUDGE", "1") } else { launch }
    }

    pub fn built<'a>(
        &self,
        scratch: &'a Scratch,
        built: &Executable,
        language: Language,
    ) -> Program<'a> {
        let patience = if language.is_c_or_cpp() { NATIVE_PATIENCE } else { self.time };
        let mut program = self
            .program(scratch, built.launch.clone())
            .hosted_by(built.host.clone().map(|host| self.with_environment(host)), patience);
        program.allowance.memory = self.memory.saturating_add(memory_overhead(language));
        program
    }
}
