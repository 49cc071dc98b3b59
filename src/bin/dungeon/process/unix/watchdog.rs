//! Cleaning up after our own sudden death, which no handler can do after SIGKILL.
//!
//! A second copy of this program reads a pipe, on which it hears of each run that starts and ends.
//! The pipe closes when we die. It then kills the runs that are left, and removes our folders.

use std::collections::HashSet;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use nix::unistd::Pid;

use super::{kill_family, proc};

/// The name under which the copy is started.
const NAME: &str = "check-watchdog";
/// Every run gets this environment variable, so that we can recognize a daemon that it leaves
/// behind.
const MARK: &str = "DUNGEON_CHECK";

pub struct Watchdog {
    child: Child,
    /// The variable's value is the name of one of our folders, which no other process has.
    mark: OsString,
}

impl Watchdog {
    pub fn start(folders: &[&Path]) -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        // In a process group of its own, it does not receive the terminal's signals.
        command.arg0(NAME).args(folders).process_group(0);
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        Ok(Self { child, mark: folders[0].into() })
    }

    pub fn id(&self) -> Pid {
        Pid::from_raw(self.child.id() as i32)
    }

    pub fn mark(&self, command: &mut Command) {
        command.env(MARK, &self.mark);
    }

    /// `+` for a run that has started, and `-` for one that has ended.
    pub fn tell(&self, sign: char, run: Pid) {
        if let Some(mut pipe) = self.child.stdin.as_ref() {
            let _ = pipe.write_all(format!("{sign}{run}\n").as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Does the watchdog's job if this process is the copy, and gives its exit code.
pub fn serve_as_helper() -> Option<i32> {
    let mut args = env::args_os();
    args.next().filter(|name| name == NAME)?;
    // Otherwise `pkill dungeon` would end this one too.
    #[cfg(target_os = "linux")]
    let _ = nix::sys::prctl::set_name(c"check-watchdog");

    let mut running = HashSet::new();
    for change in
        io::stdin().lines().map_while(Result::ok).filter_map(|line| line.parse::<i32>().ok())
    {
        let run = Pid::from_raw(change.abs());
        let _ = if change > 0 { running.insert(run) } else { running.remove(&run) };
    }
    running.into_iter().for_each(kill_family);
    let folders: Vec<OsString> = args.collect();
    if let Some(mark) = folders.first() {
        let variable = [MARK.as_bytes(), b"=", mark.as_bytes()].concat();
        proc::started_with(&variable).into_iter().for_each(kill_family);
    }
    for folder in folders {
        // A dying run may still be making a file there.
        let _ = (0..10).find(|_| fs::remove_dir_all(&folder).is_ok());
    }
    Some(0)
}
