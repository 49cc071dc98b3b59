//! Each language builds, runs and reports its compiler's errors.

use std::fs;

use serde_json::{Value, json};

use crate::command::{check, dungeon_with};
use crate::edits::{line_of, with_edits};

const C: &str = include_str!("programs/solution.c");
const PYTHON: &str = include_str!("programs/solution.py");
const JAVA: &str = include_str!("programs/Solution.java");

/// The verdict, followed by the ids of the warnings.
fn outcome(report: &Value) -> Vec<&str> {
    let warnings = report["warnings"].as_array().unwrap().iter().map(|warning| &warning["id"]);
    [&report["verdict"]].into_iter().chain(warnings).map(|word| word.as_str().unwrap()).collect()
}

#[test]
fn a_solution_in_each_language_is_accepted_and_a_broken_one_does_not_compile() {
    let places = [
        ("solution.c", "my-solution.c:1:"),
        ("solution.py", "\"my-solution.py\", line 1"),
        ("Solution.java", "Solution.java:1:"),
        ("solution.pas", "my-solution.pas(1,5)"),
    ];
    for (name, place) in places {
        let source = fs::read_to_string(format!("tests/toolchains/programs/{name}")).unwrap();
        // Java's file name need not match its class.
        let file = format!("my-{name}");
        let report =
            check(&[(&file, source.as_bytes())], &[&file, "--cases=10", "--time-limit=10"]);
        assert_eq!(report["verdict"], "AC", "{name}: {report:#}");

        let report = check(&[(&file, format!("oops )\n{source}").as_bytes())], &[&file]);
        assert_eq!(report["verdict"], "CE", "{name}: {report:#}");
        assert!(report["compiler_message"].as_str().unwrap().contains(place), "{name}: {report:#}");
    }
}

#[test]
fn a_python_program_is_diagnosed_as_a_command_and_as_gbk_source() {
    let source = include_str!("programs/solution.py").replace("range(1, 256)", "range(1, 255)");
    let gbk = encoding_rs::GBK.encode(&format!("# happy coding\n# 地牢\n{source}")).0.into_owned();
    let flags = ["--cases=10", "--time-limit=10"];
    for (bytes, program) in
        [(source.as_bytes(), &["--", "python3", "my.py"][..]), (&gbk, &["my.py"])]
    {
        let report = check(&[("my.py", bytes)], &[&flags, program].concat());
        assert_eq!(report["mistakes"], json!(["limit-too-low"]), "{report:#}");
    }
}

#[test]
fn java_runs_main_and_both_java_and_pascal_know_that_they_are_on_a_judge() {
    let java = r#"class A { public static void main(String[] args) { System.out.print("A"); } }
        class Main { public static void main(String[] args) {
            System.out.print(System.getProperty("ONLINE_JUDGE") != null ? 77 : 0); } }"#;
    let pascal = "begin {$ifdef ONLINE_JUDGE} write(77) {$endif} end.";
    for (name, source) in [("a.java", java), ("a.pas", pascal)] {
        let report = check(&[(name, source.as_bytes())], &[name, "--cases=0", "--time-limit=10"]);
        assert_eq!(report["failures"][0]["actual"], "77", "{report:#}");
    }
}

#[test]
fn the_first_error_is_shown_however_long_the_log() {
    let warnings = "#warning noise\n".repeat(60);
    let flood = "std::cin >> s; std::cout << s;\n".repeat(8);
    let source = format!(
        "#include <iostream>\n{warnings}struct S {{}} s;\nint main() {{\n\tputs(\"a\\tb\") + first;\n{flood}}}"
    );
    let report = check(&[("a.cpp", source.as_bytes())], &["a.cpp"]);
    let message = report["compiler_message"].as_str().unwrap();
    assert!(message.starts_with("a.cpp:64:") && message.contains(r#""a\tb""#), "{message}");
}

#[test]
fn java_is_accepted_in_any_shape_with_a_warning_where_judges_would_refuse_it() {
    let main = JAVA.replace("Solution", "Main");
    let (_, members) = main.split_once("private Main() {}").unwrap();
    let compact = with_edits(
        members.trim_end().trim_end_matches('}'),
        &[("public static void main(String[] args)", "void main()"), ("System.out", "IO")],
    );
    let cases = [
        (format!("/*\nThis was a public class Homework once.\n*/\n{main}"), vec!["AC"]),
        (JAVA.to_owned(), vec!["AC", "main-class"]),
        (format!("package school.homework;\n{main}"), vec!["AC", "main-class"]),
        (compact, vec!["AC", "standard"]),
        (
            with_edits(&main, &[("public static void", "void"), ("private Main", "Main")]),
            vec!["AC", "standard"],
        ),
    ];
    for (source, expected) in cases {
        let report =
            check(&[("a.java", source.as_bytes())], &["a.java", "--cases=0", "--time-limit=10"]);
        assert_eq!(outcome(&report), expected, "{source}: {report:#}");
    }
}

/// CI runs this a second time, with `CC` set to GCC 15.
#[test]
fn c_as_old_textbooks_teach_it_is_accepted_with_a_warning() {
    let old = with_edits(
        C,
        &[("#include <string.h>", "typedef int bool;"), ("int main(void)", "main()")],
    );
    let report = check(&[("a.c", old.as_bytes())], &["a.c", "--cases=0"]);
    assert_eq!(outcome(&report), ["AC", "standard"], "{report:#}");

    let with_a_typo = with_edits(&old, &[("int way = 0", "int wya = 0")]);
    let report = check(&[("a.c", with_a_typo.as_bytes())], &["a.c"]);
    assert_eq!(report["compiler_line"], line_of(&with_a_typo, "wya"), "{report:#}");
}

#[test]
#[cfg(unix)]
fn python_runs_in_a_virtual_environment_beside_the_program() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), PYTHON).unwrap();
    let venv = std::process::Command::new("python3")
        .args(["-m", "venv", "--without-pip", ".venv"])
        .current_dir(&folder)
        .status();
    assert!(venv.unwrap().success());
    let python = folder.path().join(".venv/bin/python3");
    let variables = [("PYTHON", python.to_str().unwrap())];
    dungeon_with(&variables, folder.path(), &["check", "a.py", "--cases=0"], "").exits(0);
}

