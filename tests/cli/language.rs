//! Chinese: when it is spoken, and what it leaves alone.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::command::{BINARY, SAMPLE, dungeon, dungeon_in, files_in};

fn has_chinese(text: &str) -> bool {
    text.chars().any(|c| ('一'..='鿿').contains(&c))
}

#[cfg(unix)]
#[test]
fn the_flag_overrides_the_variable_which_overrides_the_system() {
    let cases = [
        ("LANG=zh_CN.UTF-8", "", true),
        ("LANG=zh_CN.UTF-8 LC_MESSAGES=en_US", "", false),
        ("LC_ALL=zh_TW.UTF-8 LC_MESSAGES=C", "", true),
        ("LC_ALL= LANG=zh_CN.GBK", "", true),
        ("LC_ALL=zh_CN DUNGEON_LANG=en", "", false),
        ("LC_ALL=fr_FR DUNGEON_LANG=zh", "", true),
        ("DUNGEON_LANG=zh", "--lang=en", false),
        ("LANG=C", "--lang zh", true),
    ];
    for (variables, flags, is_chinese) in cases {
        let mut command = std::process::Command::new(BINARY);
        command
            .env_clear()
            .envs(variables.split(' ').filter_map(|setting| setting.split_once('=')));
        let output = command
            .args(flags.split_whitespace())
            .args(["explain", "missing.in"])
            .output()
            .unwrap();
        assert_eq!(
            has_chinese(&String::from_utf8_lossy(&output.stderr)),
            is_chinese,
            "{variables} {flags}"
        );
    }
    dungeon(&["explain", "--lang=fr"], "").is_refused_for("expected one of en, zh");
}

#[test]
fn what_programs_read_is_the_same_in_both_languages() {
    let input = format!("{SAMPLE}3 5 ##### #P#H# ##### SNEW");
    let wrong = ["check", "--json", "--cases=0", "--", BINARY, "--max-steps=none"];
    for args in [&["--route"][..], &["--json"], &["generate", "--seed=1"], &wrong] {
        let [english, chinese] =
            ["--lang=en", "--lang=zh"].map(|lang| dungeon(&[&[lang], args].concat(), &input));
        assert_eq!((english.code, english.stdout), (chinese.code, chinese.stdout));
    }
}

#[test]
fn every_error_is_chinese() {
    let refused = files_in("tests/data/typed-input/refused");
    let files = refused.iter().map(|file| file.to_str().unwrap());
    let usage = [
        "--jobs=0",
        "--max-steps",
        "--rout",
        "check",
        "generate --magnet=NNNN",
        "--json --json",
        "package -o a --format=x",
    ];
    for args in files.chain(usage) {
        let ran =
            dungeon(&["--lang=zh"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "");
        assert!(ran.code == 2 && ran.stderr.starts_with("错误："), "{ran:?}");
        assert!(
            [" the ", " is ", "help:", "expected"].iter().all(|word| !ran.stderr.contains(word)),
            "{ran:?}"
        );
    }
}

#[test]
fn chinese_text_fits_the_terminal_and_its_columns_line_up() {
    let commands =
        [&["--help"][..], &["generate", "--help"], &["explain", "tests/data/cases/steps-256.in"]];
    for args in commands {
        let text = dungeon(&[args, &["--lang=zh"]].concat(), "").exits(0);
        assert!(has_chinese(&text) && text.lines().all(|line| line.width() <= 80), "{text}");
    }
    insta::assert_snapshot!(dungeon(&["explain", "--lang=zh"], SAMPLE).exits(0));
}

#[test]
fn pictures_are_chinese_throughout() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.svg", "a.html"] {
        dungeon_in(folder.path(), &["explain", "--lang=zh", "-o", name], SAMPLE).exits(0);
        let text = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(text.contains(r#"lang="zh-CN""#) && text.contains("磁石 WNSE"), "{name}");
        assert!(
            ["goes", "Magnet", "stops", ">Play"].iter().all(|word| !text.contains(word)),
            "{name}"
        );
    }
}
