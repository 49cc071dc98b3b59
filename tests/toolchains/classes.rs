//! Marking a class with `grade`.

use std::fs;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::archives::{gbk_named, zipped};
use crate::command::{dungeon_in, dungeon_with, files_in};
use crate::edits::{SOLUTION, with_edits};

pub const C: &str = include_str!("programs/solution.c");
pub const PYTHON: &str = include_str!("programs/solution.py");
const JAVA: &str = include_str!("programs/Solution.java");
const ATTEMPT: &str = include_str!("../../examples/attempt.cpp");

pub fn write(folder: &Path, files: &[(&str, &[u8])]) {
    for (name, contents) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), contents).unwrap();
    }
}

pub fn grade(folder: &Path, args: &[&str]) -> Vec<Value> {
    let args = [&["grade", "--json", "--quick", "--cases=20", "-o", "marks"], args].concat();
    let all: Value = serde_json::from_str(&dungeon_in(folder, &args, "").exits(0)).unwrap();
    all["students"].as_array().unwrap().clone()
}

#[test]
fn a_class_as_platforms_leave_it_is_marked_whole() {
    let (folder, c) = (tempfile::tempdir().unwrap(), C.as_bytes());
    let too_high = C.replace("<= 255", "<= 256");
    let inner = zipped(&[("hw/again.zip", &zipped(&[("escape.py", PYTHON.as_bytes())]))]);
    let class = zipped(&[
        ("class/007/main.c.txt", c),
        ("class/007/report.docx", b"words"),
        ("class/=1+1.cpp", ATTEMPT.as_bytes()),
        ("class/@@@@.c", too_high.as_bytes()),
        ("class/broken.zip", b"no zip"),
        ("class/empty/", b""),
        ("class/nested.zip", &inner),
        ("class/readme.txt", b"words"),
        ("class/two/a.c", c),
        ("class/two/b.c", too_high.as_bytes()),
        ("class/typo.c", b"int main( {"),
        ("__MACOSX/class/._two", b""),
    ]);
    write(folder.path(), &[("class.zip", &gbk_named(class, "@@@@", "张三"))]);

    let students = grade(folder.path(), &["class.zip"]);
    let row = |student: &Value| {
        json!([
            student["name"],
            student["score"],
            student["verdict"],
            student["mistakes"],
            student["reason"].is_string()
        ])
    };
    let expected = json!([
        ["007", 100, "AC", [], false],
        ["=1+1", 85, "WA", ["swap-after-seen"], false],
        ["broken", null, null, [], true],
        ["empty", 0, null, [], true],
        ["nested", 100, "AC", [], false],
        ["two", null, null, [], true],
        ["typo", 0, "CE", [], false],
        ["张三", 85, "WA", ["limit-too-high"], false],
    ]);
    assert_eq!(Value::from_iter(students.iter().map(row)), expected);

    let mut workbook: Xlsx<_> =
        calamine::open_workbook(folder.path().join("marks/marks.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    for (cells, student) in sheet.rows().skip(1).zip(&students) {
        assert_eq!(cells[0], Data::String(student["name"].as_str().unwrap().into()));
        assert_eq!(cells[2], student["score"].as_f64().map_or(Data::Empty, Data::Float));
    }
    assert_eq!(sheet.height(), 1 + students.len());
    assert!(workbook.worksheet_formula(&workbook.sheet_names()[0]).unwrap().is_empty());

    let page = fs::read_to_string(folder.path().join("marks/students/008-张三.html")).unwrap();
    assert!(page.contains("&lt;= 256") && page.contains("<svg") && !page.contains("=1+1"));
    dungeon_in(folder.path(), &["grade", "class.zip", "-o", "marks"], "").is_refused_for("--force");
}

#[test]
#[cfg(unix)]
fn an_output_that_is_a_link_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let secret = folder.path().join("secret");
    let linking = |call: &str, name: &str| {
        format!(
            "#include <unistd.h>\nint main(void) {{ unlink({name:?}); return !{call}({secret:?}, {name:?}); }}"
        )
    };
    write(
        folder.path(),
        &[
            ("secret", b"for-the-teacher"),
            ("class/a.c", linking("symlink", "escape.out").as_bytes()),
            ("class/b.c", linking("symlink", ".stderr").as_bytes()),
            ("class/c.c", linking("link", "output.txt").as_bytes()),
        ],
    );
    let students = Value::from(grade(folder.path(), &["class"]));
    assert!(!students.to_string().contains("for-the-teacher"), "{students:#}");
}

