//! Building as judges do, and what may go wrong there although it does not here.

use serde_json::Value;

use crate::command::check;
use crate::edits::{SOLUTION, edited, line_of, with_edits};

const MAIN: &str = "int main() {";

fn report(source: &str) -> Value {
    check(&[("a.cpp", source.as_bytes())], &["a.cpp", "--cases=0"])
}

#[test]
fn the_usual_compile_errors_get_a_hint() {
    let cases = [
        ("#include \"stdafx.h\"", "Visual Studio project"),
        ("#include <conio.h>", "conio.h exists only on Windows"),
        ("#include <Windows.h>", "windows.h exists only on Windows"),
        ("#include <cstdio>\nint main() { scanf_s(\"\"); }", "write scanf"),
        ("__int64 steps;", "long long"),
        ("void main() {}", "int main()"),
        ("int main() { char a[1]; memset(a, 0, 1); }", "<cstring>"),
        ("#include <iostream>\nint main() { cout << 1; }", "using namespace std"),
        ("#include <cmath>\nint y1;", "taken the name y1"),
        (
            "#include <algorithm>\nusing namespace std;\nint count;\nint main() { count++; }",
            "taken the name count",
        ),
        ("#include <cstdio>\nint mian() { return 0; }", "line 2 spells mian"),
        ("int main() { return 0； }", "full-width `；`"),
    ];
    for (source, hint) in cases {
        let report = report(source);
        assert!(
            report["hint"].as_str().is_some_and(|text| text.contains(hint)),
            "{source}: {report:#}"
        );
        assert_eq!(report["compiler_line"], source.lines().count());
    }
    assert_eq!(report("int a;\nchar a;\nint main() {}")["hint"], Value::Null);
}

#[test]
fn only_a_real_call_of_system_gets_a_warning() {
    let warnings = |line: &str| {
        let source = format!("#include <cstdlib>\n{}", edited(MAIN, line));
        report(&source)["warnings"].as_array().unwrap().len()
    };
    assert_eq!(warnings("/* Do not call\n   system(\"pause\"); here. */ int main() {"), 0);
    assert_eq!(warnings("#define PAUSE system(\"pause\")\nint main() { PAUSE;"), 1);
}

#[test]
fn an_accepted_program_is_warned_of_each_risk() {
    let row = r#"if (std::scanf("%20s", grid[row]) != 1) return 1;"#;
    let local_seen = [
        ("bool seen[20][20][20][20];", "bool (*seen)[20][20][20];"),
        ("std::memset(seen, 0, sizeof seen);", "bool local[40][20][20][20]; seen = local;"),
    ];
    let cases = [
        (edited("magnet[5]", "magnet[4]"), "out-of-bounds", Some("%4s")),
        (with_edits(SOLUTION, &local_seen), "uninitialised", None),
        (edited(row, "std::getchar(); std::fread(grid[row], 1, cols, stdin);"), "crlf", None),
        (
            edited("const int steps", "if (std::getchar() == EOF) break; const int steps"),
            "final-newline",
            None,
        ),
        (
            edited(MAIN, "extern \"C\" int system(const char*);\nint main() { system(\"pause\");"),
            "system-call",
            Some("pause"),
        ),
        (edited(MAIN, "int main() { std::vector all{1};"), "standard", None),
        (
            edited(MAIN, "char room[200 << 20];\nint main() { if (room[rows]) return 1;"),
            "memory",
            None,
        ),
    ];
    for (source, id, at) in cases {
        let report = report(&source);
        let [warning] = &report["warnings"].as_array().unwrap()[..] else {
            panic!("{id}: {report:#}")
        };
        assert_eq!((&report["verdict"], &warning["id"]), (&"AC".into(), &id.into()), "{report:#}");
        if let Some(text) = at {
            assert_eq!(warning["line"], line_of(&source, text), "{id}");
        }
    }
}
