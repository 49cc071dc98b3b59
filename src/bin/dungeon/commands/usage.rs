//! The help and the usage errors, from the parser's facts. A valid command line never comes here,
//! so none of this slows a start.

use std::error::Error as _;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use dungeon_escape::MagnetError;
use itertools::Itertools;

use super::console::Console;
use super::{Cli, Status};
use crate::error::{BadValue, Error, Result, UsageError};
use crate::show::help::{Help, Row};
use crate::text::locale::Locale;
use crate::text::printable::printable;
use crate::words::Heading;

/// Help is hard to read in longer lines.
const WIDEST: usize = 100;

/// Answers a command line that has not parsed: it asks for help or the version, or is wrong.
pub fn respond(console: Console, args: &[OsString]) -> Result<Status> {
    let Err(error) = worded(console).try_get_matches_from(args) else { return Ok(Status::Yes) };
    if error.use_stderr() {
        return Err(Error::Usage(usage(&error).into()));
    }
    console.print(&error.render().ansi().to_string())?;
    Ok(Status::Yes)
}

/// The parser, with its help in the console's language.
pub fn worded(console: Console) -> Command {
    let mut command = Cli::command();
    command.build();
    let root = with_words(command, console.locale, console.width().min(WIDEST));
    root.mut_subcommands(|command| with_words(command, console.locale, console.width().min(WIDEST)))
}

fn with_words(command: Command, locale: Locale, width: usize) -> Command {
    let name = command.get_name().to_owned();
    let about = |name: &str| locale.about(name).unwrap_or_default();
    let meaning = |arg: &Arg| locale.meaning(&name, arg.get_id().as_str()).unwrap_or_default();
    let row = |arg: &Arg| {
        let default = arg
            .get_default_values()
            .first()
            .filter(|_| arg.get_action().takes_values() && !arg.is_positional());
        Row {
            term: term(arg),
            meaning: locale.with_default(meaning(arg), default.and_then(|value| value.to_str())),
        }
    };
    let (arguments, options): (Vec<_>, Vec<_>) =
        command.get_arguments().partition(|arg| arg.is_positional());
    let commands =
        command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set() && name != "help");
    let help = Help {
        about: [about(&name), locale.more_about(&name)]
            .into_iter()
            .filter(|paragraph| !paragraph.is_empty())
            .collect(),
        usage: usage_lines(&command.clone().render_usage().to_string()),
        sections: vec![
            (
                Heading::Commands,
                commands
                    .map(|subcommand| Row {
                        term: subcommand.get_name().to_owned(),
                        meaning: about(subcommand.get_name()),
                    })
                    .collect(),
            ),
            (Heading::Arguments, arguments.into_iter().map(row).collect()),
            (Heading::Options, options.into_iter().map(row).collect()),
        ],
        shows_format: ["dungeon", "solve"].contains(&&*name),
    };
    // Completion scripts take their descriptions from the parser.
    let described = command.about(about(&name)).mut_args(|arg| {
        let meaning = meaning(&arg);
        arg.help(meaning)
    });
    described.override_help(help.render(locale, width))
}

fn term(arg: &Arg) -> String {
    match arg.get_short() {
        _ if arg.is_positional() => arg.to_string(),
        Some(short) => format!("-{short}, {arg}"),
        None => format!("    {arg}"),
    }
}

fn usage_lines(usage: &str) -> Vec<String> {
    usage.trim_start_matches("Usage:").lines().map(|line| line.trim().to_owned()).collect()
}

fn usage(error: &clap::Error) -> UsageError {
    let part = |kind| {
        error.get(kind).map(|value| printable(value.to_string())).filter(|text| !text.is_empty())
    };
    let (arg, value) =
        (part(ContextKind::InvalidArg).unwrap_or_default(), part(ContextKind::InvalidValue));
    let suggested =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].into_iter().find_map(part);
    match (error.kind(), value, part(ContextKind::PriorArg)) {
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, Some(value), _) => {
            let why = part(ContextKind::ValidValue)
                .map(BadValue::NotOneOf)
                .unwrap_or_else(|| bad_value(error));
            UsageError::BadValue { arg, value, why }
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, None, _) => UsageError::NoValue(arg),
        (ErrorKind::TooManyValues, ..) => UsageError::TakesNoValue(arg),
        (ErrorKind::MissingRequiredArgument, ..) => UsageError::Missing(arg),
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == arg => UsageError::Repeated(arg),
        (ErrorKind::ArgumentConflict, _, other) => {
            let arg = part(ContextKind::InvalidSubcommand).unwrap_or(arg);
            UsageError::Conflict(arg, other.into_iter().join(""))
        }
        (ErrorKind::InvalidUtf8, ..) => UsageError::NotText,
        _ => UsageError::Unexpected {
            arg: part(ContextKind::InvalidSubcommand).unwrap_or(arg),
            suggested,
        },
    }
}

/// All values are parsed by our own functions, except the magnet and plain numbers.
fn bad_value(error: &clap::Error) -> BadValue {
    let ours = error.source().and_then(|cause| cause.downcast_ref::<BadValue>()).cloned();
    let magnet = error.source().and_then(|cause| cause.downcast_ref::<MagnetError>()).copied();
    ours.or(magnet.map(BadValue::Magnet)).unwrap_or(BadValue::WholeNumber)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_its_help() {
        let root = worded(Console { locale: Locale::Chinese });
        for command in
            root.get_subcommands().filter(|command| !command.is_hide_set()).chain([&root])
        {
            let texts = command.get_arguments().map(|arg| (arg.get_id().as_str(), arg.get_help()));
            for (name, text) in texts.chain([(command.get_name(), command.get_about())]) {
                assert!(!text.unwrap().to_string().is_ascii(), "{} {name}", command.get_name());
            }
        }
    }
}
