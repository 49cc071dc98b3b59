//! The `dungeon` command. `docs/architecture.md` is the map of these modules.

mod batch;
mod commands;
mod diagnose;
mod error;
mod explain;
mod files;
mod generate;
mod input;
mod judge;
mod limits;
mod locale;
mod mistakes;
mod package;
mod printable;
mod process;
mod show;
mod sketch;
mod submission;
mod suite;
mod trace;
mod validate;
mod words;

fn main() -> std::process::ExitCode {
    commands::run().into()
}
