//! `cargo bench --bench checks`: how long people wait for `check` and `grade`. See
//! `docs/performance.md`.
//!
//! If `DUNGEON_BEFORE` names another build of `dungeon`, the two run in turn. `-- WORD` runs only the
//! tables whose names are given: `check`, `patch` or `grade`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::Value;
use tempfile::TempDir;

const RUNS: usize = 3;
const BUGS: &str = "tests/data/bugs/tuning";
const RIGHT: [&str; 4] = [
    "benches/patches/right/arrays.c",
    "benches/patches/right/contest.cpp",
    "benches/patches/right/deque.py",
    "benches/patches/right/Nodes.java",
];
const WRONG: [&str; 4] =
    ["break-at-lava.c", "pasted-west.cpp", "half-restored.py", "AlwaysFloor.java"];
/// The class has this many wrong programs, and then the right ones, each handed in twice.
const WRONG_STUDENTS: usize = 16;

/// One build of `dungeon`, with a cache of its own.
struct Contender {
    binary: PathBuf,
    cache: TempDir,
}

impl Contender {
    fn new(binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), cache: TempDir::new().unwrap() }
    }

    /// The seconds that it takes, and what the two builds have to agree on.
    fn run(&self, args: &[&str], path: &Path) -> (f64, Value) {
        let mut command = Command::new(&self.binary);
        command.args(args).arg("--json").arg(path).env("DUNGEON_CACHE", self.cache.path());
        let started = Instant::now();
        let output = command.output().unwrap();
        let seconds = started.elapsed().as_secs_f64();
        let report: Value =
            serde_json::from_slice(&output.stdout).expect("it needs gcc, g++, Python and Java");
        let outcome = match report["students"].as_array() {
            Some(students) => students.iter().map(|student| student["score"].clone()).collect(),
            None => Value::from([report["verdict"].clone(), report["patch"].is_string().into()]),
        };
        (seconds, outcome)
    }
}

/// Prints the median time of each contender, and how many times as fast the first is.
fn row(title: &str, contenders: &[Contender], runs: usize, args: &[&str], path: &Path) -> f64 {
    let (mut times, mut outcomes) = (vec![Vec::new(); contenders.len()], Vec::new());
    for _ in 0..runs {
        for (contender, times) in contenders.iter().zip(&mut times) {
            let (seconds, outcome) = contender.run(args, path);
            times.push(seconds);
            outcomes.push(outcome);
        }
    }
    assert!(outcomes.iter().all(|outcome| *outcome == outcomes[0]), "{title}: {outcomes:?}");
    let medians: Vec<_> = times.into_iter().map(median).collect();
    let compared = medians.get(1).map_or("– | –".into(), |before| {
        format!("{before:.1} s | {:.2}×", before / medians[0])
    });
    println!("| {title} | {:.1} s | {compared} |", medians[0]);
    medians[0]
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn grade(contenders: &[Contender]) {
    let folder = TempDir::new().unwrap();
    let (class, marks) = (folder.path().join("class"), folder.path().join("marks"));
    let mut wrong: Vec<_> =
        fs::read_dir(BUGS).unwrap().map(|entry| entry.unwrap().path()).collect();
    wrong.retain(|path| name(path) != "bugs.tsv");
    wrong.sort();
    let chosen = wrong.iter().step_by(wrong.len() / WRONG_STUDENTS).take(WRONG_STUDENTS).cloned();
    let programs: Vec<_> =
        chosen.chain([RIGHT, RIGHT].concat().into_iter().map(PathBuf::from)).collect();
    let copy_of =
        |student: usize| class.join(format!("student-{student:02}")).join(name(&programs[student]));
    for (student, program) in programs.iter().enumerate() {
        fs::create_dir_all(copy_of(student).parent().unwrap()).unwrap();
        fs::copy(program, copy_of(student)).unwrap();
    }
    let args = ["grade", "--force", "-o", marks.to_str().unwrap()];
    let first = row(&format!("`grade`, {} students", programs.len()), contenders, 1, &args, &class);
    let again = |title: &str| {
        let (seconds, _) = contenders[0].run(&args, &class);
        println!(
            "| `grade` again, {title} | {seconds:.1} s | {first:.1} s | {:.2}× |",
            first / seconds
        );
    };
    again("nothing changed");
    let late = copy_of(WRONG_STUDENTS);
    fs::write(&late, fs::read_to_string(&late).unwrap() + "\n").unwrap();
    again("one student changed");
}

fn main() {
    let mut contenders = vec![Contender::new(env!("CARGO_BIN_EXE_dungeon"))];
    contenders.extend(env::var_os("DUNGEON_BEFORE").map(Contender::new));
    let wanted: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let is_wanted = |table: &str| wanted.is_empty() || wanted.iter().any(|word| word == table);
    let mut wrong = WRONG.map(|file| Path::new(BUGS).join(file)).to_vec();
    wrong.push("examples/attempt.cpp".into());

    println!("| | now | before | speed-up |\n|---|--:|--:|--:|");
    // Headers are precompiled when they are met for the second time, which the median leaves out.
    for source in RIGHT.map(PathBuf::from).iter().chain(&wrong).filter(|_| is_wanted("check")) {
        row(&format!("`check {}`", name(source)), &contenders, RUNS + 2, &["check"], source);
    }
    for source in wrong.iter().filter(|_| is_wanted("patch")) {
        row(
            &format!("`check --patch {}`", name(source)),
            &contenders,
            RUNS,
            &["check", "--patch"],
            source,
        );
    }
    if is_wanted("grade") {
        grade(&contenders);
    }
}
