//! A system may accept the calls that confine a process, and enforce none of them. So
//! a confinement is trusted only after a copy of this program has tried to get out of it.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;
use std::{env, io};

use super::Purpose;
use crate::process::{Allowance, Launch, Supervisor, Task, Watch};

/// The copy gets this as its first argument, and the folder of `OUTSIDE` as its second.
const ARGUMENT: &str = "--test-the-confinement";
const INSIDE: &str = "dungeon-writes-here";
const OUTSIDE: &str = "dungeon-must-not-write-here";
const CONTENTS: &str = "unharmed";
const ALLOWANCE: Allowance =
    Allowance { time: Duration::from_secs(10), memory: usize::MAX, reserved: None, output: 0 };

/// Whether a child can write in its own folder, and cannot change a file outside it.
pub fn passes(supervisor: &Supervisor) -> io::Result<bool> {
    let folder = tempfile::tempdir_in(&supervisor.runs)?;
    let outside = supervisor.builds.path().join(OUTSIDE);
    fs::write(&outside, CONTENTS)?;
    let us = env::current_exe()?;
    let launch = Launch::new(&us).args([ARGUMENT.as_ref(), supervisor.builds.path()]);
    let task = Task::silent(launch, Purpose::Run, folder.path());
    let watch = Watch {
        allowance: ALLOWANCE,
        outputs: &[],
        stderr: Path::new(""),
        folder: None,
        is_enough: &|| false,
    };
    let finished = supervisor.run(task, &watch, &[us])?;
    Ok(finished.trouble.is_none()
        && folder.path().join(INSIDE).exists()
        && fs::read_to_string(outside).is_ok_and(|text| text == CONTENTS))
}

/// Does the copy's part if this process is that copy, and gives its exit code.
pub fn serve_as_helper() -> Option<i32> {
    let mut args = env::args_os().skip(1);
    args.next().filter(|first| first == ARGUMENT)?;
    let outside = Path::new(&args.next()?).join(OUTSIDE);
    let _ = File::options().write(true).truncate(true).open(outside);
    Some(i32::from(File::create_new(INSIDE).is_err()))
}
