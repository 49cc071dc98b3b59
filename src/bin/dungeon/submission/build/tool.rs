//! Finding a compiler, and running it.

use std::env;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{self, Path};
use std::process::Stdio;
use std::time::Duration;

use super::{Build, Built, CompileError, log};
use crate::error::{Error, Result};
use crate::printable::{path_name, printable, printable_lines};
use crate::process::{Allowance, Launch, Scratch, Watch};
use crate::verdict::Trouble;

const ALLOWANCE: Allowance =
    Allowance { time: Duration::from_secs(60), memory: 3 << 30, reserved: None, output: 0 };
const LONGEST_LOG: u64 = 4 << 20;
/// A statically linked C++ program, and the files on the way to it, take less.
const ROOM_FOR_A_BUILD: usize = 4 << 20;

pub struct Tool {
    language: &'static str,
    /// The environment variable that names it.
    variable: &'static str,
    /// What to look for on PATH otherwise.
    names: &'static [&'static str],
}

impl Tool {
    pub const C: Self = Self { language: "C", variable: "CC", names: &["gcc", "clang", "cc"] };
    pub const CPP: Self =
        Self { language: "C++", variable: "CXX", names: &["g++", "clang++", "c++"] };
    pub const RUST: Self = Self { language: "Rust", variable: "RUSTC", names: &["rustc"] };
    pub const PYTHON: Self =
        Self { language: "Python", variable: "PYTHON", names: &["python3", "python"] };
    pub const JAVAC: Self = Self { language: "Java", variable: "JAVAC", names: &["javac"] };
    pub const JAVA: Self = Self { language: "Java", variable: "JAVA", names: &["java"] };
    pub const PASCAL: Self = Self { language: "Pascal", variable: "FPC", names: &["fpc"] };

    /// The variable may hold a path, or a command with arguments such as `ccache g++`.
    pub fn find(&self) -> Result<Launch> {
        let Self { language, variable, names } = *self;
        let locate = |name: &str| path::absolute(which::which(name).ok()?).ok().map(Launch::new);
        match &words_in(variable)[..] {
            [] => names.iter().copied().find_map(locate).ok_or(Error::NoTool {
                language,
                variable,
                names,
            }),
            words @ [name, args @ ..] => locate(&words.join(" "))
                .or_else(|| Some(locate(name)?.args(args)))
                .ok_or_else(|| Error::NoSuchTool { variable, name: printable(name) }),
        }
    }
}

pub fn words_in(variable: &str) -> Vec<String> {
    env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

impl Build<'_> {
    /// What the tool printed, if it succeeds.
    pub(super) fn run_tool(&self, tool: &Launch) -> Built<String> {
        let (folder, log_file) = (&self.folder, self.folder.join(".log"));
        let stdout = File::create(&log_file).map_err(Error::scratch)?;
        let stderr = stdout.try_clone().map_err(Error::scratch)?;
        let mut command = tool.command(folder, &[]);
        command.stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        // A compiler that is killed leaves its temporary files behind, so they go where we clean up.
        command.env("TMPDIR", folder);
        // We look for signs in its messages, so they must not be translated.
        command.env("LANGUAGE", "C");
        let watch =
            Watch { allowance: ALLOWANCE, outputs: &[], stderr: &log_file, is_enough: &|| false };
        let finished = self.scratch.supervisor.run(command, &watch).map_err(tool.failure())?;

        let mut bytes = Vec::new();
        let read =
            File::open(&log_file).and_then(|file| file.take(LONGEST_LOG).read_to_end(&mut bytes));
        read.map_err(Error::scratch)?;
        let log = printable_lines(&bytes);
        let Some(trouble) = finished.trouble else { return Ok(Ok(log)) };
        if ["No space left on device", "Disk quota exceeded"].iter().any(|sign| log.contains(sign))
        {
            return Err(Error::scratch(ErrorKind::StorageFull.into()));
        }
        Scratch::ensure_room(folder, ROOM_FOR_A_BUILD)?;
        let has_said_why = matches!(trouble, Trouble::ExitCode(_)) && !log.is_empty();
        let message = log::first_errors(&self.without_folders(&log));
        Ok(Err(CompileError::Refused { message, stopped: (!has_said_why).then_some(trouble) }))
    }

    /// Messages name files as their author would.
    fn without_folders(&self, message: &str) -> String {
        let folders =
            [&*self.folder, self.source.home()].into_iter().filter(|it| it.parent().is_some());
        let strip = |text: String, folder: &Path| text.replace(&path_name(&folder.join("")), "");
        folders.fold(message.to_owned(), strip)
    }
}
