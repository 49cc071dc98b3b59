//! Slips of input and output, in real programs.

use serde_json::{Value, json};

use crate::command::{check, check_with_lines};
use crate::edits::{SOLUTION, edited, line_of, text_report, with_edits};

const LOOP: &str = r#"while (std::scanf("%d %d", &rows, &cols) == 2) {"#;
const ROW: &str = r#"if (std::scanf("%20s", grid[row]) != 1) return 1;"#;
const MAGNET: &str = r#"if (std::scanf("%4s", magnet) != 1) return 1;"#;
const MAIN: &str = "int main() {";
const SWAP_AFTER_SEEN: (&str, &str) = ("#ifdef SWAP_AFTER_SEEN", "#if 1");

fn report(name: &str, source: &str) -> Value {
    check(&[(name, source.as_bytes())], &[name, "--cases=30"])
}

#[test]
fn each_slip_is_named_and_hides_nothing() {
    let counted = r#"int count; std::scanf("%d", &count); while (count-- && std::scanf("%d %d", &rows, &cols) == 2) {"#;
    let cases: [(&[(&str, &str)], &[&str]); 9] = [
        (
            &[(LOOP, counted), ("const int steps", r#"std::printf("Case 1: "); const int steps"#)],
            &["case-count", "extra-output"],
        ),
        (
            &[
                (ROW, r#"for (int col = 0; col < cols; col++) grid[row][col] = std::getchar();"#),
                SWAP_AFTER_SEEN,
            ],
            &["swap-after-seen", "newline-misread"],
        ),
        (
            &[(MAGNET, "for (int nth = 0; nth < 4; nth++) magnet[nth] = std::getchar();")],
            &["newline-misread"],
        ),
        (
            &[(
                MAIN,
                r#"int main() { std::freopen("D:\\a\\in.txt", "r", stdin); std::freopen("a.ans", "w", stdout);"#,
            )],
            &["wrong-file"],
        ),
        (
            &[
                (LOOP, r#"while (std::scanf("%d %d", &rows, &cols)) {"#),
                (" != 1) return 1;", ") {}"),
                ("*place = '.';", ""),
                ("!= '.') continue", "== '#' || cell(to.paris) == '!') continue"),
                ("!= '.') to.helen", "== '#') to.helen"),
            ],
            &["no-eof-test"],
        ),
        (
            &[(MAIN, r#"int main() { std::printf("请输入：");"#), SWAP_AFTER_SEEN],
            &["swap-after-seen", "extra-output"],
        ),
        (
            &[(r#"std::puts("Impossible");"#, r#"return std::puts("Impossible"), 1;"#)],
            &["exit-code"],
        ),
        (&[(MAIN, "int prepare() {\nrows = 0;\n}\nint main() { prepare();")], &["missing-return"]),
        // An index that is off by one looks like a misread line break, but is none.
        (&[("magnet[5]", "magnet[6]"), (MAGNET, r#"std::scanf("%4s", magnet + 1);"#)], &[]),
    ];
    for (edits, ids) in cases {
        let report = report("a.cpp", &with_edits(SOLUTION, edits));
        assert_eq!(report["mistakes"], json!(ids), "{edits:?}: {report:#}");
    }
}

#[test]
fn a_stack_trace_gives_its_line() {
    let python = with_edits(
        include_str!("programs/solution.py"),
        &[("words = sys.stdin", "input()\nwords = sys.stdin")],
    );
    let java = with_edits(
        include_str!("programs/Solution.java"),
        &[("int rows =", "input.nextInt();\nint rows =")],
    );
    for (name, source, crashes_at) in
        [("a.py", python, "print(solve"), ("a.java", java, "int cols =")]
    {
        let report = check(&[(name, source.as_bytes())], &[name, "--cases=0", "--time-limit=10"]);
        assert_eq!(report["mistakes"], json!(["case-count"]), "{report:#}");
        assert_eq!(report["failures"][0]["line"], line_of(&source, crashes_at), "{report:#}");
    }
}

#[test]
fn a_program_that_fails_everything_hears_that_first_and_its_file_is_named() {
    let text = text_report(&edited(MAIN, r#"int main() { std::freopen("in.txt", "r", stdin);"#));
    assert!(
        text.starts_with("Wrong answer.  Your program fails the statement's example"),
        "{text}"
    );
    assert!(text.contains("--input-file in.txt") && !text.contains("memory-error"), "{text}");
}

#[test]
fn a_pitfall_of_the_library_gets_its_cause_and_its_line() {
    let with_streams = |edits: &[(&str, &str)]| {
        let unsynchronized = edited(MAIN, "int main() {\nstd::ios::sync_with_stdio(false);");
        format!("#include <iostream>\n{}", with_edits(&unsynchronized, edits))
    };
    let closes = [(r#"std::printf("%d\n", steps);"#, "std::cout << steps;\nstd::fclose(stdout);")];
    let java = with_edits(
        include_str!("programs/Solution.java"),
        &[("1}, input.next()", "1}, new Scanner(System.in).next()")],
    );
    let cases = [
        ("a.cpp", edited("&rows, &cols", "rows, cols"), "Put & before", "rows, cols) == 2"),
        (
            "a.cpp",
            with_streams(&[(LOOP, "while (std::cin >> rows >> cols) {")]),
            "use only cin and cout",
            "sync_with",
        ),
        ("a.cpp", with_streams(&closes), "Delete the fclose", "fclose"),
        ("a.java", java, "more than one Scanner", "new Scanner(System.in).next()"),
    ];
    for (name, source, cause, at) in cases {
        let report = check(&[(name, source.as_bytes())], &[name, "--cases=0", "--time-limit=10"]);
        assert!(report["hint"].as_str().is_some_and(|hint| hint.contains(cause)), "{report:#}");
        assert_eq!(report["mistakes"], json!([]), "{report:#}");
        assert!(
            source
                .lines()
                .nth(report["failures"][0]["line"].as_u64().unwrap() as usize - 1)
                .unwrap()
                .contains(at),
            "{report:#}"
        );
    }
    let with_another_fault = with_streams(&[("to.steps++;", "to.steps += 2;")]);
    assert_eq!(report("a.cpp", &with_another_fault)["hint"], Value::Null);
}

#[test]
fn a_contest_may_require_the_files() {
    let opening = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"escape.in\", \"r\", stdin);\n";
    let reads = edited(MAIN, &format!("{opening}#endif\n"));
    let reads_and_writes =
        edited(MAIN, &format!("{opening}freopen(\"escape.out\", \"w\", stdout);\n#endif\n"));
    for (source, verdict) in [(SOLUTION, "WA"), (&reads, "WA"), (&reads_and_writes, "AC")] {
        let report =
            check(&[("a.cpp", source.as_bytes())], &["a.cpp", "--cases=0", "--require-files"]);
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!(verdict), &json!([])),
            "{report:#}"
        );
        assert_eq!(report["notes"].to_string().contains("must read escape.in"), verdict == "WA");
    }
}

#[test]
fn code_that_a_comment_swallows_is_blamed_on_the_comment() {
    let right = include_str!("programs/solution.c");
    let source = with_edits(
        right,
        &[("            if (map[helen] == '#')", "// rock \\\nif (map[helen] == '#')")],
    );
    let report = check_with_lines(&[("a.c", source.as_bytes())], &["a.c", "--cases=0"]);
    let expected = json!({"line": line_of(&source, "// rock"), "basis": "proved", "missing_after": null, "lint": "continued-comment"});
    assert_eq!(report["failures"][0]["suspect"], expected, "{report:#}");
}
