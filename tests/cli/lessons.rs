//! `explain --mistake`.

use std::fs;

use insta::assert_snapshot;

use crate::command::{SAMPLE, dungeon, dungeon_in, files_in};

const DROPS_AN_EXCHANGE: &str = "4 4 #### #.H# #P.# #### SNWE";

fn in_one_line(args: &[&str], input: &str, code: i32) -> String {
    dungeon(args, input).exits(code).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_users_dungeon_is_searched_level_by_level_up_to_the_parting() {
    assert_snapshot!(
        dungeon(&["explain", "--mistake=swap-after-seen", "-"], DROPS_AN_EXCHANGE).exits(0)
    );
}

#[test]
fn without_a_file_it_reads_nothing_and_finds_a_witness() {
    let text = in_one_line(&["explain", "--mistake", "No-Swap", "--lang=zh"], "not a dungeon", 0);
    assert!(text.contains("在这里出现分歧") && text.contains("正确答案是 1"), "{text}");
}

#[test]
fn a_limit_is_shown_by_its_last_levels_in_any_edition() {
    for (flag, first, beyond) in [("--max-steps=255", 252, 256), ("--max-steps=100", 97, 101)] {
        let text = in_one_line(&["explain", "--mistake=limit-too-high", flag], "", 0);
        assert_eq!(text.matches("Level ").count(), 4);
        assert!(text.contains(&format!("Shown from level {first} on")), "{text}");
        assert!(text.contains(&format!("The mistaken search says {beyond}.")), "{text}");
    }
    dungeon(&["explain", "--mistake=no-limit", "--max-steps=none"], "")
        .is_refused_for("no dungeon is known");
}

#[test]
fn a_low_limit_leaves_no_room_for_an_overflow_or_a_long_search() {
    dungeon(&["explain", "--mistake=counter-overflow", "--max-steps=3", "-"], SAMPLE).exits(1);
    dungeon(&["explain", "--mistake=too-slow", "--max-steps=3"], "")
        .is_refused_for("no dungeon is known");
}

#[test]
fn without_a_limit_a_recursion_is_not_followed_for_ever() {
    let args = ["explain", "--mistake=depth-first", "--max-steps=none", "examples/record.in"];
    assert!(
        in_one_line(&args, "", 0)
            .contains("The answer is 1809. We cannot predict what the mistaken search prints")
    );
}

#[test]
fn a_dungeon_that_does_not_show_the_mistake_gets_no_picture() {
    let folder = tempfile::tempdir().unwrap();
    let ran =
        dungeon_in(folder.path(), &["explain", "--mistake=no-swap", "-", "-o", "a.svg"], SAMPLE);
    assert!(ran.stderr.contains("a.svg has not been written"));
    assert!(ran.exits(1).starts_with("This dungeon does not show no-swap"));
    assert!(files_in(&folder).is_empty());
}

#[test]
fn a_mistake_that_costs_only_time_is_never_ruled_out() {
    // Two cells for Paris to pace between: one state in each of the 255 levels.
    let text =
        in_one_line(&["explain", "--mistake=no-seen", "-"], "3 6 ###### #P.#H# ###### NSWE", 1);
    assert!(
        text.contains("not sure to show no-seen") && text.contains("about 255 times"),
        "{text}"
    );
}

#[test]
fn both_pictures_have_the_sentence() {
    let folder = tempfile::tempdir().unwrap();
    for picture in ["a.svg", "a.html"] {
        let args = ["explain", "--mistake=swap-after-seen", "-", "-o", picture];
        let summary = dungeon_in(folder.path(), &args, DROPS_AN_EXCHANGE).exits(0);
        let drawn = fs::read_to_string(folder.path().join(picture)).unwrap();
        assert!(
            [summary, drawn]
                .iter()
                .all(|text| text.contains("At step 2, going north from state 3"))
        );
    }
}

#[test]
fn what_cannot_be_shown_is_refused_with_the_reason() {
    let large = format!("3 21 {0} #PH{1} {0} NSWE", "#".repeat(21), "#".repeat(18));
    for (args, cause) in [
        (&["--mistake=swap"][..], "expected one of swap-after-seen"),
        (&["--mistake=wrong-file"], "a slip of input or output"),
        (&["--mistake=no-swap", "--moves=N"], "cannot be used with"),
        (&["--mistake=no-swap", "-"], "up to 20×20"),
    ] {
        dungeon(&[&["explain"], args].concat(), &large).is_refused_for(cause);
    }
}
