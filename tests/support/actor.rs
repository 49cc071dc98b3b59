//! Stands in for a student's program in the tests of `check`, on any system. Its arguments are
//! deeds, which it does in turn.

use std::io::{self, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, fs, hint, thread};

use dungeon_escape::{Reader, Solver};

fn answers(input: &str, most: usize) -> String {
    let answer = |dungeon| {
        Solver::new()
            .steps(&dungeon)
            .unwrap()
            .map_or("Impossible".into(), |steps| steps.to_string())
    };
    Reader::new(input.as_bytes())
        .map_while(Result::ok)
        .take(most)
        .map(|dungeon| answer(dungeon) + "\n")
        .collect()
}

fn main() {
    let (mut input, mut most) = (io::read_to_string(io::stdin()).unwrap(), usize::MAX);
    let mut deeds: Vec<String> = env::args().skip(1).rev().collect();
    while let Some(deed) = deeds.pop() {
        let mut next = || deeds.pop().unwrap();
        match &*deed {
            "script" => {
                let script = fs::read_to_string(next().trim_start_matches("file=")).unwrap();
                deeds.extend(script.split(' ').rev().map(String::from));
            }
            "read" => input = fs::read_to_string(next()).unwrap_or_default(),
            "only-one" => most = 1,
            "answer" => print!("{}", answers(&input, most)),
            "answer-loosely" => print!("\n  {} \r\n\r\n", answers(&input, most)),
            "answer-in-lower-case" => print!("{}", answers(&input, most).to_lowercase()),
            "write" => fs::write(next(), answers(&input, most)).unwrap(),
            "say" => println!("{}", next()),
            "say-gbk" => io::stdout().write_all(b"\x1b[2J\xb2\xbb").unwrap(),
            "log" => eprintln!("{}", next()),
            "disk-full" => {
                eprintln!("a.s: fatal error: No space left on device");
                process::exit(1);
            }
            "flood" => while io::stdout().write_all(&[b'y'; 1 << 16]).is_ok() {},
            "flood-stderr" => while io::stderr().write_all(&[b'y'; 1 << 16]).is_ok() {},
            "hoard" => (0..1000).for_each(|_| hint::black_box(vec![1u8; 1 << 20].leak()).fill(2)),
            "sleep" => thread::sleep(Duration::from_secs(600)),
            "breed" => breed(&next()),
            "abort" => process::abort(),
            "exit" => {
                io::stdout().flush().unwrap();
                process::exit(next().parse().unwrap());
            }
            "leave" => leave(),
            // Every living sleeper holds a shared lock on this file, and has added a byte to it.
            "lock" => {
                let mut file = fs::File::options().read(true).append(true).open(next()).unwrap();
                file.write_all(b".").ok();
                file.lock_shared().unwrap();
                std::mem::forget(file);
                println!("ready");
            }
            _ => panic!("unknown deed {deed}"),
        }
    }
}

/// Starts a sleeper in its own group and one that leaves it, and waits until each holds its lock.
#[allow(clippy::zombie_processes, reason = "they are meant to be left behind")]
fn breed(lock: &str) {
    for first in [&[][..], &["leave"]] {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(first)
            .args(["lock", lock, "sleep"])
            .stdin(Stdio::null())
            .stdout(Stdio::piped());
        io::Read::read_exact(&mut command.spawn().unwrap().stdout.unwrap(), &mut [0]).unwrap();
    }
}

fn leave() {
    #[cfg(target_os = "linux")]
    nix::unistd::setsid().unwrap();
}
