//! The class at a glance.

use itertools::{Itertools, chain};
use maud::{Markup, PreEscaped, html};

use super::number;
use crate::class::decisions::Column;
use crate::class::{Class, Student, layout};
use crate::judge::verdict::Verdict;
use crate::lesson::Lesson;
use crate::show::checked::{page, prose};
use crate::show::lesson;
use crate::text::locale::Locale;
use crate::words::{Title, lesson_command};

/// Scores are counted in bands that start at these.
const BANDS: [u32; 6] = [100, 80, 60, 40, 20, 0];

pub fn draw(class: &Class, locale: Locale) -> String {
    let title = |title| locale.title(title);
    let bar = |count: usize| {
        html! {
            td.number { (count) }
            td.bar { span style={ "width:" (100 * count / class.members().count().max(1)) "%" } {} }
        }
    };
    let bands = [101].into_iter().chain(BANDS).tuple_windows().map(|(above, least)| least..above);
    let lessons = &class.lessons;
    let body = html! {
        h1 { (title(Title::Marks)) }
        p { (locale.class_summary(class)) }
        p #hide-names { label { input #no-names type="checkbox"; " " (title(Title::HideNames)) } }
        (needing_the_teacher(class, locale))
        div.glance {
            section {
                h2 { (title(Title::Spread)) }
                table #spread {
                    @for band in bands {
                        tr {
                            th { ([band.start, band.end - 1].iter().dedup().join("–")) }
                            (bar(class.scores().filter(|score| band.contains(&(*score as u32))).count()))
                        }
                    }
                }
            }
            @if !class.mistakes().is_empty() || class.unnamed_failures() > 0 {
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
                                td { (prose(&mistake.record().what.fill(locale, class.edition))) }
                            }
                        }
                        @if class.unnamed_failures() > 0 {
                            tr #unnamed { th { "–" } (bar(class.unnamed_failures())) td { (title(Title::Unnamed)) } }
                        }
                    }
                }
            }
        }
        (table(class, Title::Students, "students", |student| !student.is_apart(), locale))
        @if class.students.iter().any(Student::is_apart) {
            (table(class, Title::Apart, "apart", Student::is_apart, locale))
        }
        (slides(lessons, locale))
        script { (PreEscaped(include_str!("sort.js"))) }
    };
    page(locale, title(Title::Marks), body)
}

fn needing_the_teacher(class: &Class, locale: Locale) -> Markup {
    let rows = class.needing_the_teacher().collect_vec();
    html! {
        @if !rows.is_empty() {
            section #needs-you .named {
                h2 { (locale.column(Column::NeedsYou)) }
                dl {
                    @for (nth, student, concerns) in rows {
                        dt {
                            @if let Some(number) = student.number() { (number) " " }
                            a href=(layout::page(nth, &student.name)) { (student.name) }
                        }
                        @for concern in concerns {
                            dd { (locale.reason(&concern)) " " span.faint { (locale.next_step(&concern)) } }
                        }
                    }
                }
            }
        }
    }
}

fn table(
    class: &Class,
    heading: Title,
    id: &str,
    has_a_row: fn(&Student) -> bool,
    locale: Locale,
) -> Markup {
    let title = |title| locale.title(title);
    let heads = chain!(
        class.has_roster().then(|| locale.column(Column::Number)),
        [Column::Name, Column::Score].map(|column| locale.column(column)),
        class.subtasks().map(|subtask| locale.subtask(subtask)),
        [Column::Verdict, Column::Mistakes].map(|column| locale.column(column)),
    );
    let students = class.students.iter().enumerate().filter(|(_, student)| has_a_row(student));
    html! {
        h2.named { (title(heading)) }
        div.wide.named {
            table.students id=(id) {
                thead { tr { @for head in heads { th.name[head == locale.column(Column::Name)] { button type="button" { (head) } } } } }
                tbody { @for (nth, student) in students { (row(class, nth, student, locale)) } }
            }
        }
    }
}

fn slides(lessons: &[Lesson], locale: Locale) -> Markup {
    html! {
        @if !lessons.is_empty() { h2 { (locale.title(Title::Lessons)) } }
        @for (nth, lesson) in lessons.iter().enumerate() {
            details.lesson open[nth == 0] {
                summary { code { (lesson.mistake) } }
                div id=(lesson.mistake) { (lesson::inline::draw(locale, lesson)) }
                p { (prose(&locale.as_fix(&locale.fix(lesson.mistake, lesson.edition)))) }
                p.faint { (locale.title(Title::ToStepThrough)) code { (lesson_command(lesson.mistake, lesson.edition)) " -o " (lesson.mistake) ".html" } }
            }
        }
    }
}

fn row(class: &Class, nth: usize, student: &Student, locale: Locale) -> Markup {
    html! {
        tr {
            @if class.has_roster() { td { (student.number().unwrap_or_default()) } }
            th.name { a href=(layout::page(nth, &student.name)) { (student.name) } }
            td.number { b { (number(class.score(student))) } }
            @for points in class.subtasks().map(|subtask| class.points(student, subtask)) {
                td.number.lost[points == Some(0)] { (number(points)) }
            }
            td { (student.verdict().map_or("–", Verdict::code)) }
            td {
                @for mistake in student.mistakes() { code { (mistake) } " " }
                @if let Some(line) = unnamed_line(student) { (locale.suspected_line(line)) " " }
                (locale.remark(class, student))
                @if !student.decision.comment.is_empty() { " " q.comment { (student.decision.comment) } }
            }
        }
    }
}

/// The likeliest line of a program whose mistake has no name.
fn unnamed_line(student: &Student) -> Option<usize> {
    student.assessment().filter(|assessment| assessment.mistakes.is_empty())?.likeliest_line
}
