//! A check's report, for people.

use dungeon_escape::Solver;
use itertools::Itertools;

use super::ink::{BOLD, paint, paragraph};
use super::terminal;
use crate::diagnose::Witness;
use crate::explain::{Conclusion, Explainer};
use crate::judge::{self, MAX_STEPS};
use crate::locale::Locale;
use crate::printable::shortened;
use crate::submission::report::{Failure, Refusal, Report};
use crate::submission::source::Place;
use crate::verdict::Verdict;
use crate::words::{Lead, SHORT_ROUTE};

const INDENT: &str = "  ";
const STDERR_LINES: usize = 6;
const LONGEST_LINE: usize = 200;

pub struct TextReport<'a> {
    pub report: &'a Report,
    pub locale: Locale,
    pub width: usize,
    pub offers_a_patch: bool,
}

impl TextReport<'_> {
    pub fn render(&self) -> String {
        let Self { report, locale, .. } = *self;
        let mut parts = report.failures.iter().map(|failure| self.failure(failure)).collect_vec();
        parts.push(match &report.refusal {
            Some(Refusal { error, hint, .. }) => {
                let hint: String =
                    hint.iter().map(|it| self.paragraph(&locale.as_hint(it))).collect();
                self.titled(Verdict::CompileError, "")
                    + &indented(&locale.compiler_message(error))
                    + &hint
            }
            None if parts.is_empty() => self.titled(Verdict::Accepted, &locale.summary(report)),
            None => self.paragraph(&locale.summary(report)),
        });
        if report.fails_everything {
            parts
                .insert(0, self.paragraph(&locale.fails_everything(!report.mistakes().is_empty())));
        }
        let warnings = report.warnings.iter().map(|warning| {
            self.paragraph(&locale.as_warning(warning))
                + &warning.place.iter().map(|it| indented(&excerpt(it))).join("")
        });
        let notes = report
            .notes
            .iter()
            .map(|it| self.paragraph(&format!("{}{}", locale.lead(Lead::Note), locale.note(it))));
        let offer = self.offers_a_patch.then(|| self.paragraph(&locale.offer_of_a_patch()));
        parts.join("\n") + &warnings.chain(notes).chain(offer).join("")
    }

    fn paragraph(&self, text: &str) -> String {
        paragraph(text, self.width)
    }

    fn titled(&self, verdict: Verdict, rest: &str) -> String {
        let title = self.locale.verdict(verdict);
        in_bold(title, self.paragraph(&self.locale.sentences([title, rest].map(String::from))))
    }

    fn quoted(&self, lead: Lead, text: &str) -> String {
        self.paragraph(self.locale.lead(lead)) + &indented(text)
    }

    fn failure(&self, failure: &Failure) -> String {
        let (locale, Failure { witness, finding, place }) = (self.locale, failure);
        let input = witness.files().0;
        let lead = match witness.dungeons.len() {
            _ if input == judge::SAMPLE => Lead::Example,
            1 => Lead::SmallestDungeon,
            _ => Lead::SmallestInput,
        };
        let mut text = self.titled(witness.verdict(), locale.lead(lead)) + &indented(&input);

        let (answer, drawing) = self.answer(witness);
        let despite = (!witness.despite.is_empty()).then(|| locale.despite(&witness.despite));
        let said =
            [locale.behaviour(&witness.run, &witness.expected), answer].into_iter().chain(despite);
        text += &self.paragraph(&locale.sentences(said));
        if witness.run.trouble.is_some() && !witness.run.stderr.is_empty() {
            let mut lines =
                witness.run.stderr.lines().tail(STDERR_LINES).map(|it| shortened(it, LONGEST_LINE));
            text += &self.quoted(Lead::Stderr, &lines.join("\n"));
        }
        if let Some(finding) = finding {
            text +=
                &self.quoted(Lead::Sanitizers, &located(&finding.quote, finding.place.as_ref()));
        } else if let Some(place) = place {
            text += &self.quoted(Lead::Line, &excerpt(place));
        }
        text += &match witness.cause {
            Some(cause) => {
                let paragraphs =
                    locale.diagnosis(cause, failure, self.report).map(|it| self.paragraph(&it));
                in_bold(&cause.mistake.to_string(), paragraphs.concat())
            }
            None => self.paragraph(&locale.no_diagnosis(failure, self.report)),
        };
        text + &drawing.map(|drawing| format!("\n{}", indented(&drawing))).unwrap_or_default()
    }

    /// The right answer in words, and the drawing of its route if that is short.
    fn answer(&self, witness: &Witness) -> (String, Option<String>) {
        let mut explainer =
            Explainer { solver: Solver::new().max_steps(None), max_steps: Some(MAX_STEPS) };
        let only = witness.dungeons.iter().exactly_one().ok();
        let Some(explanation) = only.and_then(|dungeon| explainer.answer(dungeon).ok()) else {
            return (self.locale.right_answers(&witness.expected), None);
        };
        let is_short = matches!(&explanation.conclusion, Conclusion::Shortest(it) if it.steps() <= SHORT_ROUTE);
        let draw = || terminal::route(self.locale, &explanation.trace, self.width - INDENT.len());
        (
            self.locale.right_answer(&explanation.conclusion),
            (is_short && !witness.is_slip()).then(draw),
        )
    }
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

fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), INDENT) + "\n"
}

/// Colour is added after wrapping, which it would otherwise upset.
fn in_bold(word: &str, text: String) -> String {
    text.replacen(word, &paint(BOLD, word), 1)
}
