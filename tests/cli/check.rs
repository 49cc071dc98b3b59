//! Running real processes. `tests/support/actor.rs` stands in for the programs.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use serde_json::{Value, json};

use crate::command::{BINARY, check, dungeon, dungeon_in, files_in};

fn actor() -> String {
    let path = PathBuf::from(BINARY)
        .with_file_name("examples")
        .join(format!("actor{}", env::consts::EXE_SUFFIX));
    assert!(path.exists(), "run `cargo build --examples`, as a plain `cargo test` does");
    path.to_str().unwrap().to_owned()
}

fn check_actor(flags: &[&str], deeds: &str) -> Value {
    let deeds: Vec<_> = deeds.split(' ').collect();
    check(&[], &[&["--cases=10"], flags, &["--", &actor()], &deeds].concat())
}

#[test]
fn right_programs_are_accepted_however_they_print() {
    let scripts = [
        "answer",
        "answer-loosely log debugging",
        "read escape.in write escape.out say debugging",
        "read input.txt write output.txt",
    ];
    for deeds in scripts {
        let report = check_actor(&["--multi", "--time-limit=10"], deeds);
        assert_eq!(
            (&report["verdict"], &report["failures"]),
            (&json!("AC"), &json!([])),
            "{deeds}"
        );
    }
}

#[test]
fn other_file_names_are_suggested_and_then_used() {
    let deeds = "read a.in write a.out";
    assert!(check_actor(&[], deeds)["notes"][0].as_str().unwrap().contains("writes a.out"));
    assert_eq!(
        check_actor(&["--input-file=a.in", "--output-file=a.out", "--time-limit=10"], deeds)["verdict"],
        "AC"
    );
}

#[test]
fn paths_are_relative_to_the_users_folder() {
    let files: [(&str, &[u8]); 2] = [("my deeds.txt", b"answer"), ("deeds", b"answer")];
    for path in ["my deeds.txt", "deeds", "file=./deeds"] {
        let args = ["--cases=0", "--time-limit=10", "--", &actor(), "script", path];
        assert_eq!(check(&files, &args)["verdict"], "AC", "{path}");
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let cases = [
        ("WA", "--time-limit=10", "answer-in-lower-case"),
        ("RE", "--time-limit=10", "answer exit 3"),
        ("RE", "--time-limit=10", "abort"),
        ("TLE", "--time-limit=0.05", "sleep"),
        ("OLE", "--time-limit=10", "flood"),
        ("MLE", "--memory-limit=20M", "hoard"),
    ];
    for (verdict, limit, deeds) in cases {
        let report = check_actor(&[limit], deeds);
        assert_eq!(
            (&report["verdict"], &report["failures"][0]["verdict"]),
            (&json!(verdict), &json!(verdict)),
            "{deeds}"
        );
    }
}

#[test]
fn slips_of_output_are_named_for_a_command_too() {
    for (deeds, id) in [("say Answer: answer", "extra-output"), ("answer exit 3", "exit-code")] {
        assert_eq!(check_actor(&["--time-limit=10"], deeds)["mistakes"], json!([id]));
    }
}

#[test]
fn strange_bytes_are_safe_to_show() {
    let report = check_actor(&["--time-limit=10"], "say-gbk");
    let shown = if cfg!(windows) { r"\x1b[2J不" } else { r"\x1b[2J\xb2\xbb" };
    assert_eq!(
        (&report["failures"][0]["actual"], &report["mistakes"]),
        (&json!(shown), &json!([]))
    );
}

#[test]
fn reading_only_one_dungeon_fails_only_with_multi() {
    assert_eq!(check_actor(&["--time-limit=10"], "only-one answer")["verdict"], "AC");
    let report = check_actor(&["--time-limit=10", "--multi"], "only-one answer");
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("WA"), &json!([])));
    assert_eq!(report["failures"][0]["expected"].as_str().unwrap().split(' ').count(), 2);
}

#[test]
fn json_says_how_a_run_ended() {
    let failure = &check_actor(&["--time-limit=10"], r"log C:\temp exit 3")["failures"][0];
    assert_eq!((&failure["exit_code"], &failure["stderr"]), (&json!(3), &json!(r"C:\temp")));
    let failure = &check_actor(&["--time-limit=10"], "abort")["failures"][0];
    assert_eq!(failure["signal"], json!(cfg!(unix).then_some("SIGABRT")));
}

