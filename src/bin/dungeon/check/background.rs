//! The copies of a program that are built on spare cores, in case they are wanted.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::sanitizer::Sanitized;
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result};
use crate::process::lower_priority;
use crate::program::Source;
use crate::run::Builder;
use crate::toolchain::Recipe;
use crate::watch::WatchedCopy;

type Pending<'scope, T> = ScopedJoinHandle<'scope, Result<Option<T>>>;

pub struct Background<'scope> {
    /// The sanitized copy takes longest to build, so its build starts at once, by the recipe that
    /// the program is expected to need.
    sanitized: Option<Pending<'scope, Sanitized<'scope>>>,
    /// An accepted program needs no watched copy, so its build waits for `start_watched`.
    watched: Pending<'scope, WatchedCopy<'scope>>,
    /// It takes the recipe for the watched copy. Only the first that is sent is read.
    start_watched: Sender<Recipe>,
}

impl<'scope> Background<'scope> {
    /// Without a `builder`, neither copy is built.
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        source: &'scope Source,
        builder: Option<Builder<'scope>>,
    ) -> Result<Self> {
        let for_sanitizers = builder.clone().filter(|_| source.language.is_c_or_cpp());
        let (start_watched, recipes) = mpsc::channel();
        let sanitize = move || {
            lower_priority();
            for_sanitizers.map_or(Ok(None), |builder| Sanitized::build(source, &builder))
        };
        let instrument = move || {
            let (Ok(recipe), Some(builder)) = (recipes.recv(), builder) else { return Ok(None) };
            drop(recipes);
            WatchedCopy::build(source, &builder.with_recipe(recipe))
        };
        Ok(Self {
            sanitized: Some(
                thread::Builder::new().spawn_scoped(scope, sanitize).map_err(Error::Thread)?,
            ),
            watched: thread::Builder::new()
                .spawn_scoped(scope, instrument)
                .map_err(Error::Thread)?,
            start_watched,
        })
    }

    /// A function that has the watched copy built by this recipe, unless that has begun.
    pub fn starter(&self, recipe: &Recipe) -> impl Fn() + Sync + use<> {
        let (sender, recipe) = (self.start_watched.clone(), recipe.clone());
        move || drop(sender.send(recipe.clone()))
    }

    pub fn sanitized(&mut self) -> Result<Option<Sanitized<'scope>>> {
        self.sanitized.take().map_or(Ok(None), |pending| pending.join().unwrap_or(Ok(None)))
    }

    pub fn watched(self, recipe: &Recipe) -> Result<Option<WatchedCopy<'scope>>> {
        self.starter(recipe)();
        self.watched.join().unwrap_or(Ok(None))
    }
}

/// Passes progress on, and says when the program has failed a test.
pub struct OnFailure<'a> {
    pub progress: &'a dyn CheckWatcher,
    pub announce: &'a (dyn Fn() + Sync),
}

impl CheckWatcher for OnFailure<'_> {
    fn begin(&self, stage: Stage) {
        self.progress.begin(stage);
    }

    fn plan(&self, runs: usize) {
        self.progress.plan(runs);
    }

    fn advance(&self) {
        self.progress.advance();
    }

    fn fail(&self) {
        (self.announce)();
    }
}
