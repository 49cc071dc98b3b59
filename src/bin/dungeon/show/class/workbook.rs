//! `marks.xlsx`. Names are written as text, so no `007` loses its zeros and no `=1+1` is worked out.

use itertools::{Itertools, chain};
use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::class::decisions::{Column, FORMAT, Line, RECORD_SHEET, Record};
use crate::class::{Class, Student};
use crate::judge::verdict::Verdict;
use crate::text::locale::Locale;
use crate::text::printable::shortened;

/// A cell holds 32,767 characters, and nobody reads that many.
const LONGEST_TEXT: usize = 1000;
const WIDEST_PIXELS: u32 = 420;
/// The background of a row that needs the teacher, and of what she has set.
const NEEDS_HER: &str = "#FFF3B8";
const HERS: &str = "#D7F5DD";

pub fn write(class: &Class, locale: Locale) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With today's date, the same marks would never give the same file.
    let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));
    let records = class.students.iter().map(|student| record(class, student, locale)).collect_vec();

    let sheet = workbook.add_worksheet();
    let heading = |column| locale.column(column).to_owned();
    let headings = chain!(
        class.has_roster().then(|| heading(Column::Number)),
        [Column::Name, Column::File, Column::Score].map(heading),
        class.subtasks().map(|it| format!("{} ({})", locale.subtask(it), class.full_points(it))),
        [Column::Verdict, Column::Mistakes, Column::Remark, Column::NeedsYou, Column::Comment]
            .map(heading),
    );
    let headings = headings.collect_vec();
    sheet.write_row_with_format(0, 0, &headings, &Format::new().set_bold())?;
    for (row, (student, record)) in (1..).zip(class.students.iter().zip(&records)) {
        write_row(sheet, row, cells(class, student, record, locale))?;
    }
    sheet.autofilter(0, 0, class.students.len() as u32, headings.len() as u16 - 1)?;
    sheet
        .set_freeze_panes(1, 1 + u16::from(class.has_roster()))?
        .set_autofit_max_width(WIDEST_PIXELS)
        .autofit();

    let people = class.roster.iter().flatten().cloned().map(Line::Person);
    let lines = chain!([Line::Format(FORMAT)], people, records.into_iter().map(Line::Row));
    let lines =
        lines.map(|line| serde_json::to_string(&line).expect("numbers and strings serialize"));
    workbook
        .add_worksheet()
        .set_name(RECORD_SHEET)?
        .set_very_hidden(true)
        .write_column(0, 0, lines)?;
    workbook.save_to_buffer()
}

fn record(class: &Class, student: &Student, locale: Locale) -> Record {
    let Student { name, decision, digest, .. } = student;
    let file = student.file().or(decision.file.as_deref()).unwrap_or_default();
    Record {
        number: student.number().unwrap_or_default().to_owned(),
        name: shortened(name, LONGEST_TEXT).trim().to_owned(),
        tested: class.tested_score(student).map(f64::from),
        file: shortened(file, LONGEST_TEXT).trim().to_owned(),
        remark: shortened(&locale.remark(class, student), LONGEST_TEXT),
        comment: Record::start_of(&decision.comment),
        digest: digest.clone(),
        decision: decision.clone(),
    }
}

enum Value {
    Text(String),
    Number(Option<f64>),
}

/// Each value with its background, if it has one.
fn cells(
    class: &Class,
    student: &Student,
    record: &Record,
    locale: Locale,
) -> Vec<(Value, Option<&'static str>)> {
    let (decision, concerns) = (&student.decision, class.concerns(student));
    let needs_her = (!concerns.is_empty()).then_some(NEEDS_HER);
    let text = |text: &str, colour| (Value::Text(text.to_owned()), colour);
    let points = class.subtasks().map(|subtask| class.points(student, subtask).map(f64::from));
    let cells = chain!(
        class.has_roster().then(|| text(&record.number, None)),
        [text(&record.name, needs_her), text(&record.file, decision.file.as_ref().map(|_| HERS))],
        [(Value::Number(class.score(student)), needs_her.or(decision.score.map(|_| HERS)))],
        points.map(|points| (Value::Number(points), None)),
        [
            text(student.verdict().map_or("", Verdict::code), None),
            text(&student.mistakes().iter().join(", "), None),
            text(&record.remark, None),
            text(&shortened(&locale.concerns(&concerns), LONGEST_TEXT), needs_her),
            text(&decision.comment, None),
        ],
    );
    cells.collect()
}

fn write_row(
    sheet: &mut Worksheet,
    row: u32,
    cells: Vec<(Value, Option<&str>)>,
) -> Result<(), XlsxError> {
    for (column, (value, colour)) in (0..).zip(cells) {
        let format =
            colour.map_or(Format::new(), |colour| Format::new().set_background_color(colour));
        match value {
            Value::Text(text) => {
                sheet.write_string_with_format(row, column, text, &format.set_num_format("@"))?
            }
            Value::Number(number) => sheet.write_with_format(row, column, number, &format)?,
        };
    }
    Ok(())
}
