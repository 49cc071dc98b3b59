//! The command line. Only this layer decides what is printed on stdout, and the exit code.

mod flags;
mod solve;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::console;

const FORMAT: &str = "\
Input, one dungeon after another:
  5 5      rows, then columns: each 3 to 256
  #####
  #H..#    . floor   # rock   ! lava   P Paris   H Helen
  #.!.#    the border is all rock or lava
  #.#P#
  #####
  WNSE     the magnet: where Helen goes when Paris goes N, S, W, E

Example, with that dungeon in sample.in:
  $ dungeon --route sample.in
  5 NNWWS";

/// Escape the Dungeon (脱离地牢, Sicily 1215): the fewest steps that bring Paris and Helen together.
///
/// Without a command, it solves: one line for each dungeon, the number or `Impossible`.
/// Every command exits with 2 for bad input or usage.
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = FORMAT, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    solve: solve::Solve,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest steps for each dungeon, or `Impossible`
    #[command(after_help = FORMAT)]
    Solve(solve::Solve),
    /// Print a completion script for a shell
    Completions { shell: Shell },
}

/// How a command that could do its job came out. An error is exit code 2.
pub enum Status {
    Yes,
    No,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command.unwrap_or(Command::Solve(self.solve)) {
            Command::Solve(command) => command.run(),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "dungeon", &mut script);
                console::print(&String::from_utf8_lossy(&script))?;
                Ok(Status::Yes)
            }
        }
    }
}
