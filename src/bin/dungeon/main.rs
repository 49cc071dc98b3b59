//! The `dungeon` command. `docs/architecture.md` is the map of these modules.

mod batch;
mod check;
mod class;
mod commands;
mod diagnose;
mod edits;
mod error;
mod explain;
mod files;
mod generate;
mod judge;
mod lesson;
mod lints;
mod locate;
mod mistakes;
mod order;
mod package;
mod process;
mod program;
mod repair;
mod run;
mod show;
mod suite;
#[cfg(feature = "suite-maker")]
mod suite_maker;
mod text;
mod toolchain;
mod trace;
mod watch;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = process::serve_as_helper() {
        std::process::exit(code);
    }
    commands::run().into()
}
