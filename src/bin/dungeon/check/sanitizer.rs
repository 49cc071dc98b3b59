//! A copy of a C or C++ program that reports its own undefined behaviour.
//!
//! The copy goes on after a bad access, and has padding around every array. So a small overrun,
//! which in the real program spoils a neighbour, harms nothing here.

use std::ffi::OsString;

use super::sanitizer_report::SanitizerReport;
use crate::error::Result;
use crate::judge::verdict::Verdict;
use crate::program::{Language, Source};
use crate::run::{Builder, Program, Run, Trial};
use crate::toolchain::warnings::CompilerWarning;
use crate::toolchain::{Build, warnings};

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fsanitize-recover=address"];
/// Fills unset local variables with garbage, where a fresh stack would happen to hold zeros.
const GARBAGE: &str = "-ftrivial-auto-var-init=pattern";
/// With strong address randomization, the sanitizer can hang at the start of a position-independent
/// program.
const FIXED_ADDRESS: &str = "-no-pie";
/// The copy gets this many times the time and memory of the real program.
const OVERHEAD: u32 = 4;
/// The number of attempts at a run that hangs in the sanitizer's own code.
const TRIES: usize = 3;

/// `cin >> array` overruns a `char` array inside the standard library, where no sanitizer can see
/// it. That is this puzzle's classic overrun, so we replace the operator. The compiler prefers our
/// plain function to the library's template.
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
    /// This build also asks for warnings, since they cannot change the verdict here.
    pub compiler_warnings: Vec<CompilerWarning>,
}

impl<'a> Sanitized<'a> {
    /// Returns `None` if this compiler cannot build the program with sanitizers.
    pub fn build(source: &'a Source, builder: &Builder<'a>) -> Result<Option<Self>> {
        let (build, Builder { scratch, conditions, .. }) = (builder.prepare(source)?, builder);
        for (options, extras) in
            if cfg!(windows) { for_mingw(&build, source)? } else { with_libraries(&build, source)? }
        {
            let Ok(built) =
                build.with_flags(&[&options[..], &warnings::FLAGS].concat(), &extras)?
            else {
                continue;
            };
            let launch = (built.launch)
                .variable("ASAN_OPTIONS", "detect_leaks=0:halt_on_error=0")
                .variable("UBSAN_OPTIONS", "print_stacktrace=1");
            let mut program = conditions.program(scratch, launch);
            program.allowance.time *= OVERHEAD;
            program.allowance.memory = conditions.memory.saturating_mul(OVERHEAD as usize);
            return Ok(Some(Self {
                source,
                program,
                compiler_warnings: warnings::likely_bugs(&built.log, source),
            }));
        }
        Ok(None)
    }

    pub fn run(&self, trial: Trial) -> Result<(Run, Option<SanitizerReport>)> {
        let has_hung = |run: &Run| {
            is_unfinished(run) && run.stderr.starts_with("AddressSanitizer:DEADLYSIGNAL")
        };
        let mut run = self.program.run_once(trial)?;
        for _ in 1..TRIES {
            if has_hung(&run) {
                run = self.program.run_once(trial)?;
            }
        }
        let sanitizer_report = SanitizerReport::first_in(&run.stderr, self.source);
        Ok((run, sanitizer_report))
    }
}

/// The two lists of arguments that `Build::with_flags` takes.
type Flags = (Vec<&'static str>, Vec<OsString>);

/// Sets of flags to try in turn. Older compilers know fewer flags, and a source may clash with our
/// header.
fn with_libraries(build: &Build, source: &Source) -> Result<Vec<Flags>> {
    let mut extras = vec![FIXED_ADDRESS.into()];
    if source.language == Language::Cpp && source.code().is_some_and(|code| code.mentions("cin")) {
        extras.extend(["-include".into(), build.write("visible-reads.h", VISIBLE_READS)?.into()]);
    }
    let options = [&["-O0", "-g1"][..], &SANITIZERS].concat();
    Ok(vec![
        ([&options[..], &[GARBAGE]].concat(), extras.clone()),
        (options.clone(), extras),
        (options, Vec::new()),
    ])
}

/// MinGW has no sanitizer libraries. We supply a small one, which reports only bad indices and
/// missing returns.
fn for_mingw(build: &Build, source: &Source) -> Result<Vec<Flags>> {
    // The compiler always links this library, so it gets an empty one.
    build.write("libubsan.a", "!<arch>\n")?;
    build.write("own-sanitizer.c", include_str!("own_sanitizer.c"))?;
    let checks = if source.language == Language::Cpp {
        "-fsanitize=bounds,return"
    } else {
        "-fsanitize=bounds"
    };
    let extras = ["-L.", "-x", "c", "own-sanitizer.c"].map(OsString::from).to_vec();
    Ok(vec![(vec!["-O0", checks, GARBAGE], extras.clone()), (vec!["-O0", checks], extras)])
}

/// Whether it was stopped at a limit.
pub fn is_unfinished(run: &Run) -> bool {
    run.trouble.is_some_and(|trouble| trouble.verdict() != Verdict::RuntimeError)
}
