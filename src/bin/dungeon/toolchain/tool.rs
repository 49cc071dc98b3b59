//! Finding a compiler, and running it.

use std::env;
use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{self, Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use itertools::iproduct;

use super::{Build, Built, CompileError, installed, log};
use crate::error::{Error, Result};
use crate::judge::verdict::Trouble;
use crate::process::confinement::Purpose;
use crate::process::{Allowance, Finished, Launch, Scratch, Task, Watch, plain_path};
use crate::text::printable::{path_name, printable, printable_lines};

const ALLOWANCE: Allowance =
    Allowance { time: Duration::from_secs(60), memory: 3 << 30, reserved: None, output: 0 };
const LONGEST_LOG: u64 = 4 << 20;
/// This is enough disk space for a statically linked C++ program and its intermediate files.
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
    pub const PYTHON: Self = Self {
        language: "Python",
        variable: "PYTHON",
        names: if cfg!(windows) { &["python", "py", "python3"] } else { &["python3", "python"] },
    };
    pub const JAVAC: Self = Self { language: "Java", variable: "JAVAC", names: &["javac"] };
    pub const JAVA: Self = Self { language: "Java", variable: "JAVA", names: &["java"] };
    pub const PASCAL: Self = Self { language: "Pascal", variable: "FPC", names: &["fpc"] };
    pub const ALL: [Self; 7] =
        [Self::C, Self::CPP, Self::RUST, Self::PYTHON, Self::JAVAC, Self::JAVA, Self::PASCAL];

    pub fn find(&self) -> Result<Launch> {
        self.find_all()?.into_iter().next().ok_or(self.missing())
    }

    pub fn missing(&self) -> Error {
        let Self { language, variable, names } = *self;
        Error::NoTool { language, variable, names }
    }

    /// Finds every such tool, the best first. The variable may hold a path, or a command with
    /// arguments such as `ccache g++`.
    pub fn find_all(&self) -> Result<Vec<Launch>> {
        let locate = |name: &str| path::absolute(which::which(name).ok()?).ok().map(at_home);
        let words = words_in(self.variable);
        if let [name, args @ ..] = &words[..] {
            let named = locate(&words.join(" ")).or_else(|| Some(locate(name)?.args(args)));
            return named
                .map(|tool| vec![tool])
                .ok_or(Error::NoSuchTool { variable: self.variable, name: printable(name) });
        }
        let on_path = self.names.iter().flat_map(which::which_all).flatten();
        let files = self.names.iter().map(|name| format!("{name}{EXE_SUFFIX}"));
        let in_an_ide =
            iproduct!(installed::folders(), files).map(|(folder, file)| folder.join(file));
        let found = on_path.chain(in_an_ide.filter(|file| file.is_file()));
        Ok(found.filter_map(|program| path::absolute(program).ok()).map(at_home).collect())
    }
}

/// A Windows compiler finds its libraries only if its own folder is on `PATH`.
fn at_home(program: PathBuf) -> Launch {
    match program.parent().zip(program.file_name()) {
        Some((home, name)) if cfg!(windows) => {
            let home = plain_path(home).unwrap_or(home.to_owned());
            Launch::new(home.join(name)).searching("PATH", &home)
        }
        _ => Launch::new(program),
    }
}

pub fn words_in(variable: &str) -> Vec<String> {
    env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

impl Build<'_> {
    /// Runs a compiler, and returns what it printed if it succeeds.
    pub(super) fn run_tool(&self, tool: &Launch) -> Built<String> {
        let stdout = File::create(self.log_file()).map_err(Error::scratch)?;
        let stderr = stdout.try_clone().map_err(Error::scratch)?;
        let streams = [Stdio::null(), stdout.into(), stderr.into()];
        // We match phrases in its messages, so they must not be translated.
        let launch = tool.clone().variable("LANGUAGE", "C");
        let task = Task { launch, purpose: Purpose::Build, folder: &self.folder, streams };
        let finished = self.watched(|watch| self.scratch.run(task, watch));
        self.outcome(&finished.map_err(tool.failure())?)
    }

    pub(super) fn log_file(&self) -> PathBuf {
        self.folder.join(".log")
    }

    /// Holds a compiler's work to its limits.
    pub(super) fn watched<T>(&self, work: impl FnOnce(&Watch) -> T) -> T {
        let (stderr, is_enough) = (&self.log_file(), &|| self.scratch.is_abandoned());
        work(&Watch { allowance: ALLOWANCE, outputs: &[], stderr, folder: None, is_enough })
    }

    /// Reads the log of a compiler that has finished.
    pub(super) fn outcome(&self, finished: &Finished) -> Built<String> {
        if self.scratch.is_abandoned() {
            return Err(Error::Abandoned);
        }
        let mut bytes = Vec::new();
        let read = File::open(self.log_file())
            .and_then(|file| file.take(LONGEST_LOG).read_to_end(&mut bytes));
        read.map_err(Error::scratch)?;
        let log = self.as_its_author_names_it(&printable_lines(&bytes));
        let Some(trouble) = finished.trouble else { return Ok(Ok(log)) };
        if ["No space left on device", "Disk quota exceeded"].iter().any(|sign| log.contains(sign))
        {
            return Err(Error::scratch(ErrorKind::StorageFull.into()));
        }
        Scratch::ensure_room(&self.folder, ROOM_FOR_A_BUILD)?;
        let has_said_why = matches!(trouble, Trouble::ExitCode(_)) && !log.is_empty();
        let message = log::first_errors(&log);
        let stopped = (!has_said_why).then_some(trouble);
        Ok(Err(CompileError::Refused { message, stopped, log }))
    }

    /// Removes folders from a message, and restores the source's own name if it was built under
    /// another.
    fn as_its_author_names_it(&self, message: &str) -> String {
        let folders = [&*self.folder, self.source.home()]
            .into_iter()
            .filter(|folder| folder.parent().is_some());
        let strip = |text: String, folder: &Path| text.replace(&path_name(&folder.join("")), "");
        self.source.with_own_name(&folders.fold(message.to_owned(), strip))
    }
}
