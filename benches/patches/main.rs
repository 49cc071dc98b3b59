//! `cargo bench --bench patches`: how often `check --patch` mends a program that is one edit from
//! right. See `docs/patching.md`.
//!
//! `-- N FILE...` makes N mutants of each of those right programs.

mod mutate;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

const MUTANTS: usize = 10;
/// A patched program is judged again, on dungeons that neither the search nor its proof has seen.
const SECOND_OPINION: [&str; 2] = ["--seed=1215", "--cases=1000"];

fn check(source: &Path, flags: &[&str]) -> Value {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dungeon"));
    let output = command.args(["check", "--json"]).args(flags).arg(source).output().unwrap();
    serde_json::from_slice(&output.stdout).expect("it needs gcc, g++, Python and Java")
}

fn holds(source: &Path, patch: &str) -> bool {
    let file = source.with_extension("patch");
    fs::write(&file, patch).unwrap();
    let applied =
        Command::new("patch").arg("-s").args([source, &file]).status().expect("it needs `patch`");
    applied.success() && check(source, &SECOND_OPINION)["verdict"] == "AC"
}

/// Mutants that are still right, or do not compile, are not counted.
fn measure(program: &Path, mutants: usize) {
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
            Some(patch) if holds(&source, patch) => mended += 1,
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

fn main() {
    let mut args = env::args().skip(1).filter(|arg| arg != "--bench");
    let mutants = args.next().map_or(MUTANTS, |count| count.parse().expect("a number of mutants"));
    let mut programs: Vec<PathBuf> = args.map(PathBuf::from).collect();
    if programs.is_empty() {
        programs = fs::read_dir("benches/patches/right")
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        programs.sort();
    }
    println!("| program | mended | false fixes | median |\n|---|--:|--:|--:|");
    programs.iter().for_each(|program| measure(program, mutants));
}
