//! One check as a page. It leads with what to do, and goes on to the evidence.

mod code;

use maud::{Markup, PreEscaped, html};

use super::figure::{legend, map};
use super::html::document;
use super::report::{Part, sections};
use super::{divergence, lesson, patch};
use crate::check::report::Failure;
use crate::class::Checked;
use crate::explain::Explanation;
use crate::lesson::Lesson;
use crate::repair::Repair;
use crate::text::locale::Locale;
use crate::text::printable::path_name;
use crate::words::{Label, Lead, Stressed, Title};

pub fn draw(checked: &Checked, locale: Locale) -> String {
    let file = path_name(checked.source.name().as_ref());
    let body = html! {
        h1 { (file) }
        p { b { (locale.verdict(checked.report.verdict())) } }
        (findings(checked, html! {}, locale))
    };
    page(locale, &file, html! { main { (body) } })
}

pub fn page(locale: Locale, title: &str, body: Markup) -> String {
    document(locale, title, &[include_str!("report.css")], body)
}

/// `more_evidence` goes before the source.
pub fn findings(checked: &Checked, more_evidence: Markup, locale: Locale) -> Markup {
    let Checked { source, report, lessons, repair } = checked;
    let patched = repair.iter().filter_map(Repair::patch).flat_map(|patch| patch.lines());
    let marked: Vec<_> = report.suspects().chain(patched).collect();
    html! {
        @for (nth, failure) in report.failures.iter().enumerate() { (what_to_do(checked, nth, failure, locale)) }
        @if let Some(repair) = repair { (fix(repair, locale)) }
        @for parts in sections(report, locale) {
            section { @for each in parts { (part(each, lessons, locale)) } }
        }
        (more_evidence)
        section #source {
            h2 { (locale.title(Title::Source)) }
            (code::whole(source, &marked))
        }
    }
}

fn what_to_do(checked: &Checked, nth: usize, failure: &Failure, locale: Locale) -> Markup {
    let Failure { witness, divergence, suspect, .. } = failure;
    let suspects = &Vec::from_iter(suspect.as_ref().and_then(|it| checked.source.place(it.line)));
    html! {
        @if !suspects.is_empty() || divergence.is_some() {
            section.culprit {
                h2 { (locale.title(Title::WhereToLook)) @if let Some(mistake) = witness.mistake() { " · " code { (mistake) } } }
                @if !suspects.is_empty() {
                    p { (locale.lead(if suspects.len() == 1 { Lead::Line } else { Lead::Lines })) }
                    (code::excerpts(&checked.source, suspects))
                }
                @if let Some(step) = divergence {
                    p { (locale.divergence(step)) }
                    (divergence::for_a_page(step, locale))
                    p.faint {
                        (locale.magnet_meaning(step.dungeon.magnet()))
                        @if witness.dungeons.last() != Some(&step.dungeon) { " " (locale.title(Title::AnotherMap)) }
                    }
                    @if !step.history.is_empty() {
                        h3 { (locale.title(Title::SideBySide)) }
                        (divergence::stepper(step, nth, locale))
                    }
                }
            }
        }
    }
}

fn fix(repair: &Repair, locale: Locale) -> Markup {
    html! {
        section #patch {
            h2 { (locale.title(Title::Patch)) }
            p { (locale.repair(repair)) }
            @for hunk in repair.patch().into_iter().flat_map(|patch| patch::hunks(patch, locale)) {
                p { (prose(&hunk.heading)) }
                (code::block(&hunk.lines, &[]))
            }
        }
    }
}

fn part(part: Part, lessons: &[Lesson], locale: Locale) -> Markup {
    html! {
        @match part {
            Part::Title(verdict, rest) => { h2 { (locale.verdict(verdict)) } p { (rest) } }
            Part::Paragraph(text) => p { (prose(&text)) },
            Part::Outcome(text) => p { (text) },
            Part::Stressed(Stressed { before, term, after }) => p { (before) code { b { (term) } } (prose(&after)) },
            Part::Quote(text) => pre { (text) },
            Part::Culprit(_) => {},
            Part::Lesson(failure) => (typical_search(failure, lessons, locale)),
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
    let trace = &explanation.trace;
    let pictures = [
        (Some("on-wide"), map::draw(trace)),
        (Some("on-narrow"), map::draw_within(trace, PHONE)),
        (None, legend::draw(locale, trace)),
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
