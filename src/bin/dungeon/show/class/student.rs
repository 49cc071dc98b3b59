//! A page to hand to one student. It neither holds nor links to anybody else's work.

use std::collections::BTreeSet;

use maud::{Markup, PreEscaped, html};
use similar::ChangeTag;

use super::{number, page, slide};
use crate::class::{Checked, Class, Marked};
use crate::lesson::Lesson;
use crate::repair::{Patch, Repair};
use crate::show::report::{Part, sections};
use crate::show::{divergence, figure, patch};
use crate::text::locale::Locale;
use crate::text::printable::printable_lines;
use crate::words::{Stressed, Title};

pub fn draw(class: &Class, student: &Marked, locale: Locale) -> String {
    let body = html! {
        p.faint { (locale.title(Title::Marks)) }
        h1 { (student.name) @if let Some(score) = class.score(student) { span.score { (score) " / 100" } } }
        table {
            tr { th { (locale.title(Title::Subtask)) } th.number { (locale.title(Title::Points)) } }
            @for (subtask, points) in class.subtasks().map(|subtask| (subtask, class.points(student, subtask))) {
                tr {
                    td { (locale.subtask(subtask)) }
                    td.number.lost[points == Some(0)] { (number(points)) " / " (class.full_points(subtask)) }
                }
            }
        }
        @if let Some(choice) = &student.choice { p.faint { (locale.choice(choice)) } }
        @match &student.outcome {
            Ok(checked) => (findings(checked, student.file().unwrap_or_default(), locale)),
            Err(why) => section { p { (locale.unmarked(why)) } },
        }
    };
    page(locale, &student.name, html! { main { (body) } })
}

fn findings(
    Checked { source, report, lessons, repair }: &Checked,
    file: &str,
    locale: Locale,
) -> Markup {
    let patch = repair.as_ref().and_then(Repair::patch);
    let places =
        report.failures.iter().flat_map(|failure| &failure.suspects).map(|place| place.line);
    let of_errors = report.refusal.iter().filter_map(|refusal| refusal.line);
    let marked: BTreeSet<_> =
        places.chain(of_errors).chain(patch.into_iter().flat_map(Patch::lines)).collect();
    html! {
        @for parts in sections(report, locale) {
            section { @for each in parts { (part(each, lessons, locale)) } }
        }
        @if let Some(repair) = repair {
            section #patch {
                h2 { (locale.title(Title::Patch)) }
                p { (locale.repair(repair)) }
                @for hunk in patch.into_iter().flat_map(|patch| patch::hunks(patch, locale)) {
                    p { (hunk.heading) }
                    pre.code { @for shown in hunk.lines { (line(shown.number, shown.tag, false, &shown.code)) } }
                }
            }
        }
        section #source {
            h2 { (locale.title(Title::Source)) }
            p.faint { (file) }
            pre.code {
                @for (number, code) in (1..).zip(source.text.lines()) {
                    (line(Some(number), ChangeTag::Equal, marked.contains(&number), &printable_lines(code.as_bytes())))
                }
            }
        }
    }
}

fn part(part: Part, lessons: &[Lesson], locale: Locale) -> Markup {
    html! {
        @match part {
            Part::Title(verdict, rest) => { h2 { (locale.verdict(verdict)) } p { (rest) } }
            Part::Paragraph(text) => p { (text) },
            Part::Stressed(Stressed { before, term, after }) => p { (before) code { b { (term) } } (after) },
            Part::Quote(text) => pre { (text) },
            Part::Lesson(witness) => @if let Some(lesson) = lessons.iter().find(|lesson| Some(lesson.mistake) == witness.mistake()) {
                p.faint { (locale.title(Title::LikeYours)) }
                (slide(lesson, locale))
            },
            Part::WrongStep(step) => (divergence::for_a_page(step, locale)),
            Part::Route(explanation) => figure { (PreEscaped(figure::draw(locale, "", explanation))) },
        }
    }
}

/// The line's number and sign are drawn by the style sheet, so that the code can be copied without
/// them.
fn line(number: Option<usize>, tag: ChangeTag, is_marked: bool, code: &str) -> Markup {
    let margin = format!("{} {tag} ", number.map(|number| number.to_string()).unwrap_or_default());
    html! {
        span.removed[tag == ChangeTag::Delete].added[tag == ChangeTag::Insert].marked[is_marked] data-margin=(margin) {
            (code) "\n"
        }
    }
}
