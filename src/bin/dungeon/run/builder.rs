//! The one way to build an edited or instrumented copy of a program.

use super::{Conditions, Program};
use crate::error::Result;
use crate::process::{Scratch, Supervisor};
use crate::program::Source;
use crate::toolchain::{Build, Built, Recipe};

/// Builds each copy as the program itself was built, to run under the same limits.
#[derive(Clone)]
pub struct Builder<'a> {
    pub scratch: &'a Scratch<'a>,
    pub conditions: &'a Conditions,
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
        conditions: &'a Conditions,
        recipe: Recipe,
    ) -> Option<Self> {
        may_alter(source, scratch.supervisor).then_some(Self { scratch, conditions, recipe })
    }

    pub fn with_recipe(&self, recipe: Recipe) -> Self {
        Self { recipe, ..*self }
    }

    /// Prepares a build, for a caller that has flags or headers to add.
    pub fn prepare<'s>(&self, copy: &'s Source) -> Result<Build<'s>>
    where
        'a: 's,
    {
        Build::new(copy, self.recipe.clone(), self.scratch, self.conditions.memory)
    }

    pub fn finish(&self, build: &Build) -> Built<Program<'a>> {
        Ok(build.run()?.map(|built| self.conditions.built(self.scratch, &built, build.language())))
    }

    /// Builds a copy whose runs may be shown, and so each need a process of their own. Returns
    /// `None` if the copy does not compile.
    pub fn program(&self, copy: &Source) -> Result<Option<Program<'a>>> {
        Ok(self.finish(&self.prepare(copy)?)?.ok().map(Program::without_hosts))
    }
}
