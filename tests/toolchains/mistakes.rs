//! Real C++ programs, which share no code with the models that have to recognize them.

use serde_json::{Value, json};

use crate::command::{check, check_with_lines, dungeon};
use crate::edits::{SOLUTION, check_cpp, edited, line_of, text_report, with_edits};

fn switch(id: &str) -> String {
    id.to_uppercase().replace('-', "_")
}

fn with_mistakes(ids: &[&str]) -> String {
    let switches = ids.iter().map(|id| format!("#define {}\n", switch(id)));
    switches.chain([SOLUTION.to_owned()]).collect()
}

#[track_caller]
fn assert_named(report: &Value, ids: &[&str]) {
    let mut named: Vec<_> =
        report["mistakes"].as_array().unwrap().iter().map(|id| id.as_str().unwrap()).collect();
    let mut expected = ids.to_vec();
    named.sort();
    expected.sort();
    assert_eq!(named, expected, "{report:#}");
    for failure in report["failures"].as_array().unwrap() {
        let id = failure["mistake"].as_str().expect("every failure has its cause");
        if ["swap-after-seen", "late-meeting", "no-swap", "one-sided-swap"].contains(&id) {
            let witness: dungeon_escape::Dungeon =
                failure["input"].as_str().unwrap().parse().unwrap();
            assert!(witness.rows() * witness.cols() <= 30, "{id}: {witness:?}");
        }
    }
}

#[test]
fn the_right_solution_is_accepted_without_a_warning() {
    let report = check_cpp(SOLUTION);
    assert_eq!((&report["verdict"], &report["warnings"]), (&json!("AC"), &json!([])));
}

#[test]
fn each_mistake_that_has_a_switch_is_caught_and_named() {
    let catalog = include_str!("../../docs/mistakes.md");
    let ids = catalog.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let ids: Vec<_> = ids.filter(|id| SOLUTION.contains(&switch(id))).collect();
    assert_eq!(ids.len(), 28);
    for id in ids {
        assert_named(&check_cpp(&with_mistakes(&[id])), &[id]);
    }
}

#[test]
fn combinations_are_named_in_other_direction_orders() {
    let combinations: [&[&str]; 15] = [
        &["swap-after-seen", "limit-too-high"],
        &["swap-after-seen", "no-limit"],
        &["swap-after-seen", "late-meeting", "limit-too-high"],
        &["late-meeting", "wrong-impossible-word"],
        &["no-swap", "limit-too-low"],
        &["rows-cols-swapped", "swap-after-seen"],
        &["magnet-order", "no-limit"],
        &["magnet-inverted", "lava-as-rock"],
        &["rock-cancels-step", "limit-too-high"],
        &["north-south-flipped", "one-sided-swap"],
        &["no-seen", "no-swap"],
        &["key-collision", "swap-after-seen"],
        &["mark-on-pop", "meeting-before-rock"],
        &["off-by-one", "axes-swapped"],
        &["stale-state", "start-cells-blocked"],
    ];
    let orders = ["{3, 2, 1, 0}", "{1, 3, 0, 2}", "{2, 0, 3, 1}"];
    for (ids, order) in combinations.into_iter().zip(orders.into_iter().cycle()) {
        assert_named(&check_cpp(&with_mistakes(ids).replace("{0, 1, 2, 3}", order)), ids);
    }
}

#[test]
fn mistakes_outside_the_catalog_are_not_named() {
    let programs = [
        edited(
            "(direction == 'E') - (direction == 'W')",
            "(direction == 'W') - (direction == 'E')",
        ),
        edited("to.steps++;", "to.steps += 1 + (walk == 3);"),
        edited("queue[end++] = state;", "if (end < 9000) queue[end++] = state;"),
        edited(
            "if (mark(to)) continue;\n#endif\n            push",
            "if (mark(to)) break;\n#endif\n            push",
        ),
        edited("next < end;", "next < end && next < 3000;"),
    ];
    for program in programs {
        let report = check_cpp(&program);
        assert_eq!(
            (&report["verdict"], &report["mistakes"], report["failures"].as_array().unwrap().len()),
            (&json!("WA"), &json!([]), 1),
            "{report:#}"
        );
    }
}

#[test]
fn rare_faults_that_random_dungeons_miss_are_caught() {
    let cell = |person| format!("(state.{person}.row * 20 + state.{person}.col)");
    let hashed = format!(
        "return (&seen[0][0][0][0])[({} * 400 + {}) % 100003];",
        cell("paris"),
        cell("helen")
    );
    let faults = [
        (
            "return seen[state.paris.row][state.paris.col][state.helen.row][state.helen.col];",
            &*hashed,
            "key-collision",
        ),
        (
            "if (to.paris == to.helen)",
            "if (to.paris == to.helen && to.steps < 255)",
            "limit-too-low",
        ),
        (
            "if (to.paris == from.helen &&",
            "if (to.steps < 255 && to.paris == from.helen &&",
            "limit-too-low",
        ),
        ("sizeof seen", "sizeof seen * 17 / 20", "stale-state"),
    ];
    for (from, to, id) in faults {
        assert_named(&check_cpp(&edited(from, to)), &[id]);
    }
}

