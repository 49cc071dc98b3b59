//! What a search for a patch concludes.

use crate::repair::{Change, Repair};
use crate::text::locale::Locale;

impl Locale {
    pub fn repair(self, repair: &Repair) -> String {
        match repair {
            Repair::Found(patch) if patch.is_fix => say!(
                self,
                "With this change it passes a whole check, on fresh random dungeons too. Your file has not been changed.",
                "按下面这样修改，程序就能通过全部测试（包括新生成的随机地牢）。你的文件没有被改动。",
            ),
            Repair::Found(patch) if patch.changes.iter().any(|it| it.mends.is_empty()) => say!(
                self,
                "A partial patch: this mends code that is wrong in itself, but the program is still wrong. Your file has not been changed.",
                "只改好了一部分：下面的修改改正了本身就写错的代码，但程序还有别的错误。你的文件没有被改动。",
            ),
            Repair::Found(patch) => {
                let mended = self.list(patch.changes.iter().flat_map(|change| &change.mends));
                say!(
                    self,
                    "A partial patch: this removes {mended} and fails no test that passed before, but the program is still wrong. Your file has not been changed.",
                    "只改好了一部分：下面的修改去掉了 {mended}，原来通过的测试也仍然通过，但程序还有别的错误。你的文件没有被改动。",
                )
            }
            Repair::NoneOfOurEdits => say!(
                self,
                "No patch was found: none of the small edits that were tried makes it pass.",
                "没有找到改法：试过的各种小改动都不能让它通过。",
            ),
            Repair::OutOfTime(budget) => {
                let time = self.duration(*budget);
                say!(self, "No patch was found in {time}.", "在 {time}内没有找到改法。",)
            }
            Repair::NotSafe => say!(
                self,
                "No patch was searched for. This system cannot confine programs, and an edited copy of this one could change your files. Remove the code that writes files or starts processes, and try again.",
                "没有寻找改法：本系统无法隔离程序，而这个程序改写之后有可能改动你的文件。请删掉写文件或启动进程的代码再试。",
            ),
            Repair::NotForThisLanguage => say!(
                self,
                "Patches are searched for only in C, C++, Python and Java.",
                "只能为 C、C++、Python 和 Java 程序寻找改法。",
            ),
        }
    }

    /// Only the one who ran the search can act on this, so pages leave it out.
    pub fn more_time_for(self, repair: &Repair) -> Option<String> {
        matches!(repair, Repair::OutOfTime(_)).then(|| {
            say!(
                self,
                "`--patch-seconds` gives the search longer.",
                "可以用 `--patch-seconds` 延长时间。"
            )
        })
    }

    /// The heading above a group of changed lines. It says what the changes do that begin there. If the
    /// group begins with a new line, that comes `after` this one.
    pub fn hunk_heading(self, line: usize, after: Option<usize>, beginning: &[&Change]) -> String {
        let line = match after {
            Some(line) => say!(self, "After line {line}", "第 {line} 行之后"),
            None => say!(self, "Line {line}", "第 {line} 行"),
        };
        let place = match self.list(beginning.iter().flat_map(|change| &change.mends)) {
            ids if ids.is_empty() => say!(self, "{line}:", "{line}："),
            ids => say!(self, "{line}, for {ids}:", "{line}，改正 {ids}："),
        };
        self.sentences(
            [place].into_iter().chain(beginning.iter().map(|change| self.change(change))),
        )
    }
}
