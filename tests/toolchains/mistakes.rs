//! Real C++ programs, which share no code with the models that have to recognize them.

use serde_json::{Value, json};

use crate::command::check;

const SOLUTION: &str = include_str!("../../src/bin/dungeon/package/assets/solution.cpp");

fn with_mistakes(ids: &[&str]) -> String {
    let switches =
        ids.iter().map(|id| format!("#define {}\n", id.to_uppercase().replace('-', "_")));
    switches.chain([SOLUTION.to_owned()]).collect()
}

fn check_cpp(source: &str) -> Value {
    check(&[("solution.cpp", source.as_bytes())], &["solution.cpp", "--multi"])
}

fn edited(from: &str, to: &str) -> String {
    assert!(SOLUTION.contains(from), "{from}");
    SOLUTION.replace(from, to)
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
fn the_right_solution_is_accepted() {
    assert_eq!(check_cpp(SOLUTION)["verdict"], "AC");
}

#[test]
fn each_mistake_in_the_docs_is_caught_and_named() {
    let catalog = include_str!("../../docs/mistakes.md");
    let ids: Vec<_> =
        catalog.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(ids.len(), 20);
    for id in ids {
        assert_named(&check_cpp(&with_mistakes(&[id])), &[id]);
    }
}

#[test]
fn combinations_are_named_in_other_direction_orders() {
    let combinations: [&[&str]; 12] = [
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
        edited("from.steps + 1}", "from.steps + 1 + (walk == 3)}"),
        edited("next < end;", "next < end && next < 3000;"),
    ];
    for program in programs {
        let report = check_cpp(&program);
        assert_eq!(
            (&report["verdict"], &report["mistakes"]),
            (&json!("WA"), &json!([])),
            "{report:#}"
        );
    }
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
fn the_report_in_the_readme_is_real() {
    let (_, shown) = include_str!("../../README.md")
        .split_once("$ dungeon check examples/attempt.cpp\n")
        .unwrap();
    let report = crate::command::dungeon(&["check", "examples/attempt.cpp"], "").exits(1);
    // How many dungeons are tried can depend on the machine's speed.
    let without_counts = |text: &str| -> Vec<String> {
        let is_count = |word: &&str| word.parse::<u32>().is_ok_and(|number| number > 9);
        text.split_whitespace().filter(|word| !is_count(word)).map(String::from).collect()
    };
    assert_eq!(without_counts(&report), without_counts(shown.split_once("```").unwrap().0));
}
