//! Running the binary.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

pub const BINARY: &str = env!("CARGO_BIN_EXE_dungeon");
const CACHE: &str = env!("CARGO_TARGET_TMPDIR");
pub const SAMPLE: &str = include_str!("../../examples/sample.in");

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn dungeon(args: &[impl AsRef<OsStr>], stdin: &str) -> Ran {
    dungeon_in(Path::new("."), args, stdin)
}

pub fn dungeon_in(folder: &Path, args: &[impl AsRef<OsStr>], stdin: &str) -> Ran {
    dungeon_with(&[], folder, args, stdin)
}

/// The same, with more environment variables.
pub fn dungeon_with(
    variables: &[(&str, &str)],
    folder: &Path,
    args: &[impl AsRef<OsStr>],
    stdin: &str,
) -> Ran {
    let mut command = assert_cmd::Command::new(BINARY);
    command
        .current_dir(folder)
        .envs([("COLUMNS", "80"), ("DUNGEON_LANG", "en"), ("DUNGEON_CACHE", CACHE)])
        .envs(variables.iter().copied())
        .env_remove("CLICOLOR_FORCE");
    let output = command.args(args).write_stdin(stdin).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        code: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Ran {
    /// The output, given that the exit code is `code`.
    #[track_caller]
    pub fn exits(self, code: i32) -> String {
        assert_eq!(self.code, code, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    #[track_caller]
    pub fn is_refused_for(&self, cause: &str) {
        assert!(self.code == 2 && self.stderr.contains(cause), "expected {cause:?} in {self:#?}");
    }
}

pub fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    files
}

/// The report of a check that looks for no line, which most tests do not need.
pub fn check(files: &[(&str, &[u8])], args: &[&str]) -> serde_json::Value {
    check_with_lines(files, &[&["--quick"], args].concat())
}

/// Writes `files` to a new folder, and runs `dungeon check --json` there.
pub fn check_with_lines(files: &[(&str, &[u8])], args: &[&str]) -> serde_json::Value {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    let ran = dungeon_in(folder.path(), &[&["check", "--json"], args].concat(), "");
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).expect(&ran.stderr);
    assert_eq!(ran.code, i32::from(report["verdict"] != "AC"));
    assert_eq!(files_in(&folder).len(), files.len(), "the check left files behind");
    report
}
