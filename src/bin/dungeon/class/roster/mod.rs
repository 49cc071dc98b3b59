//! The school's list of numbers and names, read from a workbook or a CSV file.

mod headings;
mod table;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use itertools::Itertools;

use crate::error::{Error, Result, RosterError};
use crate::files::tree::read_file;
use crate::order::Order;
use crate::text::printable::{path_name, printable};
use headings::{Columns, Headings, is_a_heading};

const LARGEST_ROSTER: u64 = 16 << 20;
/// A row that starts with one of these is about the list, and is nobody on it.
const NOT_PEOPLE: [&str; 8] =
    ["合计", "总计", "备注", "制表", "任课教师", "教师", "total", "pointspossible"];

/// The number or the name may be empty, but not both. All are safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Person {
    pub number: String,
    pub name: String,
    /// Their id on the platform, if the list has a column for that.
    pub account: String,
}

/// Everybody on every visible sheet that has a heading.
pub fn read(path: &Path) -> Result<Vec<Person>> {
    let bytes = read_file(path, LARGEST_ROSTER)?.contents.unwrap_or_default();
    people_in(&bytes).map_err(|why| Error::Roster(path_name(path), why))
}

fn people_in(bytes: &[u8]) -> Result<Vec<Person>, RosterError> {
    let lists = table::sheets(bytes)?.iter().filter_map(|rows| people_on(rows)).collect_vec();
    if lists.is_empty() {
        return Err(RosterError::NoHeading);
    }
    let best_first = lists.into_iter().ordered_by(|&(rank, _)| rank).map(|(_, list)| list);
    let people = best_first.fold(Vec::new(), with_another_sheet).into_iter().unique().collect_vec();
    let mut names = HashMap::new();
    // Many people can have a word such as 旁听 in place of a number.
    let has_own_number =
        |person: &&Person| person.number.contains(|c: char| c.is_ascii_alphanumeric());
    for Person { number, name, .. } in people.iter().filter(has_own_number) {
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

/// A sheet with mostly the same people is the same class again, with other columns. Any other is
/// another class, in which somebody may well have the same name.
fn with_another_sheet(mut people: Vec<Person>, mut sheet: Vec<Person>) -> Vec<Person> {
    let known: HashSet<_> = people.iter().flat_map(|it| [&it.number, &it.name]).collect();
    let is_known =
        |it: &Person| known.contains(if it.name.is_empty() { &it.number } else { &it.name });
    if 2 * sheet.iter().filter(|person| is_known(person)).count() > sheet.len() {
        sheet.retain(|person| !is_known(person));
    }
    people.extend(sheet);
    people
}

/// The rank of a sheet's kind of number, and its people. Returns `None` if it has no heading.
fn people_on(rows: &[Vec<String>]) -> Option<(usize, Vec<Person>)> {
    let found = rows.iter().enumerate().filter_map(|(nth, row)| Some((nth, Headings::of(row)?)));
    let (top, headings) = found.min_by_key(|(_, headings)| !headings.has_numbers_and_names())?;
    let places = headings.people.iter().cartesian_product(&rows[top + 1..]);
    Some((headings.rank, places.filter_map(|(columns, row)| person(columns, row)).collect()))
}

/// Returns `None` for an empty row, a repeated heading, a total or a signature.
fn person(columns: &Columns, row: &[String]) -> Option<Person> {
    let cell =
        |column: Option<usize>| row.get(column?).map(|cell| cell.split_whitespace().join(" "));
    let [number, account] = [columns.number, columns.account].map(|column| {
        // `'007` and `="007"` are ways to stop Excel from dropping zeros, and `7.0` is its doing.
        let is_padding = |c: char| " '=\"\u{200B}\u{FEFF}".contains(c);
        let text = cell(column).unwrap_or_default();
        printable(text.trim_matches(is_padding).trim_end_matches(".0"))
    });
    let name = match &columns.name.iter().filter_map(|&it| cell(Some(it))).collect_vec()[..] {
        [family, given] if family.is_ascii() => format!("{given} {family}").trim().to_owned(),
        parts => parts.concat(),
    };
    let is_about_the_list = |text: &str| {
        text.contains(':') || is_a_heading(text) || NOT_PEOPLE.contains(&&*headings::key(text))
    };
    let is_somebody = match name.contains(char::is_alphabetic) {
        true => !is_about_the_list(&name),
        false => number.contains(|c: char| c.is_ascii_alphanumeric()) && !number.contains(' '),
    };
    (is_somebody && !is_about_the_list(&number)).then(|| Person {
        number,
        name: printable(name),
        account,
    })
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
            "一班名单\n序号 学号   姓 名\n1 0412007  郑平\n\n2\u{3000}0412008 谢伟\n",
            "考号,学号,姓名,准考证号,ID\n9,0412007,郑平,8,1\n7,0412008,谢伟,6,2\n",
            "名,姓,学号\n平,郑,0412007\n伟,谢,0412008\n",
            "Student,ID,SIS User ID\n  Points Possible,,\n郑平,501,0412007\n谢伟,502,0412008\n",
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
    fn a_hidden_sheet_and_a_second_view_of_the_class_add_nobody() {
        let mut workbook = Workbook::new();
        let sheets = [
            [["考号", "姓名"], ["91", "郑平"], ["92", "谢伟"]],
            [["学号", "姓名"], ["1", "郑平"], ["2", "谢伟"]],
            [["学号", "姓名"], ["3", "郑平"], ["4", "王五"]],
            [["学号", "姓名"], ["5", "去年"], ["6", "前年"]],
        ];
        for (nth, rows) in sheets.into_iter().enumerate() {
            workbook.add_worksheet().write_row_matrix(0, 0, rows).unwrap().set_hidden(nth == 3);
        }
        let bytes = workbook.save_to_buffer().unwrap();
        assert_eq!(listed(&bytes).as_deref(), Ok("1=郑平 2=谢伟 3=郑平 4=王五"));
    }

    #[test]
    fn nobody_vanishes_for_an_unusual_number_or_name() {
        let text = "学号,姓名\n旁听,郑平\n旁听,谢伟\nzhengp,Fee\u{308}\n合计,3人\n";
        assert_eq!(listed(text.as_bytes()).as_deref(), Ok("旁听=郑平 旁听=谢伟 zhengp=Feë"));
        let spaced = "Student ID Name Class\n7 Li Si Yuan A\n";
        assert_eq!(listed(spaced.as_bytes()).as_deref(), Ok("7=Li Si Yuan"));
    }

    #[test]
    fn a_number_that_a_cell_has_rounded_is_refused() {
        let mut workbook = Workbook::new();
        let sheet = workbook.add_worksheet().write_row(0, 0, ["学号", "姓名"]).unwrap();
        sheet.write(1, 0, 1.101_012_000_010_112e17).unwrap().write(1, 1, "谢伟").unwrap();
        let refusal = RosterError::RoundedNumber("1.10101E+17".into());
        assert_eq!(listed(&workbook.save_to_buffer().unwrap()), Err(refusal));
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
            ("学号,姓名\n1,\"a\n2,b\n", RosterError::UnclosedQuote("a".into())),
        ];
        for (text, error) in cases {
            assert_eq!(listed(text.as_bytes()), Err(error));
        }
    }
}
