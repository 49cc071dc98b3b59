//! The teacher has the last word, in `marks.xlsx`.

use std::fs;
use std::path::Path;

use calamine::{Data, Reader};
use rust_xlsxwriter::Workbook;
use serde_json::{Value, json};

use crate::classes::{C, grade};
use crate::command::{dungeon_in, files_in};
use crate::fairness::{rows, write_texts};

/// The folder that `grade` wrote for this class in the first format, in Chinese.
const FIRST_FORMAT: &str = "tests/data/marks-1";

fn write_the_class(root: &Path) {
    let too_high = C.replace("<= 255", "<= 256");
    let files = [
        ("class/1001.c", &*too_high),
        ("class/1002.c", &too_high),
        ("class/1003/a.c", C),
        ("class/1003/b.c", &too_high),
        ("class/1004.rar", ""),
        ("list.csv", "学号,姓名\n1001,赵一\n1002,钱二\n1003,孙三\n1004,李四\n1005,周五\n"),
    ];
    write_texts(root, &files);
}

/// Saves the workbook anew with its rows in the opposite order, as after sorting it. Each edit has a
/// student's name, the heading of a column, and what is typed there.
fn edit(root: &Path, edits: &[(&str, &str, &str)]) {
    let path = root.join("marks/marks.xlsx");
    let mut saved = Workbook::new();
    for (nth, (name, cells)) in
        calamine::open_workbook_auto(&path).unwrap().worksheets().into_iter().enumerate()
    {
        let mut rows = Vec::from_iter(cells.rows().map(<[Data]>::to_vec));
        for &(student, heading, typed) in edits.iter().filter(|_| nth == 0) {
            let column = rows[0].iter().position(|cell| cell == heading).unwrap();
            let row =
                rows.iter_mut().find(|row| row[..2].iter().any(|cell| cell == student)).unwrap();
            row[column] = typed.parse().map_or(Data::String(typed.into()), Data::Float);
        }
        if nth == 0 {
            rows[1..].reverse();
        }
        let sheet = saved.add_worksheet().set_name(name).unwrap();
        for (row, cells) in (0..).zip(rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Data::Float(number) => sheet.write(row, column, number).unwrap(),
                    other => sheet.write(row, column, other.to_string()).unwrap(),
                };
            }
        }
    }
    saved.save(path).unwrap();
}

fn mark_again(root: &Path) -> Vec<Value> {
    grade(root, &["class", "--force"])
}

#[test]
fn a_score_a_comment_and_a_file_survive_every_marking_until_they_are_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    write_the_class(root);
    grade(root, &["class", "--roster=list.csv"]);
    let edits = [
        ("赵一", "Score", "92.5"),
        ("赵一", "Comment", "<b>面批</b>过了"),
        ("钱二", "Step limit (15)", "10"),
        ("孙三", "File", "a.c"),
        ("李四", "Score", "６０分"),
    ];
    edit(root, &edits);
    let mut expected = json!([
        ["赵一", 92.5, []],
        ["钱二", 95, []],
        ["孙三", 100, []],
        ["李四", 60, []],
        ["周五", 0, []]
    ]);
    assert_eq!(rows(&mark_again(root)), expected);
    let page = fs::read_to_string(root.join("marks/students/001-赵一.html")).unwrap();
    assert!(page.contains("92.5 / 100") && page.contains("&lt;b&gt;面批&lt;/b&gt;过了"));
    let before = files_in(root.join("marks"));
    assert_eq!(rows(&mark_again(root)), expected);
    assert_eq!(files_in(root.join("marks")), before);

    write_texts(root, &[("class/1001(1).c", C), ("class/1005.c", C)]);
    (expected[0], expected[4]) =
        (json!(["赵一", 92.5, ["work-changed"]]), json!(["周五", 100, []]));
    for _ in 0..2 {
        assert_eq!(rows(&mark_again(root)), expected);
    }

    edit(root, &[("赵一", "Score", ""), ("孙三", "File", "c.c")]);
    let students = mark_again(root);
    (expected[0], expected[2]) = (json!(["赵一", 100, []]), json!(["孙三", null, ["no-program"]]));
    assert_eq!((rows(&students), &students[0]["comment"]), (expected, &json!("<b>面批</b>过了")));

    edit(root, &[("钱二", "Score", "good")]);
    dungeon_in(root, &["grade", "class", "-omarks", "--force"], "")
        .is_refused_for("good for the score of 钱二");
}

#[test]
fn a_decision_follows_its_student_onto_a_list_and_outlives_the_student() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    let list = "学号,姓名\n1001,赵一\n1002,钱二\n";
    write_texts(
        root,
        &[("class/1001.rar", "a"), ("class/wu.rar", "bb"), ("class/作业.c", C), ("list.csv", list)],
    );
    grade(root, &["class"]);
    edit(root, &[("1001", "Score", "70"), ("wu", "Score", "80")]);
    fs::remove_file(root.join("class/wu.rar")).unwrap();
    let students = grade(root, &["class", "--force", "--roster=list.csv"]);
    let (first, gone) = (json!(["赵一", 70, []]), json!(["wu", 80, ["no-program"]]));
    let stray = json!(["作业", 100, ["not-matched"]]);
    assert_eq!(rows(&students), json!([first, ["钱二", null, ["no-program"]], stray, gone]));

    edit(root, &[("钱二", "File", "作业.c")]);
    assert_eq!(rows(&mark_again(root)), json!([first, ["钱二", 100, []], gone]));
}

#[test]
fn edits_to_a_workbook_of_the_first_format_count_too() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    write_the_class(root);
    fs::create_dir_all(root.join("marks/students")).unwrap();
    let stored =
        files_in(FIRST_FORMAT).into_iter().chain(files_in(format!("{FIRST_FORMAT}/students")));
    for file in stored.filter(|path| path.is_file()) {
        fs::copy(&file, root.join("marks").join(file.strip_prefix(FIRST_FORMAT).unwrap())).unwrap();
    }
    let edits = [
        ("赵一", "总分", "90"),
        ("赵一", "备注", "面批过了"),
        ("钱二", "步数上限 (15)", "10"),
        ("孙三", "文件", "1003/a.c"),
    ];
    edit(root, &edits);
    write_texts(root, &[("class/1002.c", C)]);

    // The 0 that the first format gave for an archive was ours, and is no decision.
    let expected = json!([
        ["赵一", 90, []],
        ["钱二", 95, ["work-changed"]],
        ["孙三", 100, []],
        ["李四", null, ["no-program"]],
        ["周五", 0, []],
    ]);
    for _ in 0..2 {
        let students = mark_again(root);
        assert_eq!(rows(&students), expected);
        let comments = Value::from_iter(students.iter().map(|student| student["comment"].clone()));
        assert_eq!(comments, json!(["面批过了", null, null, null, null]));
    }
}
