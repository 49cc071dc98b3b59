use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::command::{BINARY, SAMPLE, dungeon, files_in};
use crate::maps::{cave, maze, seeded};

const WALLED: &str = "3 5 ##### #P#H# ##### SNEW\n";

#[test]
fn known_cases_get_their_answers() {
    let files = files_in("tests/data/cases");
    let with = |ending| files.iter().filter(move |file| file.extension().unwrap() == ending);
    let answers: String = with("ans").map(|file| fs::read_to_string(file).unwrap()).collect();
    assert_eq!(answers.lines().count(), 11);
    assert_eq!(dungeon(&with("in").collect::<Vec<_>>(), "").exits(0), answers);
}

#[test]
fn typed_input_answers_as_the_sample_does() {
    assert_eq!(
        dungeon(&files_in("tests/data/typed-input/same-as-sample"), "").exits(0),
        "5\n".repeat(21)
    );
    let titled = dungeon(&["solve"], &format!("Sample\x1b[2J\n{SAMPLE}"));
    assert_eq!(titled.stderr, "note: <stdin>:1: skipped, not part of a dungeon: Sample\\x1b[2J\n");
}

#[test]
fn refused_input_names_its_place_and_cause() {
    let causes = [
        "1:1: this looks like a case count",
        "1:1: the input holds no dungeon",
        "1:1: the lines are numbered",
        "7:1: the magnet repeats S and lacks E",
        "1:1: a row is missing",
        "1:1: the map has no Helen",
        "6:6: no magnet",
        "4:1: the border is open",
        "10:6: the dungeon is cut off",
        "3:5: row 2 is too short",
        "4:5: row 3 is too short",
        "1:1: the size is transposed: the header says 4 rows of 3, the map is 3 rows of 4",
        "1:1: the map is too large",
        "5:4: the map has two Paris",
        "4:3: unknown cell '*'",
    ];
    let files = files_in("tests/data/typed-input/refused");
    assert_eq!(files.len(), causes.len());
    for (file, cause) in files.iter().zip(causes) {
        let ran = dungeon(&[file], "");
        ran.is_refused_for(&format!("{}:{cause}", file.display()));
        assert_eq!(ran.stdout, if cause.contains("cut off") { "5\n" } else { "" });
    }
}

#[test]
fn routes_and_json() {
    let input = format!("{SAMPLE}{WALLED}3 4 #### #PH# #### NSEW");
    assert_eq!(dungeon(&["--route"], &input).exits(0), "5 NNWWS\nImpossible\n1 E\n");
    assert_eq!(
        dungeon(&["solve", "--json", "-"], &input).exits(0),
        r#"{"steps":5,"route":"NNWWS","meeting":"same-cell"}
{"steps":null,"route":null,"meeting":null}
{"steps":1,"route":"E","meeting":"exchange"}
"#
    );
}

#[test]
fn the_step_limit_can_be_moved_or_lifted() {
    for (limit, answer) in [("256", "Impossible\n"), ("257", "257\n"), ("none", "257\n")] {
        let args = ["--max-steps", limit, "tests/data/cases/steps-257.in"];
        assert_eq!(dungeon(&args, "").exits(0), answer);
    }
}

#[test]
fn bad_usage_is_explained() {
    dungeon(&["--max-steps", "many"], "").is_refused_for("a number of steps, or `none`");
    dungeon(&["--jobs", "0"], "").is_refused_for("from 1 to 1024");
    dungeon(&["missing.in"], "").is_refused_for("cannot read missing.in");
    dungeon(&["docs"], "").is_refused_for("cannot read docs");
    assert!(dungeon(&["--help"], "").exits(0).contains("#H..#"));
    assert!(dungeon(&["completions", "bash"], "").exits(0).contains("--max-steps"));
}

#[test]
fn threads_keep_the_order_and_the_answers_before_an_error() {
    let mut rng = seeded(1);
    let caves: String = (0..600).map(|n| cave(&mut rng, 5 + n % 60, 30).to_string()).collect();
    let [one, four] =
        ["1", "4"].map(|jobs| dungeon(&["--route", "-j", jobs], &format!("{caves}?")));
    assert_eq!((one.code, one.stdout.lines().count()), (2, 600));
    assert_eq!((one.code, one.stdout, one.stderr), (four.code, four.stdout, four.stderr));
}

#[test]
fn the_memory_limit_is_an_error_and_does_not_depend_on_threads() {
    let input = format!("{SAMPLE}{}{SAMPLE}", maze(&mut seeded(4), 101));
    let run =
        |memory, jobs| dungeon(&["--max-steps=none", "--max-memory", memory, "-j", jobs], &input);
    let refused = run("100K", "4");
    refused.is_refused_for("dungeon 2: the search needs more memory");
    assert_eq!(refused.stdout, "5\n");
    assert_eq!(run("20M", "200").exits(0), run("2G", "1").exits(0));
}

#[test]
fn each_dungeon_is_answered_before_the_next_is_sent_and_a_closed_pipe_is_quiet() {
    let mut command = Command::new(BINARY);
    command.args(["-j", "2"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // The large one starts the threads.
    for text in [SAMPLE, WALLED, &cave(&mut seeded(1), 70, 70).to_string(), SAMPLE, WALLED] {
        stdin.write_all(text.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap() + "\n", dungeon(&["solve"], text).exits(0));
    }
    drop(answers);
    stdin.write_all(SAMPLE.as_bytes()).unwrap();
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
