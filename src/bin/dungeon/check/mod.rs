//! One program: building it, running it and checking it.

mod background;
pub mod corrections;
mod locating;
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

use crate::diagnose::{CheckWatcher, Plan};
use crate::error::Result;
use crate::judge;
use crate::locate::Effort;
use crate::process::{Launch, Scratch, Supervisor};
use crate::program::Source;
use crate::run::{Conditions, Trial};
use crate::toolchain::{Build, Recipe};
use report::{Opening, Report};
use scoring::{Scoring, TestCase};
use steps::Check;

pub enum Submission {
    Source(Source),
    Command(Launch),
}

#[derive(Clone, Hash)]
pub struct Settings {
    pub conditions: Conditions,
    pub plan: Plan,
    /// Tests that are scored, in addition to the check's own. They decide which subtasks are
    /// passed.
    pub scored_tests: Arc<[TestCase]>,
    pub scoring: Scoring,
    /// How hard a line is looked for.
    pub effort: Effort,
}

impl Settings {
    /// Only a marking runs the built-in subtasks.
    fn is_for_marks(&self) -> bool {
        self.scored_tests.iter().any(TestCase::is_built_in)
    }
}

impl Submission {
    /// `announce` is given the verdict as soon as that is known, before any line is looked for.
    pub fn check(
        &self,
        supervisor: &Arc<Supervisor>,
        settings: &Settings,
        progress: &dyn CheckWatcher,
        announce: &dyn Fn(Opening) -> Result<()>,
    ) -> Result<Report> {
        let home = if let Self::Source(source) = self { Some(source.home()) } else { None };
        let scratch = &Scratch::new(supervisor, home)?;
        let check = Check { scratch, settings, progress, announce, patch_of: None };
        match self {
            Self::Command(launch) => check.command(launch),
            Self::Source(source) => check.source(source),
        }
    }
}

/// Checks a patched copy of a program that was built by this recipe.
pub fn check_patched(
    copy: &Source,
    recipe: &Recipe,
    scratch: &Scratch,
    settings: &Settings,
) -> Result<Report> {
    Check { scratch, settings, progress: &(), announce: &|_| Ok(()), patch_of: Some(recipe) }
        .source(copy)
}

/// Whether a program seems to be for our problem at all. One answer could be chance, so it has to
/// get the example and another easy dungeon right.
pub fn answers_the_example(
    source: &Source,
    supervisor: &Arc<Supervisor>,
    settings: &Settings,
) -> Result<bool> {
    const ANOTHER: &str = "3 9\n#########\n#P.....H#\n#########\nNSEW\n";
    let conditions = &settings.conditions;
    let scratch = Scratch::new(supervisor, Some(source.home()))?;
    let Ok(built) = Build::first(
        source,
        &conditions.usual_recipe(source.language),
        &scratch,
        conditions.memory,
    )?
    else {
        return Ok(false);
    };
    let program = conditions.built(&scratch, &built, source.language);
    for input in [judge::SAMPLE, ANOTHER] {
        let answer = settings.plan.edition.answer(&input.parse().expect("it is valid"));
        if !program.run_once(Trial::of(input))?.is_right(&answer) {
            return Ok(false);
        }
    }
    Ok(true)
}