#[test]
fn a_program_in_several_files_gets_full_marks() {
    let folder = tempfile::tempdir().unwrap();
    let (module, script) = PYTHON.split_once("words =").unwrap();
    let script = format!("import sys\nfrom escape import solve\nwords ={script}");
    let record = "private record Pair(int paris, int helen, int steps) { }";
    let java = with_edits(JAVA, &[(record, "")]);
    let pair = "class Pair { int paris, helen, steps; Pair(int p, int h, int s) { paris = p; helen = h; steps = s; } }";
    let library = with_edits(SOLUTION, &[("int main() {", "int run() {")]);
    let library = library.trim_end().trim_end_matches('}').to_owned() + "return 0; }";
    let files = [
        ("class/a/escape.py", module),
        ("class/a/run.py", &script),
        ("class/b/src/Solution.java", &java),
        ("class/b/src/Pair.java", pair),
        ("class/c/escape.cpp", &library),
        ("class/c/solver.h", "int run();"),
        ("class/c/start.cpp", "#include \"solver.h\"\nint main() { return run(); }"),
    ];
    write(folder.path(), &files.map(|(name, text)| (name, text.as_bytes())));
    let students = grade(folder.path(), &["class", "--time-limit=10"]);
    let marks: Value =
        students.iter().map(|student| json!([student["file"], student["score"]])).collect();
    assert_eq!(
        marks,
        json!([["a/run.py", 100], ["b/src/Solution.java", 100], ["c/start.cpp", 100]])
    );
}

#[test]
fn a_student_whose_compiler_is_missing_has_no_score() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("class/a.c", C.as_bytes()), ("class/b.pas", b"begin end.")]);
    let args = ["grade", "class", "-o", "marks", "--cases=0"];
    let summary = dungeon_with(&[("FPC", "no-such-compiler")], folder.path(), &args, "")
        .exits(0)
        .replace('\n', " ");
    assert!(
        summary.contains("mean score is 100.0. Without a score yet, and left out of the mean: 1."),
        "{summary}"
    );
    let mut workbook: Xlsx<_> =
        calamine::open_workbook(folder.path().join("marks/marks.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    assert_eq!((&sheet[(1, 2)], &sheet[(2, 2)]), (&Data::Float(100.0), &Data::Empty));
    let page = fs::read_to_string(folder.path().join("marks/students/002-b.html")).unwrap();
    assert!(page.contains("not been marked yet") && !page.contains(" / 35"), "{page}");
}

#[test]
#[cfg(unix)]
fn a_full_temporary_folder_stops_the_marking() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let on_a_full_disk = b"#!/bin/sh\necho 'error: No space left on device'; exit 1";
    write(folder.path(), &[("class/a.c", C.as_bytes()), ("cc", on_a_full_disk)]);
    let compiler = folder.path().join("cc");
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let variables = [("CC", compiler.to_str().unwrap())];
    dungeon_with(&variables, folder.path(), &["grade", "class", "-o", "marks"], "")
        .is_refused_for("temporary");
    assert!(!folder.path().join("marks").exists());
}

#[test]
fn marking_again_moves_the_old_pages_away() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), &[("class/b.pdf", b"")]);
    grade(folder.path(), &["class"]);
    write(folder.path(), &[("class/a.pdf", b""), ("marks/students/my-notes.html", b"")]);
    grade(folder.path(), &["class", "--force"]);
    let pages = folder.path().join("marks/students");
    assert_eq!(
        files_in(&pages),
        ["001-a.html", "002-b.html", "my-notes.html"].map(|name| pages.join(name))
    );
    assert!(folder.path().join("marks/replaced-1/students/001-b.html").exists());
}

