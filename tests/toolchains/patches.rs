//! `check --patch`, with the real `patch` to apply what it finds.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::command::{check_with_lines, dungeon_in};
use crate::edits::{line_of, with_edits};

const ATTEMPT: &str = include_str!("../../examples/attempt.cpp");
const C: &str = include_str!("programs/solution.c");
const PYTHON: &str = include_str!("programs/solution.py");
const JAVA: &str = include_str!("programs/Solution.java");
const FLAGS: [&str; 3] = ["--patch", "--cases=20", "--patch-seconds=600"];

fn search(name: &str, source: &[u8]) -> Value {
    check_with_lines(&[(name, source)], &[&[name][..], &FLAGS].concat())
}

fn patched(name: &str, source: &[u8], patch: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    fs::write(folder.path().join("fix"), patch).unwrap();
    let ran = Command::new("patch")
        .args(["--fuzz=0", "-i", "fix"])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(ran.status.success(), "{ran:?}");
    fs::read(folder.path().join(name)).unwrap()
}

fn fixed(name: &str, source: &str) -> (String, Value) {
    let report = search(name, source.as_bytes());
    let patch = report["patch"].as_str().unwrap_or_else(|| panic!("{report:#}"));
    (String::from_utf8(patched(name, source.as_bytes(), patch.as_bytes())).unwrap(), report)
}

#[test]
fn a_typo_is_undone_in_each_language() {
    let typos = [
        ("a.c", C, ("int way = 0", "int way = 1")),
        ("a.py", PYTHON, ("helen + pull)", "helen + walk)")),
        ("a.java", JAVA, ("helen == from.paris", "helen == from.helen")),
    ];
    for (name, right, typo) in typos {
        let (fixed, report) = fixed(name, &with_edits(right, &[typo]));
        assert_eq!(fixed, right);
        assert_eq!(report["lines"], json!([line_of(right, typo.0)]));
    }
}

#[test]
fn several_mistakes_are_mended_one_after_another() {
    let wrong = with_edits(ATTEMPT, &[("< 255", "< 999"), ("Impossible", "impossible")]);
    let (fixed, report) = fixed("a.cpp", &wrong);
    assert_eq!(report["mistakes"], json!(["swap-after-seen", "no-limit", "wrong-impossible-word"]));
    assert!(fixed.contains("< 255") && fixed.contains("Impossible"), "{fixed}");
    assert!(line_of(&fixed, "to.first == to.second") < line_of(&fixed, "steps.emplace"), "{fixed}");
}

/// The lines that the fix for a program in `tests/data` removes and adds, without their indentation.
fn changed_lines(file: &str) -> Vec<String> {
    let source = fs::read_to_string(format!("tests/data/{file}")).unwrap();
    let (_, report) = fixed(file.rsplit('/').next().unwrap(), &source);
    let lines = report["patch"].as_str().unwrap().lines().skip(2);
    let changed = lines.filter(|line| line.starts_with(['-', '+']));
    changed.map(|line| format!("{} {}", &line[..1], line[1..].trim())).collect()
}

#[test]
fn a_natural_bug_gets_the_edit_that_a_teacher_would_make() {
    assert_eq!(changed_lines("bugs/tuning/global-index.c"), ["+ int j;"]);
    assert_eq!(changed_lines("bugs/tuning/aliased-helen.py"), ["- h2 = h", "+ h2 = list(h)"]);
    assert_eq!(changed_lines("bugs/tuning/marks-the-map.c"), ["- m[n.a][n.b] = '#';"]);
    assert_eq!(
        changed_lines("patches/floor-and-lava.c"),
        [
            "- return ditu[x][y] == '.';",
            "+ return ditu[x][y] != '#' && ditu[x][y] != '!';",
            "+ if (ditu[c][d] == '!') continue;"
        ]
    );
}

#[test]
fn a_patch_changes_what_is_wrong_and_does_not_cover_for_it() {
    assert_eq!(changed_lines("patches/nested-seen.cpp")[0], "- if (!been[pr][pc][hr][hc]) {");
    assert_eq!(
        changed_lines("patches/wrong-sentinel.cpp"),
        ["- if (found == 0)", "+ if (found == -1 || found > 255)"]
    );
}

#[test]
fn new_code_uses_the_variables_that_watching_has_found() {
    assert_eq!(
        changed_lines("patches/step-in-a-helper.cpp")[1],
        "+ if (maze[to.hi][to.hj] == '#') { to.hi = from.hi; to.hj = from.hj; }"
    );
}

