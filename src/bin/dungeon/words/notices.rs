//! What commands say in passing: notes, progress and totals.

use std::time::Duration;

use dungeon_escape::Progress;

use super::thousands;
use crate::class::problem::{ChosenProblem, Grounds};
use crate::process::confinement::Gap;
use crate::text::locale::Locale;
use crate::text::printable::printable;

pub enum Notice<'a> {
    Welcome,
    DropAFile,
    WaitingForInput,
    SkippedTitle { file: &'a str, line: u64, title: &'a str },
    SkippingMoreTitles { file: &'a str },
    Searching(Progress),
    MoreDungeons { file: &'a str },
    Drawn { path: &'a str },
    NotWritten { path: &'a str },
    Valid { valid: usize, files: usize },
    Seed(u64),
    BestSoFar(u32),
    ShortestRoute(u32),
    FoundNoDungeon { rows: usize, cols: usize, time: Duration },
    Saved { tests: usize, folder: &'a str },
    Packaged { tests: usize, path: &'a str },
    MovedAside { folder: &'a str },
    StrayFiles { folder: &'a str, files: &'a [String] },
    IcpcName,
    NotConfined,
    AskForTrust,
    EarlierRoster,
    Gaps(&'a [Gap]),
    Ignored(&'a [String]),
    Platform(&'static str),
    Problem(&'a ChosenProblem),
    Marked { folder: &'a str },
    GapsClosed { tests: usize, folder: &'a str },
}

impl Locale {
    pub fn notice(self, notice: Notice) -> String {
        match notice {
            Notice::NotConfined => self.as_note(say!(
                self,
                "this system cannot confine programs. The students' programs will run with your rights, and can read and change your files. Ctrl-C stops",
                "本系统无法隔离程序。学生的程序将以你的权限运行，可以读取和修改你的文件。按 Ctrl-C 可以中止",
            )),
            Notice::AskForTrust => say!(
                self,
                "This system cannot confine programs. The students' programs would run with your rights, and could change or delete your files.\nDo you trust them? Type y to go on, or press Enter to stop.",
                "本系统无法隔离程序。学生的程序将以你的权限运行，可能修改或删除你的文件。\n你信得过这些程序吗？输入 y 继续，直接按回车则退出。",
            ),
            Notice::Gaps(gaps) => {
                let deeds = self.list(gaps.iter().map(|gap| match gap {
                    Gap::ReadsFiles => self.pick("read your files", "读取你的文件"),
                    Gap::UsesTheNetwork => self.pick("use the network", "联网"),
                    Gap::StartsProcesses => self.pick("start any number of processes", "启动任意多的进程"),
                    Gap::SignalsProcesses => self.pick("end your other programs", "结束你的其他程序"),
                }));
                self.as_note(say!(
                    self,
                    "the students' programs are kept from changing your files, but on this system they can still: {deeds}",
                    "已禁止学生的程序修改你的文件，但在本系统上它们仍然可以：{deeds}",
                ))
            }
            Notice::EarlierRoster => self.as_note(say!(self, "using the list of the last marking; --roster names another", "沿用上次批改的名单；要换名单请用 --roster")),
            Notice::Ignored(files) => {
                let (count, files) = (self.files(files.len()), self.some_of(files));
                self.as_note(say!(self, "{count} skipped as not being any student's work: {files}", "有 {count}不像是学生的作业，已略过：{files}"))
            }
            Notice::Platform(name) => self.as_note(say!(self, "the files are named as in a download from {name}", "这些文件是按 {name} 导出的格式读取的")),
            Notice::Problem(ChosenProblem { name, others, grounds }) => {
                let (name, others) = (printable(name), self.some_of(others));
                self.as_note(match grounds {
                    Grounds::Named => say!(self, "taking the problem {name}", "批改的是 {name} 这道题"),
                    Grounds::Runs => say!(self, "taking the problem {name}, whose programs answer the example, and not {others}. --problem chooses another", "批改的是 {name}（它的程序能答对样例），不是 {others}。可以用 --problem 另选"),
                    Grounds::Looks => say!(self, "taking the problem {name}, whose programs look like solutions of ours, and not {others}. --problem chooses another", "批改的是 {name}（它的程序看起来是本题的），不是 {others}。可以用 --problem 另选"),
                })
            }
            Notice::Drawn { path } => say!(self, "Wrote {path}.", "已写入 {path}。"),
            Notice::NotWritten { path } => self.as_note(say!(self, "{path} has not been written", "没有写入 {path}")),
            Notice::Marked { folder } => say!(
                self,
                "Wrote marks.xlsx, index.html, and each student's page and source to {folder}.",
                "已把 marks.xlsx、index.html 和每位学生的页面、源代码写入 {folder}。",
            ),
            Notice::GapsClosed { tests, folder } => {
                let tests = self.count(tests, "test", "个测试点");
                say!(self, "Wrote {tests} to {folder}.", "已把 {tests}写入 {folder}。")
            }
            Notice::Welcome => say!(
                self,
                "This checks a solution of \"Escape the Dungeon\", and says why it is wrong.\n\
                 Drop a source file (.cpp, .c, .py, .java, .pas) on the program's icon, or into this window.\n\
                 A file of dungeons is solved. For the rest, type --help.",
                "这个程序用来检查“脱离地牢”的代码，并告诉你错在哪里。\n\
                 把源文件（.cpp、.c、.py、.java、.pas）拖到程序的图标上，或者拖进这个窗口就行。\n\
                 拖入地牢数据则会求解。其他功能请输入 --help 查看。",
            ),
            Notice::DropAFile => say!(
                self,
                "\nDrop a file here or type a command, and press Enter. --patch looks for a fix, and -o report.html writes the report as a page. Enter alone closes the window.",
                "\n把文件拖到这里，或者输入命令，再按回车：--patch 寻找改法，-o report.html 把报告写成网页；直接按回车则关闭窗口。",
            ),
            Notice::WaitingForInput => {
                let end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
                say!(
                    self,
                    "Waiting for a dungeon: its size, its map, then its magnet. \
                     {end} ends; `dungeon --help` has an example.",
                    "请输入地牢：先是行数和列数，再是地图，最后是磁石。按 {end} 结束；`dungeon --help` 里有例子。",
                )
            }
            Notice::SkippedTitle { file, line, title } => self.as_note(say!(
                self,
                "{file}:{line}: skipped, not part of a dungeon: {title}",
                "{file}:{line}: 这一行不属于地牢，已跳过：{title}",
            )),
            Notice::SkippingMoreTitles { file } => self.as_note(say!(
                self,
                "{file}: more such lines are skipped without a note",
                "{file}: 之后这样的行直接跳过，不再提示",
            )),
            Notice::Searching(Progress { steps, states, .. }) => {
                let states = thousands(states);
                say!(
                    self,
                    "trying {steps} steps, {states} states so far",
                    "正在搜索第 {steps} 步，已有 {states} 个状态"
                )
            }
            Notice::MoreDungeons { file } => self.as_note(say!(
                self,
                "{file} has more dungeons; choose one with --pick N",
                "{file} 里还有别的地牢，可以用 --pick N 选择",
            )),
            Notice::Valid { valid, files } => {
                let files = self.files(files);
                say!(self, "{valid} of {files} valid", "{files}中有 {valid} 个合法")
            }
            Notice::Seed(seed) => say!(self, "seed: {seed}", "随机种子：{seed}"),
            Notice::BestSoFar(steps) => {
                let steps = self.steps(steps);
                say!(self, "best so far: {steps}", "目前最长：{steps}")
            }
            Notice::ShortestRoute(steps) => {
                let steps = self.steps(steps);
                say!(self, "shortest route: {steps}", "最短路：{steps}")
            }
            Notice::FoundNoDungeon { rows, cols, time } => {
                let time = self.duration(time);
                self.as_error(self.with_help(
                    say!(
                        self,
                        "found no such {rows}×{cols} dungeon in {time}; there may be none",
                        "{time}内没有找到符合要求的 {rows}×{cols} 地牢，也许并不存在",
                    ),
                    say!(
                        self,
                        "try a larger map, fewer constraints or more --seconds",
                        "试试更大的地图、更少的限制，或者调大 --seconds",
                    ),
                ))
            }
            Notice::Saved { tests, folder } => {
                let tests = self.count(tests, "test", "个测试点");
                say!(self, "saved {tests} in {folder}", "已把 {tests}存入 {folder}")
            }
            Notice::Packaged { tests, path } => {
                say!(self, "Wrote {tests} tests to {path}.", "已把 {tests} 个测试点写入 {path}。")
            }
            Notice::MovedAside { folder } => self.as_note(say!(
                self,
                "the files that were replaced are now in {folder}",
                "被替换的旧文件已移到 {folder}",
            )),
            Notice::StrayFiles { folder, files } => {
                let (count, some) = (self.files(files.len()), self.list(files.iter().take(3)));
                let more = if files.len() > 3 { "…" } else { "" };
                self.as_note(say!(
                    self,
                    "{folder} also holds {count} that a judge would take for part of the package: \
                     {some}{more}. Move away any that should not count",
                    "{folder} 里另有 {count}会被评测系统当成题目包的一部分：{some}{more}。不想要的请自行移走",
                ))
            }
            Notice::IcpcName => self.as_note(say!(
                self,
                "ICPC tools want a name of only a-z and 0-9, such as `escape`",
                "ICPC 工具要求名字只含 a-z 和 0-9，例如 `escape`",
            )),
        }
    }

    /// The heads of the table that `package` prints.
    pub fn catch_table_heads(self) -> [&'static str; 2] {
        self.pick(
            ["mistake", "tests that catch it in every direction order"],
            ["错误", "能卡掉它的测试点（无论按什么顺序枚举方向）"],
        )
    }
}