#[test]
fn scoring_per_test_gives_a_part_of_a_failed_subtask() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        &[("class/a.c", C.replace("<= 255", "<= 256").as_bytes()), ("class/b.c", C.as_bytes())],
    );
    let students = grade(folder.path(), &["class", "--scoring=per-test"]);
    let limit = students[0]["subtasks"]["limit"].as_u64().unwrap();
    assert!((1..15).contains(&limit), "{limit}");
    assert_eq!((&students[0]["score"], &students[1]["score"]), (&json!(85 + limit), &json!(100)));
}

#[test]
fn our_problem_is_found_among_several_and_marked_in_the_order_of_the_list() {
    let folder = tempfile::tempdir().unwrap();
    let sum = b"#include <stdio.h>\nint main() { puts(\"5\"); return 0; }\n";
    let too_high = C.replace("<= 255", "<= 256");
    write(
        folder.path(),
        &[
            ("class/0412001_A.txt", sum),
            ("class/0412001_B.txt", too_high.as_bytes()),
            ("class/0412002_A.txt", sum),
            ("class/0412002_B.txt", C.as_bytes()),
            ("list.csv", "学号,姓名\n0412003,孙三\n0412002,钱二\n0412001,赵一\n".as_bytes()),
        ],
    );
    let students = grade(folder.path(), &["class", "--roster=list.csv"]);
    let rows = students.iter().map(|row| json!([row["name"], row["file"], row["verdict"]]));
    assert_eq!(
        Value::from_iter(rows),
        json!([
            ["孙三", null, null],
            ["钱二", "0412002_B.txt", "AC"],
            ["赵一", "0412001_B.txt", "WA"]
        ])
    );
    let mut workbook: Xlsx<_> =
        calamine::open_workbook(folder.path().join("marks/marks.xlsx")).unwrap();
    let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
    assert_eq!(sheet[(1, 0)], Data::String("0412003".into()));
}

#[test]
fn a_result_is_used_again_only_while_all_that_it_depends_on_is_the_same() {
    let (folder, cache) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let too_high = C.replace("<= 255", "<= 256");
    let forger = format!(
        "#include <stdio.h>\nint main() {{ puts(fopen({:?}, \"a\") ? \"forged\" : \"refused\"); return 0; }}",
        cache.path().join("dungeon-marks/results")
    );
    let programs = [C, C, &too_high, &forger, "int main() { for (;;); }"].map(str::as_bytes);
    let names = ["class/a.c", "class/copy.c", "class/late.c", "class/forger.c", "class/slow.c"];
    write(folder.path(), &Vec::from_iter(names.into_iter().zip(programs)));
    // Returns the files that were not checked anew, and all the results.
    let mark = |flag: &str| {
        let args = [
            "grade",
            "class",
            "-omarks",
            "--force",
            "--json",
            "--verbose",
            "--jobs=1",
            "--quick",
            "--cases=5",
            "--time-limit=0.3",
            flag,
        ];
        let ran = dungeon_with(
            &[("DUNGEON_CACHE", cache.path().to_str().unwrap())],
            folder.path(),
            &args,
            "",
        );
        let reused =
            ran.stderr.lines().filter_map(|line| line.strip_suffix(" has been checked before"));
        (reused.collect::<Vec<_>>().join(" "), ran.exits(0))
    };
    let (reused, first) = mark("--seed=1");
    assert_eq!(reused, "copy.c");
    assert!(first.contains(r#""actual":"refused""#), "{first}");

    write(folder.path(), &[("class/late.c", [C, "\n"].concat().as_bytes())]);
    let (reused, second) = mark("--seed=1");
    assert_eq!(reused, "a.c forger.c copy.c");
    assert!(first.contains("limit-too-high") && !second.contains("limit-too-high"));
    assert_eq!(mark("--seed=2").0, "copy.c");
}