#[test]
fn a_faulty_seen_set_is_mended_and_gets_no_twin() {
    assert_eq!(
        changed_lines("patches/product-as-key.py"),
        ["- return a * b * c * d", "+ return ((a * 20 + b) * 20 + c) * 20 + d"]
    );
}

#[test]
fn the_fix_of_a_sure_lint_is_shown_while_another_fault_remains() {
    let faults =
        [("in \"#!\" or", "== \"#\" or \"!\" or"), ("return steps", "return 3 * steps + 50")];
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), with_edits(PYTHON, &faults)).unwrap();
    let report = dungeon_in(folder.path(), &[&["check", "a.py"][..], &FLAGS].concat(), "").exits(1);
    assert!(report.replace('\n', " ").contains("mends code that is wrong in itself"), "{report}");
}

#[test]
fn two_bugs_that_hide_each_other_are_both_mended() {
    let changed = changed_lines("patches/known-and-unknown.cpp").join("\n");
    assert!(changed.contains("+ int dx[]={-1,1,0,0},dy[]={0,0,-1,1};"), "{changed}");
    assert!(changed.contains("+ if(a==c&&b==d||(a==qc[h]&&b==qd[h]&&c==qa[h]"), "{changed}");
}

#[test]
fn a_patch_applies_to_gbk_with_crlf_and_a_chinese_name() {
    let saved = |text: &str| encoding_rs::GBK.encode(&text.replace('\n', "\r\n")).0.into_owned();
    let near = with_edits(C, &[("    steps[queue[0]] = 1;", "    steps[queue[0]] = 1; // 起点")]);
    let on_the_line = with_edits(&near, &[("next++) {", "next++) { // 上限")]);
    for (right, encoding) in [(near, "UTF-8"), (on_the_line, "gb18030")] {
        let (folder, name) = (tempfile::tempdir().unwrap(), "作业 一.c");
        let wrong = saved(&right.replace("<= 255", "< 255"));
        fs::write(folder.path().join(name), &wrong).unwrap();
        let args = [&["check", name, "--json", "--save=."][..], &FLAGS].concat();
        let report: Value =
            serde_json::from_str(&dungeon_in(folder.path(), &args, "").exits(1)).unwrap();
        let file = fs::read(folder.path().join("fix-1.patch")).unwrap();
        assert_eq!(report["patch_encoding"], encoding);
        assert_eq!(report["patch"].as_str().unwrap().as_bytes() == file, encoding == "UTF-8");
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), wrong);
        assert_eq!(patched(name, &wrong, &file), saved(&right));
    }
}

#[test]
fn a_search_that_runs_out_of_time_says_so() {
    let args = ["check", "examples/attempt.cpp", "--patch", "--patch-seconds=0.001"];
    let report = dungeon_in(".".as_ref(), &args, "").exits(1);
    assert!(report.contains("--patch-seconds") && !report.contains("Line 25"), "{report}");
}

#[test]
fn what_mends_only_a_part_is_not_called_a_fix() {
    // No edit of ours changes a word in a macro.
    let wrong = with_edits(C, &[("<= 255", "<= 254"), ("puts(\"Impossible\");", "GIVE_UP;")]);
    let report =
        search("a.c", format!("#define GIVE_UP return puts(\"No\") < 0\n{wrong}").as_bytes());
    assert_eq!(report["patch"], Value::Null, "{report:#}");
    assert!(report["partial_patch"].as_str().unwrap().contains("+    for (int next"), "{report:#}");
}

#[test]
fn the_patches_in_the_readmes_are_real() {
    for (readme, language) in
        [(include_str!("../../README.md"), "en"), (include_str!("../../README.zh-CN.md"), "zh")]
    {
        let (_, shown) =
            readme.split_once("$ dungeon check --patch examples/attempt.cpp\n…\n").unwrap();
        let args =
            ["check", "examples/attempt.cpp", "--patch", "--patch-seconds=600", "--lang", language];
        let report = dungeon_in(".".as_ref(), &args, "").exits(1);
        assert!(report.ends_with(shown.split_once("```").unwrap().0), "{report}");
    }
}

#[test]
fn a_harmful_statement_is_removed_among_loops_that_are_macros() {
    assert_eq!(
        changed_lines("patches/loops-in-macros.cpp"),
        ["- rep(i, n) rep(j, n) {", "+ rep(i, n) rep(j, m) {", "- if (p == q[f][1]) MET;"]
    );
}

#[test]
fn a_fix_leaves_no_overrun_though_that_changes_no_answer() {
    let changed = changed_lines("patches/harmless-overrun.c");
    assert_eq!(changed[1], "+ struct { int queue[200000]; int spare[200000]; } s;");
}