#[test]
fn python_knows_that_it_is_on_a_judge() {
    let local = "import os\nif 'ONLINE_JUDGE' not in os.environ: sys.stdin = open('mine')\nwords =";
    let source = with_edits(PYTHON, &[("words =", local)]);
    assert_eq!(outcome(&check(&[("a.py", source.as_bytes())], &["a.py", "--cases=0"])), ["AC"]);
}

#[test]
fn verbose_logs_the_compiler_and_each_run_on_stderr() {
    let args =
        ["check", "tests/toolchains/programs/solution.c", "--cases=0", "--json", "--verbose"];
    let ran = dungeon_with(&[], ".".as_ref(), &args, "");
    let report: Value = serde_json::from_str(&ran.stdout).unwrap();
    let (builds, runs): (Vec<_>, Vec<_>) = ran
        .stderr
        .lines()
        .filter(|line| line.contains(" ms  ok  "))
        .partition(|line| line.contains("-DONLINE_JUDGE"));
    assert!(
        !builds.is_empty() && runs.len() as u64 >= report["dungeons"].as_u64().unwrap(),
        "{}",
        ran.stderr
    );
}

#[test]
fn an_encoding_is_warned_of_only_where_the_compiler_would_refuse_it() {
    let java = JAVA.replace("Solution", "Main");
    let utf16 =
        |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked = |text: &str| format!("\u{FEFF}{text}").into_bytes();
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let cases: [(&str, Vec<u8>, bool); 6] = [
        ("a.c", utf16(C), true),
        ("a.c", gbk(&format!("// 地牢\n{C}")), false),
        ("a.py", gbk(&format!("# 地牢\n{PYTHON}")), true),
        ("a.py", gbk(&format!("# coding: gbk\n# 地牢\n{PYTHON}")), false),
        ("a.py", marked(PYTHON), false),
        ("a.java", marked(&java), true),
    ];
    for (name, bytes, is_refused) in cases {
        let report = check(&[(name, &bytes)], &[name, "--cases=0", "--time-limit=10"]);
        assert_eq!(outcome(&report), ["AC", "encoding"][..1 + usize::from(is_refused)], "{name}");
    }
}

#[test]
fn a_system_call_is_warned_of_only_if_a_judge_compiles_it() {
    let cases = [
        ("#ifndef ONLINE_JUDGE\nPAUSE;\n#endif", false),
        ("#if defined(_WIN32) || defined(LOCAL)\nPAUSE;\n#endif", false),
        ("#ifdef LOCAL\nPAUSE;\n#else\nPAUSE;\n#endif", true),
        ("#define WAIT PAUSE\n", false),
        ("#define WAIT PAUSE\nWAIT;", true),
    ];
    for (code, is_compiled) in cases {
        let main = format!("int main(void) {{\n{}\n", code.replace("PAUSE", "system(\"pause\")"));
        let source =
            "#include <stdlib.h>\n".to_owned() + &with_edits(C, &[("int main(void) {", &main)]);
        let report = check(&[("a.c", source.as_bytes())], &["a.c", "--cases=0"]);
        assert_eq!(
            outcome(&report),
            ["AC", "system-call"][..1 + usize::from(is_compiled)],
            "{code}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_warned_of_for_a_large_array_and_not_for_threads() {
    let threads = "static void* idle(void* it) { free(malloc(9)); return it; }
        int main(void) { pthread_t ids[3];
        for (int n = 0; n < 3; n++) if (pthread_create(ids + n, 0, idle, 0)) return 1;";
    let array = "volatile char room[200 << 20]; int main(void) { room[0] = 1;";
    for (main, expected) in [(threads, &["AC"][..]), (array, &["AC", "memory"])] {
        let headers = "#include <pthread.h>\n#include <stdlib.h>\n".to_owned();
        let source = headers + &with_edits(C, &[("int main(void) {", main)]);
        assert_eq!(outcome(&check(&[("a.c", source.as_bytes())], &["a.c", "--cases=0"])), expected);
    }
}
