//! The class at a glance.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::{number, page, page_name, slide};
use crate::class::{Class, Marked};
use crate::judge::verdict::Verdict;
use crate::lesson::Lesson;
use crate::text::locale::Locale;
use crate::words::{Title, lesson_command};

/// Scores are counted in bands that start at these.
const BANDS: [u32; 6] = [100, 80, 60, 40, 20, 0];

pub fn draw(class: &Class, locale: Locale) -> String {
    let title = |title| locale.title(title);
    let bar = |count: usize| {
        html! {
            td.number { (count) }
            td.bar { span style={ "width:" (100 * count / class.students.len()) "%" } {} }
        }
    };
    let bands = [101].into_iter().chain(BANDS).tuple_windows().map(|(above, least)| least..above);
    let lessons = &class.lessons;
    let body = html! {
        h1 { (title(Title::Marks)) }
        p { (locale.class_summary(class)) }
        div.glance {
            section {
                h2 { (title(Title::Spread)) }
                table #spread {
                    @for band in bands {
                        tr {
                            th { ([band.start, band.end - 1].iter().dedup().join("–")) }
                            (bar(class.scores().filter(|score| band.contains(score)).count()))
                        }
                    }
                }
            }
            @if !class.mistakes().is_empty() {
                section {
                    h2 { (title(Title::CommonMistakes)) }
                    table #mistakes {
                        @for (mistake, count) in class.mistakes() {
                            tr {
                                th {
                                    @if lessons.iter().any(|lesson| lesson.mistake == mistake) {
                                        a href={ "#" (mistake) } { code { (mistake) } }
                                    } @else { code { (mistake) } }
                                }
                                (bar(count))
                                td { (mistake.record().what.fill(locale, class.edition)) }
                            }
                        }
                    }
                }
            }
        }
        h2 { (title(Title::Students)) }
        div.wide {
            table #students {
                thead { tr {
                    @let first = [Title::Name, Title::Score].map(title);
                    @let last = [Title::Verdict, Title::Mistakes].map(title);
                    @for head in first.into_iter().chain(class.subtasks().map(|subtask| locale.subtask(subtask))).chain(last) {
                        th { button type="button" { (head) } }
                    }
                } }
                tbody { @for (nth, student) in class.students.iter().enumerate() { (row(class, nth, student, locale)) } }
            }
        }
        (slides(lessons, locale))
        script { (PreEscaped(include_str!("sort.js"))) }
    };
    page(locale, title(Title::Marks), body)
}

fn slides(lessons: &[Lesson], locale: Locale) -> Markup {
    html! {
        @if !lessons.is_empty() { h2 { (locale.title(Title::Lessons)) } }
        @for (nth, lesson) in lessons.iter().enumerate() {
            details open[nth == 0] {
                summary { code { (lesson.mistake) } }
                div id=(lesson.mistake) { (slide(lesson, locale)) }
                p.faint { (locale.title(Title::ToStepThrough)) code { (lesson_command(lesson.mistake, lesson.edition)) " -o " (lesson.mistake) ".html" } }
            }
        }
    }
}

fn row(class: &Class, nth: usize, student: &Marked, locale: Locale) -> Markup {
    html! {
        tr {
            th { a href=(page_name(nth, student)) { (student.name) } }
            td.number { b { (number(class.score(student))) } }
            @for points in class.subtasks().map(|subtask| class.points(student, subtask)) {
                td.number.lost[points == Some(0)] { (number(points)) }
            }
            td { (student.verdict().map_or("–", Verdict::code)) }
            td {
                @for mistake in student.mistakes() { code { (mistake) } " " }
                (locale.remark(student))
            }
        }
    }
}
