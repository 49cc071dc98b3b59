//! The wrong step in a program's own search, and its line.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use dungeon_escape::{Direction, Dungeon};
use serde_json::{Value, json};

use crate::bugs;
use crate::command::dungeon_in;
use crate::edits::{line_of, with_edits};

const TUNING: &str = "tests/data/bugs/tuning";

fn first_failure(source: &Path, flags: Option<&str>) -> Value {
    let args = ["check", "--json", "--cases=20", source.to_str().unwrap()].into_iter().chain(flags);
    let report =
        dungeon_in(Path::new(env!("CARGO_MANIFEST_DIR")), &args.collect::<Vec<_>>(), "").exits(1);
    serde_json::from_str::<Value>(&report).unwrap()["failures"][0].take()
}

fn first_failure_of_text(name: &str, text: &str, flags: Option<&str>) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(name);
    fs::write(&source, text).unwrap();
    first_failure(&source, flags)
}

/// The route and the expected result must be what the rules give.
fn assert_follows_the_rules(divergence: &Value) {
    let dungeon: Dungeon = divergence["dungeon"].as_str().unwrap().parse().unwrap();
    let walks = |field: &str| {
        divergence[field].as_str().unwrap_or_default().chars().flat_map(Direction::from_letter)
    };
    let as_json = |state: dungeon_escape::State| json!({"paris": [state.paris.row + 1, state.paris.col + 1], "helen": [state.helen.row + 1, state.helen.col + 1]});
    let before =
        walks("route").fold(dungeon.start(), |state, walk| dungeon.step(state, walk).unwrap().to);
    assert_eq!(divergence["before"], as_json(before));
    for walk in walks("direction") {
        assert_eq!(
            divergence["expected"]["state"],
            dungeon.step(before, walk).map_or(Value::Null, |step| as_json(step.to))
        );
    }
    assert_ne!(divergence["expected"], divergence["actual"]);
}

fn assert_found(cases: &[(&str, &str)]) {
    let bugs = bugs::listed_in(TUNING);
    for (file, kind) in cases {
        let bug = bugs.iter().find(|bug| bug.path.ends_with(file)).unwrap();
        let failure = first_failure(&bug.path, bug.flags());
        assert_eq!(failure["divergence"]["kind"], *kind, "{file}");
        assert_follows_the_rules(&failure["divergence"]);
        let lines = failure["suspects"].as_array().unwrap();
        assert!(
            matches!(&lines[..], [line] if bug.is_near(line.as_u64().unwrap())),
            "{file}: {lines:?}"
        );
    }
}

#[test]
fn the_wrong_step_and_its_line_are_found_in_c_and_cpp() {
    assert_found(&[
        ("pasted-west.cpp", "wrong-place"),
        ("recursive-dx.cpp", "wrong-place"),
        ("break-at-lava.c", "dropped-step"),
        ("meet-in-a-row.cpp", "false-meeting"),
        ("start-crossed.c", "start-misread"),
        ("old-queue.cpp", "start-misread"),
    ]);
}

#[test]
fn the_wrong_step_and_its_line_are_found_in_python() {
    assert_found(&[
        ("dict-typo.py", "magnet-misread"),
        ("list-and-tuple.py", "missed-meeting"),
        ("stack-for-queue.py", "out-of-order"),
    ]);
}

#[test]
fn the_wrong_step_and_its_line_are_found_in_java() {
    assert_found(&[
        ("AlwaysFloor.java", "forbidden-step"),
        ("LiveSize.java", "wrong-count"),
        ("NoHashCode.java", "expanded-twice"),
    ]);
}

#[test]
fn a_right_but_unusual_search_is_not_told_that_its_steps_are_wrong() {
    let mut watched = 0;
    for file in ["a-star.cpp", "both-ends.py", "table-first.c", "TestsLate.java"] {
        let failure = first_failure(&Path::new("tests/data/unusual").join(file), Some("--quick"));
        let kind = failure["divergence"]["kind"].as_str();
        assert!(matches!(kind, None | Some("wrong-count")), "{file}: {kind:?}");
        watched += usize::from(kind.is_some());
    }
    assert!(watched > 0, "none of them was watched");
}

