//! The copies of a program that are built on spare cores, in case they are wanted.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::Builder;
use super::sanitizer::Sanitized;
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::{Error, Result};
use crate::process::lower_priority;
use crate::source::Source;
use crate::toolchain::Recipe;
use crate::watch::WatchedCopy;

type Pending<'scope, T> = ScopedJoinHandle<'scope, Result<Option<T>>>;

pub struct Background<'scope> {
    /// The sanitized copy takes longest to build, so its build starts at once, by the recipe that
    /// the program is expected to need.
    pub sanitized: Pending<'scope, Sanitized<'scope>>,
    /// An accepted program needs no watched copy, so its build waits for `start_watched`.
    pub watched: Pending<'scope, WatchedCopy<'scope>>,
    /// It takes the recipe for the watched copy. Only the first that is sent is read.
    pub start_watched: Sender<Recipe>,
}

impl<'scope> Background<'scope> {
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        source: &'scope Source,
        builder: Builder<'scope>,
    ) -> Result<Self> {
        let Builder { scratch, settings, .. } = builder;
        let (start_watched, recipes) = mpsc::channel();
        let sanitize = move || {
            lower_priority();
            if source.language.is_c_or_cpp() {
                Sanitized::build(source, &builder)
            } else {
                Ok(None)
            }
        };
        let instrument = move || {
            let Ok(recipe) = recipes.recv() else { return Ok(None) };
            drop(recipes);
            WatchedCopy::build(source, &Builder { scratch, settings, recipe })
        };
        Ok(Self {
            sanitized: thread::Builder::new()
                .spawn_scoped(scope, sanitize)
                .map_err(Error::Thread)?,
            watched: thread::Builder::new()
                .spawn_scoped(scope, instrument)
                .map_err(Error::Thread)?,
            start_watched,
        })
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
