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
/// `check` is timed on one in this many of the wrong programs.
const ONE_IN: usize = 7;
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

    /// Drops the results that `grade` has kept, if there are any.
    fn forget_marks(&self) {
        let _ = fs::remove_dir_all(self.cache.path().join("dungeon-marks"));
    }

    /// The seconds that it takes, and its report.
    fn run(&self, args: &[&str], path: &Path) -> (f64, Value) {
        let mut command = Command::new(&self.binary);
        command.args(args).arg("--json").arg(path).env("DUNGEON_CACHE", self.cache.path());
        let started = Instant::now();
        let output = command.output().unwrap();
        let seconds = started.elapsed().as_secs_f64();
        let report = serde_json::from_slice(&output.stdout);
        (seconds, report.expect("it needs gcc, g++, Python and Java"))
    }
}

/// The median time of each contender.
struct Timing {
    seconds: Vec<f64>,
    is_always_mended: bool,
}

/// Runs the contenders in turn, and checks that they give the same verdicts and marks.
fn time(contenders: &[Contender], runs: usize, args: &[&str], path: &Path) -> Timing {
    let (mut times, mut reports) = (vec![Vec::new(); contenders.len()], Vec::new());
    for _ in 0..runs {
        for (contender, times) in contenders.iter().zip(&mut times) {
            contender.forget_marks();
            let (seconds, report) = contender.run(args, path);
            times.push(seconds);
            reports.push(report);
        }
    }
    let outcome = |report: &Value| match report["students"].as_array() {
        Some(students) => students.iter().map(|student| student["score"].clone()).collect(),
        None => report["verdict"].clone(),
    };
    let outcomes: Vec<_> = reports.iter().map(outcome).collect();
    assert!(outcomes.iter().all(|one| *one == outcomes[0]), "{}: {outcomes:?}", name(path));
    let seconds = times.into_iter().map(median).collect();
    eprintln!("{} {}: {seconds:.2?}", args.join(" "), name(path));
    Timing { seconds, is_always_mended: reports.iter().all(|report| report["patch"].is_string()) }
}

fn median(mut seconds: Vec<f64>) -> f64 {
    seconds.sort_by(f64::total_cmp);
    seconds[seconds.len() / 2]
}

/// Prints the geometric mean of each contender's times, and how many times as fast the first is.
fn row(title: &str, timings: &[&Timing]) {
    let mean = |contender: usize| {
        let logarithms = timings.iter().map(|timing| Some(timing.seconds.get(contender)?.ln()));
        Some((logarithms.sum::<Option<f64>>()? / timings.len() as f64).exp())
    };
    let Some(now) = mean(0).filter(|_| !timings.is_empty()) else { return };
    let compared = mean(1)
        .map_or("– | –".into(), |before| format!("{before:.1} s | {:.2}×", before / now));
    println!("| {title} | {} | {now:.1} s | {compared} |", timings.len());
}

fn rows_by_language(title: &str, timings: &[(&PathBuf, Timing)]) {
    for (language, extension) in [("C", "c"), ("C++", "cpp"), ("Python", "py"), ("Java", "java")] {
        let own = timings.iter().filter(|(path, _)| path.extension().unwrap() == extension);
        row(&format!("{title}, {language}"), &own.map(|(_, timing)| timing).collect::<Vec<_>>());
    }
    row(&format!("{title}, all"), &timings.iter().map(|(_, timing)| timing).collect::<Vec<_>>());
}

fn wrong_programs() -> Vec<PathBuf> {
    let mut wrong: Vec<_> =
        fs::read_dir(BUGS).unwrap().map(|entry| entry.unwrap().path()).collect();
    wrong.retain(|path| name(path) != "bugs.tsv");
    wrong.sort();
    wrong
}

fn name(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap()
}

fn grade(contenders: &[Contender]) {
    let folder = TempDir::new().unwrap();
    let (class, marks) = (folder.path().join("class"), folder.path().join("marks"));
    let wrong = wrong_programs();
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
    let first = time(contenders, RUNS, &args, &class);
    row(&format!("`grade`, {} students", programs.len()), &[&first]);
    let again = |title: &str| {
        let seconds = vec![contenders[0].run(&args, &class).0, first.seconds[0]];
        row(&format!("`grade` again, {title}"), &[&Timing { seconds, ..first }]);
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
    let right = RIGHT.map(PathBuf::from);
    let mut wrong: Vec<_> = wrong_programs().into_iter().step_by(ONE_IN).collect();
    wrong.push("examples/attempt.cpp".into());
    // Headers are precompiled when they are met for the second time, which is not to be timed.
    let warm_up = |source: &Path| {
        if source.extension().unwrap() == "cpp" {
            time(&contenders, 2, &["check", "--cases=0"], source);
        }
    };

    println!("| | inputs | now | before | speed-up |\n|---|--:|--:|--:|--:|");
    if is_wanted("check") {
        for (title, sources) in [("`check`, right", &right[..]), ("`check`, wrong", &wrong)] {
            let timings = sources.iter().map(|source| {
                warm_up(source);
                (source, time(&contenders, RUNS, &["check"], source))
            });
            rows_by_language(title, &timings.collect::<Vec<_>>());
        }
    }
    if is_wanted("patch") {
        let timings = wrong.iter().map(|source| {
            warm_up(source);
            (source, time(&contenders, 1, &["check", "--patch"], source))
        });
        let mended = timings.filter(|(_, timing)| timing.is_always_mended);
        rows_by_language("`check --patch`", &mended.collect::<Vec<_>>());
    }
    if is_wanted("grade") {
        grade(&contenders);
    }
}
