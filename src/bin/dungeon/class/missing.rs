//! Telling a program that is wrong from one that needs something which this machine lacks.

use std::sync::LazyLock;

use regex::Regex;

use crate::check::report::Report;
use crate::toolchain::CompileError;

/// How GCC, Clang, Free Pascal, rustc, javac and Python say it. javac says the same of a misspelt
/// `System`, so there the line has to be an import, and not of Java's own library.
static COMPLAINTS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
    [
        r"error: ([^\n:]+): No such file or directory",
        r"error: '([^\n']+)' file not found",
        r"Can't find unit ([^ \n]+)",
        r"(?:unlinked|undeclared|can't find) crate (?:or module |for )?`([^\n`]+)`",
        r"error: package ([^ \n]+) does not exist\n *import ",
        r"ModuleNotFoundError: No module named '([^\n']+)'",
    ]
    .map(|pattern| Regex::new(pattern).expect("the pattern is valid"))
});

/// The header, module or package for lack of which the program fails.
pub fn library(report: &Report) -> Option<String> {
    let of_compiler = report.refusal.iter().filter_map(|refusal| match &refusal.error {
        CompileError::Refused { log, .. } => Some(&**log),
        CompileError::NoMainMethod => None,
    });
    let of_runs = report.failures.iter().map(|failure| &*failure.witness.run.stderr);
    of_compiler.chain(of_runs).find_map(named_in)
}

fn named_in(message: &str) -> Option<String> {
    let complaint = COMPLAINTS.iter().find_map(|pattern| pattern.captures(message))?;
    Some(complaint[1].to_owned()).filter(|name| !name.starts_with("java."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_library_is_told_from_a_slip_of_the_pen() {
        let cases = [
            ("a.cpp:2:10: fatal error: conio.h: No such file or directory", Some("conio.h")),
            ("a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found", Some("bits/stdc++.h")),
            ("a.pas(2,6) Fatal: Can't find unit wincrt used by a", Some("wincrt")),
            (
                "A.java:1: error: package org.junit does not exist\nimport org.junit.Test;",
                Some("org.junit"),
            ),
            ("A.java:1: error: package java.utils does not exist\nimport java.utils.*;", None),
            ("A.java:9: error: package system does not exist\n    system.out.println(1);", None),
            ("ModuleNotFoundError: No module named 'numpy'", Some("numpy")),
            ("FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'", None),
        ];
        for (message, name) in cases {
            assert_eq!(named_in(message).as_deref(), name, "{message}");
        }
    }
}
