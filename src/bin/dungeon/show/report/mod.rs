//! A check's report, for people. It leads with one `problem`; the `full` report has all the rest.

pub mod full;
pub mod problem;

use itertools::Itertools;

use super::ink::{BOLD, paint, paragraph};
use super::{code, divergence};
use crate::check::report::{Opening, Report};
use crate::program::Source;
use crate::text::locale::Locale;
use crate::words::Stressed;
use problem::{Picture, Problem};

const INDENT: &str = "  ";
/// With its opening, the report on one problem fits a screen of this many lines.
const SCREEN: usize = 30;

/// The first line, which is printed as soon as the verdict is known.
pub fn opening(opening: Opening, locale: Locale, width: usize) -> String {
    let verdict = paint(BOLD, locale.verdict(opening.verdict));
    paragraph(&locale.sentences([verdict, locale.opening(opening)]), width)
}

/// All that follows the opening. `can_patch` says whether `--patch` is worth suggesting.
pub fn one_problem(
    report: &Report,
    source: Option<&Source>,
    can_patch: bool,
    locale: Locale,
    width: usize,
) -> String {
    let Some(pictures) = Problem::pictures(report) else {
        return full::for_a_terminal(report, source, locale, width);
    };
    let drawn = pictures.into_iter().map(|picture| {
        let problem = Problem::first(report, source, picture, locale);
        draw(&problem, locale.more_with_flags(can_patch), locale, width)
    });
    let fits = |text: &String| text.lines().count() < SCREEN;
    drawn.find_or_last(fits).unwrap_or_default()
}

fn draw(problem: &Problem, flags: String, locale: Locale, width: usize) -> String {
    let Problem {
        verdict,
        headline,
        place,
        reason,
        original,
        picture,
        outcome,
        next,
        notes,
        others,
    } = problem;
    let prose = |text: &str| if text.is_empty() { String::new() } else { paragraph(text, width) };
    let quoted = |text: &String| indented(&paragraph(text, width - INDENT.len()));
    let code = place.iter().map(|(lead, lines)| prose(lead) + &lines_of_code(lines, width));
    let example = match picture {
        Picture::Dungeon(input) => indented(input) + &prose(outcome),
        Picture::Step(step) => {
            indented(&divergence::for_a_terminal(step, locale, width - INDENT.len()))
        }
        Picture::None => prose(outcome),
    };
    let blocks = [
        verdict.iter().map(|&it| prose(&paint(BOLD, locale.verdict(it)))).collect(),
        prose(&stressed(headline)),
        code.chain([prose(reason)]).chain(original.iter().map(quoted)).collect(),
        example,
        [next]
            .into_iter()
            .chain(notes)
            .chain([&locale.sentences([others.clone(), flags])])
            .map(|it| prose(it))
            .collect(),
    ];
    let gap = if verdict.is_some() { "" } else { "\n" };
    gap.to_owned() + &blocks.into_iter().filter(|block| !block.is_empty()).join("\n")
}

fn lines_of_code(lines: &[code::Line], width: usize) -> String {
    lines.iter().map(|line| line.cut_to(width).for_a_terminal(width)).collect()
}

fn stressed(Stressed { before, term, after }: &Stressed) -> String {
    if term.is_empty() {
        [&**before, after].concat()
    } else {
        format!("{before}{}{after}", paint(BOLD, term))
    }
}

fn indented(text: &str) -> String {
    textwrap::indent(text.trim_end(), INDENT) + "\n"
}