#[test]
fn a_search_that_backtracks_is_depth_first() {
    let python = include_str!("programs/solution.py");
    let recursion = r##"    def go(paris: int, helen: int, path: set) -> int:
        best = 256
        for walk, pull in moves:
            to = (paris + walk, helen if grid[helen + pull] == "#" else helen + pull)
            if grid[to[0]] in "#!" or grid[to[1]] == "!":
                continue
            if to[0] == to[1] or to == (helen, paris):
                best = 1
            elif to not in path:
                best = min(best, 1 + go(*to, path | {to}))
        return best
    return go(grid.index("P"), grid.index("H"), set()) % 256
    level = "##;
    let source = python.replacen("    level = ", recursion, 1);
    let report = check(&[("a.py", source.as_bytes())], &["a.py", "--cases=0"]);
    assert_named(&report, &["depth-first"]);
}

#[test]
fn four_letters_read_into_four_chars_are_traced_to_their_line() {
    let read = r#"if (std::scanf("%4s", magnet) != 1) return 1;"#;
    let program = edited(read, "std::cin >> magnet;").replace("magnet[5]", "magnet[4]");
    let report = check_cpp(&format!("#include <iostream>\n{program}"));
    assert_eq!(report["mistakes"], json!(["memory-error"]), "{report:#}");
    assert!(
        report["failures"][0]["sanitizer"].as_str().unwrap().ends_with("| std::cin >> magnet;")
    );
}

#[test]
fn habits_from_windows_and_deep_recursion_do_no_harm() {
    let main = r#"int deep(int n) { volatile char frame[1000] = {}; return n ? deep(n - 1) + frame[0] : 0; }
        int main() { // 脱离地牢：淺
            std::freopen("escape.in", "r", stdin);
            std::freopen("escape.out", "w", stdout);
            std::atexit([] { std::system("pause"); });
            deep(10000);"#;
    let program =
        format!("#include <cstdlib>\n{}", edited("int main() {", main)).replace('\n', "\r\n");
    let gbk = encoding_rs::GBK.encode(&program).0;
    assert!(gbk.windows(2).any(|pair| pair == b"\\\r"), "a GBK byte should pass for a backslash");
    assert_eq!(check(&[("地牢.cpp", &gbk)], &["地牢.cpp", "--cases=0"])["verdict"], "AC");
}

#[test]
fn a_bad_access_on_oblong_maps_alone_is_a_mix_up_of_rows_and_columns() {
    let misses_a_start = "place - grid[row] < rows ? static_cast<int>(place - grid[row]) : -1}";
    let report = check_cpp(&edited("static_cast<int>(place - grid[row])}", misses_a_start));
    assert_named(&report, &["rows-cols-swapped"]);
}

#[test]
fn the_advice_fits_the_bad_access() {
    let cases = [
        (with_mistakes(&["memory-error"]), "The queue is full"),
        (
            edited("magnet[5]", "magnet[4]")
                .replace("return magnet[walk];", "return magnet[walk + 1];"),
            "char[5]",
        ),
        (
            edited(
                "static_cast<int>(place - grid[row])}",
                "place - grid[row] < 18 ? int(place - grid[row]) : -1}",
            ),
            "P and H are both found",
        ),
        (
            edited(
                "int main() {",
                "int main() { int* gone = new int(0); delete gone; if (*(volatile int*)gone) *(volatile int*)0 = 1;",
            ),
            "no longer exists",
        ),
    ];
    for (program, advice) in cases {
        let text = text_report(&program);
        assert!(text.contains(advice), "{text}");
    }
}

#[test]
fn the_reports_in_the_readmes_are_real() {
    for (readme, language) in
        [(include_str!("../../README.md"), "en"), (include_str!("../../README.zh-CN.md"), "zh")]
    {
        let (_, shown) = readme.split_once("$ dungeon check examples/attempt.cpp\n").unwrap();
        let report = dungeon(&["check", "examples/attempt.cpp", "--lang", language], "").exits(1);
        assert_eq!(report.trim_end(), shown.split_once("```").unwrap().0.trim_end());
    }
}

#[test]
fn a_failure_without_a_name_comes_with_the_compilers_warning() {
    let source = edited("to.steps++;", "to.steps++; if (to.paris.row = 1) continue;");
    let notes = check_cpp(&source)["notes"].to_string();
    let line = line_of(&source, "to.paris.row = 1");
    assert!(notes.contains(&format!("line {line}:")) && notes.contains("assignment"), "{notes}");
}

/// Each of these was once given a name that it does not deserve.
#[test]
fn a_failure_that_only_resembles_a_mistake_is_not_named_for_it() {
    let python = include_str!("programs/solution.py");
    let without_last_row = with_edits(python, &[("words[2:-1]", "words[2:-2]")]);
    let report = check(&[("a.py", without_last_row.as_bytes())], &["a.py", "--cases=20"]);
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("RE"), &json!([])), "{report:#}");

    // Beside two real mistakes, it gives up on a whole state when one step would burn Helen.
    let gives_up = with_edits(
        &with_mistakes(&["no-seen", "no-swap"]),
        &[("== '!') continue;", "== '!') break;")],
    );
    let report = check_cpp(&gives_up);
    let is_true = |id: &Value| id == "no-seen" || id == "no-swap";
    assert!(report["mistakes"].as_array().unwrap().iter().all(is_true), "{report:#}");
}

#[test]
fn each_witness_fails_by_its_own_mistake_and_is_the_same_every_time() {
    let ids = ["magnet-inverted", "no-swap"];
    let checked = || check_with_lines(&[("a.cpp", with_mistakes(&ids).as_bytes())], &["a.cpp"]);
    let report = checked();
    assert_named(&report, &ids);
    assert_eq!(checked(), report);
    for failure in report["failures"].as_array().unwrap() {
        let args = ["explain", "--mistake", failure["mistake"].as_str().unwrap(), "-"];
        dungeon(&args, failure["input"].as_str().unwrap()).exits(0);
    }
}