/// A copy of a program with a natural bug, with a line put in front of it and one text replaced.
fn first_failure_of_edited(file: &str, first_line: &str, (old, new): (&str, &str)) -> Value {
    let text = first_line.to_owned() + &fs::read_to_string(Path::new(TUNING).join(file)).unwrap();
    assert!(text.contains(old));
    let folder = tempfile::tempdir().unwrap();
    let (path, text) = (folder.path().join(file), text.replacen(old, new, 1).replace('\n', "\r\n"));
    let saved = encoding_rs::GBK.encode(&text).0;
    fs::write(&path, &saved).unwrap();
    let failure = first_failure(&path, None);
    assert_eq!(fs::read(&path).unwrap(), *saved);
    failure
}

#[test]
fn a_source_in_gbk_is_watched_and_keeps_its_line_numbers() {
    let failure = first_failure_of_edited(
        "break-at-lava.c",
        "/* 脱离地牢 */\n",
        ("break;", "break; /* 熔岩 */"),
    );
    assert_eq!(failure["suspects"][0], 23);
}

#[test]
fn a_map_that_the_program_has_changed_is_told_from_a_wrong_step() {
    let forgets_lava = (
        "scanf(\"%s\", s);",
        "scanf(\"%s\", s);\nfor (i = 1; i < n - 1; i++) for (j = 1; j < m - 1; j++) if (tu[i][j] == '!' && i > 1) tu[i][j] = '.';",
    );
    let failure =
        first_failure_of_edited("break-at-lava.c", "#define break continue\n", forgets_lava);
    assert_eq!(failure["divergence"]["kind"], "map-misread");
}

#[test]
fn a_copy_that_answers_differently_is_not_believed() {
    let notices = "#ifdef dungeon_test\n#define ANSWER 7\n#else\n#define ANSWER r\n#endif\n";
    let answer = (
        "if (r == -1 || r > 255) printf(\"Impossible\\n\");",
        "if (ANSWER != r) printf(\"Impossible!\\n\");",
    );
    assert_eq!(
        first_failure_of_edited("break-at-lava.c", notices, answer)["divergence"],
        Value::Null
    );
}

#[test]
fn a_page_changes_no_exit_code_and_never_replaces_the_source() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(Path::new(TUNING).join("break-at-lava.c"), folder.path().join("a.c")).unwrap();
    let check =
        |output| dungeon_in(folder.path(), &["check", "a.c", "--cases=0", "-o", output], "");
    check("a.html").exits(1);
    assert!(
        fs::read_to_string(folder.path().join("a.html")).unwrap().contains("leaves out a step")
    );
    check("a.c").is_refused_for("a.c");
    check("a.pdf").is_refused_for(".html");
}

#[test]
fn a_quick_check_lacks_only_the_line() {
    let source = Path::new(TUNING).join("break-at-lava.c");
    let [quick, whole] = [Some("--quick"), None].map(|flag| first_failure(&source, flag));
    assert_eq!((&quick["suspect"], &whole["suspect"]["basis"]), (&Value::Null, &json!("proved")));
    assert_eq!((&quick["verdict"], &quick["mistake"]), (&whole["verdict"], &whole["mistake"]));
}

#[test]
fn a_wrong_step_is_proved_on_its_line_while_another_fault_spoils_every_count() {
    let programs = [
        ("arrays.c", ("right[pull]", "right[k]"), ("n\", taken + 1", "n\", 3 * taken + 50")),
        ("deque.py", ("DY[pulls[k]]", "DY[k]"), ("print(best", "print(3 * best + 50")),
        ("Nodes.java", ("DIR[pull[d]][1]", "DIR[d][1]"), ("Of(answer", "Of(3 * answer + 50")),
    ];
    for (name, step, count) in programs {
        let right = fs::read_to_string(Path::new("benches/patches/right").join(name)).unwrap();
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), with_edits(&right, &[step, count])).unwrap();
        let args = ["check", name, "--cases=20", "--verbose"];
        let (ran, line) = (dungeon_in(folder.path(), &args, ""), line_of(&right, step.0));
        assert!(ran.stdout.contains(&format!("Look at line {line} ")), "{}", ran.stdout);
        let tried = ran.stderr.lines().filter(|it| it.contains(&format!("tried [{line}]")));
        let righted = tried.filter_map(|it| it.split_once("searches +")?.1.split_once(" -0,"));
        assert!(righted.map(|(count, _)| count.parse::<u32>().unwrap()).max() > Some(20), "{name}");
    }
}

