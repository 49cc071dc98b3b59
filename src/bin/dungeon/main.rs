//! The `dungeon` command. `docs/architecture.md` is the map of these modules.

mod batch;
mod commands;
mod console;
mod diagnose;
mod explain;
mod files;
mod generate;
mod input;
mod judge;
mod limits;
mod mistakes;
mod package;
mod process;
mod show;
mod sketch;
mod submission;
mod suite;
mod trace;
mod validate;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse().run() {
        Ok(status) => status.into(),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            console::tell(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