#[test]
fn a_flood_on_stderr_is_reported_with_its_own_limit() {
    let args = ["check", "--time-limit=60", "-j1", "--", &actor(), "flood-stderr"];
    assert!(dungeon(&args, "").exits(1).contains("prints more than 256 MiB on stderr"));
}

#[test]
fn a_compiler_that_is_missing_or_runs_out_of_room_is_our_failure() {
    let cases = [
        ("no-such-cxx".to_owned(), "CXX names no-such-cxx"),
        (format!("{} disk-full", actor()), "cannot write temporary files"),
    ];
    for (compiler, cause) in cases {
        let mut command = Command::new(BINARY);
        let output = command
            .args(["examples/attempt.cpp", "--lang=en"])
            .env("CXX", compiler)
            .output()
            .unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn witnesses_are_saved_beside_what_is_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("no-limit-1.in"), "mine").unwrap();
    let args =
        ["check", "--cases=0", "--time-limit=10", "--save=.", "--", BINARY, "--max-steps=none"];
    assert!(dungeon_in(folder.path(), &args, "").exits(1).contains("no-limit: "));
    let [mine, input, output] = &files_in(&folder)[..] else { panic!("expected three files") };
    assert_eq!(fs::read_to_string(mine).unwrap(), "mine");
    assert_eq!(dungeon(&[input], "").exits(0), fs::read_to_string(output).unwrap());
}

#[test]
fn rust_source_is_built() {
    let report =
        check(&[("my try.rs", b"fn main() { print!(\"1\") }")], &["my try.rs", "--cases=0"]);
    assert_eq!(report["failures"][0]["actual"], "1");
    let report = check(&[("bad.rs", b"fn main() { oops }")], &["bad.rs"]);
    assert_eq!(report["verdict"], "CE");
    assert!(report["compiler_message"].as_str().unwrap().contains("--> bad.rs:1:13"));
}

#[test]
fn a_check_that_cannot_run_says_why() {
    dungeon(&["check", "missing.cpp"], "").is_refused_for("cannot read missing.cpp");
    dungeon(&["check", "README.md"], "").is_refused_for("cannot tell the language");
    dungeon(&["check", "--", "./missing"], "").is_refused_for("cannot run ./missing");
    dungeon(&["--route", "src/lib.rs"], "").is_refused_for("dungeon check src/lib.rs");
    dungeon(&["chekc"], "").is_refused_for("solve, check, grade");
}

/// Polls for up to a minute, so a slow machine only makes it slower.
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        thread::sleep(Duration::from_millis(10));
        condition()
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    TimeOut,
    Accepted,
    #[cfg(unix)]
    CtrlC,
    Killed,
}

#[cfg(any(target_os = "linux", windows))]
#[test]
fn no_descendant_outlives_the_check_however_it_ends() {
    let endings = [
        (Ending::TimeOut, "sleep", "0.5", Some(1)),
        (Ending::Accepted, "answer", "100", Some(0)),
        #[cfg(unix)]
        (Ending::CtrlC, "sleep", "1000", Some(130)),
        (Ending::Killed, "sleep", "1000", None),
    ];
    for (ending, deed, limit, code) in endings {
        let folder = tempfile::tempdir().unwrap();
        let lock = folder.path().join("lock");
        let file = File::create(&lock).unwrap();
        let mut command = Command::new(BINARY);
        command
            .args(["check", "--cases=0", "--time-limit", limit, "--", &actor(), "breed"])
            .arg(&lock)
            .arg(deed);
        let mut child = command.env("TMPDIR", folder.path()).stdout(Stdio::null()).spawn().unwrap();
        assert!(eventually(|| file.metadata().unwrap().len() > 0));
        match ending {
            #[cfg(unix)]
            Ending::CtrlC => {
                let id = nix::unistd::Pid::from_raw(child.id() as i32);
                nix::sys::signal::kill(id, nix::sys::signal::Signal::SIGINT).unwrap();
            }
            Ending::Killed => child.kill().unwrap(),
            Ending::TimeOut | Ending::Accepted => {}
        }
        let status = child.wait().unwrap();
        assert!(code.is_none_or(|code| status.code() == Some(code)), "{ending:?} {status}");

        let is_clean = || files_in(&folder) == [lock.clone()] && file.try_lock().is_ok();
        assert!(
            if ending == Ending::Killed { eventually(is_clean) } else { is_clean() },
            "{ending:?}"
        );
    }
}
