//! Judging by a teacher's own tests and step limit.

use serde_json::json;

use crate::classes::{C, PYTHON, grade, write};
use crate::command::{check, dungeon_in};
use crate::edits::{SOLUTION, with_edits};

#[test]
fn a_teachers_tests_may_be_large_and_must_be_right() {
    let folder = tempfile::tempdir().unwrap();
    let wide =
        format!("3 250\n{wall}\n#P{}H#\n{wall}\nNSEW\n", ".".repeat(246), wall = "#".repeat(250));
    let files = [
        ("class/a.c", C),
        ("class/b.py", PYTHON),
        ("tests/wide.in", &wide),
        ("tests/wide.ans", "124\r\n"),
    ];
    write(folder.path(), &files.map(|(name, text)| (name, text.as_bytes())));
    let students = grade(folder.path(), &["class", "--tests=tests"]);
    assert_eq!((&students[0]["score"], &students[1]["score"]), (&json!(80), &json!(100)));
    assert_eq!(students[0]["failures"][0]["input"], wide);

    write(folder.path(), &[("tests/wide.ans", b"125")]);
    dungeon_in(folder.path(), &["check", "class/b.py", "--tests=tests"], "")
        .is_refused_for("dungeon audit");
}

#[test]
fn another_step_limit_is_judged_and_diagnosed() {
    let cases = [
        ("none", "<= 99999", json!([])),
        ("none", "<= 255", json!(["limit-too-low"])),
        ("100", "<= 100", json!([])),
        ("100", "<= 101", json!(["limit-too-high"])),
        ("100", "<= 99", json!(["limit-too-low"])),
        ("1000", "<= 1000", json!([])),
        ("1000", "<= 99999", json!(["no-limit"])),
    ];
    for (limit, own, mistakes) in cases {
        let source = with_edits(C, &[("<= 255", own)]);
        let report =
            check(&[("a.c", source.as_bytes())], &["a.c", "--cases=20", "--max-steps", limit]);
        assert_eq!(
            (&report["mistakes"], report["verdict"] == "AC"),
            (&mistakes, mistakes == json!([])),
            "{limit} {own}"
        );
    }
}

#[test]
fn a_teachers_test_may_hold_many_thousands_of_dungeons() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) =
        ("3 5\n#####\n#P#H#\n#####\nNSWE\n".repeat(8000), "Impossible\n".repeat(8000));
    let files = [("a.cpp", SOLUTION), ("tests/many.in", &input), ("tests/many.out", &output)];
    write(folder.path(), &files.map(|(name, text)| (name, text.as_bytes())));
    dungeon_in(
        folder.path(),
        &["check", "a.cpp", "--cases=0", "--tests=tests", "--time-limit=10"],
        "",
    )
    .exits(0);
}
