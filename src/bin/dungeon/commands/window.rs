//! For those who have no terminal: a double click, or files dropped on the program.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{self, Path};
use std::process::Command;

use super::Status;
use super::console::Console;
use super::interrupt::on_ctrl_c;
use crate::error::{Error, Result};
use crate::process;
use crate::program::Language;
use crate::words::Notice;

/// Whether someone is watching a window that would close with us.
pub fn is_ours() -> bool {
    process::has_own_window() && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Does what the arguments ask, and then the same for each file that is dropped into the window and
/// each command that is typed, until an empty line. Each job gets a process of its own, so that
/// Ctrl-C ends only that.
pub fn serve(console: Console, args: &[OsString]) -> Result<Status> {
    on_ctrl_c(|| {})?;
    let mut status = match args {
        [] => {
            console.tell(Notice::Welcome);
            Status::Yes
        }
        _ if args.iter().all(is_file) => {
            args.chunks(1).try_fold(Status::Yes, |_, file| run_again(console, file))?
        }
        _ => run_again(console, args)?,
    };
    let mut program = go_to_program(args);
    loop {
        console.tell(Notice::DropAFile);
        let Some(Ok(line)) = io::stdin().lines().next() else { return Ok(status) };
        let args = arguments(&line, program.as_ref());
        if args.is_empty() {
            return Ok(status);
        }
        status = run_again(console, &args)?;
        program = go_to_program(&args).or(program);
    }
}

/// Changes to the folder of the last program among the arguments, and returns that program. A
/// window starts in an arbitrary folder, but a picture should be saved beside the source.
fn go_to_program(args: &[OsString]) -> Option<OsString> {
    let program = path::absolute(args.iter().rfind(|arg| is_program(arg) && is_file(arg))?).ok()?;
    std::env::set_current_dir(program.parent()?).ok()?;
    Some(program.into())
}

fn is_file(arg: &OsString) -> bool {
    Path::new(arg).is_file()
}

fn is_program(arg: &OsString) -> bool {
    Language::of(arg.as_ref()).is_some()
}

/// Turns a typed line into arguments, since this window has no shell to run the commands that
/// reports suggest. A check that names no program, such as `--patch` alone, applies to the last
/// program.
fn arguments(line: &str, last_program: Option<&OsString>) -> Vec<OsString> {
    let line = line.trim().trim_matches('`');
    if is_file(&line.into()) {
        return vec![line.into()];
    }
    // The console puts quotes around a dropped path that has spaces, so every second part is such a
    // path.
    let parts = line.split('"').zip([false, true].into_iter().cycle());
    let words = parts.flat_map(|(part, is_quoted)| match is_quoted {
        true => vec![part],
        false => part.split_whitespace().collect(),
    });
    let mut args: Vec<OsString> = words.map(OsString::from).collect();
    if args.len() > 1 && args[0] == "dungeon" {
        args.remove(0);
    }
    if args.first().is_some_and(|first| first == "--patch" || first == "-o") {
        args.insert(0, "check".into());
    }
    if args.first().is_some_and(|first| first == "check") && !args.iter().any(is_program) {
        args.extend(last_program.cloned());
    }
    args
}

fn run_again(console: Console, args: &[OsString]) -> Result<Status> {
    let mut command = Command::new(std::env::current_exe().map_err(Error::System)?);
    let ended = command
        .arg("--lang")
        .arg(console.locale.code())
        .args(args)
        .status()
        .map_err(Error::System)?;
    let known = [Status::Yes, Status::No, Status::Interrupted];
    Ok(known
        .into_iter()
        .find(|&status| ended.code() == Some(status as i32))
        .unwrap_or(Status::CouldNot))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_a_dropped_file_or_a_command_that_a_report_has_suggested() {
        let cases: [(&str, &[&str]); 7] = [
            ("-o report.html", &["check", "-o", "report.html", "a.cpp"]),
            ("  ", &[]),
            (r#""C:\作业 一\b.cpp""#, &[r"C:\作业 一\b.cpp"]),
            ("--patch", &["check", "--patch", "a.cpp"]),
            ("`check --patch`", &["check", "--patch", "a.cpp"]),
            (r#"--patch "x y.py""#, &["check", "--patch", "x y.py"]),
            (" dungeon explain --mistake no-swap", &["explain", "--mistake", "no-swap"]),
        ];
        for (line, args) in cases {
            assert_eq!(arguments(line, Some(&"a.cpp".into())), args, "{line}");
        }
    }
}
