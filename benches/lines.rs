//! `cargo bench --bench lines`: how often `check` points at the line of a natural bug, on the
//! programs that were kept out of the tuning. See `docs/watching.md`.
//!
//! `-- FOLDER` measures the programs in another folder with a `bugs.tsv`.

#[path = "../tests/support/bugs.rs"]
mod bugs;

use std::env;
use std::process::Command;

use bugs::Bug;
use serde_json::Value;

struct Outcome {
    is_state_found: bool,
    has_an_account: bool,
    /// For each line that is given, whether it is at the bug.
    hits: Vec<bool>,
}

fn check(bug: &Bug) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command
        .args(["check", "--json", "--verbose"])
        .args(bug.flags())
        .arg(&bug.path)
        .output()
        .unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).expect("it needs gcc, g++, Python and Java");
    let (failure, name) = (&report["failures"][0], bug.path.file_name().unwrap().display());
    let lines = failure["suspects"].as_array().expect("the program has a bug");
    eprintln!(
        "{name}: {} at {}, for a bug at {:?}",
        failure["divergence"]["kind"], failure["suspects"], bug.lines
    );
    Outcome {
        is_state_found: String::from_utf8_lossy(&output.stderr).contains("watch: the state is in"),
        has_an_account: !failure["divergence"].is_null(),
        hits: lines.iter().map(|line| bug.is_near(line.as_u64().unwrap())).collect(),
    }
}

fn main() {
    let folder = env::args().skip(1).find(|arg| arg != "--bench");
    let bugs = bugs::listed_in(folder.as_deref().unwrap_or("tests/data/bugs/held-out"));
    let outcomes: Vec<_> = bugs.iter().map(check).collect();
    let row = |title: &str, holds: fn(&Outcome) -> bool| {
        println!("| {title} | {} |", outcomes.iter().filter(|outcome| holds(outcome)).count());
    };
    println!("| of {} programs | |\n|---|--:|", outcomes.len());
    row("state found", |outcome| outcome.is_state_found);
    row("wrong step shown", |outcome| outcome.has_an_account);
    row("first line right", |outcome| outcome.hits.first() == Some(&true));
    row("any of three right", |outcome| outcome.hits.contains(&true));
    row("only wrong lines", |outcome| !outcome.hits.is_empty() && !outcome.hits.contains(&true));
}
