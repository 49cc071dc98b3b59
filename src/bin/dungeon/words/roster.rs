//! What is said about the school's list and the teacher's workbook, and about work that does not
//! fit the list.

use crate::class::rows::Mismatch;
use crate::error::{RosterError, WorkbookError};
use crate::text::locale::Locale;

impl Locale {
    pub(super) fn roster_error(self, file: &str, why: &RosterError) -> String {
        match why {
            RosterError::NoTable => say!(
                self,
                "{file} is not a workbook that we can read: it may be a web page, damaged or locked. Open it in Excel or WPS, and save it as .xlsx",
                "{file} 不是可以读取的表格：它可能其实是网页，或者已损坏、加了密码。请用 Excel 或 WPS 打开，另存为 .xlsx",
            ),
            RosterError::NoHeading => say!(
                self,
                "{file} has no column with the heading 学号 or 姓名 (\"Student ID\" or \"Name\"); add a row of headings",
                "{file} 里没有标题为“学号”或“姓名”的列，请加上表头",
            ),
            RosterError::Nobody => {
                say!(
                    self,
                    "{file} lists nobody under its headings",
                    "{file} 的表头下面没有任何学生"
                )
            }
            RosterError::RoundedNumber(number) => say!(
                self,
                "{file} has {number} for a student's number, so its last digits are lost. Export the list again, with the numbers as text",
                "{file} 里的学号变成了 {number}，后几位已经丢失。请重新导出名单，并把学号一列设为文本",
            ),
            RosterError::UnclosedQuote(text) => say!(
                self,
                "{file} has a quote before {text} that is not closed on its line, so the next rows would be lost. Remove the quote",
                "{file} 里 {text} 前面的引号没有在本行闭合，后面几行会因此丢失。请删掉这个引号",
            ),
            RosterError::SharedNumber { number, names: [one, other] } => say!(
                self,
                "{file} gives the number {number} to both {one} and {other}",
                "{file} 里 {one} 和 {other} 的学号都是 {number}",
            ),
        }
    }

    pub(super) fn workbook_error(self, file: &str, why: &WorkbookError) -> String {
        match why {
            WorkbookError::Unreadable => say!(
                self,
                "cannot read your scores and comments from {file}: it is locked or damaged, or its headings were changed. Undo that, or move the file away to start afresh",
                "无法从 {file} 读取你改过的分数和评语：它加了密码、已损坏，或者表头被改动了。请恢复原样；如果想从头开始，请把这个文件移走",
            ),
            WorkbookError::TooNew => say!(
                self,
                "{file} was written by a later version of dungeon; use that version",
                "{file} 是较新版本的 dungeon 写的，请用那个版本",
            ),
            WorkbookError::BadScore { name, text } => say!(
                self,
                "{file} has {text} for the score of {name}. Type a number from 0 to 100, and put any words in the column Comment",
                "{file} 里 {name} 的总分是 {text}。请填 0 到 100 之间的数，文字请写在“评语”一列",
            ),
            WorkbookError::ChangedMeanwhile => say!(
                self,
                "{file} was saved during the marking, and has been left as it is. Mark again, which will be quick",
                "{file} 在批改过程中被保存过，所以没有动它。请再批改一次，这次会很快",
            ),
        }
    }

    pub(super) fn mismatch(self, mismatch: &Mismatch) -> String {
        match mismatch {
            Mismatch::Nobody => {
                say!(self, "It matches nobody on the list.", "在名单上找不到这个人。")
            }
            Mismatch::UnknownAccount => say!(
                self,
                "It has only the id of an account, which is not on the list.",
                "这份作业只有平台的用户编号，而名单里没有这个编号。"
            ),
            Mismatch::Several(people) => {
                let people = self.some_of(people);
                say!(self, "It matches several people: {people}.", "有多个人与它相符：{people}。")
            }
            Mismatch::Rivalled(person) => say!(
                self,
                "It matches {person}, but so does the work of another student of that name.",
                "它与 {person} 相符，但另一位同名学生的作业也与此人相符。"
            ),
        }
    }
}
