//! `audit`, and as much of `grade` as needs no compiler.

use std::fs;
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::archives::{gbk_named, zipped};
use crate::command::{SAMPLE, dungeon_in, files_in};

const SWAP: &str = "4 4\n####\n#.H#\n#P.#\n####\nSNWE\n";

#[test]
fn our_own_data_passes_its_audit() {
    let folder = tempfile::tempdir().unwrap();
    dungeon_in(folder.path(), &["package", "--format=lemon", "-o", "a.zip"], "").exits(0);
    let report = dungeon_in(folder.path(), &["audit", "a.zip"], "").exits(0);
    assert!(report.starts_with("49 tests, 0 faults."), "{report}");
}

#[test]
fn an_audit_names_each_fault_and_its_additions_close_the_gaps() {
    let folder = tempfile::tempdir().unwrap();
    let write = |files: &[(&str, &str)]| {
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap())
    };
    let crlf = SAMPLE.replace('\n', "\r\n");
    write(&[
        ("1.in", SAMPLE),
        ("1.out", "5\r\n"),
        ("2.in", SWAP),
        ("2.ans", "Impossible\n"),
        ("3.in", &crlf),
        ("4.out", "1"),
    ]);
    let report = dungeon_in(folder.path(), &["audit", "."], "").exits(1);
    let faults = [
        "2.in: wrong answer",
        "that: swap-after-seen",
        "3.in:1: ",
        "3.in: no .out",
        "3.in: a duplicate of 1.in",
        "4.out: no .in",
        "\n  no-limit\n",
    ];
    assert!(
        faults.iter().all(|fault| report.contains(fault)) && !report.contains("\n  no-swap"),
        "{report}"
    );

    write(&[("2.ans", "2")]);
    fs::remove_file(folder.path().join("3.in")).unwrap();
    dungeon_in(folder.path(), &["audit", ".", "-o", "."], "").exits(1);
    assert_eq!(fs::read_to_string(folder.path().join("4.out")).unwrap(), "1");
    fs::remove_file(folder.path().join("4.out")).unwrap();
    dungeon_in(folder.path(), &["audit", "."], "").exits(0);
    assert!(files_in(&folder).len() < 2 * 20);
}

#[test]
fn a_bad_archive_costs_only_its_owner_and_nothing_leaves_it() {
    let folder = tempfile::tempdir().unwrap();
    let deep = (0..6).fold(zipped(&[("a.doc", b"")]), |inner, _| zipped(&[("in.zip", &inner)]));
    let names: Vec<_> = (0..5001).map(|number| number.to_string()).collect();
    let many = zipped(&names.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
    let class = zipped(&[
        ("deep.zip", &deep),
        ("many.zip", &many),
        ("../../@@@@.doc", b""),
        ("large.c", &[b' '; 300_000]),
    ]);
    fs::write(folder.path().join("class.zip"), gbk_named(class, "@@@@", "李四")).unwrap();

    let all =
        dungeon_in(folder.path(), &["grade", "class.zip", "-o", "marks", "--json"], "").exits(0);
    let all: Value = serde_json::from_str(&all).unwrap();
    let reasons =
        [("deep", "refused"), ("large", "too large"), ("many", "refused"), ("李四", "No program")];
    for (nth, (name, reason)) in reasons.into_iter().enumerate() {
        let student = &all["students"][nth];
        assert!(
            student["name"] == name && student["reason"].as_str().unwrap().contains(reason),
            "{student}"
        );
    }
    assert_eq!(files_in(&folder).len(), 2);
}

#[test]
fn what_is_no_class_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str]| dungeon_in(folder.path(), args, "");
    run(&["grade", ".", "-o", "marks"]).is_refused_for("no student's work");
    fs::write(folder.path().join("a.rar"), "words").unwrap();
    run(&["grade", "a.rar", "-o", "marks"]).is_refused_for("neither a folder nor a zip");
    run(&["grade", ".", "-o", "missing/marks"]).is_refused_for("cannot write missing/marks");
    run(&["audit", "."]).is_refused_for("no .in file");
    run(&["check", "."]).is_refused_for("dungeon grade");
}

fn preview(folder: &Path, args: &[&str]) -> Vec<Value> {
    let all = dungeon_in(folder, &[&["grade", "--dry-run", "--json"], args].concat(), "").exits(0);
    serde_json::from_str::<Value>(&all).unwrap()["students"].as_array().unwrap().clone()
}

#[test]
fn a_dry_run_follows_the_schools_list_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let program = &b"int main() {}"[..];
    let class = zipped(&[("04120071.c", program), ("@@@@.c", program), ("郑平平.c", program)]);
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let list = "一班名单\n\n姓名,学号\n郑平,0412007\n\n郑平平,0412008\n钱一,04120071\n";
    fs::write(folder.path().join("list.csv"), encoding_rs::GBK.encode(list).0).unwrap();

    let students = preview(folder.path(), &["class.zip", "--roster=list.csv", "-o", "marks"]);
    let rows = students.iter().map(|row| json!([row["number"], row["name"], row["file"]]));
    assert_eq!(
        Value::from_iter(rows),
        json!([
            ["0412007", "郑平", null],
            ["0412008", "郑平平", "郑平平.c"],
            ["04120071", "钱一", "04120071.c"],
            [null, "@@@@", "@@@@.c"]
        ])
    );
    assert_eq!(students[3]["listed"], false);
    assert_eq!(files_in(&folder).len(), 2);
    dungeon_in(folder.path(), &["grade", "class.zip"], "").is_refused_for("--output");
}

#[test]
fn a_name_in_gbk_that_is_also_valid_utf_8_is_read_with_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let class = zipped(&[("@@@@.c", b"int main() {}"), ("~~~~.c", b"int main() {}")]);
    let class = gbk_named(gbk_named(class, "@@@@", "谢伟"), "~~~~", "张三");
    fs::write(folder.path().join("class.zip"), class).unwrap();
    let students = preview(folder.path(), &["class.zip"]);
    assert_eq!([&students[0]["name"], &students[1]["name"]], ["张三", "谢伟"]);
}

#[test]
fn a_tar_gz_yields_each_students_latest_attempt() {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for day in ["02", "03", "01"] {
        let mut header = tar::Header::new_gnu();
        header.set_size(13);
        let path = format!("hw_li_attempt_2026-03-{day}-10-00-00_a.c");
        archive.append_data(&mut header, path, &b"int main() {}"[..]).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.tar.gz"), archive.into_inner().unwrap().finish().unwrap())
        .unwrap();
    let students = preview(folder.path(), &["all.tar.gz"]);
    let rows = students.iter().map(|row| json!([row["name"], row["file"], row["attempt"]]));
    assert_eq!(Value::from_iter(rows), json!([["li", "hw_li_attempt_2026-03-03-10-00-00_a.c", 3]]));
}

#[test]
fn names_in_gbk_are_read_in_a_tar_too() {
    let mut archive = tar::Builder::new(Vec::new());
    for name in ["张三.c", "谢伟.c"] {
        let mut header = tar::Header::new_old();
        header.as_old_mut().name[..6].copy_from_slice(&encoding_rs::GBK.encode(name).0);
        header.set_size(13);
        header.set_cksum();
        archive.append(&header, &b"int main() {}"[..]).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("all.tar"), archive.into_inner().unwrap()).unwrap();
    let students = preview(folder.path(), &["all.tar"]);
    assert_eq!([&students[0]["name"], &students[1]["name"]], ["张三", "谢伟"]);
}
