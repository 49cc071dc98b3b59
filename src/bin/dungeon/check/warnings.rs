//! Why a program that passes here may still fail on a judge.

use dungeon_escape::Dungeon;
use itertools::Itertools;
use rayon::prelude::*;

use super::sanitizer::{Sanitized, is_unfinished};
use super::sanitizer_report::{Culprit, SanitizerReport, Violation};
use crate::error::Result;
use crate::judge::Edition;
use crate::order::Order;
use crate::program::{Language, Place};
use crate::run::{Program, Subject, Trial};
use crate::suite::Test;
use crate::{judge, suite};

/// The sanitized copy is slow, so it runs every small test, but only one in this many large ones.
const ONE_LARGE_TEST_IN: usize = 4;
/// About this many tests are run again with other line endings.
const RETYPED: usize = 8;

#[derive(Clone, PartialEq, Eq)]
pub struct Warning {
    pub risk: Risk,
    pub place: Option<Place>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Risk {
    /// It holds the sanitizer's own words, and the likely cause.
    OutOfBounds(String, Culprit),
    Uninitialised,
    Undefined(String),
    Crlf,
    FinalNewline,
    SystemCall,
    WindowsHeader(&'static str),
    /// It holds the year of the C++ standard that the program needs.
    Standard(&'static str),
    OldC,
    /// It is saved in this encoding, as editors call it.
    Encoding(&'static str),
    /// Its `main` has a form that only Java 25 and later run.
    Java25,
    Package,
    /// The Java program starts in this class, and not in `Main`.
    OtherMainClass(String),
    Memory,
}

impl Risk {
    /// Programs rely on ids: they never change.
    pub fn id(&self) -> &'static str {
        match self {
            Self::OutOfBounds(..) => "out-of-bounds",
            Self::Uninitialised => "uninitialised",
            Self::Undefined(_) => "undefined-behaviour",
            Self::Crlf => "crlf",
            Self::FinalNewline => "final-newline",
            Self::SystemCall => "system-call",
            Self::Standard(_) | Self::OldC | Self::Java25 => "standard",
            Self::Package | Self::OtherMainClass(_) => "main-class",
            Self::WindowsHeader(_) => "windows-header",
            Self::Encoding(_) => "encoding",
            Self::Memory => "memory",
        }
    }

    pub fn is_undefined(&self) -> bool {
        matches!(self, Self::OutOfBounds(..) | Self::Uninitialised | Self::Undefined(_))
    }

    pub(super) fn anywhere(self) -> Warning {
        Warning { risk: self, place: None }
    }
}

impl From<SanitizerReport> for Warning {
    fn from(SanitizerReport { kind, quote, place, size }: SanitizerReport) -> Self {
        let risk = match kind {
            Violation::BadAccess(culprit) => Risk::OutOfBounds(quote, culprit),
            Violation::Unset => Risk::Uninitialised,
            Violation::MissingReturn | Violation::OtherUndefined => Risk::Undefined(quote),
        };
        Self { risk, place: size.or(place) }
    }
}

/// Runs an accepted program again, to see whether it depends on line endings or uses too much
/// memory.
pub fn of_runs(
    program: &Program,
    language: Option<Language>,
    edition: Edition,
) -> Result<Vec<Warning>> {
    let solvable = suite::for_judges(edition)
        .into_iter()
        .map(|test| test.dungeon)
        .filter(|dungeon| edition.steps(dungeon).is_some());
    let easiest_first = solvable.ordered_by(|dungeon| edition.states(dungeon)).collect_vec();
    let Some(hardest) = easiest_first.last() else { return Ok(Vec::new()) };
    let spread = easiest_first
        .iter()
        .step_by((easiest_first.len() / RETYPED).max(1))
        .chain([hardest])
        .collect_vec();

    let fails_when = |retyped: fn(&str) -> String| -> Result<bool> {
        let passes = |dungeon: &&Dungeon| {
            let (input, answer) = (retyped(&dungeon.to_string()), edition.answer(dungeon));
            Ok(program.failure(Trial::of(&input), &answer)?.is_none())
        };
        Ok(spread.par_iter().map(passes).collect::<Result<Vec<_>>>()?.contains(&false))
    };
    let risks = [
        (Risk::Crlf, fails_when(|text| text.replace('\n', "\r\n"))?),
        (Risk::FinalNewline, fails_when(|text| text.trim_end().to_owned())?),
        (Risk::Memory, needs_much_memory(program, language, hardest, edition)?),
    ];
    Ok(risks
        .into_iter()
        .filter(|&(_, is_present)| is_present)
        .map(|(risk, _)| risk.anywhere())
        .collect())
}

/// Some judges count memory that is reserved and never touched. Runtimes such as Java's reserve
/// far more than they use, and judges allow for that.
fn needs_much_memory(
    program: &Program,
    language: Option<Language>,
    hardest: &Dungeon,
    edition: Edition,
) -> Result<bool> {
    match language {
        Some(Language::Java) => Ok(false),
        _ if program.peak_memory() > judge::MEMORY => Ok(true),
        None | Some(Language::Python | Language::Rust) => Ok(false),
        Some(_) => {
            let reserving = |bytes| {
                let mut limited = program.with_launch(program.launch.clone());
                limited.allowance.reserved = Some(bytes);
                limited.run(Trial::of(&hardest.to_string()))
            };
            let (run, answer) = (reserving(judge::MEMORY)?, edition.answer(hardest));
            // Such a run also has other stacks, so a control shows that the limit is the cause.
            Ok(!run.is_right(&answer)
                && !run.failed_slowly
                && reserving(isize::MAX as usize)?.is_right(&answer))
        }
    }
}

/// Looks for undefined behaviour that has happened to do no harm.
pub fn of_sanitized(sanitized: &Sanitized, edition: Edition) -> Result<Vec<Warning>> {
    let (small, large): (Vec<_>, Vec<_>) = suite::for_judges(edition)
        .into_iter()
        .partition(|test| test.dungeon.cols().max(test.dungeon.rows()) < judge::MAX_SIDE);
    let fullest = large.iter().max_by_key(|test| edition.states(&test.dungeon));
    let tests =
        small.iter().chain(large.iter().step_by(ONE_LARGE_TEST_IN)).chain(fullest).collect_vec();
    let warn = |test: &&Test| sanitized_warning(sanitized, test, edition);
    let warnings: Vec<_> = tests.par_iter().map(warn).collect::<Result<_>>()?;
    Ok(warnings.into_iter().flatten().unique_by(|warning| warning.risk.id()).collect())
}

fn sanitized_warning(
    sanitized: &Sanitized,
    test: &Test,
    edition: Edition,
) -> Result<Option<Warning>> {
    let (run, sanitizer_report) = sanitized.run(Trial::of(&test.dungeon.to_string()))?;
    // The copy differs from the real program in what its unset variables hold.
    let is_wrong = !run.is_right(&test.answer(edition)) && !is_unfinished(&run);
    Ok(match sanitizer_report {
        Some(wild) if is_wrong && wild.kind == Violation::BadAccess(Culprit::Position) => {
            Some(Warning { risk: Risk::Uninitialised, place: wild.place })
        }
        Some(sanitizer_report) => Some(sanitizer_report.into()),
        None => (is_wrong && run.trouble.is_none()).then(|| Risk::Uninitialised.anywhere()),
    })
}
