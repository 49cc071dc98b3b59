//! The problem to mend first, as the terminal and the pages both show it.

use std::mem;

use itertools::{Itertools, chain};

use crate::check::report::{Failure, Note, Refusal, Report};
use crate::judge::verdict::Verdict;
use crate::program::Source;
use crate::run::FileNote;
use crate::show::code::{self, Line};
use crate::text::locale::Locale;
use crate::text::printable::{path_name, shortened};
use crate::watch::Divergence;
use crate::words::{Gloss, Lead, Stressed};

const LONGEST_ERROR: usize = 200;

#[derive(Clone)]
pub enum Picture<'a> {
    /// The input that shows it, ready to copy.
    Dungeon(String),
    Step(&'a Divergence),
    None,
}

pub struct Problem<'a> {
    /// It is given only if no opening has been.
    pub verdict: Option<Verdict>,
    pub headline: Stressed,
    /// The words that lead into some lines of the source, and those lines.
    pub place: Option<(String, Vec<Line>)>,
    pub reason: String,
    /// The message of the tool that the reason explains.
    pub original: Option<String>,
    pub picture: Picture<'a>,
    /// What the program says of the dungeon, and the right answer. It may quote the program's output.
    pub outcome: String,
    pub next: String,
    pub notes: Vec<String>,
    pub others: String,
}

impl<'a> Problem<'a> {
    /// The ways to show the first problem, the best first. Returns `None` if the program is accepted.
    pub fn pictures(report: &'a Report) -> Option<Vec<Picture<'a>>> {
        let Some(failure) = report.failures.first() else {
            return report.refusal.as_ref().map(|_| vec![Picture::None]);
        };
        // A name or an error has its own words, which speak of the dungeon.
        let has_own_words =
            failure.witness.cause.is_some() && failure.lint().is_none() || failure.place.is_some();
        let step = failure.divergence.as_ref().filter(|_| !has_own_words).map(Picture::Step);
        Some(chain!(step, [Picture::Dungeon(failure.witness.files().0), Picture::None]).collect())
    }

    pub fn first(
        report: &Report,
        source: Option<&Source>,
        picture: Picture<'a>,
        locale: Locale,
    ) -> Self {
        match (&report.refusal, &report.failures[..]) {
            (Some(refusal), _) => Self::of_a_refusal(refusal, report, source, locale),
            (None, failures) => Self::of_a_failure(&failures[0], report, source, picture, locale),
        }
    }

    fn of_a_failure(
        failure: &Failure,
        report: &Report,
        source: Option<&Source>,
        picture: Picture<'a>,
        locale: Locale,
    ) -> Self {
        let Failure { witness, explanation, .. } = failure;
        let (reason, original) = reason(failure, report, locale);
        let answer = match explanation {
            Some(explanation) => locale.right_answer(&explanation.conclusion),
            None => locale.right_answers(&witness.expected),
        };
        let unshown = witness.dungeons.last().filter(|_| matches!(picture, Picture::None));
        let unshown =
            unshown.map(|dungeon| locale.too_large_to_show(dungeon.rows(), dungeon.cols()));
        let mut behaviour = locale.behaviour(&witness.run, &witness.expected);
        let headline = locale.what_goes_wrong(failure, report, matches!(picture, Picture::Step(_)));
        let headline = headline.unwrap_or_else(|| Stressed::plain(mem::take(&mut behaviour)));
        let outcome = chain!([behaviour, answer], unshown);
        let is_pressing = |note: &&Note| {
            !matches!(note, Note::CompilerWarns(_) | Note::Files(FileNote::AnswersReadFrom(_)))
        };
        let notes = report.notes.iter().filter(is_pressing);
        Self {
            verdict: None,
            headline,
            place: source.and_then(|source| place(failure, source, locale)),
            reason,
            original,
            picture,
            outcome: locale.sentences(outcome),
            next: locale.next_step_for(failure, report),
            notes: notes
                .map(|note| locale.lead(Lead::Note).to_owned() + &locale.note(note))
                .collect(),
            others: locale.other_problems(report.failures.len() - 1 + report.warnings.len()),
        }
    }

    fn of_a_refusal(
        refusal: &Refusal,
        report: &Report,
        source: Option<&Source>,
        locale: Locale,
    ) -> Self {
        let whole = locale.compiler_message(&refusal.error);
        let first = refusal.error.first().unwrap_or(&whole);
        let error = first
            .lines()
            .find_or_first(|line| line.to_lowercase().contains("error"))
            .unwrap_or_default();
        let place = source.zip(refusal.line).map(|(source, line)| {
            (locale.place_of_an_error(&file(source), line), code::excerpt(source, line, None))
        });
        let cause = locale.cause_in_the_language(report);
        let cause =
            cause.map(|cause| if refusal.hint.is_some() { locale.as_hint(&cause) } else { cause });
        Self {
            verdict: Some(Verdict::CompileError),
            headline: Stressed::plain(String::new()),
            original: Some(if place.is_some() {
                shortened(error.trim(), LONGEST_ERROR)
            } else {
                whole.lines().take(8).join("\n")
            }),
            place,
            reason: cause.unwrap_or_default(),
            picture: Picture::None,
            outcome: String::new(),
            next: locale.next_step_for_a_refusal(),
            notes: Vec::new(),
            others: locale.other_problems(refusal.error.count().saturating_sub(1)),
        }
    }
}

/// The suspected line, or else the line of a crash.
pub fn place(failure: &Failure, source: &Source, locale: Locale) -> Option<(String, Vec<Line>)> {
    let Some(suspect) = &failure.suspect else {
        let line = failure.place.as_ref()?.line;
        return Some((
            locale.place_of_a_crash(&file(source), line),
            code::excerpt(source, line, None),
        ));
    };
    let lines = match suspect.gap.filter(|&after| after > 0) {
        Some(after) => code::gap(source, after),
        None => code::excerpt(source, suspect.line, suspect.span.clone()),
    };
    Some((locale.place(&file(source), suspect), lines))
}

/// Why the line is wrong and how we know, and any tool's message that this explains.
pub fn reason(failure: &Failure, report: &Report, locale: Locale) -> (String, Option<String>) {
    let of_a_lint = failure.lint().map(|finding| locale.lint(finding.lint, &finding.subject));
    let of_a_warning = || locale.gloss(&report.warning_for(failure)?.message);
    let (meaning, original) = locale
        .gloss_of(failure)
        .or_else(of_a_warning)
        .map(|Gloss { meaning, original }| (meaning, original))
        .unzip();
    let crash = failure.place.as_ref().map(|place| place.line);
    let elsewhere =
        crash.filter(|&line| failure.suspect.as_ref().is_some_and(|it| it.line != line));
    let meaning = meaning.map(|meaning| match elsewhere {
        Some(line) => locale.on_another_line(line, &meaning),
        None => meaning,
    });
    let grounds = failure.suspect.as_ref().map(|suspect| locale.grounds(suspect));
    let run = &failure.witness.run;
    let last_words = || {
        run.trouble.and(
            run.stderr.lines().rfind(|line| line.contains("Error") || line.contains("Exception")),
        )
    };
    let original = original.or_else(|| Some(shortened(last_words()?, LONGEST_ERROR)));
    (locale.sentences(chain!(grounds, of_a_lint.or(meaning))), original)
}

fn file(source: &Source) -> String {
    path_name(source.name().as_ref())
}
