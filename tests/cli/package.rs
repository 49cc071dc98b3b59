use std::fs;
use std::path::Path;

use crate::command::{Ran, SAMPLE, dungeon, dungeon_in, files_in};

#[test]
fn flat_data_is_valid_and_answered() {
    let folder = tempfile::tempdir().unwrap();
    let table = dungeon_in(folder.path(), &["package", "--format=flat", "-o", "."], "").exits(0);
    assert_eq!(
        table.lines().filter(|line| line.ends_with(|c: char| c.is_ascii_digit())).count(),
        27
    );
    assert_eq!(files_in(&folder).len(), 98);
    let inputs: Vec<_> =
        (1..=49).map(|number| folder.path().join(format!("{number}.in"))).collect();
    dungeon(&[&["validate".into()], &inputs[..]].concat(), "").exits(0);
    let answers =
        inputs.iter().map(|input| fs::read_to_string(input.with_extension("out")).unwrap());
    assert_eq!(dungeon(&inputs, "").exits(0), answers.collect::<String>());
}

#[test]
fn a_zip_is_the_same_every_time_with_its_files_at_the_root() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a.zip", "b.zip"].map(|name| {
        dungeon_in(folder.path(), &["package", "-o", name], "").exits(0);
        fs::read(folder.path().join(name)).unwrap()
    });
    assert_eq!(first, second);
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(first)).unwrap();
    for name in ["problem.yaml", "data/sample/01-sample.ans", "problem_statement/problem.zh.md"] {
        assert_eq!(archive.by_name(name).unwrap().last_modified(), Some(zip::DateTime::DEFAULT));
    }
}

fn package(folder: &Path, args: &[&str]) -> Ran {
    dungeon_in(folder, &[&["package", "-o"], args].concat(), "")
}

#[test]
fn force_loses_none_of_the_users_files() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join("escape").join(name);
    package(folder.path(), &["escape"]).exits(0);
    let ours = fs::read_to_string(file("problem.yaml")).unwrap();
    let mine = ["notes.txt", "data/secret/mine.in", "submissions/accepted/mine.cpp", "50.in"];
    for name in mine.iter().chain(&["problem.yaml", "1.in"]) {
        fs::write(file(name), "mine").unwrap();
    }
    package(folder.path(), &["escape"]).is_refused_for("--force");

    let notes = package(folder.path(), &["escape", "--force"]).stderr;
    assert!(notes.contains("2 files") && notes.contains("data/secret/mine.in"), "{notes}");
    assert_eq!(fs::read_to_string(file("problem.yaml")).unwrap(), ours);
    let notes = package(folder.path(), &["escape", "--force", "--format=flat"]).stderr;
    assert!(notes.contains("replaced-2") && notes.contains("package: 50.in."), "{notes}");
    for name in mine.iter().chain(&["replaced-1/problem.yaml", "replaced-2/1.in"]) {
        assert_eq!(fs::read_to_string(file(name)).unwrap(), "mine");
    }
}

#[test]
fn a_package_that_cannot_be_written_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mine = ["data", "problem.yaml"].map(|name| folder.path().join(name));
    mine.iter().for_each(|file| fs::write(file, "mine").unwrap());
    package(folder.path(), &["data", "--force"])
        .is_refused_for("cannot write data: not a directory");
    package(folder.path(), &[".", "--force"]).is_refused_for("not a directory");
    package(folder.path(), &["missing/escape"]).is_refused_for("cannot write missing/escape");
    assert_eq!(files_in(&folder), mine);
    assert!(mine.iter().all(|file| fs::read_to_string(file).unwrap() == "mine"));
}

#[test]
fn hydro_and_luogu_put_each_test_in_the_same_subtask() {
    let folder = tempfile::tempdir().unwrap();
    let [hydro, luogu] = [("hydro", "escape/testdata/config.yaml"), ("luogu", "config.yml")].map(
        |(format, config)| {
            package(folder.path(), &[format, "--format", format]).exits(0);
            fs::read_to_string(folder.path().join(format).join(config)).unwrap()
        },
    );
    let subtasks: Vec<_> = hydro.split("- id: ").skip(1).collect();
    for (number, test) in (1..).zip(luogu.split("\n\n")) {
        let id: usize = test.rsplit_once("subtaskId: ").unwrap().1.trim().parse().unwrap();
        assert!(test.starts_with(&format!("{number}.in:")));
        assert!(subtasks[id].contains(&format!("input: {number}.in\n")), "{number}");
    }
    let scores =
        luogu.lines().filter_map(|line| line.strip_prefix("  score: ")?.parse::<u32>().ok());
    assert_eq!((scores.clone().sum::<u32>(), scores.min()), (100, Some(1)));
    assert_eq!((hydro.matches("input:").count(), luogu.matches(".in:").count()), (49, 49));
    let statement = fs::read_to_string(folder.path().join("hydro/escape/problem_zh.md")).unwrap();
    assert!(statement.contains(&format!("```input1\n{SAMPLE}```\n\n```output1\n5\n```")));
}

#[test]
fn fps_is_one_file_with_inputs_and_answers_in_turn() {
    let folder = tempfile::tempdir().unwrap();
    package(folder.path(), &["a.xml", "--format=fps"]).exits(0);
    let xml = fs::read_to_string(folder.path().join("a.xml")).unwrap();
    let kinds: String = xml.split("<test_").skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(kinds, "io".repeat(49));
    assert!(xml.contains(&format!("<sample_input><![CDATA[{SAMPLE}]]>")));
}

#[test]
fn lemons_contest_file_lists_every_test_and_all_the_points() {
    let folder = tempfile::tempdir().unwrap();
    package(folder.path(), &["lemon", "--format", "lemon"]).exits(0);
    let root = folder.path().join("lemon");
    let contest: serde_json::Value =
        serde_json::from_slice(&fs::read(root.join("escape.cdf")).unwrap()).unwrap();
    let subtasks = contest["tasks"][0]["testCases"].as_array().unwrap();
    let lists =
        subtasks.iter().flat_map(|subtask| [&subtask["inputFiles"], &subtask["outputFiles"]]);
    let files = lists.flat_map(|list| list.as_array().unwrap());
    let mut listed: Vec<_> =
        files.map(|file| root.join("data").join(file.as_str().unwrap())).collect();
    listed.sort();
    assert_eq!(listed, crate::command::files_in(root.join("data/escape")));
    assert_eq!(
        subtasks.iter().map(|subtask| subtask["fullScore"].as_u64().unwrap()).sum::<u64>(),
        100
    );
}
