//! For those who have no terminal: a double click, or files dropped on the program.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::Command;

use super::Status;
use super::console::Console;
use super::interrupt::on_ctrl_c;
use crate::error::{Error, Result};
use crate::process;
use crate::words::Notice;

/// Whether someone is watching a window that would close with us.
pub fn is_ours() -> bool {
    process::has_own_window() && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Does what the arguments ask, and then the same for each file that is dropped into the window,
/// until an empty line. Each job gets a process of its own, so that Ctrl-C ends only that.
pub fn serve(console: Console, args: &[OsString]) -> Result<Status> {
    on_ctrl_c(|| {})?;
    let are_files = args.iter().all(|arg| std::path::Path::new(arg).is_file());
    let mut status = match args {
        [] => {
            console.tell(Notice::Welcome);
            Status::Yes
        }
        _ if are_files => {
            args.chunks(1).try_fold(Status::Yes, |_, file| run_again(console, file))?
        }
        _ => run_again(console, args)?,
    };
    loop {
        console.tell(Notice::DropAFile);
        let Some(Ok(line)) = io::stdin().lines().next() else { return Ok(status) };
        // The console puts quotes around a dropped path that has spaces.
        match line.trim().trim_matches('"') {
            "" => return Ok(status),
            path => status = run_again(console, &[path.into()])?,
        }
    }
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
