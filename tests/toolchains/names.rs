//! A name about the inside of a search stands only if watching agrees. Each false name that was once
//! given is here beside a program that deserves it.

use serde_json::{Value, json};

use crate::command::{check, dungeon_in};
use crate::edits::with_edits;

const QUEUE: &str = include_str!("programs/textbook.py");
const TAKE: &str = "queue.popleft()";
const IS_NEW: &str = "            if to not in seen:\n                seen.add(to)\n";
const MEETS: &str = "if to[:2] == to[2:] or to == (c, d, a, b):";

fn report(edits: &[(&str, &str)]) -> Value {
    check(&[("a.py", with_edits(QUEUE, edits).as_bytes())], &["a.py"])
}

fn text(edits: &[(&str, &str)], program: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.py"), with_edits(QUEUE, edits)).unwrap();
    let args = [&["check", "--quick", "--cases=20", "--all"], program].concat();
    dungeon_in(folder.path(), &args, "").exits(1).replace('\n', " ")
}

fn keyed_by(key: &str) -> String {
    format!("            key = {key}\n{}", IS_NEW.replace("to", "key"))
}

#[test]
fn a_collision_needs_a_new_state_that_is_refused() {
    let as_text = keyed_by("''.join(map(str, to))");
    let collides = report(&[(IS_NEW, &as_text)]);
    assert_eq!(collides["mistakes"], json!(["key-collision"]), "{collides:#}");
    assert_eq!(collides["failures"][0]["evidence"], "strong");

    let look_alikes = [
        ("deque([(start, 0)])", "deque([(start, 0)], 60)"),
        ("if to not in seen:", "if to not in seen and len(seen) < 300:"),
        (
            MEETS,
            "if (walk != 'E' or grid[a - 1][b] != '.') and (to[:2] == to[2:] or to == (c, d, a, b)):",
        ),
    ];
    for edit in look_alikes {
        assert_eq!(report(&[edit])["mistakes"], json!([]), "{edit:?}");
    }
}

#[test]
fn depth_first_needs_states_out_of_order() {
    assert_eq!(report(&[(TAKE, "queue.pop()")])["mistakes"], json!(["depth-first"]));
    let goes_on_slowly = [
        ("return steps + 1", "print(steps + 1); break"),
        ("seen = {start}", "seen = [start]"),
        ("seen.add", "seen.append"),
    ];
    assert!(!report(&goes_on_slowly)["mistakes"].to_string().contains("depth-first"));
}

#[test]
fn a_meeting_that_waits_behind_longer_routes_is_not_missed() {
    let farthest_first = [
        (TAKE, "max(queue, key=lambda it: it[1])\n        queue.remove(((a, b, c, d), steps))"),
        (
            "        if steps >= 255:",
            "        if (a, b) == (c, d):\n            return steps\n        if steps >= 255:",
        ),
        (MEETS, "if to == (c, d, a, b):"),
    ];
    let report = report(&farthest_first);
    assert_eq!(report["failures"][0]["divergence"]["kind"], "out-of-order", "{report:#}");
}

#[test]
fn the_least_of_all_meetings_with_one_kind_miscounted_is_only_off_by_one() {
    let least = [
        ("    while queue:", "    best = 999\n    while queue and queue[0][1] <= best:"),
        (
            "return steps + 1",
            "best = min(best, steps + (to[:2] == to[2:]))\n                continue",
        ),
        ("    return \"Impossible\"", "    return best if best < 999 else \"Impossible\""),
    ];
    assert_eq!(report(&least)["mistakes"], json!(["off-by-one"]));
}

#[test]
fn what_cannot_be_watched_is_described_and_not_claimed() {
    let for_paris = keyed_by("to[:2]");
    let (edits, hedge) = ([(IS_NEW, &*for_paris)], "answers as one with this mistake would");
    let (watched, unwatched) = (text(&edits, &["a.py"]), text(&edits, &["--", "python3", "a.py"]));
    assert!(watched.contains("seen-per-person") && !watched.contains(hedge), "{watched}");
    assert!(unwatched.contains("seen-per-person") && unwatched.contains(hedge), "{unwatched}");
}

#[test]
fn a_silent_program_is_not_told_that_its_word_is_wrong() {
    let silent = text(&[("return \"Impossible\"", "return \"\"")], &["a.py"]);
    assert!(silent.contains("Nothing is printed when there is no answer"), "{silent}");
    let misspelt = text(&[("\"Impossible\"", "\"impossible\"")], &["a.py"]);
    assert!(misspelt.contains("Print exactly Impossible"), "{misspelt}");
}
