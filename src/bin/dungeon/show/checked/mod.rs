//! One check as a page. It leads with what to do, and goes on to the evidence.

mod code;

use maud::{Markup, PreEscaped, html};

use super::code::{Line, lines};
use super::figure::{legend, map};
use super::html::document;
use super::report::full::{Part, sections};
use super::report::problem::{self, Picture, Problem};
use super::{divergence, lesson, patch, tree};
use crate::check::report::Failure;
use crate::class::Checked;
use crate::explain::Explanation;
use crate::lesson::Lesson;
use crate::repair::Repair;
use crate::text::locale::Locale;
use crate::text::printable::path_name;
use crate::watch::Divergence;
use crate::words::{Label, Stressed, Title};

/// A teacher's own test may be far longer than is worth printing, or than a page should carry.
const MOST_LINES: usize = 66;
const MOST_COPIED: usize = 100_000;

pub fn draw(checked: &Checked, locale: Locale) -> String {
    let file = path_name(checked.source.name().as_ref());
    let body = html! {
        h1 { (file) }
        p { b { (locale.verdict(checked.report.verdict())) } }
        (findings(checked, html! {}, locale))
    };
    sheets(locale, &file, body)
}

/// A page whose title is at the top of each printed sheet.
pub fn sheets(locale: Locale, title: &str, body: Markup) -> String {
    page(locale, title, html! { main { header { (title) } article { (body) } } })
}

pub fn page(locale: Locale, title: &str, body: Markup) -> String {
    let body = html! { (body) script type="module" { (PreEscaped(include_str!("report.js"))) } };
    document(locale, title, &[include_str!("report.css")], body)
}

/// `more_evidence` goes before the source.
pub fn findings(checked: &Checked, more_evidence: Markup, locale: Locale) -> Markup {
    let Checked { source, report, repair, .. } = checked;
    let patched = repair.iter().filter_map(Repair::patch).flat_map(|patch| patch.lines());
    let marked: Vec<_> = report.suspects().chain(patched).collect();
    let picture = Problem::pictures(report).and_then(|pictures| pictures.into_iter().next());
    let problem = picture.map(|picture| Problem::first(report, Some(source), picture, locale));
    let all = html! {
        @for parts in sections(report, locale) {
            section { @for each in parts { (part(each, checked, locale)) } }
        }
    };
    html! {
        @if let Some(problem) = &problem { (first_problem(problem, locale)) }
        @if let Some(repair) = repair { (fix(repair, locale)) }
        @if problem.is_some() { details #all { summary { (locale.title(Title::All)) } (all) } } @else { (all) }
        (more_evidence)
        section #source {
            h2 { (locale.title(Title::Source)) }
            (code::block(&Vec::from_iter(lines(source)), &marked))
        }
    }
}

fn first_problem(problem: &Problem, locale: Locale) -> Markup {
    let Problem {
        headline, place, reason, original, picture, outcome, next, notes, others, ..
    } = problem;
    html! {
        section #problem {
            h2 { (locale.title(Title::FirstProblem)) }
            (stressed(headline))
            @if let Some(place) = place { (excerpt(place)) }
            @if !reason.is_empty() { p { (prose(reason)) } }
            @if let Some(original) = original { pre { (original) } }
            @match picture {
                Picture::Step(step) => (wrong_step(step, locale)),
                Picture::Dungeon(input) => div.test { (copyable(input, locale)) p { (outcome) } },
                Picture::None => {},
            }
            p.next { (prose(next)) }
            @for note in notes { p.faint { (prose(note)) } }
            p.faint { (others) }
        }
    }
}

fn stressed(Stressed { before, term, after }: &Stressed) -> Markup {
    html! { p { (before) @if !term.is_empty() { code { b { (term) } } } (prose(after)) } }
}

fn excerpt((lead, lines): &(String, Vec<Line>)) -> Markup {
    let marked =
        lines.iter().filter(|line| !line.changed.is_empty()).filter_map(|line| line.number);
    let marked: Vec<_> = marked.collect();
    html! {
        @if marked.is_empty() && lines.iter().all(|line| line.number.is_some()) {
            p { (lead.trim_end_matches([':', '：'])) }
        } @else { p.lead { (lead) } (code::block(lines, &marked)) }
    }
}

fn wrong_step(step: &Divergence, locale: Locale) -> Markup {
    html! {
        (divergence::for_a_page(step, locale))
        p.faint { (locale.magnet_meaning(step.dungeon.magnet())) " " (copy_button(&step.dungeon.to_string(), locale)) }
    }
}

