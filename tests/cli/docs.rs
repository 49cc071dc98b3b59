//! The docs show what the binary really does.

use std::fs;

use crate::command::{dungeon, files_in};

#[test]
fn console_examples_print_what_they_show() {
    let pages = files_in("docs")
        .into_iter()
        .chain(files_in("docs/zh-CN"))
        .chain(["README.md".into(), "README.zh-CN.md".into()]);
    let pages = pages.filter(|page| page.extension().is_some_and(|ending| ending == "md"));
    let mut examples = 0;
    for text in pages.map(|page| fs::read_to_string(page).unwrap()) {
        for block in text.split("```console\n$ dungeon ").skip(1) {
            let (command, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            // That one needs a C++ compiler, and is among the toolchain tests.
            if !command.starts_with("check") {
                let ran = dungeon(&command.split(' ').collect::<Vec<_>>(), "");
                assert_eq!(ran.stdout + &ran.stderr, shown, "{command}");
                examples += 1;
            }
        }
    }
    assert!(examples >= 3);
}

/// The pictures in the docs are the snapshots of the figure.
#[test]
fn pictures_are_drawn_by_this_version() {
    let folder = tempfile::tempdir().unwrap();
    let drawn = folder.path().join("drawn.svg");
    for (what, language, picture) in [
        ("examples/sample.in", "en", "sample"),
        ("examples/sample.in", "zh", "zh-CN/sample"),
        ("examples/record.in", "en", "record"),
        ("--mistake=swap-after-seen", "en", "lesson"),
        ("--mistake=swap-after-seen", "zh", "zh-CN/lesson"),
    ] {
        let args = [
            "explain",
            what,
            "--max-steps=none",
            "--lang",
            language,
            "-o",
            drawn.to_str().unwrap(),
        ];
        dungeon(&args, "").exits(0);
        let is_current =
            fs::read(&drawn).unwrap() == fs::read(format!("docs/{picture}.svg")).unwrap();
        assert!(is_current, "run: dungeon {} docs/{picture}.svg", args[..6].join(" "));
    }
}
