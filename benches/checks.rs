//! `cargo bench --bench checks`: how long people wait for `check`. See `docs/performance.md`.
//!
//! If `DUNGEON_BEFORE` names another build of `dungeon`, the two run in turn.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;

const RUNS: usize = 3;
const CPP: &str = include_str!("../src/bin/dungeon/package/assets/solution.cpp");

/// The name of its file, and its source.
fn programs() -> [(&'static str, String); 6] {
    let all_headers = "#include <bits/stdc++.h>";
    [
        ("right.py", include_str!("../tests/toolchains/programs/solution.py").into()),
        ("right.java", include_str!("../tests/toolchains/programs/Solution.java").into()),
        ("mark-on-pop.cpp", format!("#define MARK_ON_POP\n{CPP}")),
        ("attempt.cpp", include_str!("../examples/attempt.cpp").into()),
        ("wrong-all-headers.cpp", format!("{all_headers}\n#define SWAP_AFTER_SEEN\n{CPP}")),
        ("right-all-headers.cpp", format!("{all_headers}\n{CPP}")),
    ]
}

/// The seconds that it takes, and whether it accepts.
fn check(dungeon: &Path, source: &Path, cache: &Path) -> (f64, bool) {
    let mut command = Command::new(dungeon);
    command.args(["check", "--json"]).arg(source).env("DUNGEON_CACHE", cache);
    let started = Instant::now();
    let output = command.output().unwrap();
    let report: Value =
        serde_json::from_slice(&output.stdout).expect("it needs g++, Python and Java");
    (started.elapsed().as_secs_f64(), report["verdict"] == "AC")
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn main() {
    let (ours, before) = (Path::new(env!("CARGO_BIN_EXE_dungeon")), env::var_os("DUNGEON_BEFORE"));
    let wanted: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let folder = tempfile::tempdir().unwrap();
    let (cache, no_cache) = (folder.path(), Path::new("off"));
    println!("| program | no cache | with the cache | before | speed-up |\n|---|--:|--:|--:|--:|");
    for (name, text) in programs() {
        if !wanted.is_empty() && !wanted.iter().any(|chosen| chosen == name) {
            continue;
        }
        let source = folder.path().join(name);
        fs::write(&source, text).unwrap();
        // Headers are precompiled when they are met for the second time.
        for _ in 0..2 {
            check(ours, &source, cache);
        }
        let mut contenders = vec![(ours, no_cache, Vec::new()), (ours, cache, Vec::new())];
        contenders.extend(before.iter().map(|binary| (Path::new(binary), no_cache, Vec::new())));
        for _ in 0..RUNS {
            for (dungeon, cache, times) in &mut contenders {
                let (seconds, is_accepted) = check(dungeon, &source, cache);
                assert_eq!(is_accepted, name.starts_with("right"), "{name}");
                times.push(seconds);
            }
        }
        let medians: Vec<f64> = contenders.into_iter().map(|(.., times)| median(times)).collect();
        let (cold, warm) = (medians[0], medians[1]);
        let compared = medians.get(2).map_or("– | –".into(), |before| {
            format!("{before:.1} s | {:.1}× to {:.1}×", before / cold, before / warm)
        });
        println!("| {name} | {cold:.1} s | {warm:.1} s | {compared} |");
    }
}
