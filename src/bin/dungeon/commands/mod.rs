//! The command line. Only this layer decides what is printed on stdout, and the exit code.

mod audit;
mod check;
mod console;
mod explain;
mod flags;
mod generate;
mod grade;
mod interrupt;
mod judging;
mod language;
#[cfg(feature = "suite-maker")]
mod make_suite;
mod package;
mod progress;
mod solve;
mod usage;
mod validate;
mod window;

use std::io::ErrorKind;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::error::{Error, Result};
use crate::program::Language;
use crate::text::locale::Locale;
use crate::text::printable::path_name;
use console::Console;

/// The version, followed by the commit if the build knew it.
const VERSION: &str = env!("DUNGEON_VERSION");

// The help of every command and flag is in `words/help.rs`.
#[derive(Parser)]
#[command(name = "dungeon", version = VERSION, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    solve: solve::Solve,

    // This field only serves the help, and reports a bad value. `language::choose` removes a good
    // value before parsing.
    #[arg(long, global = true, value_name = "zh|en", value_parser = Locale::ALL.map(Locale::code))]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Grade(grade::Grade),
    Explain(explain::Explain),
    Generate(generate::Generate),
    Validate(validate::Validate),
    Audit(audit::Audit),
    Package(package::Package),
    Completions {
        shell: Shell,
    },
    #[cfg(feature = "suite-maker")]
    #[command(hide = true)]
    MakeSuite(make_suite::MakeSuite),
}

/// The exit code.
#[derive(Clone, Copy)]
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
    let mut args: Vec<_> = std::env::args_os().collect();
    let console = Console { locale: language::choose(&mut args) };
    if args.get(1).is_some_and(|first| Language::of(first.as_ref()).is_some()) && !window::is_ours()
    {
        args.insert(1, "check".into());
    }
    let ran = match Cli::try_parse_from(&args) {
        _ if window::is_ours() => window::serve(console, args.get(1..).unwrap_or_default()),
        Ok(cli) => cli.run(console),
        Err(_) => usage::respond(console, &args),
    };
    match ran {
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
            Command::Grade(command) => command.run(console),
            Command::Audit(command) => command.run(console),
            Command::Explain(command) => command.run(console),
            Command::Generate(command) => command.run(console),
            Command::Validate(command) => command.run(console),
            Command::Package(command) => command.run(console),
            #[cfg(feature = "suite-maker")]
            Command::MakeSuite(command) => command.run(console),
            Command::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut usage::worded(console), "dungeon", &mut script);
                console.print(&String::from_utf8_lossy(&script))?;
                Ok(Status::Yes)
            }
        }
    }
}

/// Without a command, an argument is a file of dungeons. This refuses one that is plainly a program
/// or a mistyped command.
fn refuse_mix_up(file: &Path) -> Result<()> {
    let name = path_name(file);
    if Language::of(file).is_some() {
        return Err(Error::IsAProgram(name));
    }
    if name != "-" && !name.contains(['.', '/', '\\']) && !file.exists() {
        let commands =
            Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect();
        return Err(Error::NoSuchFileOrCommand { name, commands });
    }
    Ok(())
}
