//! Everything that a check has found: first as parts, which pages show too, and then for a terminal.

use itertools::Itertools;

use super::{INDENT, indented, lines_of_code, problem, stressed};
use crate::check::report::{Failure, Refusal, Report};
use crate::diagnose::Witness;
use crate::explain::{Conclusion, Explanation};
use crate::judge;
use crate::judge::verdict::Verdict;
use crate::program::{Place, Source};
use crate::show::ink::{BOLD, paint, paragraph};
use crate::show::{divergence, terminal};
use crate::text::locale::Locale;
use crate::text::printable::shortened;
use crate::watch::{Divergence, Fault};
use crate::words::{Diagnosis, Lead, SHORT_ROUTE, Stressed, lesson_command};

const STDERR_LINES: usize = 6;
const LONGEST_LINE: usize = 200;

pub enum Part<'a> {
    /// A verdict, and the words after it.
    Title(Verdict, String),
    Paragraph(String),
    /// An input, and what became of it. That may quote the program's output, so nothing in it is markup.
    Test(String, String),
    Stressed(Stressed),
    Quote(String),
    /// How a search with this mistake goes wrong. A page draws that, and a terminal prints the
    /// command for it.
    Lesson(&'a Failure),
    /// The right route through a witness.
    Route(&'a Explanation),
    /// The wrong step of the program's own search, and the line to look at.
    Culprit(&'a Failure),
}

/// A section for each failure, and then one for the summary, the warnings and the notes.
pub fn sections(report: &Report, locale: Locale) -> Vec<Vec<Part<'_>>> {
    let opening = locale.fails_everything(report.failures.iter().any(Failure::is_explained));
    let opening = report.fails_everything.then(|| vec![Part::Paragraph(opening)]);
    let mut closing = match &report.refusal {
        Some(Refusal { error, hint, .. }) => {
            let message = [
                Part::Title(Verdict::CompileError, String::new()),
                Part::Quote(locale.compiler_message(error)),
            ];
            message
                .into_iter()
                .chain(hint.iter().map(|hint| Part::Paragraph(locale.as_hint(&locale.hint(hint)))))
                .collect()
        }
        None if report.failures.is_empty() => {
            vec![Part::Title(Verdict::Accepted, locale.summary(report))]
        }
        None => vec![Part::Paragraph(locale.summary(report))],
    };
    for warning in &report.warnings {
        closing.push(Part::Paragraph(locale.as_warning(warning)));
        closing.extend(warning.place.iter().map(|place| Part::Quote(excerpt(place))));
    }
    closing.extend(
        report
            .notes
            .iter()
            .map(|note| Part::Paragraph(locale.lead(Lead::Note).to_owned() + &locale.note(note))),
    );
    let failures = report.failures.iter().map(|failed| failure(failed, report, locale));
    opening.into_iter().chain(failures).chain([closing]).collect()
}

fn failure<'a>(failure: &'a Failure, report: &Report, locale: Locale) -> Vec<Part<'a>> {
    let Failure { witness, explanation, sanitizer_report, pitfall, divergence, .. } = failure;
    let input = witness.files().0;
    let lead = match witness.dungeons.len() {
        _ if input == judge::SAMPLE => Lead::Example,
        1 => Lead::SmallestDungeon,
        _ => Lead::SmallestInput,
    };
    let answer = match explanation {
        Some(explanation) => locale.right_answer(&explanation.conclusion),
        None => locale.right_answers(&witness.expected),
    };
    let despite = (!witness.despite.is_empty()).then(|| locale.despite(&witness.despite));
    let said =
        [locale.behaviour(&witness.run, &witness.expected), answer].into_iter().chain(despite);
    let mut parts = vec![
        Part::Title(witness.verdict(), locale.lead(lead).into()),
        Part::Test(input, locale.sentences(said)),
    ];

    let quoted = |lead, text| [Part::Paragraph(locale.lead(lead).into()), Part::Quote(text)];
    if witness.run.trouble.is_some() && !witness.run.stderr.is_empty() {
        let mut lines =
            witness.run.stderr.lines().tail(STDERR_LINES).map(|line| shortened(line, LONGEST_LINE));
        parts.extend(quoted(Lead::Stderr, lines.join("\n")));
    }
    if let Some(sanitizer_report) = sanitizer_report {
        parts.extend(quoted(
            Lead::Sanitizers,
            located(&sanitizer_report.quote, sanitizer_report.place.as_ref()),
        ));
    }
    let diagnosis = witness.cause.map(|cause| locale.diagnosis(cause, failure, report));
    match diagnosis {
        Some(Diagnosis { cause, fix, evidence }) => {
            parts.extend([Part::Stressed(cause), Part::Paragraph(fix), Part::Paragraph(evidence)])
        }
        None if divergence.is_some() => {}
        None => parts.push(Part::Paragraph(locale.no_diagnosis(failure, report))),
    }
    parts.push(Part::Culprit(failure));
    parts.extend(witness.cause.map(|_| Part::Lesson(failure)));
    // After the program's own step, the right route would only distract from it.
    let shows_the_route = !witness.is_slip()
        && pitfall.is_none()
        && (witness.cause.is_some() || divergence.is_none());
    parts.extend(explanation.iter().filter(|_| shows_the_route).map(Part::Route));
    parts
}

