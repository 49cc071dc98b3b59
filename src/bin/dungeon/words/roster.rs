//! What is said about the school's list of students, and about work that does not fit it.

use crate::class::matching::Mismatch;
use crate::error::RosterError;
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

    pub(super) fn mismatch(self, mismatch: &Mismatch) -> String {
        match mismatch {
            Mismatch::Nobody => {
                say!(self, "It matches nobody on the list.", "在名单上找不到这个人。")
            }
            Mismatch::Several(people) => {
                let people = self.some_of(people);
                say!(
                    self,
                    "It matches several people on the list: {people}.",
                    "名单上有多个人与它相符：{people}。"
                )
            }
            Mismatch::Rivalled(person) => say!(
                self,
                "It matches {person}, but so does other work.",
                "它与 {person} 相符，但另有作业也与此人相符。"
            ),
        }
    }
}
