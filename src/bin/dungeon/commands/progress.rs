//! The progress bar of a command that runs programs, and the Ctrl-C that ends them.

use std::sync::Arc;

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::console::Console;
use super::interrupt::exit_on_ctrl_c;
use crate::diagnose::{CheckWatcher, Stage};
use crate::error::Result;
use crate::process::Supervisor;
use crate::text::locale::Locale;

pub struct Bar {
    bar: ProgressBar,
    locale: Locale,
}

impl Bar {
    pub fn new(console: Console) -> Self {
        let bar = console.progress_bar(0, "{spinner} {bar:30} {pos}/{len} {msg}");
        // A bar would be drawn over the lines of `--verbose`.
        if log::log_enabled!(log::Level::Info) {
            bar.set_draw_target(ProgressDrawTarget::hidden());
        }
        Self { bar, locale: console.locale }
    }

    /// Makes Ctrl-C abort the supervisor's children.
    pub fn guard(&self, supervisor: Supervisor) -> Result<Arc<Supervisor>> {
        let supervisor = Arc::new(supervisor);
        let (to_abort, bar) = (Arc::downgrade(&supervisor), self.bar.clone());
        exit_on_ctrl_c(move || {
            to_abort.upgrade().inspect(|supervisor| supervisor.abort());
            bar.finish_and_clear();
        })?;
        Ok(supervisor)
    }

    /// Clears the bar. After Ctrl-C this never returns, since the result would come from runs that
    /// were killed.
    pub fn ended<T>(&self, supervisor: &Supervisor, result: T) -> T {
        drop(supervisor.unless_aborted());
        self.bar.finish_and_clear();
        result
    }

    /// Hides the bar while something is printed. Like `ended`, it never returns after Ctrl-C.
    pub fn paused<T>(&self, supervisor: &Supervisor, print: impl FnOnce() -> T) -> T {
        drop(supervisor.unless_aborted());
        self.bar.suspend(print)
    }

    pub fn restart(&self) {
        self.bar.reset();
        self.bar.set_length(0);
    }
}

impl CheckWatcher for Bar {
    fn begin(&self, stage: Stage) {
        self.bar.set_message(self.locale.stage(stage));
    }

    fn plan(&self, runs: usize) {
        self.bar.inc_length(runs as u64);
    }

    fn advance(&self) {
        self.bar.inc(1);
    }
}
