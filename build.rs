//! Gives `--version` the commit that a release build is made from.

use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let commit = commit().map(|hash| format!(" ({hash})")).unwrap_or_default();
    println!("cargo::rustc-env=DUNGEON_VERSION={}{commit}", env!("CARGO_PKG_VERSION"));
}

/// A debug build goes without, since each commit would otherwise rebuild it. So does a copy of
/// the source that is no clone, which may lie inside someone else's repository.
fn commit() -> Option<String> {
    if env::var("PROFILE").ok()? != "release" || !Path::new(".git").exists() {
        return None;
    }
    let reflog =
        git(&["rev-parse", "--git-path", "logs/HEAD"]).filter(|file| Path::new(file).exists());
    reflog.inspect(|file| println!("cargo::rerun-if-changed={file}"));
    git(&["rev-parse", "--short", "HEAD"])
}

fn git(args: &[&str]) -> Option<String> {
    let output =
        Command::new("git").args(args).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}
