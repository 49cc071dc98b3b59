//! The tools on this machine as a whole: what they have to read, and whether they have changed.

use std::env;
use std::ffi::OsString;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rayon::prelude::*;

use super::cache;
use super::tool::Tool;
use crate::process::Launch;

/// These name folders in which the tools look for headers and libraries.
const SEARCH_PATHS: [&str; 6] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "LD_LIBRARY_PATH",
    "CLASSPATH",
];
/// What a tool in `PREFIX/bin` needs of `PREFIX`. The rest may be private, as `~/.local/share` and
/// `~/.cargo/credentials.toml` are.
const PARTS_OF_A_PREFIX: [&str; 10] =
    ["bin", "include", "lib", "lib32", "lib64", "libexec", "conf", "jre", "release", "pyvenv.cfg"];
/// Prints the interpreter, and the folders in which it looks for modules.
const ASK_PYTHON: &str = "import sys; \
    sys.stdout.buffer.write('\\n'.join([sys.executable] + sys.path).encode('utf-8', 'replace'))";

pub struct Inventory {
    tools: Vec<Launch>,
    /// Python's real interpreter, behind any launcher.
    interpreter: Option<PathBuf>,
    /// The folders of modules, headers and libraries, such as that of `pip install --user`.
    libraries: Vec<PathBuf>,
}

impl Inventory {
    pub fn take() -> Self {
        let pythons = Tool::PYTHON.find_all().unwrap_or_default();
        let said =
            pythons.into_iter().find_map(|python| output_of(python.args(["-c", ASK_PYTHON])));
        let said = said.unwrap_or_default();
        let mut of_python = said.lines().map(PathBuf::from);
        let interpreter = of_python.next();
        let variables: Vec<OsString> = SEARCH_PATHS.iter().filter_map(env::var_os).collect();
        let libraries = of_python.chain(variables.iter().flat_map(env::split_paths));
        Self {
            tools: Tool::ALL.iter().filter_map(|tool| tool.find().ok()).collect(),
            interpreter,
            libraries: libraries.filter(|folder| folder.is_absolute()).collect(),
        }
    }

    /// What a confined build or run has to read, beside the system's own folders.
    pub fn readable(&self) -> Vec<PathBuf> {
        let home = env::home_dir().unwrap_or_default();
        let programs = self.tools.iter().map(Launch::program).chain(self.interpreter.as_deref());
        let behind_links = programs.flat_map(|it| it.canonicalize().into_iter().chain([it.into()]));
        let rustup = env::var_os("RUSTUP_HOME").map_or(home.join(".rustup"), PathBuf::from);
        let needed = behind_links.flat_map(|program| installation_of(&program, &home));
        let needed = needed.chain(self.libraries.clone()).chain([rustup]).chain(cache::folder());
        needed.filter(|folder| !home.starts_with(folder)).collect()
    }
}

/// A tool may be a wrapper that stays the same while the real one is replaced, so each is also asked
/// for its version. A folder of libraries is modified whenever one is installed or removed.
impl Hash for Inventory {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let version = |tool: &Launch| output_of(tool.clone().args(["--version"]));
        self.tools.iter().for_each(|tool| tool.identity().hash(hasher));
        self.tools.par_iter().map(version).collect::<Vec<_>>().hash(hasher);
        for folder in &self.libraries {
            (folder, folder.metadata().and_then(|about| about.modified()).ok()).hash(hasher);
        }
    }
}

/// What a tool prints, if it succeeds. It sees the environment that a student's program would.
fn output_of(tool: Launch) -> Option<String> {
    let ended = tool.command(Path::new("."), true).stdin(Stdio::null()).output().ok()?;
    ended.status.success().then(|| String::from_utf8_lossy(&ended.stdout).into_owned())
}

/// A program, and the files that were installed with it.
fn installation_of(program: &Path, home: &Path) -> Vec<PathBuf> {
    let prefix = program.ancestors().nth(2).filter(|prefix| !home.starts_with(prefix));
    match program.parent().zip(prefix) {
        // A version manager such as pyenv has a folder to itself.
        Some((folder, prefix)) if folder.ends_with("shims") => vec![prefix.into()],
        Some((folder, prefix)) if folder.ends_with("bin") => {
            // GCC keeps a part of itself under the name of its target, such as `x86_64-linux-gnu`.
            let entries = prefix.read_dir().into_iter().flatten().flatten();
            let targets = entries.filter(|it| it.file_name().to_string_lossy().contains("-linux-"));
            let parts = PARTS_OF_A_PREFIX.iter().map(|part| prefix.join(part));
            parts.chain(targets.map(|target| target.path())).collect()
        }
        _ => vec![program.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tool_in_the_home_folder_opens_only_its_own_parts() {
        let opens = |program: &str, file: &str| {
            let home = Path::new("/no/home");
            let folders = installation_of(&home.join(program), home);
            folders.iter().any(|folder| home.join(file).starts_with(folder))
        };
        assert!(opens(".local/bin/gcc", ".local/lib/gcc/cc1"));
        assert!(!opens(".local/bin/gcc", ".local/share/keyrings/login"));
        assert!(!opens(".cargo/bin/rustc", ".cargo/credentials.toml"));
        assert!(opens(".pyenv/shims/python3", ".pyenv/versions/3.12/bin/python3"));
        assert!(opens("bin/cc", "bin/cc") && !opens("bin/cc", "lib/notes"));
    }
}