/// A whole input, with a button that copies it.
pub fn copyable(input: &str, locale: Locale) -> Markup {
    html! {
        pre { @for line in input.lines().take(MOST_LINES) { (line) "\n" } @if input.lines().count() > MOST_LINES { "…" } }
        @if input.len() <= MOST_COPIED { (copy_button(input, locale)) }
    }
}

fn copy_button(input: &str, locale: Locale) -> Markup {
    html! {
        button.copy type="button" hidden data-input=(input) data-done=(locale.title(Title::Copied)) { (locale.title(Title::Copy)) }
    }
}

fn culprit(failure: &Failure, checked: &Checked, locale: Locale) -> Markup {
    let (reason, _) = problem::reason(failure, &checked.report, locale);
    let place = |failure| problem::place(failure, &checked.source, locale);
    // The first failure's lines lead the page, and no line is shown twice.
    let failures = checked.report.failures.iter();
    let earlier = failures.clone().take_while(|other| !std::ptr::eq(*other, failure));
    let above = failures.take(1).chain(earlier).filter_map(place);
    let shown: Vec<_> = above.flat_map(|(_, lines)| lines).map(|line| line.number).collect();
    let is_new = |line: &Line| !shown.contains(&line.number);
    let place =
        place(failure).map(|(lead, lines)| (lead, lines.into_iter().filter(is_new).collect()));
    html! {
        @if let Some(place) = place { (excerpt(&place)) }
        @if !reason.is_empty() { p { (prose(&reason)) } }
        @if let Some(step) = &failure.divergence {
            p { (locale.divergence(step)) }
            @if failure.witness.dungeons.last() != Some(&step.dungeon) { p.faint { (locale.title(Title::AnotherMap)) } }
            (wrong_step(step, locale))
            @if let Some(search) = &step.search {
                h3 { (locale.title(Title::YourSearch)) }
                (tree::for_a_page(locale, &step.dungeon, search))
            }
        }
    }
}

fn fix(repair: &Repair, locale: Locale) -> Markup {
    html! {
        @if let Some(patch) = repair.patch() {
            section #patch {
                h2 { (locale.title(Title::Patch)) }
                p { (locale.repair(repair)) }
                @for hunk in patch::hunks(patch, locale) {
                    p { (prose(&hunk.heading)) }
                    (code::block(&hunk.lines, &[]))
                }
            }
        } @else { p.faint { (locale.repair(repair)) } }
    }
}

fn part(part: Part, checked: &Checked, locale: Locale) -> Markup {
    html! {
        @match part {
            Part::Title(verdict, rest) => { h2 { (locale.verdict(verdict)) } p { (rest) } }
            Part::Paragraph(text) => p { (prose(&text)) },
            Part::Stressed(text) => (stressed(&text)),
            Part::Test(input, outcome) => div.test { (copyable(&input, locale)) p { (outcome) } },
            Part::Quote(text) => pre { (text) },
            Part::Culprit(failure) => (culprit(failure, checked, locale)),
            Part::Lesson(failure) => (typical_search(failure, &checked.lessons, locale)),
            Part::Route(explanation) => (route(explanation, locale)),
        }
    }
}

/// A model stands in for the program only where its own search was not watched.
fn typical_search(failure: &Failure, lessons: &[Lesson], locale: Locale) -> Markup {
    let lesson = lessons.iter().find(|lesson| Some(lesson.mistake) == failure.witness.mistake());
    html! {
        @if let Some(lesson) = lesson.filter(|_| failure.divergence.is_none()) {
            p.faint {
                @if failure.witness.dungeons.last() != Some(&lesson.dungeon) { (locale.title(Title::AnotherMap)) " " }
                (locale.title(Title::LikeYours))
            }
            (lesson::inline::draw(locale, lesson))
        }
    }
}

fn route(explanation: &Explanation, locale: Locale) -> Markup {
    const PHONE: f64 = 320.0;
    let replay = &explanation.replay;
    let pictures = [
        (Some("on-wide"), map::draw(replay)),
        (Some("on-narrow"), map::draw_within(replay, PHONE)),
        (None, legend::draw(locale, replay)),
    ];
    html! {
        div.route {
            h3 { (locale.headline(explanation)) }
            div.panels {
                @for (screen, picture) in pictures {
                    figure class=[screen] style={ "width:" (picture.width) "px" } {
                        (PreEscaped(picture.inline(&locale.label(Label::Map))))
                    }
                }
            }
        }
    }
}

/// Our sentences put code between backticks.
pub fn prose(text: &str) -> Markup {
    html! {
        @for (piece, is_code) in text.split('`').zip([false, true].into_iter().cycle()) {
            @if is_code { code { (piece) } } @else { (piece) }
        }
    }
}
