use std::fs;

use crate::command::{dungeon, dungeon_in, files_in};

#[test]
fn flat_data_is_valid_and_answered() {
    let folder = tempfile::tempdir().unwrap();
    let table = dungeon_in(folder.path(), &["package", "--format=flat", "-o", "."], "").exits(0);
    assert_eq!(
        table.lines().filter(|line| line.ends_with(|c: char| c.is_ascii_digit())).count(),
        19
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

#[test]
fn nothing_is_replaced_without_force_and_then_only_the_package() {
    let folder = tempfile::tempdir().unwrap();
    let package =
        |args: &[&str]| dungeon_in(folder.path(), &[&["package", "-o"], args].concat(), "");
    package(&["escape"]).exits(0);
    let notes = folder.path().join("escape/notes.txt");
    fs::write(&notes, "mine").unwrap();
    package(&["escape"]).is_refused_for("--force");
    package(&["escape/notes.txt"]).is_refused_for("--force");
    package(&["missing/escape"]).is_refused_for("cannot write missing/escape");

    package(&["escape", "--force", "--format=flat"]).exits(0);
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
    assert_eq!((files_in(&folder).len(), files_in(folder.path().join("escape")).len()), (1, 99));
}
