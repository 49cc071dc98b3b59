//! Running real processes. The shell stands in for programs, and `dungeon` for a right one.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::command::{BINARY, check, dungeon, dungeon_in, files_in};

/// `$0` is a right solution.
fn check_script(flags: &[&str], script: &str) -> Value {
    check(&[], &[&["--cases=10"], flags, &["--", "sh", "-c", script, BINARY]].concat())
}

#[test]
fn right_programs_are_accepted_however_they_print() {
    let scripts = [
        r#""$0""#,
        r#"printf '\n  %s \r\n\r\n' "$("$0")"; echo debugging >&2"#,
        r#""$0" escape.in > escape.out; echo debugging"#,
        r#""$0" input.txt > output.txt; pause; read key; true"#,
    ];
    for script in scripts {
        let report = check_script(&["--multi"], script);
        assert_eq!(
            (&report["verdict"], &report["failures"]),
            (&json!("AC"), &json!([])),
            "{script}"
        );
    }
}

#[test]
fn other_file_names_are_suggested_and_then_used() {
    let script = r#""$0" a.in > a.out; true"#;
    assert!(check_script(&[], script)["notes"][0].as_str().unwrap().contains("writes a.out"));
    assert_eq!(
        check_script(&["--input-file=a.in", "--output-file=a.out"], script)["verdict"],
        "AC"
    );
}

#[test]
fn paths_are_relative_to_the_users_folder() {
    let script = format!("'{BINARY}'");
    let files = [("my program.sh", script.as_bytes()), ("solver", script.as_bytes())];
    for command in [&["sh", "my program.sh"][..], &["sh", "solver"], &["sh", "-c", "sh ./solver"]] {
        assert_eq!(check(&files, &[&["--cases=0", "--"], command].concat())["verdict"], "AC");
    }
}

#[test]
fn each_way_to_fail_has_its_verdict() {
    let cases = [
        ("WA", r#""$0" | tr I i"#),
        ("RE", r#""$0"; exit 3"#),
        ("RE", "kill -SEGV $$"),
        ("TLE", "sleep 60"),
        ("OLE", "yes"),
    ];
    for (verdict, script) in cases {
        let limit = if verdict == "TLE" { "--time-limit=0.05" } else { "--time-limit=10" };
        let report = check_script(&[limit], script);
        assert_eq!(report["verdict"], verdict, "{script}");
        assert_eq!(report["failures"][0]["verdict"], verdict, "{script}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_greedy_program_is_stopped() {
    let report = check_script(&["--memory-limit=20M"], "x=x; while true; do x=$x$x; done");
    assert_eq!(report["verdict"], "MLE");
}

#[test]
fn strange_bytes_are_shown_escaped() {
    let report = check_script(&[], r"printf '\033[2J\262\273'");
    assert_eq!(report["failures"][0]["actual"], r"\x1b[2J\xb2\xbb");
    assert_eq!(report["mistakes"], json!([]));
}

#[test]
fn reading_only_one_dungeon_fails_only_with_multi() {
    let script = r#""$0" | head -n 1"#;
    assert_eq!(check_script(&[], script)["verdict"], "AC");
    let report = check_script(&["--multi"], script);
    assert_eq!((&report["verdict"], &report["mistakes"]), (&json!("WA"), &json!([])));
    assert_eq!(report["failures"][0]["expected"].as_str().unwrap().split(' ').count(), 2);
}

#[test]
fn json_says_how_a_run_ended() {
    let failure = &check_script(&[], r"printf '%s\n' 'C:\temp' >&2; exit 3")["failures"][0];
    assert_eq!((&failure["exit_code"], &failure["stderr"]), (&json!(3), &json!(r"C:\temp")));
    let failure = &check_script(&[], "kill -SEGV $$")["failures"][0];
    assert_eq!((&failure["exit_code"], &failure["signal"]), (&json!(null), &json!("SIGSEGV")));
}

#[test]
fn a_flood_on_stderr_is_reported_with_its_own_limit() {
    let args = ["check", "--time-limit=60", "-j1", "--", "sh", "-c", "yes >&2"];
    assert!(dungeon(&args, "").exits(1).contains("prints more than 256 MiB on stderr"));
}

#[test]
fn a_compiler_that_runs_out_of_room_is_our_failure() {
    let folder = tempfile::tempdir().unwrap();
    let compiler = folder.path().join("full.sh");
    fs::write(&compiler, "echo 'a.s: fatal error: No space left on device'; exit 1").unwrap();
    let mut command = Command::new(BINARY);
    command
        .args(["check", "examples/attempt.cpp"])
        .env("CXX", format!("sh {}", compiler.display()));
    let output = command.env("DUNGEON_LANG", "en").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write temporary files"));
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn witnesses_are_saved_beside_what_is_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("no-limit-1.in"), "mine").unwrap();
    let args = ["check", "--cases=0", "--save=.", "--", BINARY, "--max-steps=none"];
    assert!(dungeon_in(folder.path(), &args, "").exits(1).contains("Likely cause: no-limit."));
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
    dungeon(&["src/lib.rs"], "").is_refused_for("dungeon check src/lib.rs");
    dungeon(&["chekc"], "").is_refused_for("solve, check, explain");
    let mut command = assert_cmd::Command::new(BINARY);
    let output = command
        .args(["check", "benches/compare/baseline.cpp"])
        .envs([("CXX", "no-such-cxx"), ("DUNGEON_LANG", "en")])
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("CXX names no-such-cxx"));
    assert_eq!(output.status.code(), Some(2));
}

/// Polls for up to a minute, so a slow machine only makes it slower.
#[cfg(target_os = "linux")]
fn eventually(condition: impl Fn() -> bool) -> bool {
    (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        condition()
    })
}

#[cfg(target_os = "linux")]
#[test]
fn no_descendant_and_no_folder_outlives_the_check_however_it_ends() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let endings = [
        ("sleep 600", "0.1", None, Some(1)),
        (r#""$0""#, "100", None, Some(0)),
        ("sleep 600", "1000", Some(Signal::SIGINT), Some(130)),
        ("sleep 600", "1000", Some(Signal::SIGKILL), None),
    ];
    for (ending, limit, signal, code) in endings {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("pids");
        let script =
            format!(r#"(sleep 600 & echo $!; setsid sleep 600 & echo $!) >> "$PIDS"; {ending}"#);
        let mut command = Command::new(BINARY);
        command.args([
            "check",
            "--cases=0",
            "--time-limit",
            limit,
            "--",
            "sh",
            "-c",
            &script,
            BINARY,
        ]);
        command.env("PIDS", &log).env("TMPDIR", folder.path()).stdout(Stdio::null());
        let mut child = command.spawn().unwrap();
        let pids = || fs::read_to_string(&log).unwrap_or_default();
        assert!(eventually(|| pids().lines().count() >= 2));
        signal.inspect(|&signal| kill(Pid::from_raw(child.id() as i32), signal).unwrap());
        assert_eq!(child.wait().unwrap().code(), code);

        // A process that is dead, but that nobody has reaped yet, has no command line.
        let lives =
            |pid: &str| fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|it| !it.is_empty());
        let is_clean = || !pids().lines().any(lives) && files_in(&folder) == [log.clone()];
        assert!(
            if code.is_some() { is_clean() } else { eventually(is_clean) },
            "{ending} {signal:?}"
        );
    }
}
