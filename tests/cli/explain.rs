use std::fs;

use insta::assert_snapshot;

use crate::command::{BINARY, SAMPLE, dungeon, dungeon_in, files_in};
use crate::maps::{maze, seeded};

#[test]
fn a_short_route_is_drawn_frame_by_frame() {
    assert_snapshot!(dungeon(&["explain"], SAMPLE).exits(0));
}

#[test]
fn a_route_over_the_limit_gets_an_overview_and_a_table() {
    assert_snapshot!(dungeon(&["explain", "tests/data/cases/steps-256.in"], "").exits(0));
}

#[test]
fn a_large_map_fits_the_terminal() {
    let text =
        dungeon(&["explain", "--max-steps=none"], &maze(&mut seeded(2), 131).to_string()).exits(0);
    assert!(text.lines().all(|line| line.len() <= 80) && text.lines().count() < 200, "{text}");
}

#[test]
fn impossible_has_a_reason() {
    let explain = |text| dungeon(&["explain"], text).exits(0).replace('\n', " ");
    assert!(
        explain("3 5 ##### #P#H# ##### SNEW").starts_with("Impossible: no floor connects them")
    );
    let apart = explain("3 7 !!!!!!! !P.H..! !!!!!!! NSWE");
    assert!(apart.contains("only 3 states") && apart.contains("is 2 cells apart"), "{apart}");
}

#[test]
fn the_users_own_route_is_judged() {
    let cases = [
        ("n n w w s", 0, "A meeting in 5 steps: a shortest route"),
        ("NNWE", 1, "Step 4 (east) is forbidden: Helen would be pulled into lava"),
        (
            "NSNNWWS",
            0,
            "not a shortest route They meet on one cell, (3,2). A shortest takes 5 steps",
        ),
        (
            "NN",
            1,
            "Paris is then at (2,4), and Helen at (2,2). From there a meeting takes another 3",
        ),
        ("S", 1, "Step 1 (south) is forbidden: Paris would walk into rock"),
        ("NW", 1, "Step 2 (west) is forbidden: Paris would walk into lava"),
        ("NNWWSS", 1, "Step 6 is one too many: they have met at step 5"),
    ];
    for (moves, code, words) in cases {
        let text = dungeon(&["explain", "--moves", moves], SAMPLE).exits(code);
        assert!(text.replace('\n', " ").contains(words), "{text}");
    }
    dungeon(&["explain", "--moves=NXW"], SAMPLE).is_refused_for("move 2 is 'X'");
}

#[test]
fn a_forbidden_step_is_the_last_frame() {
    assert_snapshot!(dungeon(&["explain", "--moves=NNWEN"], SAMPLE).exits(1));
}

#[test]
fn one_of_several_dungeons_can_be_picked() {
    let two = format!("{SAMPLE}3 4 #### #PH# #### NSEW");
    assert!(dungeon(&["explain"], &two).stderr.contains("--pick"));
    assert!(
        dungeon(&["explain", "--pick=2"], &two)
            .exits(0)
            .starts_with("1 step: E\nThey meet by exchanging")
    );
    dungeon(&["explain", "--pick=3"], &two).is_refused_for("has 2 dungeons");
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_both_pictures() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "<b>&\"{map}\x07.in");
    fs::write(folder.path().join(name), SAMPLE).unwrap();
    for picture in ["a.svg", "a.html"] {
        dungeon_in(folder.path(), &["explain", name, "-o", picture], "").exits(0);
        let text = fs::read_to_string(folder.path().join(picture)).unwrap();
        assert!(text.contains(r"&lt;b&gt;&amp;&quot;{map}\x07.in") && !text.contains("<b>"));
    }
}

#[test]
fn a_picture_that_cannot_be_written_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("taken.svg")).unwrap();
    for (name, cause) in [
        ("a.png", ".svg or .html"),
        ("no/a.svg", "cannot write no/a.svg"),
        ("taken.svg", "cannot write"),
    ] {
        dungeon_in(folder.path(), &["explain", "-o", name], SAMPLE).is_refused_for(cause);
    }
    assert_eq!((files_in(&folder).len(), files_in(folder.path().join("taken.svg")).len()), (1, 0));
}

#[test]
fn the_input_is_never_overwritten_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("a.svg");
    fs::write(&input, SAMPLE).unwrap();
    fs::hard_link(&input, folder.path().join("b.svg")).unwrap();
    for name in ["a.svg", "./a.svg", "b.svg"] {
        dungeon_in(folder.path(), &["explain", "a.svg", "-o", name], "")
            .is_refused_for("is the input");
    }
    let mut redirected = std::process::Command::new(BINARY);
    redirected.args(["explain", "-o"]).arg(&input).stdin(fs::File::open(&input).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(input).unwrap(), SAMPLE);
}

#[cfg(unix)]
#[test]
fn a_picture_goes_through_links_and_pipes_and_keeps_the_files_mode() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, file, pipe] = ["link.svg", "file", "pipe.svg"].map(|name| folder.path().join(name));
    let draw = |name| dungeon_in(folder.path(), &["explain", "-o", name], SAMPLE).exits(0);
    symlink("file", &link).unwrap();
    draw("link.svg");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    draw("link.svg");
    assert!(link.is_symlink());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);

    nix::unistd::mkfifo(&pipe, nix::sys::stat::Mode::S_IRWXU).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| draw("pipe.svg"));
        assert_eq!(fs::read(&pipe).unwrap(), fs::read(&file).unwrap());
    });
    assert!(pipe.metadata().unwrap().file_type().is_fifo());
}

#[test]
fn only_our_own_unchanged_output_is_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.rs"), "oops").unwrap();
    let commands: [(&[&str], &str); 3] =
        [(&["explain"], "a.svg"), (&["explain"], "a.html"), (&["check", "a.rs"], "a.html")];
    for (command, name) in commands {
        let path = folder.path().join(name);
        let write = |flags: &[&str]| {
            dungeon_in(folder.path(), &[command, &["-o", name], flags].concat(), SAMPLE)
        };
        fs::write(&path, "mine").unwrap();
        write(&[]).is_refused_for("--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
        assert!(write(&["--force"]).stderr.contains("Wrote"));
        assert!(write(&["--lang=zh"]).stderr.contains("已写入"));

        let edited = fs::read_to_string(&path).unwrap().replacen("<title>", "<title>My ", 1);
        fs::write(&path, &edited).unwrap();
        write(&[]).is_refused_for("--force");
        assert_eq!(fs::read_to_string(&path).unwrap(), edited);
    }
}
