//! The report for people.

use dungeon_escape::{Dungeon, Route, Solver};
use itertools::Itertools;

use crate::diagnose::Verdict;
use crate::diagnose::report::{Cause, Evidence, Failure, Report};
use crate::judge::{IMPOSSIBLE, MAX_STEPS};
use crate::printable::count;
use crate::show::ink::{BOLD, paint};
use crate::show::{ink::wrap, terminal};
use crate::trace::Trace;

/// A longer route is not spelled out or drawn.
const SHORT_ROUTE: u32 = 12;

fn title(verdict: Verdict) -> String {
    let words = match verdict {
        Verdict::Accepted => "Accepted.",
        Verdict::WrongAnswer => "Wrong answer.",
        Verdict::RuntimeError => "Runtime error.",
        Verdict::TimeLimit => "Time limit exceeded.",
        Verdict::OutputLimit => "Output limit exceeded.",
        Verdict::MemoryLimit => "Memory limit exceeded.",
        Verdict::CompileError => "Compile error.",
    };
    paint(BOLD, words)
}

fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), "  ") + "\n"
}

fn paragraph(text: &str, width: usize) -> String {
    wrap(text, width).join("\n") + "\n"
}

impl Report {
    pub fn text(&self, width: usize) -> String {
        let mut parts =
            self.failures.iter().map(|failure| self.failure(failure, width)).collect_vec();
        parts.push(match &self.compile_error {
            Some(message) => format!("{}\n{}", title(Verdict::CompileError), indented(message)),
            None if self.failures.is_empty() => {
                format!(
                    "{} All {} are answered correctly.\n",
                    title(Verdict::Accepted),
                    count(self.dungeons, "dungeon")
                )
            }
            None => paragraph(&self.summary(), width),
        });
        let notes = self.notes.iter().map(|note| paragraph(&format!("Note: {note}"), width));
        parts.join("\n") + &notes.collect::<String>()
    }

    fn summary(&self) -> String {
        let mut summary =
            format!("Failed on {} of {}.", self.wrong, count(self.dungeons, "dungeon"));
        if self.wrong == 0 {
            summary = format!(
                "All {} are answered correctly when alone.",
                count(self.dungeons, "dungeon")
            );
        }
        if !self.mistakes().is_empty() {
            summary += &format!(" Found: {}.", self.mistakes().iter().join(", "));
        }
        if !self.uncertain.is_empty() {
            let sets = self.uncertain.iter().map(|set| set.iter().join(" with ")).join("; or ");
            summary += &format!(" These would explain the answers equally well: {sets}.");
        }
        summary
    }

    fn failure(&self, failure: &Failure, width: usize) -> String {
        let input = if failure.dungeons.len() == 1 { "dungeon" } else { "input" };
        let mut text =
            format!("{} The smallest {input} that shows it:\n", title(failure.verdict()));
        text += &indented(&failure.files().0);

        let (answer, drawing) = match &failure.dungeons[..] {
            [dungeon] => answer(dungeon, width - 2),
            _ => (format!("The answers are {}.", failure.expected), None),
        };
        text += &paragraph(&format!("Your program {}. {answer}", behaviour(failure)), width);
        if !failure.run.stderr.is_empty() {
            text +=
                &format!("On stderr it ends with:\n{}", indented(&last_lines(&failure.run.stderr)));
        }
        if let Some(finding) = &failure.sanitizer {
            text += &format!("Rebuilt with sanitizers, it reports:\n{}", indented(finding));
        }
        text += &match failure.cause {
            Some(cause) => self.cause(cause, width),
            None if failure.dungeons.len() > 1 => paragraph(
                "Each is answered correctly when alone. Read dungeons until the input ends, \
                 and print one line for each.",
                width,
            ),
            None if self.uncertain.is_empty() => {
                "No mistake in the catalog explains this.\n".to_owned()
            }
            None => "The answers do not single out one cause.\n".to_owned(),
        };
        text + &drawing.map(|frames| format!("\n{}", indented(&frames))).unwrap_or_default()
    }

    fn cause(&self, Cause { mistake, evidence }: Cause, width: usize) -> String {
        let entry = mistake.entry();
        let grounds = match evidence {
            Evidence::Answers(telling) => format!(
                "the diagnosis fits all that the program answered, \
                 and {telling} of {} cannot be explained without this mistake",
                count(self.dungeons, "run"),
            ),
            Evidence::Sanitizer => {
                "it was observed directly, though there may be other mistakes too".to_owned()
            }
            Evidence::RightAlone => "only an earlier dungeon makes the difference".to_owned(),
        };
        [
            format!("Likely cause: {mistake}. {} {}", entry.what, entry.here),
            format!("Fix: {}", entry.fix),
            format!("Evidence: {}; {grounds}.", evidence.strength()),
        ]
        .map(|text| paragraph(&text, width))
        .concat()
        .replacen(entry.id, &paint(BOLD, entry.id), 1)
    }
}

fn behaviour(failure: &Failure) -> String {
    let output = &failure.run.output;
    let shortened =
        output.chars().take(100).chain(output.chars().nth(100).map(|_| '…')).collect::<String>();
    match &failure.run.trouble {
        Some((_, trouble)) if *output == failure.expected => {
            format!("prints the answer, but then {trouble}")
        }
        Some((_, trouble)) => trouble.clone(),
        None if output.is_empty() => "prints nothing".to_owned(),
        None if output == IMPOSSIBLE || output.parse::<i64>().is_ok() => format!("says {output}"),
        None => format!("says \"{shortened}\""),
    }
}

/// The right answer in a sentence, and the drawing of its route if that is short.
fn answer(dungeon: &Dungeon, width: usize) -> (String, Option<String>) {
    let draw = |route: &Route| {
        terminal::route(
            crate::locale::Locale::English,
            &Trace::replay(dungeon, route.directions()),
            width,
        )
    };
    match Solver::new().max_steps(None).route(dungeon).ok().flatten() {
        None => ("The answer is Impossible.".to_owned(), None),
        Some(route) => match route.steps() {
            steps @ ..=SHORT_ROUTE => {
                (format!("The answer is {steps}, by {route}."), Some(draw(&route)))
            }
            steps @ ..=MAX_STEPS => {
                (format!("The answer is {steps}; `dungeon explain` draws the route."), None)
            }
            steps => (format!("The answer is Impossible: a meeting takes {steps} steps."), None),
        },
    }
}

fn last_lines(text: &str) -> String {
    text.lines().tail(6).map(|line| line.chars().take(200).collect::<String>()).join("\n")
}
