//! The cells of `marks.xlsx`, after a spreadsheet program has saved it.

use std::io::Cursor;

use calamine::{Data, Range, Reader};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::{Line, Record};

pub const RECORD_SHEET: &str = "dungeon";
/// A column of comments that the teacher has added herself has one of these headings.
const OTHER_COMMENTS: [&str; 5] = ["Comments", "批注", "点评", "教师评语", "老师评语"];

/// The columns are found again by their headings, so those can never change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Number,
    Name,
    File,
    Score,
    Verdict,
    Mistakes,
    Remark,
    NeedsYou,
    Comment,
}

impl Column {
    /// In English and in Chinese.
    pub fn headings(self) -> [&'static str; 2] {
        match self {
            Self::Number => ["Number", "学号"],
            Self::Name => ["Name", "姓名"],
            Self::File => ["File", "文件"],
            Self::Score => ["Score", "总分"],
            Self::Verdict => ["Verdict", "结果"],
            Self::Mistakes => ["Mistakes", "错误"],
            Self::Remark => ["Remark", "备注"],
            Self::NeedsYou => ["Needs you", "需要你处理"],
            Self::Comment => ["Comment", "评语"],
        }
    }
}

/// What a student's row holds now.
pub struct Cells {
    /// Whether the sheet has a column of numbers, as it does with a list.
    pub has_numbers: bool,
    pub number: String,
    pub name: String,
    pub file: String,
    /// The error is what the cell holds in place of a number.
    pub score: Result<Option<f64>, String>,
    /// Their sum, unless all are empty.
    pub subtasks: Option<f64>,
    pub has_verdict: bool,
    pub remark: String,
    pub comment: String,
}

impl Cells {
    /// The best guess at what we wrote in a row that has no record. Returns `None` for a row that is
    /// all the teacher's own, such as an average.
    pub fn as_written(&self) -> Option<Record> {
        let is_ours = self.has_verdict
            || !self.remark.is_empty()
            || self.subtasks.is_some() && !self.file.is_empty();
        is_ours.then(|| Record {
            number: self.number.clone(),
            name: self.name.clone(),
            tested: self.subtasks,
            file: self.file.clone(),
            remark: self.remark.clone(),
            ..Record::default()
        })
    }
}

/// The students' rows and the hidden records. Returns `None` unless a sheet has our headings.
pub fn read(bytes: &[u8]) -> Option<(Vec<Cells>, Vec<Line>)> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).ok()?;
    let hidden = workbook.worksheet_range(RECORD_SHEET).unwrap_or_default();
    let lines =
        hidden.rows().map(|row| serde_json::from_str(&row[0].to_string())).try_collect().ok()?;
    let rows = workbook.sheet_names().into_iter().find_map(|name| {
        let formulas = workbook.worksheet_formula(&name).unwrap_or_default();
        rows_on(&workbook.worksheet_range(&name).ok()?, &formulas)
    });
    Some((rows?, lines))
}

fn rows_on(sheet: &Range<Data>, formulas: &Range<String>) -> Option<Vec<Cells>> {
    let rows =
        sheet.rows().map(|row| row.iter().map(|it| it.to_string().trim().to_owned()).collect_vec());
    let rows = rows.collect_vec();
    let position = |row: &[String], column: Column| {
        let others = OTHER_COMMENTS.into_iter().filter(|_| column == Column::Comment);
        let known = column.headings().into_iter().chain(others);
        row.iter().position(|cell| known.clone().any(|it| it.eq_ignore_ascii_case(cell)))
    };
    let is_the_top = |row: &&Vec<String>| {
        [Column::Name, Column::Score].iter().all(|&it| position(row, it).is_some())
    };
    let (top, headings) = rows.iter().find_position(is_the_top)?;
    // The heading of a subtask ends in its points, as in `Exchanges (15)`.
    let is_a_subtask = |heading: &String| {
        let points = heading.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
        points.is_some_and(|(_, points)| points.parse::<u32>().is_ok())
    };
    let verdict = position(headings, Column::Verdict).unwrap_or(headings.len());
    let subtasks = headings[..verdict].iter().positions(is_a_subtask).collect_vec();
    let ((first_row, first_column), score) = (sheet.start()?, position(headings, Column::Score)?);

    let cells = |(nth, row): (usize, &Vec<String>)| {
        let cell =
            |column| position(headings, column).map(|at| row[at].clone()).unwrap_or_default();
        // A formula has no value until a spreadsheet program has worked it out.
        let formula = formulas.get_value((first_row + nth as u32, first_column + score as u32));
        let formula = formula.filter(|it| !it.is_empty() && row[score].is_empty());
        Cells {
            has_numbers: position(headings, Column::Number).is_some(),
            number: cell(Column::Number),
            name: cell(Column::Name),
            file: cell(Column::File),
            score: formula.map_or_else(|| points(&row[score]), |it| Err(format!("={it}"))),
            subtasks: subtasks.iter().filter_map(|&at| points(&row[at]).ok()?).sum1(),
            has_verdict: !cell(Column::Verdict).is_empty(),
            remark: cell(Column::Remark),
            comment: cell(Column::Comment),
        }
    };
    Some(rows.iter().enumerate().skip(top + 1).map(cells).collect())
}

/// A score may be typed as text, in wide digits, or with 分 after it.
fn points(cell: &str) -> Result<Option<f64>, String> {
    let text: String = cell.nfkc().collect();
    match text.trim_end_matches('分').trim() {
        "" => Ok(None),
        number => number.parse().map(Some).map_err(|_| cell.to_owned()),
    }
}
