//! The compiler's warnings that usually point at a real bug.

use itertools::Itertools;

use crate::program::Source;

/// These turn the warnings on, whatever the user's own flags make of them.
pub const FLAGS: [&str; 4] = ["-Wall", "-Wextra", "-Wshadow", "-Wno-error"];
/// A warning counts if it contains one of these. The others are mostly about style.
const SIGNS: &[&str] = &[
    "this statement may fall through",
    "shadows a previous local",
    "[-Wformat=]",
    "[-Wformat]",
    "[-Wformat-extra-args]",
    "assignment used as truth value",
    "result of an assignment as a condition",
    "do not have their mathematical meaning",
    "[-Wempty-body]",
    "[-Wmisleading-indentation]",
    "[-Wuninitialized]",
    "has no effect [-Wunused-value]",
    "[-Wsizeof-pointer-memaccess]",
    "[-Wmemset-",
    "[-Wtautological-compare]",
    "[-Wbool-compare]",
    "[-Wlogical-not-parentheses]",
    "suggest parentheses around comparison",
    "multi-line comment [-Wcomment]",
    "[-Wsequence-point]",
    "[-Waddress]",
    "[-Wmultichar]",
    "[-Woverflow]",
    "[-Wreturn-local-addr]",
];
const MOST_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompilerWarning {
    pub line: usize,
    /// In the compiler's own words.
    pub message: String,
}

/// The first such warning on each of the first few lines that have one.
pub fn likely_bugs(log: &str, source: &Source) -> Vec<CompilerWarning> {
    let telling = log.lines().filter(|line| SIGNS.iter().any(|sign| line.contains(sign)));
    let warnings = telling.filter_map(|text| {
        let (place, message) = text.split_once(" warning: ")?;
        Some(CompilerWarning {
            line: *source.lines_named_in(place).first()?,
            message: message.to_owned(),
        })
    });
    warnings.unique_by(|warning| warning.line).take(MOST_SHOWN).collect()
}
