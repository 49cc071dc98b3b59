//! The school's list of numbers and names, read from a workbook or a CSV file.

use std::collections::HashMap;
use std::io::Cursor;
use std::path::Path;

use calamine::Reader;
use itertools::Itertools;

use crate::error::{Error, Result, RosterError};
use crate::files::tree::read_file;
use crate::text::encoding::encoding_of;
use crate::text::printable::{path_name, printable};

const LARGEST_ROSTER: u64 = 16 << 20;
/// A column's heading is one of these, in any case and with any spaces or punctuation.
const NUMBER_HEADINGS: &str = "学号 學號 学生学号 学号工号 学工号 考号 准考证号 学籍号 \
    studentid studentnumber studentno idnumber number id";
const NAME_HEADINGS: &str = "姓名 学生姓名 學生姓名 名字 studentname fullname name";

/// Either field may be empty, but not both. They are safe to show.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Person {
    pub number: String,
    pub name: String,
}

type Rows = Vec<Vec<String>>;

/// Everybody on every sheet that has a heading, in order.
pub fn read(path: &Path) -> Result<Vec<Person>> {
    let bytes = read_file(path, LARGEST_ROSTER)?.contents.unwrap_or_default();
    people_in(&bytes).map_err(|why| Error::Roster(path_name(path), why))
}

fn people_in(bytes: &[u8]) -> Result<Vec<Person>, RosterError> {
    let lists = sheets(bytes)?.iter().filter_map(|rows| people_on(rows)).collect_vec();
    if lists.is_empty() {
        return Err(RosterError::NoHeading);
    }
    let people = lists.into_iter().flatten().unique().collect_vec();
    let mut names = HashMap::new();
    for Person { number, name } in people.iter().filter(|person| !person.number.is_empty()) {
        if number.to_ascii_uppercase().contains("E+") {
            return Err(RosterError::RoundedNumber(number.clone()));
        }
        if let Some(other) = names.insert(number, name) {
            let names = [other.clone(), name.clone()];
            return Err(RosterError::SharedNumber { number: number.clone(), names });
        }
    }
    if people.is_empty() { Err(RosterError::Nobody) } else { Ok(people) }
}

/// The contents decide what kind of file it is, because school systems call any table `.xls`.
fn sheets(bytes: &[u8]) -> Result<Vec<Rows>, RosterError> {
    if let Ok(mut workbook) = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)) {
        let cells = |row: &[calamine::Data]| row.iter().map(ToString::to_string).collect();
        let sheets = workbook.worksheets().into_iter();
        return Ok(sheets.map(|(_, sheet)| sheet.rows().map(cells).collect()).collect());
    }
    let text = encoding_of([bytes]).decode(bytes).0;
    if text.contains('\0') || text.trim_start().starts_with('<') {
        return Err(RosterError::NoTable);
    }
    // Chinese keyboards type wide digits and commas.
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        _ => c,
    };
    let text: String = text.chars().map(narrow).collect();
    let split_at = |delimiter| -> Rows {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let records = reader.from_reader(text.as_bytes()).into_records().flatten();
        records.map(|record| record.iter().map(String::from).collect()).collect()
    };
    let most_columns = |rows: &Rows| {
        rows.iter().map(|row| columns_in(row).iter().flatten().flatten().count()).max()
    };
    Ok([b'\t', b';', b','].map(split_at).into_iter().max_by_key(most_columns).into_iter().collect())
}

/// Returns `None` if the sheet has no heading.
fn people_on(rows: &[Vec<String>]) -> Option<Vec<Person>> {
    let mut headings = rows.iter().map(|row| columns_in(row)).enumerate();
    let has_both = |(_, columns): &(_, Vec<[Option<usize>; 2]>)| {
        columns.iter().any(|pair| pair.iter().all(Option::is_some))
    };
    let (heading, columns) = headings
        .clone()
        .find(has_both)
        .or_else(|| headings.find(|(_, columns)| !columns.is_empty()))?;
    // A list that is laid out for printing has several pairs of columns side by side.
    let people = columns.into_iter().cartesian_product(&rows[heading + 1..]);
    let people = people.filter_map(|(pair, row)| {
        let [number, name] =
            pair.map(|column| column.and_then(|column| row.get(column)).map_or("", String::as_str));
        person(number, name)
    });
    Some(people.collect())
}

