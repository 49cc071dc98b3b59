//! Marks that a teacher can defend: no points without a search, and no zero that nobody earned.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::archives::zipped;
use crate::classes::{C, PYTHON, grade, write};
use crate::command::{dungeon_in, dungeon_with, files_in};
use crate::edits::with_edits;

pub fn write_texts(folder: &Path, files: &[(&str, &str)]) {
    write(folder, &Vec::from_iter(files.iter().map(|&(name, text)| (name, text.as_bytes()))));
}

/// Each student's name, score and the ids of what needs the teacher.
pub fn rows(students: &[Value]) -> Value {
    let row = |student: &Value| {
        let ids = student["needs_you"].as_array().unwrap().iter().map(|it| it["id"].clone());
        json!([student["name"], student["score"], Value::from_iter(ids)])
    };
    students.iter().map(row).collect()
}

#[test]
fn a_table_of_the_published_tests_and_a_constant_score_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    dungeon_in(root, &["package", "--format=flat", "-o", "data"], "").exits(0);
    let read = |name: String| fs::read_to_string(root.join("data").join(name)).unwrap();
    let entry = |nth| format!("{:?}: {:?},", read(format!("{nth}.in")), read(format!("{nth}.out")));
    let table: String = (1..=49).map(entry).collect();
    let look_up = |otherwise| {
        format!("import sys\ntext = sys.stdin.read()\nprint({{{table}}}.get(text, {otherwise}))")
    };
    let constant =
        |word| format!("#include <stdio.h>\nint main() {{ return puts({word:?}) < 0; }}");
    let files = [
        ("class/five.c", &*constant("5")),
        ("class/impossible.c", &constant("Impossible")),
        ("class/table.py", &look_up("'Impossible'")),
        ("class/table-guessing.py", &look_up("len(text) + 1000")),
        ("class/too-long.py", &with_edits(PYTHON, &[("return steps", "return steps + 1")])),
    ];
    write_texts(root, &files);
    for scoring in ["--scoring=subtasks", "--scoring=per-test"] {
        let students = grade(root, &["class", "--force", scoring]);
        let scores = Vec::from_iter(students.iter().map(|it| it["score"].as_u64().unwrap()));
        assert!(scores[..4] == [0; 4] && scores[4] >= 15, "{scoring}: {scores:?}");
    }
}

#[test]
fn a_copy_keeps_its_score_and_gets_a_remark_that_its_page_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    dungeon_in(root, &["package", "-o", "data"], "").exits(0);
    let ours = fs::read_to_string(root.join("data/submissions/accepted/solution.cpp")).unwrap();
    let renamed = format!("/* 我的作业 */\n{}", C.replace("helen", "girl"));
    let own = C.replace("<= 255", "< 256");
    write_texts(
        root,
        &[
            ("class/ann.c", C),
            ("class/bob.c", &renamed),
            ("class/cy.c", &own),
            ("class/di.cpp", &ours),
        ],
    );

    let students = grade(root, &["class"]);
    let remark = |nth: usize| students[nth]["remark"].as_str().unwrap_or_default();
    assert!(remark(0).ends_with("program of bob.") && remark(1).ends_with("program of ann."));
    assert!(remark(2).is_empty() && remark(3).contains("come with dungeon"));
    assert!(students.iter().all(|student| student["score"] == 100));
    assert!(!fs::read_to_string(root.join("marks/students/001-ann.html")).unwrap().contains("bob"));
    assert_eq!(fs::read_to_string(root.join("marks/sources/002-bob/bob.c")).unwrap(), renamed);
}

#[test]
fn what_we_cannot_judge_has_no_score_and_is_listed_first() {
    let folder = tempfile::tempdir().unwrap();
    let prompt = with_edits(PYTHON, &[("words =", "print('请输入：')\nwords =")]);
    let files = [
        ("class/archive.rar", ""),
        ("class/header.c", &format!("#include <no_such_header.h>\n{C}")),
        ("class/notebook.ipynb", "{}"),
        ("class/prompt.py", &prompt),
        ("class/right.c", C),
        ("class/typo.c", "int main( {"),
        ("class/info.csv", ""),
    ];
    write_texts(folder.path(), &files);
    let students = grade(folder.path(), &["class"]);
    let expected = json!([
        ["archive", null, ["no-program"]],
        ["header", null, ["not-checked"]],
        ["notebook", null, ["no-program"]],
        ["prompt", 0, ["slip"]],
        ["right", 100, []],
        ["typo", 0, []],
    ]);
    assert_eq!((rows(&students), &students[3]["needs_you"][0]["score"]), (expected, &json!(100)));
    let args = ["grade", "class", "-omarks", "--force", "--quick", "--cases=20"];
    let text = dungeon_in(folder.path(), &args, "").exits(0).replace('\n', " ");
    assert!(text.starts_with("Needs you") && text.contains("The mean score is 33.3."), "{text}");
}

#[test]
fn a_module_that_is_installed_later_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let (root, modules) = (folder.path(), folder.path().join("modules"));
    write_texts(
        root,
        &[("class/a.py", &format!("import installed_later\n{PYTHON}")), ("modules/other.py", "")],
    );
    let score = || {
        let args = ["grade", "class", "-omarks", "--force", "--quick", "--json", "--cases=0"];
        let ran = dungeon_with(&[("PYTHONPATH", modules.to_str().unwrap())], root, &args, "");
        serde_json::from_str::<Value>(&ran.exits(0)).unwrap()["students"][0]["score"].clone()
    };
    assert_eq!(score(), Value::Null);
    write_texts(&modules, &[("installed_later.py", "")]);
    assert_eq!(score(), 100);
    fs::remove_file(modules.join("installed_later.py")).unwrap();
    assert_eq!(score(), Value::Null);
}

#[test]
fn each_student_has_one_row_on_the_latest_work() {
    let folder = tempfile::tempdir().unwrap();
    let (root, wrong) = (folder.path(), C.replace("<= 255", "<= 256"));
    write(
        root,
        &[
            ("class/学生甲.zip", &zipped(&[("escape.c", wrong.as_bytes())])),
            ("class/学生甲(1).zip", &zipped(&[("escape.c", C.as_bytes())])),
        ],
    );
    let files = [
        ("class/20260102/main.c", C),
        ("class/20260102/main(最终版).c", &wrong),
        ("class/20260103.c", C),
        ("class/20260103-补交.c", "int main( {"),
        ("class/20269999.c", C),
        ("list.csv", "学号,姓名\n20260101,学生甲\n20260102,学生乙\n20260103,学生丙\n"),
    ];
    write_texts(root, &files);
    let final_version = File::options().write(true).open(root.join(files[1].0)).unwrap();
    final_version.set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();

    let expected = json!([
        ["学生甲", 100, []],
        ["学生乙", 100, ["maybe-later"]],
        ["学生丙", 0, ["earlier-program"]],
        ["20269999", 100, ["not-matched"]],
    ]);
    assert_eq!(rows(&grade(root, &["class", "--roster=list.csv"])), expected);
    let args = ["grade", "class", "-omarks", "--force", "--quick", "--cases=20"];
    let text = dungeon_in(root, &args, "").exits(0).replace('\n', " ");
    assert!(text.contains("3 students") && text.contains("mean score is 66.7"), "{text}");
    let names = ["index.html", "marks.xlsx", "sources", "students"];
    assert_eq!(files_in(root.join("marks")), names.map(|name| root.join("marks").join(name)));
}
