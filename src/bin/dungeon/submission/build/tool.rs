//! Finding a compiler, and running it.

use std::env;
use std::fs::File;
use std::path::{self, Path};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;

use crate::diagnose::Verdict;
use crate::printable::printable;
use crate::process::Launch;
use crate::process::{self, Allowance};

const ALLOWANCE: Allowance = Allowance { time: Duration::from_secs(60), memory: 3 << 30 };
const MOST_LINES: usize = 40;

pub struct Tool {
    role: &'static str,
    /// The environment variable that names it.
    variable: &'static str,
    /// What to look for on PATH otherwise.
    names: &'static [&'static str],
}

impl Tool {
    pub const C: Self = Self { role: "C compiler", variable: "CC", names: &["gcc", "clang", "cc"] };
    pub const CPP: Self =
        Self { role: "C++ compiler", variable: "CXX", names: &["g++", "clang++", "c++"] };
    pub const RUST: Self = Self { role: "Rust compiler", variable: "RUSTC", names: &["rustc"] };
    pub const PYTHON: Self =
        Self { role: "Python", variable: "PYTHON", names: &["python3", "python"] };
    pub const JAVAC: Self = Self { role: "Java compiler", variable: "JAVAC", names: &["javac"] };
    pub const JAVA: Self = Self { role: "Java runtime", variable: "JAVA", names: &["java"] };
    pub const PASCAL: Self = Self { role: "Pascal compiler", variable: "FPC", names: &["fpc"] };

    /// The variable may hold a path, or a command with arguments such as `ccache g++`.
    pub fn find(&self) -> Result<Launch> {
        let Self { role, variable, names } = self;
        let locate = |name: &str| path::absolute(which::which(name).ok()?).ok().map(Launch::new);
        match &flags(variable)[..] {
            [] => names.iter().copied().find_map(locate).with_context(|| {
                format!("found no {role}: install {}, or set {variable}", names.join(" or "))
            }),
            words @ [name, args @ ..] => locate(&words.join(" "))
                .or_else(|| Some(locate(name)?.args(args)))
                .with_context(|| format!("found no {role}: {variable} names {}", printable(name))),
        }
    }
}

pub fn flags(variable: &str) -> Vec<String> {
    env::var(variable).unwrap_or_default().split_whitespace().map(String::from).collect()
}

/// What the tool printed: `Ok` if it succeeded.
pub fn run(tool: &Launch, build_folder: &Path) -> Result<Result<String, String>> {
    let log = build_folder.join(".log");
    let (mut command, file) = (tool.command(build_folder, &[]), File::create(&log)?);
    // A compiler that is killed leaves its temporary files behind, so they go where we clean up.
    command.env("TMPDIR", build_folder).stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
    let ending = process::supervise(command, ALLOWANCE, &[], &log)
        .with_context(|| format!("cannot run {tool}"))?;
    let message = process::message(&log).lines().take(MOST_LINES).join("\n");
    Ok(match ending.trouble {
        None => Ok(message),
        Some((Verdict::RuntimeError, _)) if !message.is_empty() => Err(message),
        Some((_, trouble)) => Err(format!("{message}\nThe compiler {trouble}.")),
    })
}
