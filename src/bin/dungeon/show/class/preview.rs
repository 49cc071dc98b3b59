//! Who was found in a download, before anything is marked.

use textwrap::core::display_width;

use super::needing_the_teacher;
use crate::class::decisions::Column;
use crate::class::{Class, Student};
use crate::show::ink::{BOLD, FAINT, padded, paint, paragraph};
use crate::text::locale::Locale;

/// A row for each student, with any remark on a line of its own.
pub fn draw(class: &Class, locale: Locale, width: usize) -> String {
    let students = &class.students;
    let headings = [Column::Number, Column::Name, Column::File].map(|column| locale.column(column));
    fn cells(student: &Student) -> [&str; 3] {
        let file = student.choice().map_or("-", |choice| &choice.file);
        [student.number().unwrap_or_default(), &student.name, file]
    }
    let widths = [0, 1].map(|column| {
        let rows = students.iter().map(cells).chain([headings]);
        rows.map(|row| display_width(row[column]) + 2).max().unwrap_or_default()
    });
    let has_numbers = students.iter().any(|student| student.number().is_some());
    let line = |[number, name, file]: [&str; 3]| {
        let number = if has_numbers { padded(number, widths[0]) } else { String::new() };
        number + &padded(name, widths[1]) + file
    };
    let rows = students.iter().map(|student| match locale.remark(class, student) {
        remark if remark.is_empty() => line(cells(student)) + "\n",
        remark => {
            let remark = textwrap::indent(&paragraph(&remark, width.saturating_sub(4)), "    ");
            format!("{}\n{}\n", line(cells(student)), paint(FAINT, remark.trim_end()))
        }
    });
    format!(
        "{}{}\n{}\n{}",
        needing_the_teacher(class, locale, width),
        paint(BOLD, line(headings)),
        rows.collect::<String>(),
        paragraph(&locale.preview_summary(class), width)
    )
}
