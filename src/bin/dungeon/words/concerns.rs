//! Why a row needs the teacher, and what she can do next.

use crate::class::concerns::Concern;
use crate::class::rows::Mismatch;
use crate::class::work::NoProgram;
use crate::error::Error;
use crate::text::locale::Locale;

impl Locale {
    pub fn concerns(self, concerns: &[Concern]) -> String {
        self.sentences(concerns.iter().flat_map(|it| [self.reason(it), self.next_step(it)]))
    }

    pub fn reason(self, concern: &Concern) -> String {
        match concern {
            Concern::WorkChanged => say!(
                self,
                "The student's work has changed since you edited this row. Your edits still stand.",
                "你改过这一行之后，学生的作业又有了变动。你的修改仍然有效。",
            ),
            Concern::NoProgram(why) => self.no_program(why),
            Concern::NotChecked(error) => self.not_checked(error),
            Concern::Mismatch(mismatch) => self.mismatch(mismatch),
            Concern::MaybeLater(file) => say!(
                self,
                "{file} may be later than the file that was marked.",
                "{file} 可能比被批改的那份更新。",
            ),
            Concern::EarlierProgram { file, score } => say!(
                self,
                "The latest program does not compile, but the earlier {file} scores {score}.",
                "最新的程序编译不通过，而较早的 {file} 可得 {score} 分。",
            ),
            Concern::Slip { score: Some(score) } => say!(
                self,
                "It loses points for a slip of input or output. Its search would score {score}.",
                "程序因为输入输出的小错误丢了分；只看搜索，可得 {score} 分。",
            ),
            Concern::Slip { score: None } => say!(
                self,
                "It loses points for a slip of input, which also kept us from scoring its search.",
                "程序因为读入的小错误丢了分；这个错误绕不开，所以没能给它的搜索打分。",
            ),
        }
    }

    pub fn next_step(self, concern: &Concern) -> String {
        match concern {
            Concern::WorkChanged => say!(
                self,
                "To confirm them, change the score or the comment in marks.xlsx. To drop them, clear those cells.",
                "要确认，请在 marks.xlsx 里改一下总分或评语；要撤销，请清空那些单元格。",
            ),
            Concern::NoProgram(why) => self.for_no_program(why),
            Concern::NotChecked(Error::OwnFault) => self.score_it_yourself(),
            Concern::NotChecked(error) => {
                let remedy = self.remedy(error).map(|it| say!(self, "Help: {it}.", "提示：{it}。"));
                let install = say!(
                    self,
                    "Install what is missing and mark again, or type a score in marks.xlsx.",
                    "请装好缺少的东西再批改一次，或者在 marks.xlsx 里直接填上总分。",
                );
                self.sentences([install].into_iter().chain(remedy))
            }
            Concern::Mismatch(Mismatch::UnknownAccount) => say!(
                self,
                "Add a column with the heading uid to the list, with each student's id, and mark again.",
                "请在名单里加一列“用户ID”，填上每位学生的编号，再批改一次。",
            ),
            Concern::Mismatch(_) => say!(
                self,
                "Rename the file, or copy its name to the column File of each owner in marks.xlsx, and mark again.",
                "请给文件改名，或者在 marks.xlsx 里把它的文件名填到作者那一行的“文件”列，再批改一次。",
            ),
            Concern::MaybeLater(_) | Concern::EarlierProgram { .. } => say!(
                self,
                "To mark that one, put its name in the column File of marks.xlsx, and mark again.",
                "如果要批改那一份，请把它的文件名填到 marks.xlsx 的“文件”列，再批改一次。",
            ),
            Concern::Slip { .. } => say!(
                self,
                "If you would overlook the slip, type another score in marks.xlsx.",
                "如果不打算计较这个错误，请在 marks.xlsx 里改总分。",
            ),
        }
    }

    fn for_no_program(self, why: &NoProgram) -> String {
        match why {
            NoProgram::Several(_) | NoProgram::NoSuchFile(_) => say!(
                self,
                "Put the name of the right one in the column File of marks.xlsx, and mark again.",
                "请把该批改的文件名填到 marks.xlsx 的“文件”列，再批改一次。",
            ),
            NoProgram::OtherArchive(_) | NoProgram::Unread(..) => say!(
                self,
                "Unpack it beside itself, or ask for a zip, and mark again.",
                "请把它解压到同一个位置，或者让学生重交 zip，再批改一次。",
            ),
            NoProgram::OtherFiles(_) => say!(
                self,
                "If a program is in there, save it beside them as a source file and mark again. Otherwise type a score in marks.xlsx.",
                "如果里面有程序，请把它另存为源文件放在旁边，再批改一次；否则请在 marks.xlsx 里填上总分。",
            ),
            NoProgram::Unmatched => say!(
                self,
                "If so, copy its name to this row's column File in marks.xlsx, and mark again. Otherwise type 0.",
                "如果有，请把文件名填到 marks.xlsx 里这一行的“文件”列，再批改一次；否则请填 0 分。",
            ),
            NoProgram::NotExported => say!(
                self,
                "Look on the platform, and add their program to the download, or type a score in marks.xlsx.",
                "请到平台上查看，把程序加进下载的文件里，或者在 marks.xlsx 里填上总分。",
            ),
            NoProgram::Gone => say!(
                self,
                "Copy them to the right row of marks.xlsx, and clear them here.",
                "请在 marks.xlsx 里把它们抄到正确的那一行，再清空这一行。",
            ),
            NoProgram::Absent | NoProgram::OtherProblems(_) => self.score_it_yourself(),
        }
    }

    fn score_it_yourself(self) -> String {
        say!(
            self,
            "Read the work, and type a score in marks.xlsx.",
            "请人工批改，在 marks.xlsx 里填上总分。"
        )
    }
}
