//! `cargo bench --bench compare`: whole processes, side by side, on seeded workloads. See `docs/performance.md`.
//!
//! `-- NAME...` runs only those workloads, or files of dungeons with those names.

#[path = "../../tests/support/maps.rs"]
mod maps;
#[path = "../../tests/support/oracle.rs"]
mod oracle;

use std::collections::VecDeque;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, io};

use maps::{cave, maze, seeded};
use oracle::Puzzle;

const WORKLOADS: [&str; 7] =
    ["caves-20", "caves-64", "caves-200", "mazes-63", "mazes-127", "hard-20", "one-20"];

fn workload(name: &str) -> String {
    let rng = &mut seeded(1);
    let mut caves = |count, side| (0..count).map(|_| cave(rng, side, side).to_string()).collect();
    match name {
        "caves-20" => caves(20_000, 20),
        "caves-64" => caves(200, 64),
        "caves-200" => caves(6, 200),
        "one-20" => caves(1, 20),
        "mazes-127" => (0..10).map(|_| maze(rng, 127).to_string()).collect(),
        "mazes-63" => (0..40).map(|_| maze(rng, 63).to_string()).collect(),
        "hard-20" => include_str!("hard-20.in").repeat(500),
        file => fs::read_to_string(file).expect("the name of a workload or of a file"),
    }
}

/// Breadth-first search with a queue and a table of seen pairs.
fn textbook(puzzle: &Puzzle) -> Option<u32> {
    let cells = puzzle.map.len();
    let mut seen = vec![0u64; (cells * cells).div_ceil(64)];
    let mut queue = VecDeque::from([(puzzle.start(), 0)]);
    while let Some((pair, steps)) = queue.pop_front() {
        for next in puzzle.successors(pair) {
            let Some((paris, helen)) = next else { return Some(steps + 1) };
            let index = paris as usize * cells + helen as usize;
            if seen[index / 64] >> (index % 64) & 1 == 0 {
                seen[index / 64] |= 1 << (index % 64);
                queue.push_back(((paris, helen), steps + 1));
            }
        }
    }
    None
}

fn answer_stdin(solve: impl Fn(&Puzzle) -> Option<u32>) {
    let line = |steps: Option<u32>| steps.map_or("Impossible\n".into(), |n| format!("{n}\n"));
    let text = io::read_to_string(io::stdin()).unwrap();
    print!("{}", Puzzle::read_all(&text).map(|puzzle| line(solve(&puzzle))).collect::<String>());
}

struct Contender {
    name: &'static str,
    command: Command,
    runs: Vec<Duration>,
}

fn contenders(baseline: Option<&Path>) -> Vec<Contender> {
    let contender = |name, program: &Path, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args);
        Contender { name, command, runs: Vec::new() }
    };
    let (ours, this) = (Path::new(env!("CARGO_BIN_EXE_dungeon")), env::current_exe().unwrap());
    let mut all = vec![
        contender("dungeon", ours, &["--max-steps=none", "--jobs=1"]),
        contender("--jobs 2", ours, &["--max-steps=none", "--jobs=2"]),
        contender("--route", ours, &["--max-steps=none", "--jobs=1", "--route"]),
        contender("textbook", &this, &["--as-textbook"]),
        contender("pathfinding", &this, &["--as-pathfinding"]),
    ];
    let before = env::var_os("DUNGEON_BEFORE");
    all.extend(
        before
            .map(|binary| contender("before", binary.as_ref(), &["--max-steps=none", "--jobs=1"])),
    );
    all.extend(baseline.map(|program| contender("baseline.cpp", program, &["0"])));
    all
}

/// Runs the contenders in turn, each until it has had 3 s or 50 runs, and checks their answers.
fn race(contenders: &mut [Contender], input: &Path) {
    let mut expected = None;
    for _ in 0..50 {
        for Contender { name, command, runs } in contenders.iter_mut() {
            if runs.iter().sum::<Duration>() > Duration::from_secs(3) {
                continue;
            }
            let started = Instant::now();
            let output = command.stdin(File::open(input).unwrap()).output().unwrap();
            runs.push(started.elapsed());
            let text = String::from_utf8(output.stdout).unwrap();
            let answers: Vec<_> =
                text.lines().map(|l| l.split(' ').take(1).collect::<String>()).collect();
            assert!(output.status.success(), "{name} failed");
            assert!(*expected.get_or_insert(answers.clone()) == answers, "{name} disagrees");
        }
    }
}

fn compare(workloads: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let (input, baseline) = (folder.path().join("input"), folder.path().join("baseline"));
    let mut compiler = Command::new("g++");
    compiler.args(["-O2", "benches/compare/baseline.cpp", "-o"]).arg(&baseline);
    let baseline = compiler.status().is_ok_and(|status| status.success()).then_some(&*baseline);

    println!("Median wall time of `dungeon --jobs 1`, and each other time as a multiple of it.\n");
    let names: Vec<_> = contenders(baseline).iter().map(|contender| contender.name).collect();
    println!("| workload | {} |\n|---{}|", names.join(" | "), "|--:".repeat(names.len()));
    for &name in workloads {
        fs::write(&input, workload(name)).unwrap();
        let mut contenders = contenders(baseline);
        // There, its hash map of states outgrows most machines.
        let skipped = if ["caves-200", "mazes-127"].contains(&name) { "pathfinding" } else { "" };
        contenders.retain(|contender| contender.name != skipped);
        race(&mut contenders, &input);
        let median = |name: &str| {
            let mut runs = contenders.iter().find(|contender| contender.name == name)?.runs.clone();
            runs.sort();
            Some(runs[runs.len() / 2].as_secs_f64())
        };
        let ours = median("dungeon").unwrap();
        let ratio =
            |name: &&str| median(name).map_or("–".into(), |s| format!("{:.2}×", s / ours));
        let ratios: Vec<_> = names[1..].iter().map(ratio).collect();
        println!("| {name} | {:.1} ms | {} |", ours * 1e3, ratios.join(" | "));
    }
}

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match &args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["--as-textbook"] => answer_stdin(textbook),
        ["--as-pathfinding"] => answer_stdin(|puzzle| puzzle.fewest_steps()),
        [] => compare(&WORKLOADS),
        names => compare(names),
    }
}
