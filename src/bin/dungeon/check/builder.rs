//! The one way to build an edited or instrumented copy of a program.

use super::Settings;
use super::report::Report;
use super::steps::Check;
use crate::diagnose::Plan;
use crate::error::Result;
use crate::process::{Scratch, Supervisor};
use crate::program::Source;
use crate::run::Program;
use crate::toolchain::{Build, Built, Recipe};

/// Builds each copy as the program itself was built, to run under the same limits.
#[derive(Clone)]
pub struct Builder<'a> {
    pub scratch: &'a Scratch<'a>,
    pub settings: &'a Settings,
    recipe: Recipe,
}

/// An altered copy can do what the original never would, as when dead code is switched on. So it
/// has to be confined, or else unable to do harm.
pub fn may_alter(source: &Source, supervisor: &Supervisor) -> bool {
    supervisor.is_confining() || !source.may_reach_outside()
}

impl<'a> Builder<'a> {
    /// Returns `None` if no copy of this source may be run.
    pub fn new(
        source: &Source,
        scratch: &'a Scratch<'a>,
        settings: &'a Settings,
        recipe: Recipe,
    ) -> Option<Self> {
        may_alter(source, scratch.supervisor).then_some(Self { scratch, settings, recipe })
    }

    pub(super) fn with_recipe(&self, recipe: Recipe) -> Self {
        Self { recipe, ..*self }
    }

    /// Prepares a build, for a caller that has flags or headers to add.
    pub fn prepare<'s>(&self, copy: &'s Source) -> Result<Build<'s>>
    where
        'a: 's,
    {
        Build::new(copy, self.recipe.clone(), self.scratch, self.settings.memory)
    }

    pub fn finish(&self, build: &Build) -> Built<Program<'a>> {
        Ok(build.run()?.map(|built| self.settings.built(self.scratch, &built, build.language())))
    }

    /// Builds a copy whose runs may be shown, and so each need a process of their own. Returns
    /// `None` if the copy does not compile.
    pub fn program(&self, copy: &Source) -> Result<Option<Program<'a>>> {
        Ok(self.finish(&self.prepare(copy)?)?.ok().map(|program| program.hosted_by(None)))
    }

    /// Gives a patched copy a whole check. It is finished even if this builder's time runs out.
    pub fn check(&self, copy: &Source, plan: Plan) -> Result<Report> {
        let check = Check {
            scratch: &Scratch::new(self.scratch.supervisor, Some(copy.home()))?,
            settings: &Settings { plan, ..self.settings.clone() },
            progress: &(),
            before_watching: &|_| Ok(()),
            patch_of: Some(&self.recipe),
        };
        check.source(copy)
    }
}