/// The columns of the numbers and of the names, in pairs, if this row holds the headings.
fn columns_in(row: &[String]) -> Vec<[Option<usize>; 2]> {
    let columns = |headings| row.iter().positions(|cell| is_one_of(headings, cell)).collect_vec();
    let (numbers, names) = (columns(NUMBER_HEADINGS), columns(NAME_HEADINGS));
    // Beside one column of names, `ID` and `学号` are two kinds of number, and the second is meant.
    let numbers = &numbers[numbers.len().saturating_sub(names.len().max(1))..];
    let pairs = numbers.iter().copied().zip_longest(names);
    pairs.map(|pair| pair.left_and_right().into()).collect()
}

fn is_one_of(headings: &str, cell: &str) -> bool {
    // A note in brackets may follow, as in `学号（必填）`.
    let heading = cell.split(['(', '（']).next().unwrap_or_default();
    let heading = heading.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase();
    headings.split(' ').any(|known| known == heading)
}

/// Returns `None` for an empty row, a repeated heading, a total or a signature.
fn person(number: &str, name: &str) -> Option<Person> {
    // `'007` and `="007"` are ways to stop Excel from dropping zeros, and `7.0` is its doing.
    let is_padding = |c: char| c.is_whitespace() || "'=\"\u{200B}\u{FEFF}".contains(c);
    let number = number.trim_matches(is_padding);
    let number = number.strip_suffix(".0").unwrap_or(number);
    let name = name.split_whitespace().join(" ");
    let has_number = number.is_ascii() && number.contains(|c: char| c.is_ascii_digit());
    let has_only_name = number.is_empty()
        && name.contains(char::is_alphabetic)
        && !name.contains([':', '：'])
        && !is_one_of(NAME_HEADINGS, &name);
    let is_a_remark = name.is_empty() && number.contains([' ', ':']);
    (has_number && !is_a_remark || has_only_name)
        .then(|| Person { number: printable(number), name: printable(name) })
}

#[cfg(test)]
mod tests {
    use encoding_rs::GBK;
    use rust_xlsxwriter::Workbook;

    use super::*;

    fn listed(bytes: &[u8]) -> Result<String, RosterError> {
        let people = people_in(bytes)?;
        Ok(people.iter().map(|person| format!("{}={}", person.number, person.name)).join(" "))
    }

    #[test]
    fn a_list_is_read_however_it_was_saved() {
        let texts = [
            "学号,姓名\n0412007,郑平\n0412008,谢伟\n",
            "\u{FEFF}一班 学号姓名表,,\r\n\r\n序号,姓 名,学号\r\n1,郑平,'0412007\r\n,,\r\n2,谢伟, 0412008",
            "Student ID;Name\n=\"0412007\";郑平\nStudent ID;Name\n0412008;谢伟\n合计;2\n",
            "学号\t姓名\t学号\t姓名\n0412007\t郑平\t0412008\t谢伟\n\t制表人：王\n",
            "学号，姓名\n０４１２００７，郑平\n0412008，谢伟\n",
        ];
        let in_gbk = GBK.encode(texts[0]).0;
        for bytes in texts.map(str::as_bytes).into_iter().chain([&*in_gbk]) {
            assert_eq!(listed(bytes).as_deref(), Ok("0412007=郑平 0412008=谢伟"));
        }
    }

    #[test]
    fn every_sheet_of_a_workbook_is_read() {
        let mut workbook = Workbook::new();
        workbook.add_worksheet().write(0, 0, "说明").unwrap();
        let sheet = workbook.add_worksheet().write_row(2, 1, ["姓名", "学号"]).unwrap();
        sheet.write_row(4, 1, ["郑平", "007"]).unwrap();
        let sheet = workbook.add_worksheet().write_row(0, 0, ["学号", "姓名"]).unwrap();
        sheet.write(1, 0, 202604120081.0).unwrap().write(1, 1, "谢伟").unwrap();
        let bytes = workbook.save_to_buffer().unwrap();
        assert_eq!(listed(&bytes).as_deref(), Ok("007=郑平 202604120081=谢伟"));
    }

    #[test]
    fn a_list_that_cannot_be_trusted_is_refused() {
        let shared =
            RosterError::SharedNumber { number: "1".into(), names: ["a".into(), "b".into()] };
        let cases = [
            ("1,a\n", RosterError::NoHeading),
            ("学号,姓名\n", RosterError::Nobody),
            ("<html><table>", RosterError::NoTable),
            ("学号,姓名\n2.02604E+11,a\n", RosterError::RoundedNumber("2.02604E+11".into())),
            ("学号,姓名\n1,a\n1,b\n", shared),
        ];
        for (text, error) in cases {
            assert_eq!(listed(text.as_bytes()), Err(error));
        }
    }
}
