//! A copy of a C or C++ program that reports its own undefined behaviour.
//!
//! The copy goes on after a bad access, and has padding around every array. So a small overrun,
//! which in the real program spoils a neighbour, harms nothing here.

use std::ffi::OsStr;

use super::build::Build;
use super::finding::Finding;
use super::program::Program;
use super::source::{Language, Source};
use crate::diagnose::{Run, Subject, Trial};
use crate::error::Result;
use crate::process::Allowance;
use crate::verdict::Verdict;

const FLAGS: [&str; 4] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fsanitize-recover=address"];
/// Where addresses are very random, the sanitizer of a movable program can hang as it starts.
const FIXED_ADDRESS: &str = "-no-pie";
/// It is several times as slow and as large as the real program.
const OVERHEAD: u32 = 4;

/// The standard library reads into a `char` array where no sanitizer can see it, and that is this
/// puzzle's classic overrun. A plain function is preferred to the library's template.
const VISIBLE_READS: &str = "\
#include <istream>
#include <string>
inline std::istream& operator>>(std::istream& in, char* to) {
    std::string word;
    if (in >> word) to[word.copy(to, word.size())] = 0;
    return in;
}
";

pub struct Sanitized<'a> {
    source: &'a Source,
    program: Program<'a>,
}

impl<'a> Sanitized<'a> {
    /// `None` if this compiler cannot.
    pub fn build(source: &'a Source, like: &Program<'a>) -> Result<Option<Self>> {
        let Allowance { time, memory, .. } = like.allowance;
        let build = Build::new(source, like.scratch, memory)?;
        let header = build.write("visible-reads.h", VISIBLE_READS)?;
        let plain = FLAGS.map(OsStr::new);
        let mut full = [&plain[..], &[FIXED_ADDRESS.as_ref()]].concat();
        if source.language == Language::Cpp && source.text.contains(">>") {
            full.extend(["-include".as_ref(), header.as_os_str()]);
        }
        for flags in [&full[..], &plain] {
            let Ok(launch) = build.with_flags(flags)? else { continue };
            let launch = launch
                .variable("ASAN_OPTIONS", "detect_leaks=0:halt_on_error=0")
                .variable("UBSAN_OPTIONS", "print_stacktrace=1");
            let memory = memory.saturating_mul(OVERHEAD as usize);
            let allowance = Allowance { time: time * OVERHEAD, memory, ..like.allowance };
            let program = Program::new(like.scratch, launch, allowance, like.files.clone());
            return Ok(Some(Self { source, program }));
        }
        Ok(None)
    }

    /// A run that hangs in the sanitizer's own code is tried again.
    pub fn run(&self, trial: Trial) -> Result<(Run, Option<Finding>)> {
        const TRIES: usize = 3;
        let mut run = self.program.run(trial)?;
        for _ in 1..TRIES {
            if !self.has_hung(&run) {
                break;
            }
            run = self.program.run(trial)?;
        }
        let finding = Finding::first_in(&run.stderr, self.source);
        Ok((run, finding))
    }

    fn has_hung(&self, run: &Run) -> bool {
        let is_stopped = run.trouble.is_some_and(|it| it.verdict() != Verdict::RuntimeError);
        is_stopped && run.stderr.starts_with("AddressSanitizer:DEADLYSIGNAL")
    }
}
