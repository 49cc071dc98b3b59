//! The `dungeon` command. `docs/architecture.md` is the map of these modules.

mod audit;
mod batch;
mod check;
mod class;
mod commands;
mod diagnose;
mod error;
mod explain;
mod files;
mod generate;
mod input;
mod judge;
mod lesson;
mod limits;
mod locale;
mod mistakes;
mod package;
mod printable;
mod process;
mod repair;
mod run;
mod show;
mod sketch;
mod source;
mod suite;
#[cfg(feature = "suite-maker")]
mod suite_maker;
mod toolchain;
mod trace;
mod validate;
mod verdict;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    if let Some(code) = process::serve_as_helper() {
        std::process::exit(code);
    }
    commands::run().into()
}
