//! The one way to build an edited or instrumented copy of a program.

use super::Settings;
use super::report::Report;
use super::steps::Check;
use crate::diagnose::Plan;
use crate::error::Result;
use crate::process::Scratch;
use crate::run::Program;
use crate::source::Source;
use crate::toolchain::{Build, Built, Recipe};

/// Builds each copy as the program itself was built, to run under the same limits.
pub struct Builder<'a> {
    pub scratch: &'a Scratch<'a>,
    pub settings: &'a Settings,
    pub recipe: Recipe,
}

impl<'a> Builder<'a> {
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
