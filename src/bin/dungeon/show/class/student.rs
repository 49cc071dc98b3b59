//! A page to hand to one student. It neither holds nor links to anybody else's work.

use maud::{Markup, PreEscaped, html};

use crate::check::scoring::LostTest;
use crate::class::decisions::Column;
use crate::class::{Class, Student};
use crate::show::checked::{copyable, prose, sheets};
use crate::text::locale::Locale;
use crate::text::printable::shortened;
use crate::words::Title;

const LONGEST_ANSWERS: usize = 200;

pub fn draw(class: &Class, student: &Student, locale: Locale) -> String {
    let how = locale.how_it_was_marked(class, student);
    let who = student.number_and_name();
    let earned = class.subtasks().filter_map(|it| Some((it, class.points(student, it)?)));
    let earned: Vec<_> = earned.collect();
    let body = html! {
        p.faint { (locale.title(Title::Marks)) }
        h1 { (who) @if let Some(score) = class.score(student) { span.score { (score) " / 100" } } }
        @if !student.decision.comment.is_empty() {
            section #comment { h2 { (locale.column(Column::Comment)) } p.comment { (student.decision.comment) } }
        }
        @if !earned.is_empty() {
            table {
                tr { th { (locale.title(Title::Subtask)) } th.number { (locale.title(Title::Points)) } }
                @for (subtask, points) in earned {
                    tr {
                        td { (locale.subtask(subtask)) }
                        td.number.lost[points == 0] { (points) " / " (class.full_points(subtask)) }
                    }
                }
            }
        }
        @if !how.is_empty() { p.faint { (how) } }
        @if let Some(assessment) = student.assessment() { (PreEscaped(&assessment.html)) }
        @if let Some(why) = locale.to_the_unmarked(student) { section #unmarked { p { (prose(&why)) } } }
    };
    sheets(locale, &who, body)
}

/// For a student who disputes a mark.
pub fn lost_tests(tests: &[LostTest], locale: Locale) -> Markup {
    html! {
        @if !tests.is_empty() {
            section #lost {
                h2 { (locale.title(Title::LostTests)) }
                @for LostTest { subtask, input, expected, run } in tests {
                    h3 { (locale.subtask(*subtask)) }
                    div.test {
                        (copyable(input, locale))
                        p { (locale.sentences([locale.behaviour(run, expected), locale.right_output(&shortened(expected, LONGEST_ANSWERS))])) }
                    }
                }
            }
        }
    }
}
