//! Rebuilding C or C++ with sanitizers, to find the line behind a failure that no model explains.

use std::ffi::OsStr;
use std::fs;

use anyhow::Result;

use super::build::{Language, Source};
use super::program::Program;
use crate::diagnose::report::{Cause, Evidence, Report};
use crate::diagnose::{Subject, Verdict};
use crate::mistakes::Mistake;
use crate::printable::{path_name, printable};
use crate::process::Allowance;

const FLAGS: [&str; 4] = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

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

/// Words in a report that mean an access outside an object.
const MEMORY_FAULTS: [&str; 6] = [
    "buffer-overflow",
    "buffer-underflow",
    "use-after",
    "out of bounds",
    "insufficient space",
    "SEGV",
];

pub fn examine(report: &mut Report, source: &Source, program: &Program) -> Result<()> {
    let suspects = report.failures.iter_mut().filter(|failure| match failure.verdict() {
        Verdict::RuntimeError => true,
        _ => failure.cause.is_none(),
    });
    let suspects: Vec<_> = suspects.collect();
    if suspects.is_empty() || ![Language::C, Language::Cpp].contains(&source.language) {
        return Ok(());
    }
    let Some(sanitized) = rebuild(source, program)? else {
        report.notes.push("this compiler cannot build the program with sanitizers.".to_owned());
        return Ok(());
    };
    let mut findings = Vec::new();
    for failure in suspects {
        let Some(finding) = finding(&sanitized.run(&failure.dungeons)?.stderr, source) else {
            continue;
        };
        if failure.cause.is_none() && MEMORY_FAULTS.iter().any(|fault| finding.contains(fault)) {
            failure.cause =
                Some(Cause { mistake: Mistake::MemoryError, evidence: Evidence::Sanitizer });
        }
        failure.sanitizer = Some(finding);
    }
    // One witness is enough for one line.
    report.failures.retain(|failure| {
        let is_repeat = failure.mistake() == Some(Mistake::MemoryError)
            && findings.contains(&failure.sanitizer);
        findings.push(failure.sanitizer.clone());
        !is_repeat
    });
    Ok(())
}

fn rebuild<'a>(source: &Source, program: &Program<'a>) -> Result<Option<Program<'a>>> {
    let header = program.workshop.path().join("visible-reads.h");
    fs::write(&header, VISIBLE_READS)?;
    let plain = FLAGS.map(OsStr::new);
    let with_header = [&plain[..], &["-include".as_ref(), header.as_ref()]].concat();
    let uses_streams = source.language == Language::Cpp && source.text.contains(">>");
    for flags in [&with_header[..], &plain].into_iter().skip(usize::from(!uses_streams)) {
        if let Ok(launch) = source.build(program.workshop, program.allowance.memory, flags)? {
            let launch = launch
                .variable("ASAN_OPTIONS", "detect_leaks=0")
                .variable("UBSAN_OPTIONS", "print_stacktrace=1");
            let Allowance { time, memory } = program.allowance;
            let allowance = Allowance { time, memory: memory.saturating_mul(4) };
            return Ok(Some(Program::new(program.workshop, launch, allowance, program.files)));
        }
    }
    Ok(None)
}

/// What a sanitizer's report says, and the first line of the user's that it mentions.
fn finding(stderr: &str, source: &Source) -> Option<String> {
    let after = |marker: &str| Some(stderr.split_once(marker)?.1.lines().next()?.to_owned());
    let address_fault = || Some(after("ERROR: AddressSanitizer: ")?.split(' ').next()?.to_owned());
    let fault = after("runtime error: ").or_else(address_fault)?;
    // Addresses differ from run to run, and tell a student nothing.
    let fault =
        fault.split(' ').filter(|word| !word.starts_with("0x")).collect::<Vec<_>>().join(" ");

    let name = path_name(source.name().as_ref());
    let line = stderr.split(&format!("/{name}:")).skip(1).find_map(|rest| {
        let number: usize = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((number, source.text.lines().nth(number.checked_sub(1)?)?))
    });
    Some(match line {
        Some((number, code)) => {
            format!("{name}:{number}: {fault}\n{number} | {}", printable(code.trim()))
        }
        None => fault,
    })
}
