//! `cargo bench --bench patches`: how often `check --patch` mends a program with a natural bug, of
//! those that were kept out of the tuning. See `docs/patching.md`.
//!
//! `-- FOLDER` measures the programs in another folder with a `bugs.tsv`. `-- N [FILE...]` makes N
//! mutants of each right program instead.

#[path = "../../tests/support/bugs.rs"]
mod bugs;
mod mutate;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

/// A natural bug counts as mended only if check and search together take no longer than this.
const MOST_SECONDS: f64 = 30.0;
/// A patched program is judged again, on dungeons that neither the search nor its proof has seen.
const SECOND_OPINION: [&str; 2] = ["--seed=1215", "--cases=1000"];

fn check(source: &Path, flags: &[&str]) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command.args(["check", "--json"]).args(flags).arg(source).output().unwrap();
    serde_json::from_slice(&output.stdout).expect("it needs gcc, g++, Python and Java")
}

fn holds(source: &Path, patch: &str, flags: &[&str]) -> bool {
    let file = source.with_extension("patch");
    fs::write(&file, patch).unwrap();
    let applied =
        Command::new("patch").arg("-s").args([source, &file]).status().expect("it needs `patch`");
    applied.success() && check(source, &[&SECOND_OPINION, flags].concat())["verdict"] == "AC"
}

/// Mutants that are still right, or do not compile, are not counted.
fn measure_mutants(program: &Path, mutants: usize) {
    let (text, name) = (fs::read_to_string(program).unwrap(), program.file_name().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (source, random) =
        (folder.path().join(name), &mut ChaCha8Rng::seed_from_u64(text.len() as u64));
    let (mut seconds, mut mended, mut false_fixes) = (Vec::new(), 0, 0);
    while seconds.len() < mutants {
        let mutant = mutate::mutant(&text, random);
        fs::write(&source, &mutant).unwrap();
        let started = Instant::now();
        let report = check(&source, &["--patch"]);
        if report["verdict"] == "AC" || report["verdict"] == "CE" {
            continue;
        }
        seconds.push(started.elapsed().as_secs_f64());
        match report["patch"].as_str() {
            Some(patch) if holds(&source, patch, &[]) => mended += 1,
            patch => {
                false_fixes += usize::from(patch.is_some());
                let changed =
                    text.lines().zip(mutant.lines()).find(|(right, wrong)| right != wrong);
                eprintln!("not mended: {changed:#?} {}", patch.unwrap_or_default());
            }
        }
    }
    seconds.sort_by(f64::total_cmp);
    let median = seconds[seconds.len() / 2];
    println!("| {} | {mended} of {mutants} | {false_fixes} | {median:.1} s |", name.display());
}

/// Prints each patch too, since only a reader can tell a correction from a trick.
fn measure_natural_bugs(folder: &str) {
    let bugs = bugs::listed_in(folder);
    let (mut mended, mut in_time, mut false_fixes) = (0, 0, 0);
    for bug in &bugs {
        let (copies, flags) = (tempfile::tempdir().unwrap(), Vec::from_iter(bug.flags()));
        let source = copies.path().join(bug.path.file_name().unwrap());
        fs::copy(&bug.path, &source).unwrap();
        let started = Instant::now();
        let report = check(&source, &[&["--patch"], &flags[..]].concat());
        let (seconds, patch) = (started.elapsed().as_secs_f64(), report["patch"].as_str());
        eprintln!("{}: {seconds:.1} s\n{}", bug.path.display(), patch.unwrap_or_default());
        let Some(patch) = patch else { continue };
        let mut lines = report["lines"].as_array().unwrap().iter();
        let is_at_the_bug = lines.any(|line| bug.is_near(line.as_u64().unwrap()));
        let is_right = holds(&source, patch, &flags);
        false_fixes += usize::from(!is_right);
        mended += usize::from(is_right);
        in_time += usize::from(is_right && is_at_the_bug && seconds <= MOST_SECONDS);
    }
    println!("| of {} programs | |\n|---|--:|\n| mended | {mended} |", bugs.len());
    println!(
        "| within {MOST_SECONDS} s, at the bug's own lines | {in_time} |\n| false fixes | {false_fixes} |"
    );
}

fn main() {
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    let first = args.next().unwrap_or("tests/data/bugs/held-out".into());
    let Ok(mutants) = first.parse() else { return measure_natural_bugs(&first) };
    let mut programs: Vec<PathBuf> = args.map(PathBuf::from).collect();
    if programs.is_empty() {
        programs = fs::read_dir("benches/patches/right")
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        programs.sort();
    }
    println!("| program | mended | false fixes | median |\n|---|--:|--:|--:|");
    programs.iter().for_each(|program| measure_mutants(program, mutants));
}
