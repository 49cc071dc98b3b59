//! `system("pause")` would print "Press any key to continue" into the answer. Every C runtime finds
//! its shell through `COMSPEC`, so a run gets this program there. It drops the commands that only
//! tend the console, and hands any other to the real shell.

use std::env;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::os::windows::process::CommandExt;
use std::process::Command;

use windows_sys::Win32::System::Environment::GetCommandLineW;

const REAL_SHELL: &str = "DUNGEON_COMSPEC";
const FOR_THE_CONSOLE: [&str; 6] = ["pause", "cls", "chcp", "color", "title", "mode"];

pub fn stand_in(command: &mut Command) {
    let real = env::var_os(REAL_SHELL).or_else(|| env::var_os("COMSPEC"));
    if let (Ok(us), Some(real)) = (env::current_exe(), real) {
        command.env("COMSPEC", us).env(REAL_SHELL, real);
    }
}

/// The exit code, if this process was started as that shell.
pub fn serve_as_helper() -> Option<i32> {
    let real = env::var_os(REAL_SHELL)?;
    let line = command_line();
    let (_, request) = line.to_str()?.split_once(" /c ")?;
    let name = request
        .trim_start_matches([' ', '"', '@'])
        .split(|c: char| !c.is_ascii_alphabetic())
        .next()?;
    if FOR_THE_CONSOLE.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        return Some(0);
    }
    let status = Command::new(&real).arg("/c").raw_arg(request).env("COMSPEC", &real).status();
    Some(status.ok().and_then(|status| status.code()).unwrap_or(1))
}

/// Our raw command line with its quotes, which the shell parses in its own way.
fn command_line() -> OsString {
    // SAFETY: it returns text that ends in a zero, and that lasts as long as the process.
    let units = unsafe {
        let start = GetCommandLineW();
        std::slice::from_raw_parts(start, (0..).take_while(|&at| *start.add(at) != 0).count())
    };
    OsString::from_wide(units)
}
