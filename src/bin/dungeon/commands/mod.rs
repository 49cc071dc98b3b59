//! The command line. Only this layer decides what is printed on stdout, and the exit code.

mod check;
mod console;
mod explain;
mod flags;
mod generate;
mod interrupt;
#[cfg(feature = "suite-maker")]
mod make_suite;
mod package;
mod solve;
mod validate;

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::error::{Error, Result};
use crate::locale::Locale;
use crate::printable::path_name;
use crate::submission::source::Language;
use console::Console;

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
    /// Test a solution: the smallest dungeon that breaks it, and the name of its mistake
    ///
    /// Exits with 0 if the program is accepted, and 1 if it fails. This is not a sandbox: the
    /// program runs with your rights.
    Check(check::Check),
    /// Draw the route step by step, or say why there is none
    Explain(explain::Explain),
    /// Print random dungeons, or search for hard ones
    Generate(generate::Generate),
    /// Test files strictly against the judge's format; exit 1 if one is invalid
    Validate(validate::Validate),
    /// Write test data that fails every known wrong solution, ready for a judge
    Package(package::Package),
    /// Print a completion script for a shell
    Completions { shell: Shell },
    #[cfg(feature = "suite-maker")]
    #[command(hide = true)]
    MakeSuite(make_suite::MakeSuite),
}

/// The exit code.
pub enum Status {
    Yes = 0,
    No = 1,
    CouldNot = 2,
    Interrupted = 130,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

pub fn run() -> Status {
    let console = Console { locale: Locale::English };
    match Cli::parse().run(console) {
        Ok(status) => status,
        Err(Error::Stdout(cause)) if cause.kind() == ErrorKind::BrokenPipe => Status::Yes,
        Err(error) => {
            console.complain(&error);
            Status::CouldNot
        }
    }
}

impl Cli {
    fn run(self, console: Console) -> Result<Status> {
        if self.command.is_none() {
            self.solve.files.iter().try_for_each(|file| refuse_mix_up(file))?;
        }
        match self.command.unwrap_or(Command::Solve(self.solve)) {
            Command::Solve(command) => command.run(console),
            Command::Check(command) => command.run(console),
            Command::Explain(command) => command.run(console),
            Command::Generate(command) => command.run(console),
            Command::Validate(command) => command.run(console),
            Command::Package(command) => command.run(console),
            #[cfg(feature = "suite-maker")]
            Command::MakeSuite(command) => command.run(console),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Self::command(), "dungeon", &mut script);
                console.print(&String::from_utf8_lossy(&script))?;
                Ok(Status::Yes)
            }
        }
    }
}

/// Without a command, an argument is a file of dungeons, unless it plainly was not meant as one.
fn refuse_mix_up(file: &Path) -> Result<()> {
    let name = path_name(file);
    if Language::of(file).is_some() {
        return Err(Error::IsAProgram(name));
    }
    if name != "-" && !name.contains(['.', '/', '\\']) && !file.exists() {
        let commands =
            Cli::command().get_subcommands().map(|it| it.get_name().to_owned()).collect();
        return Err(Error::NoSuchFileOrCommand { name, commands });
    }
    Ok(())
}