#[test]
fn a_search_that_never_begins_and_a_wrong_start_are_found_in_turn() {
    let right = fs::read_to_string("benches/patches/right/arrays.c").unwrap();
    let never_begins = ("tail = 1", "tail = 0");
    let wrong_start = ("[2] = r, queue[0][3] = c", "[2] = c, queue[0][3] = r");
    let is_rock = ("== '#') c = hr, d = hc;", "== '#') continue;");
    let cases =
        [(&[never_begins, is_rock][..], Value::Null), (&[wrong_start], json!("start-misread"))];
    for (faults, kind) in cases {
        let wrong = with_edits(&right, faults);
        let failure = first_failure_of_text("a.c", &wrong, None);
        assert_eq!(failure["suspects"], json!([line_of(&right, faults[0].0)]));
        assert_eq!(failure["divergence"]["kind"], kind);
    }
}

#[test]
fn a_second_state_of_one_step_is_not_put_down_to_another_direction() {
    let right = fs::read_to_string("benches/patches/right/deque.py").unwrap();
    let (from, to) =
        (right.find("        for k in").unwrap(), right.find("            after =").unwrap());
    let moves = "def moves(grid, pulls, px, py, hx, hy):
    for k in range(4):
        ax, ay, bx, by = px + DX[k], py + DY[k], hx + DX[pulls[k]], hy + DY[pulls[k]]
        if grid[ax][ay] not in '#!' and grid[bx][by] != '!':
            if grid[bx][by] == '#':
                yield ax, ay, hx, hy
            yield ax, ay, bx, by

def search";
    let steps = "        for ax, ay, bx, by in moves(grid, pulls, px, py, hx, hy):\n";
    let wrong = with_edits(&right, &[(&right[from..to], steps), ("def search", moves)]);
    let divergence = &first_failure_of_text("a.py", &wrong, Some("--quick"))["divergence"];
    assert_eq!(divergence["kind"], "wrong-place");
    assert_eq!(divergence["actual"]["state"]["paris"], divergence["expected"]["state"]["paris"]);
}

#[test]
fn a_proved_line_that_mends_no_witness_is_shown_on_a_dungeon_of_its_own() {
    let right = fs::read_to_string("tests/data/students/levels.cpp").unwrap();
    let faults = [("i = 0; i < na", "i = 1; i <= na"), ("Impossible", "Impossble")];
    let wrong = with_edits(&right, &faults);
    let failure = first_failure_of_text("a.cpp", &wrong, None);
    assert_eq!(failure["suspects"], json!([line_of(&right, faults[0].0)]));
    // The word is still wrong, so the dungeon that the line spoils has to have an answer.
    assert_ne!(failure["expected"], "Impossible");
}

#[test]
fn a_fault_that_no_tiny_dungeon_shows_is_proved_on_larger_ones() {
    let right = fs::read_to_string("tests/data/students/array-queue.cpp").unwrap();
    let counts_states = ("qs[head] < LIMIT", "head < LIMIT");
    let wrong = with_edits(&right, &[counts_states]);
    let suspect = &first_failure_of_text("a.cpp", &wrong, None)["suspect"];
    assert_eq!(suspect["line"], line_of(&right, counts_states.0));
    assert_eq!(suspect["basis"], "proved");
}

#[test]
fn a_proved_lint_spares_the_edits_of_other_lines() {
    let right = fs::read_to_string("tests/data/students/levels.py").unwrap();
    let compares = ("[ny2] = True", "[ny2] == True");
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.py"), with_edits(&right, &[compares])).unwrap();
    let ran = dungeon_in(folder.path(), &["check", "a.py", "--cases=20", "--verbose"], "");
    let line = line_of(&right, compares.0);
    assert!(ran.stdout.contains(&format!("Look at line {line} ")), "{}", ran.stdout);
    let tried = ran.stderr.lines().filter_map(|it| it.strip_prefix("locate: tried "));
    let lines: HashSet<_> = tried.filter_map(|it| it.split_once("] ")).map(|it| it.0).collect();
    assert_eq!(lines, HashSet::from([format!("[{line}").as_str()]));
}

#[test]
fn a_missing_test_for_rock_is_found_beside_a_helper_that_tests_for_lava() {
    let right = fs::read_to_string("tests/data/students/levels.py").unwrap();
    let no_rock = (" or a[nx1][ny1] == '#'", "");
    let wrong = with_edits(&right, &[no_rock]);
    assert_eq!(
        first_failure_of_text("a.py", &wrong, None)["suspects"],
        json!([line_of(&right, no_rock.0)])
    );
}
