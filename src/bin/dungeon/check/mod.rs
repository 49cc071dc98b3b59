//! One program: building it, running it and checking it.

mod background;
mod builder;
pub mod corrections;
pub mod pitfalls;
mod portability;
pub mod report;
mod sanitizer;
pub mod sanitizer_report;
pub mod scoring;
mod steps;
mod undefined;
pub mod warnings;
mod watching;

use std::sync::Arc;
use std::time::Duration;

use crate::diagnose::{CheckWatcher, Plan};
use crate::error::Result;
use crate::judge;
use crate::process::{Allowance, Launch, Scratch, Supervisor};
use crate::program::{Language, Source};
use crate::run::{FileNames, Program, Trial};
use crate::toolchain::{Build, Executable, Recipe, memory_overhead};
pub use builder::{Builder, may_alter};
use report::Report;
use scoring::{Scoring, TestCase};
use steps::Check;

pub const OUTPUT_LIMIT: u64 = 1 << 20;

pub enum Submission {
    Source(Source),
    Command(Launch),
}

#[derive(Clone, Hash)]
pub struct Settings {
    pub time: Duration,
    pub memory: usize,
    pub files: FileNames,
    pub plan: Plan,
    /// Tests that are scored, in addition to the check's own. They decide which subtasks are
    /// passed.
    pub scored_tests: Arc<[TestCase]>,
    pub scoring: Scoring,
}

impl Settings {
    /// Only a marking runs the built-in subtasks.
    fn is_for_marks(&self) -> bool {
        self.scored_tests.iter().any(TestCase::is_built_in)
    }

    fn program<'a>(&self, scratch: &'a Scratch, launch: Launch) -> Program<'a> {
        let Self { time, memory, .. } = *self;
        let allowance = Allowance { time, memory, reserved: None, output: OUTPUT_LIMIT };
        Program::new(scratch, self.with_environment(launch), allowance, self.files.clone())
    }

    /// Contests that require files do not define `ONLINE_JUDGE`, and many programs open their
    /// files only when it is undefined.
    fn defines_online_judge(&self) -> bool {
        !self.files.are_required
    }

    fn usual_recipe(&self, language: Language) -> Recipe {
        Recipe { defines_online_judge: self.defines_online_judge(), ..Recipe::usual(language) }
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
        let mut program = self
            .program(scratch, built.launch.clone())
            .hosted_by(built.host.clone().map(|host| self.with_environment(host)));
        program.allowance.memory = self.memory.saturating_add(memory_overhead(language));
        program
    }
}

impl Submission {
    pub fn check(
        &self,
        supervisor: &Arc<Supervisor>,
        settings: &Settings,
        progress: &dyn CheckWatcher,
    ) -> Result<Report> {
        self.check_in_steps(supervisor, settings, progress, &|_| Ok(()))
    }

    /// `before_watching` is given the report once it lacks only the wrong steps and their lines.
    pub fn check_in_steps(
        &self,
        supervisor: &Arc<Supervisor>,
        settings: &Settings,
        progress: &dyn CheckWatcher,
        before_watching: &dyn Fn(&Report) -> Result<()>,
    ) -> Result<Report> {
        let home = if let Self::Source(source) = self { Some(source.home()) } else { None };
        let scratch = Scratch::new(supervisor, home)?;
        let check =
            Check { scratch: &scratch, settings, progress, before_watching, patch_of: None };
        match self {
            Self::Command(launch) => check.command(launch),
            Self::Source(source) => check.source(source),
        }
    }
}

/// Whether a program seems to be for our problem at all. One answer could be chance, so it has to
/// get the example and another easy dungeon right.
pub fn answers_the_example(
    source: &Source,
    supervisor: &Arc<Supervisor>,
    settings: &Settings,
) -> Result<bool> {
    const ANOTHER: &str = "3 9\n#########\n#P.....H#\n#########\nNSEW\n";
    let scratch = Scratch::new(supervisor, Some(source.home()))?;
    let Ok(built) =
        Build::first(source, &settings.usual_recipe(source.language), &scratch, settings.memory)?
    else {
        return Ok(false);
    };
    let program = settings.built(&scratch, &built, source.language);
    for input in [judge::SAMPLE, ANOTHER] {
        let answer = settings.plan.edition.answer(&input.parse().expect("it is valid"));
        if !program.run_once(Trial::of(input))?.is_right(&answer) {
            return Ok(false);
        }
    }
    Ok(true)
}
