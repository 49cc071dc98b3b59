//! Runs that share an interpreter or a virtual machine go as they would alone.

use std::fs;

use serde_json::{Value, json};

use crate::command::{check, dungeon_in};
use crate::edits::with_edits;

const PYTHON: &str = include_str!("programs/solution.py");
const JAVA: &str = include_str!("programs/Solution.java");
const JAVA_PRINT: &str = "System.out.println(solve(";
/// The probes, the suite and the retyped tests make over a hundred runs.
const FEW_PROCESSES: usize = 25;

/// The report, and in how many processes the program ran, as the log of commands tells.
fn checked(name: &str, source: &str) -> (Value, usize) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let args = [name, "--quick", "--cases=0", "--time-limit=10", "-j2", "--json", "--verbose"];
    let ran = dungeon_in(folder.path(), &args, "");
    let starts_it = |line: &&str| line.contains(" -B ") || line.contains(" -cp ");
    (serde_json::from_str(&ran.stdout).unwrap(), ran.stderr.lines().filter(starts_it).count())
}

fn python(before: &str, edits: &[(&str, &str)]) -> (Value, usize) {
    checked("a.py", &format!("import os, sys\n{before}\n{}", with_edits(PYTHON, edits)))
}

fn java(edits: &[(&str, &str)]) -> (Value, usize) {
    let main = "static int runs; public static void main(String[] args) throws Exception {";
    let source = with_edits(JAVA, &[("public static void main(String[] args) {", main)]);
    checked("a.java", &with_edits(&source, edits))
}

#[track_caller]
fn assert_hosted_and_accepted((report, processes): (Value, usize)) {
    assert_eq!(report["verdict"], "AC", "{report:#}");
    assert!((3..FEW_PROCESSES).contains(&processes), "{processes} processes");
}

#[test]
fn python_starts_afresh_and_may_use_threads_exits_and_files_that_it_never_closes() {
    let before = "import math, threading
assert __name__ == '__main__' and not hasattr(math, 'used') and not os.path.exists('escape.out')
math.used = True
out = open('escape.out', 'w')
def later(answer):
    threading.Timer(0.001, lambda: print(answer, file=out)).start()
    sys.exit(0)";
    assert_hosted_and_accepted(python(before, &[("print(solve", "later(solve")]));
}

#[test]
fn java_starts_afresh_and_may_use_threads_and_exit() {
    let in_a_thread = "if (runs++ > 0) System.out.println(1L << 40);
        new Thread(null, () -> { try { System.out.println(solve(";
    let then_exit = "input.next())); System.exit(0); } finally { System.out.println(0.5); } }, \"\", 1 << 26).start();";
    assert_hosted_and_accepted(java(&[(JAVA_PRINT, in_a_thread), ("input.next()));", then_exit)]));
}

#[test]
fn a_crash_is_shown_as_it_happens_alone() {
    let crashes = [
        python("", &[("    stride = ", "    assert cols != 20\n    stride = ")]),
        java(&[("boolean[400][400]", "boolean[300][400]")]),
    ];
    for (report, processes) in crashes {
        let failure = &report["failures"][0];
        assert_eq!((&failure["verdict"], &failure["exit_code"]), (&json!("RE"), &json!(1)));
        let trace = failure["stderr"].as_str().unwrap();
        assert!(failure["line"].is_u64() && processes < FEW_PROCESSES, "{processes}: {report:#}");
        assert!(!trace.contains("<string>") && !trace.contains("DungeonHost"), "{trace}");
    }
}

#[test]
fn python_keeps_its_output_and_its_exit_code_however_it_ends() {
    let endings = [
        ("sys.exit(3)", 3, json!(["exit-code"])),
        ("sys.exit('why')", 1, json!(["exit-code"])),
        ("1 / 0", 1, json!([])),
    ];
    for (ending, code, mistakes) in endings {
        let before = format!("def answer(steps):\n    print(steps)\n    {ending}");
        let (report, processes) = python(&before, &[("print(solve", "answer(solve")]);
        let failure = &report["failures"][0];
        assert_eq!((&failure["actual"], &failure["exit_code"]), (&json!("5"), &json!(code)));
        assert_eq!(report["mistakes"], mistakes, "{ending}");
        assert!(processes < FEW_PROCESSES, "{ending}: {processes}");
    }
}

#[test]
fn a_host_can_neither_pass_a_wrong_program_nor_fail_a_right_one() {
    let (report, _) = python("if '-c' not in sys.orig_argv: print(1); sys.exit()", &[]);
    assert_eq!(report["verdict"], "WA", "{report:#}");
    let (report, _) = python("if '-c' in sys.orig_argv: print(1); sys.exit()", &[]);
    assert_eq!(report["verdict"], "AC", "{report:#}");
}

#[test]
fn what_no_host_can_run_is_run_alone() {
    let to_the_descriptor = "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println(solve(";
    let (report, processes) = java(&[(JAVA_PRINT, to_the_descriptor)]);
    assert!(report["verdict"] == "AC" && processes > FEW_PROCESSES, "{processes}: {report:#}");
}

#[test]
fn limits_hold_in_a_host() {
    for (deed, verdict) in [("hoard = b'x' * (300 << 20)", "MLE"), ("while True: pass", "TLE")] {
        let source = with_edits(
            PYTHON,
            &[("    stride = ", &format!("    if cols == 11:\n        {deed}\n    stride = "))],
        );
        let report = check(&[("a.py", source.as_bytes())], &["a.py", "--cases=0"]);
        assert_eq!(report["verdict"], verdict, "{report:#}");
    }
}
