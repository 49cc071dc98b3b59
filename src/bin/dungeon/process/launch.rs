//! How to start a program from a scratch folder, as if from the user's own.

use std::ffi::{OsStr, OsString};
use std::hash::Hash;
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, io};

use super::confinement::Purpose;
use super::os;
use crate::error::{Error, Result};
use crate::text::printable::path_name;

/// A stranger's program inherits only these variables, which tools need in order to find their own
/// files. Any other could hold a secret.
const HARMLESS_VARIABLES: &str = "PATH HOME LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH \
    CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH SDKROOT DEVELOPER_DIR \
    JAVA_HOME CLASSPATH PPC_CONFIG_PATH CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN \
    PYTHONHOME PYTHONPATH PYTHONUSERBASE PYENV_ROOT PYENV_VERSION \
    SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA";

/// One start of a program.
pub struct Task<'a> {
    pub launch: Launch,
    pub purpose: Purpose,
    pub folder: &'a Path,
    /// Its stdin, stdout and stderr.
    pub streams: [Stdio; 3],
}

impl<'a> Task<'a> {
    pub(super) fn silent(launch: Launch, purpose: Purpose, folder: &'a Path) -> Self {
        Self { launch, purpose, folder, streams: [(); 3].map(|()| Stdio::null()) }
    }
}

#[derive(Clone)]
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    variables: Vec<(&'static str, OsString)>,
    /// Files and folders of the user's that the arguments mention.
    links: Vec<PathBuf>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), args: Vec::new(), variables: Vec::new(), links: Vec::new() }
    }

    pub fn program(&self) -> &Path {
        &self.program
    }

    /// The program, and then its arguments.
    pub fn words(&self) -> impl Iterator<Item = &OsStr> {
        [self.program.as_os_str()].into_iter().chain(self.args.iter().map(OsString::as_os_str))
    }

    pub fn args(mut self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }

    /// Another program in the same environment, where it finds the same libraries.
    pub fn beside(&self, program: impl Into<PathBuf>) -> Self {
        Self { variables: self.variables.clone(), ..Self::new(program) }
    }

    pub fn variable(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// Has the program keep its temporary files in this folder.
    pub(super) fn with_temporary_folder(self, folder: &Path) -> Self {
        ["TMPDIR", "TMP", "TEMP"]
            .into_iter()
            .fold(self, |launch, name| launch.variable(name, folder))
    }

    /// Has another program start this one.
    #[cfg(any(not(any(target_os = "linux", windows)), all(test, unix)))]
    pub(super) fn through(self, wrapper: &str, its_args: Vec<OsString>) -> Self {
        let args = [its_args, vec![self.program.into()], self.args].concat();
        Self { program: wrapper.into(), args, ..self }
    }

    /// Puts a folder first in a search path, such as `CLASSPATH`.
    pub fn searching(self, variable: &'static str, folder: &Path) -> Self {
        let rest = env::var_os(variable);
        let folders = [folder.to_owned()].into_iter().chain(rest.iter().flat_map(env::split_paths));
        match env::join_paths(folders) {
            Ok(value) => self.variable(variable, value),
            Err(_) => self,
        }
    }

    /// A command as the user typed it. An argument that is a path becomes absolute, and a path
    /// inside an argument, as in `sh -c ./a.out`, gets a link in the scratch folder.
    pub fn of_command(program: &OsStr, args: &[OsString]) -> Result<Self> {
        let found =
            which::which(program).map_err(|_| Error::NoSuchProgram(path_name(program.as_ref())))?;
        let here = env::current_dir().map_err(Error::System)?;
        let mut launch = Self::new(here.join(found))
            .searching("CLASSPATH", &here)
            .searching("PYTHONPATH", &here);
        for arg in args {
            let (path, text) = (Path::new(arg), arg.to_string_lossy());
            if path.exists() && text.contains(['.', '/', path::MAIN_SEPARATOR]) {
                launch.args.push(here.join(path).into());
                continue;
            }
            launch.args.push(arg.clone());
            for word in text.split(|c: char| c.is_whitespace() || "\"'=:;&|<>()".contains(c)) {
                let first = Path::new(word).components().find(|part| *part != Component::CurDir);
                if let Some(Component::Normal(name)) = first {
                    launch.links.extend(Some(here.join(name)).filter(|target| target.exists()));
                }
            }
        }
        Ok(launch.variable("PYTHONDONTWRITEBYTECODE", "1"))
    }

    /// Links the user's files that the command needs into a run's folder. Nothing is linked under
    /// the name of an output: each run writes its own.
    pub fn link_into(&self, folder: &Path, outputs: &[String]) {
        for target in &self.links {
            if let Some(name) =
                target.file_name().filter(|&name| outputs.iter().all(|output| name != &**output))
            {
                // If the name is taken, it is by the same link or by the input file, and either is
                // right.
                let _ = os::link(target, folder.join(name));
            }
        }
    }

    pub fn command(&self, folder: &Path, hides_secrets: bool) -> Command {
        let mut command = Command::new(&self.program);
        if hides_secrets {
            let names = HARMLESS_VARIABLES.split(' ');
            command.env_clear().envs(names.filter_map(|name| Some((name, env::var_os(name)?))));
        }
        command.args(&self.args).envs(self.variables.iter().cloned()).current_dir(folder);
        // Python would otherwise go through a set of strings in another order on each run.
        command.env("PYTHONHASHSEED", "0");
        command
    }

    /// A value that changes when the arguments do, or when the program's file is replaced.
    pub fn identity(&self) -> Option<impl Hash> {
        let about = self.program.metadata().ok()?;
        Some((&self.program, &self.args, about.len(), about.modified().ok()?))
    }

    /// The error for when it cannot be started.
    pub fn failure(&self) -> impl Fn(io::Error) -> Error {
        |cause| Error::CannotRun(path_name(&self.program), cause)
    }
}
