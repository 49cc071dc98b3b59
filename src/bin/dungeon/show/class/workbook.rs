//! `marks.xlsx`. Names are written as text, so no `007` loses its zeros and no `=1+1` is worked out.

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::class::Class;
use crate::judge::verdict::Verdict;
use crate::text::locale::Locale;
use crate::text::printable::shortened;
use crate::words::Title;

/// A cell holds 32,767 characters, and nobody reads that many.
const LONGEST_TEXT: usize = 1000;
const WIDEST_PIXELS: u32 = 420;

enum Cell {
    Text(String),
    Number(Option<u32>),
}

pub fn write(class: &Class, locale: Locale) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let (sheet, bold, text) =
        (workbook.add_worksheet(), Format::new().set_bold(), Format::new().set_num_format("@"));
    let titles = |titles: [Title; 3]| titles.map(|title| locale.title(title).to_owned());
    let subtasks = class
        .subtasks()
        .map(|subtask| format!("{} ({})", locale.subtask(subtask), class.full_points(subtask)));
    let number = class.has_roster().then(|| locale.title(Title::Number).to_owned());
    let heads = number.into_iter().chain(titles([Title::Name, Title::File, Title::Score]));
    let heads = heads.chain(subtasks);
    let heads = heads.chain(titles([Title::Verdict, Title::Mistakes, Title::Remark])).collect_vec();
    sheet.write_row_with_format(0, 0, &heads, &bold)?;

    for (row, student) in (1..).zip(&class.students) {
        let number = class.has_roster().then(|| student.number().unwrap_or_default());
        let who = number.into_iter().chain([&student.name, student.file().unwrap_or_default()]);
        let points = class.subtasks().map(|subtask| class.points(student, subtask));
        let what = [
            student.verdict().map_or("", Verdict::code).to_owned(),
            student.mistakes().iter().join(", "),
            locale.remark(student),
        ];
        let numbers = [class.score(student)].into_iter().chain(points).map(Cell::Number);
        for (column, cell) in (0..)
            .zip(who.map(String::from).map(Cell::Text).chain(numbers).chain(what.map(Cell::Text)))
        {
            match cell {
                Cell::Text(words) => sheet.write_string_with_format(
                    row,
                    column,
                    shortened(&words, LONGEST_TEXT),
                    &text,
                )?,
                Cell::Number(number) => sheet.write(row, column, number)?,
            };
        }
    }
    sheet.autofilter(0, 0, class.students.len() as u32, heads.len() as u16 - 1)?;
    sheet
        .set_freeze_panes(1, 1 + u16::from(class.has_roster()))?
        .set_autofit_max_width(WIDEST_PIXELS)
        .autofit();
    workbook.save_to_buffer()
}
