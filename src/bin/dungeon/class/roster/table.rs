//! From a workbook or a text file to rows of cells.

use std::io::Cursor;

use calamine::{Data, Reader, SheetVisible};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::headings::{Headings, is_a_heading};
use crate::error::RosterError;
use crate::text::encoding::decoded;
use crate::text::printable::printable;

pub type Rows = Vec<Vec<String>>;

/// A spreadsheet keeps no more digits than this.
const EXACT_NUMBERS: f64 = 1e15;

/// The visible sheets. The contents decide what kind of file it is, because school systems call any
/// table `.xls`. Wide digits and commas, as Chinese keyboards type them, become the usual ones.
pub fn sheets(bytes: &[u8]) -> Result<Vec<Rows>, RosterError> {
    if let Ok(mut workbook) = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)) {
        let mut shown = workbook.sheets_metadata().to_vec();
        shown.retain(|sheet| sheet.visible == SheetVisible::Visible);
        let sheets = shown.iter().filter_map(|sheet| workbook.worksheet_range(&sheet.name).ok());
        let cells = |row: &[Data]| row.iter().map(text_of).collect();
        return Ok(sheets.map(|sheet| sheet.rows().map(cells).collect()).collect());
    }
    let text: String = decoded(bytes).0.nfkc().collect();
    if text.contains('\0') || text.trim_start().starts_with('<') {
        return Err(RosterError::NoTable);
    }
    let has_both = |rows: &Rows| {
        rows.iter().filter_map(|row| Headings::of(row)).map(|it| it.has_numbers_and_names()).max()
    };
    let splits = [b'\t', b';', b','].map(|delimiter| (split_at(delimiter, &text), delimiter));
    let (rows, delimiter) =
        splits.into_iter().max_by_key(|(rows, _)| has_both(rows)).unwrap_or_default();
    let spaced = split_at_spaces(&text);
    if has_both(&spaced) > has_both(&rows) {
        return Ok(vec![spaced]);
    }
    // After a quote that is never closed, the following rows are taken for a part of one cell.
    let has_rows = |cell: &&String| {
        let mut more_lines = cell.lines().skip(1);
        more_lines.any(|line| {
            rows.iter().all(|row| row.len() == 1) || line.contains(char::from(delimiter))
        })
    };
    match rows.iter().flatten().find(has_rows).and_then(|cell| cell.lines().next()) {
        Some(start) => Err(RosterError::UnclosedQuote(printable(start))),
        None => Ok(vec![rows]),
    }
}

/// A number that has been rounded is written as Excel shows it, which is refused later.
fn text_of(cell: &Data) -> String {
    match *cell {
        Data::Float(number) if number >= EXACT_NUMBERS => {
            format!("{number:.5E}").replace('E', "E+")
        }
        Data::Int(number) => text_of(&Data::Float(number as f64)),
        _ => cell.to_string().nfkc().collect(),
    }
}

fn split_at(delimiter: u8, text: &str) -> Rows {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(String::from).collect()).collect()
}

/// A heading or a name may have spaces of its own, so the words that a row has too many go to the name.
fn split_at_spaces(text: &str) -> Rows {
    let (mut rows, mut layout) = (Rows::new(), None);
    for line in text.lines() {
        let words = line.split_whitespace().map(String::from);
        let joined = |one: String, other: String| match format!("{one} {other}") {
            both if is_a_heading(&both) => Ok(both),
            _ => Err((one, other)),
        };
        let mut row = words.coalesce(joined).collect_vec();
        if let Some(headings) = Headings::of(&row) {
            layout = headings.people[0].name.first().map(|&name| (name, row.len()));
        } else if let Some((name, width)) = layout.filter(|&(_, width)| row.len() > width) {
            let whole = row.drain(name..=name + row.len() - width).join(" ");
            row.insert(name, whole);
        }
        rows.push(row);
    }
    rows
}