fn account(divergence: &Divergence, is_elsewhere: bool, locale: Locale) -> String {
    let elsewhere = is_elsewhere.then(|| locale.on_another_dungeon(divergence));
    locale.sentences(elsewhere.into_iter().chain([locale.divergence(divergence)]))
}

fn wrong_step(divergence: &Divergence, witness: &Witness, locale: Locale, width: usize) -> String {
    let is_elsewhere = witness.dungeons.last() != Some(&divergence.dungeon);
    let said = paragraph(&account(divergence, is_elsewhere, locale), width);
    // A named mistake has its own words and pictures, so maps are added only where those would not do.
    let has_own_route = matches!(divergence.fault, Fault::FalseMeeting | Fault::WrongCount { .. });
    if witness.cause.is_some() && !is_elsewhere && !has_own_route {
        return said;
    }
    format!(
        "{said}\n{}\n",
        indented(&divergence::for_a_terminal(divergence, locale, width - INDENT.len()))
    )
}

pub fn for_a_terminal(
    report: &Report,
    source: Option<&Source>,
    locale: Locale,
    width: usize,
) -> String {
    let render = |part| match part {
        Part::Title(verdict, rest) => {
            paragraph(&locale.sentences([paint(BOLD, locale.verdict(verdict)), rest]), width)
        }
        Part::Paragraph(text) => paragraph(&text, width),
        Part::Test(input, outcome) => indented(&input) + &paragraph(&outcome, width),
        Part::Stressed(text) => paragraph(&stressed(&text), width),
        Part::Quote(text) => indented(&text),
        Part::Lesson(Failure { witness, .. }) => {
            witness.modelled_mistake().map_or(String::new(), |mistake| {
                paragraph(locale.lead(Lead::Lesson), width)
                    + &indented(&lesson_command(mistake, witness.edition))
            })
        }
        Part::Culprit(failure) => {
            let step = failure
                .divergence
                .iter()
                .map(|step| wrong_step(step, &failure.witness, locale, width));
            let place = source.and_then(|source| problem::place(failure, source, locale));
            let (reason, _) = problem::reason(failure, report, locale);
            let code =
                place.map(|(lead, lines)| paragraph(&lead, width) + &lines_of_code(&lines, width));
            step.chain(code)
                .chain((!reason.is_empty()).then(|| paragraph(&reason, width)))
                .collect()
        }
        Part::Route(explanation) => match &explanation.conclusion {
            Conclusion::Shortest(route) if route.steps() <= SHORT_ROUTE => {
                format!(
                    "\n{}",
                    indented(&terminal::route(locale, &explanation.replay, width - INDENT.len()))
                )
            }
            Conclusion::Shortest(_) => paragraph(locale.lead(Lead::LongRoute), width),
            _ => String::new(),
        },
    };
    sections(report, locale)
        .into_iter()
        .map(|parts| parts.into_iter().map(render).join(""))
        .join("\n")
}

/// A tool's message as a compiler would print it: after its place, and above the line of source.
pub fn located(message: &str, place: Option<&Place>) -> String {
    place.map_or(message.to_owned(), |at| {
        format!("{}:{}: {message}\n{}", at.file, at.line, excerpt(at))
    })
}

fn excerpt(Place { line, code, .. }: &Place) -> String {
    format!("{line} | {}", shortened(code.trim(), LONGEST_LINE))
}
