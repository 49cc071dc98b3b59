//! Why a command cannot do its job.

use std::io::{self, ErrorKind};

use super::bytes;
use crate::error::Error;
use crate::files::tree::{MOST_UNPACKED, OUTER};
use crate::judge::{Edition, MAX_SIDE};
use crate::mistakes::Mistake;
use crate::text::locale::Locale;

impl Locale {
    pub fn error(self, error: &Error) -> String {
        let message = self.cause(error);
        self.as_error(match self.remedy(error) {
            Some(help) => self.with_help(message, help),
            None => message,
        })
    }

    pub(super) fn cause(self, error: &Error) -> String {
        let failed = |what: String, cause| {
            let cause = self.system_error(cause);
            say!(self, "{what}: {cause}", "{what}：{cause}")
        };
        match error {
            Error::Usage(usage) => self.usage_error(usage),
            Error::Read(name, cause) => {
                failed(say!(self, "cannot read {name}", "无法读取 {name}"), cause)
            }
            Error::Parse(name, error) => format!("{name}:{}", self.parse_error(error)),
            Error::Unreadable(files) => {
                let files = self.files(*files);
                say!(self, "could not read {files}", "有 {files}无法读取")
            }
            Error::Write(name, cause) => {
                failed(say!(self, "cannot write {name}", "无法写入 {name}"), cause)
            }
            Error::Stdout(cause) => failed(say!(self, "cannot write", "无法输出"), cause),
            Error::Exists(name) => say!(self, "{name} already exists", "{name} 已经存在"),
            Error::NotOurs(name) => say!(
                self,
                "{name} already exists, and is not a file as dungeon left it",
                "{name} 已经存在，而且不是 dungeon 写的，或者写好后被改动过",
            ),
            Error::OverwritesInput(name) => say!(
                self,
                "{name} is the input, and would be lost: choose another name for the picture",
                "{name} 就是输入文件，写入会把它覆盖掉：请给图片换一个名字",
            ),
            Error::Thread(cause) => {
                failed(say!(self, "cannot start a thread", "无法创建线程"), cause)
            }
            Error::System(cause) => self.system_error(cause),
            Error::SearchMemory { place, .. } => {
                let place = place.as_ref().map_or(String::new(), |(file, number)| {
                    say!(self, "{file}: dungeon {number}: ", "{file} 的第 {number} 个地牢：")
                });
                say!(
                    self,
                    "{place}the search needs more memory than it may use",
                    "{place}搜索所需的内存超出了上限"
                )
            }
            Error::IsAProgram(name) => {
                say!(self, "{name} is a program, not a dungeon", "{name} 是程序，不是地牢数据")
            }
            Error::NoSuchFileOrCommand { name, .. } => {
                say!(
                    self,
                    "cannot read {name}: there is no such file",
                    "无法读取 {name}：没有这个文件"
                )
            }
            Error::NotAPage(name) => say!(
                self,
                "the report is a page, so end the name {name} in .html",
                "报告是一个网页，文件名 {name} 请以 .html 结尾"
            ),
            Error::UnknownPicture(name) => say!(
                self,
                "cannot tell what to draw in {name}: end the name in .svg or .html",
                "不知道 {name} 该画成什么：文件名请以 .svg 或 .html 结尾",
            ),
            Error::NoSuchDungeon { file, wanted, found } => {
                let found = self.dungeons(*found);
                say!(
                    self,
                    "cannot pick dungeon {wanted}: {file} has {found}",
                    "选不了第 {wanted} 个地牢：{file} 里只有 {found}"
                )
            }
            Error::NoSearchToShow(id) => say!(
                self,
                "{id} is a slip of input or output, so there is no search to show",
                "{id} 是输入输出方面的错误，与搜索过程无关，没有可以演示的步骤",
            ),
            Error::NoWitness(id) => say!(
                self,
                "no dungeon is known to show {id} with this --max-steps",
                "在这个 --max-steps 下，找不到能测出 {id} 的地牢",
            ),
            Error::TooLargeToModel { rows, cols } => say!(
                self,
                "the map is {rows}×{cols}, and mistakes are shown only on the judge's, up to {MAX_SIDE}×{MAX_SIDE}",
                "这张地图是 {rows}×{cols}；只能在题目范围内（不超过 {MAX_SIDE}×{MAX_SIDE}）的地图上演示错误",
            ),
            Error::UnknownLanguage(name) => say!(
                self,
                "cannot tell the language of {name}: expected .c, .cpp, .rs, .py, .java or .pas",
                "看不出 {name} 是什么语言：扩展名应当是 .c、.cpp、.rs、.py、.java 或 .pas",
            ),
            Error::NoTool { language, variable, names } => {
                let names = names.join(self.pick(" or ", " 或 "));
                say!(
                    self,
                    "found nothing to build {language} with: install {names}, or set {variable}",
                    "找不到 {language} 的编译环境：请安装 {names}，或用环境变量 {variable} 指定",
                )
            }
            Error::NoSuchTool { variable, name } => say!(
                self,
                "{variable} names {name}, and there is no such program",
                "环境变量 {variable} 指定了 {name}，但找不到这个程序",
            ),
            Error::NoSuchProgram(name) => say!(
                self,
                "cannot run {name}: there is no such program, or it is not executable",
                "无法运行 {name}：没有这个程序，或者它不可执行",
            ),
            Error::CannotRun(name, cause) => {
                failed(say!(self, "cannot run {name}", "无法运行 {name}"), cause)
            }
            Error::Scratch(folder, cause) => failed(
                say!(
                    self,
                    "cannot write temporary files in {folder}",
                    "无法在 {folder} 写入临时文件"
                ),
                cause,
            ),
            Error::Abandoned => say!(self, "the work was stopped", "任务已中止"),
            Error::IsAFolder(name) => say!(
                self,
                "{name} is not one program; `dungeon grade {name} -o marks` marks a whole class",
                "{name} 不是单个程序；要批改全班的作业，请用 `dungeon grade {name} -o 成绩`",
            ),
            Error::NoFolderOrZip(name) => say!(
                self,
                "{name} is neither a folder nor a zip that can be read",
                "{name} 既不是文件夹，也不是能读取的 zip 压缩包"
            ),
            Error::ArchiveTooLarge(name) => {
                let (size, files) = (bytes(OUTER.bytes as usize), OUTER.files);
                say!(
                    self,
                    "{name} unpacks to more than {size} or {files} files",
                    "{name} 解压后超过 {size} 或 {files} 个文件"
                )
            }
            Error::TooMuchToRead { name, limit } => {
                let [limit, unpacked] = [*limit, MOST_UNPACKED].map(|size| bytes(size as usize));
                say!(
                    self,
                    "{name} is too large: the files to read take over {limit}, or its zips unpack to over {unpacked}",
                    "{name} 太大了：要读取的文件超过 {limit}，或者其中的压缩包解压后超过 {unpacked}",
                )
            }
            Error::NoSuchProblem { name, problems } if problems.is_empty() => say!(
                self,
                "no student has a file or a folder named {name}",
                "没有哪位学生交了名为 {name} 的文件或文件夹"
            ),
            Error::NoSuchProblem { name, problems } => {
                let problems = self.list(problems);
                say!(
                    self,
                    "there is no problem {name}, only {problems}",
                    "没有 {name} 这道题，只有 {problems}"
                )
            }
            Error::UnclearProblem(problems) => {
                let problems = self.list(problems);
                say!(
                    self,
                    "cannot tell which of the problems {problems} is this one; name it with --problem",
                    "无法判断 {problems} 里哪一道是本题，请用 --problem 指定"
                )
            }
            Error::Roster(name, why) => self.roster_error(name, why),
            Error::NoStudents(name) => {
                say!(self, "{name} holds no student's work", "{name} 里没有任何人的作业")
            }
            Error::NotConfined => say!(
                self,
                "this system cannot confine the students' programs, so they could change or delete your files. Nothing has been run",
                "本系统无法隔离学生的程序，它们可能修改或删除你的文件。没有运行任何程序",
            ),
            Error::OwnFault => say!(
                self,
                "dungeon itself failed on this program. That is a fault of ours, and says nothing about the program",
                "dungeon 在检查这份程序时自己出了错。这是本工具的问题，与程序对错无关",
            ),
            Error::Workbook(name, why) => self.workbook_error(name, why),
            Error::MissingLibrary(name) => say!(
                self,
                "the program needs {name}, which is not on the computer that marks it",
                "程序需要 {name}，而批改用的电脑上没有",
            ),
            Error::NoTests(name) => {
                say!(self, "{name} holds no .in file", "{name} 里没有 .in 文件")
            }
            Error::BadTest { folder, test } => say!(
                self,
                "the test {test} is not a valid dungeon, or its answer file is missing or \
                 wrong; `dungeon audit {folder}` says more",
                "测试点 {test} 不是合法的地牢，或者没有正确的答案文件；详情请运行 `dungeon audit {folder}`",
            ),
            Error::NoSeed => {
                say!(
                    self,
                    "cannot get a random seed; give --seed",
                    "无法生成随机种子，请用 --seed 指定"
                )
            }
            Error::NoRoomForTwo => {
                say!(self, "a 3×3 map has no room for two people", "3×3 的地图站不下两个人")
            }
            Error::TooManyWalls => say!(
                self,
                "--rock and --lava add up to more than the whole map",
                "--rock 和 --lava 加起来超过了整张地图",
            ),
            Error::TooManySteps { rows, cols, steps, states } => say!(
                self,
                "no {rows}×{cols} dungeon needs {steps} steps: it has at most {states} states, \
                 and a shortest route repeats none",
                "{rows}×{cols} 的地牢不可能需要 {steps} 步：它最多只有 {states} 个状态，而最短路不会重复经过同一状态",
            ),
        }
    }

    pub(super) fn remedy(self, error: &Error) -> Option<String> {
        Some(match error {
            Error::Usage(_) => {
                say!(self, "add --help to see the usage", "加上 --help 可以查看用法")
            }
            Error::NotConfined => say!(
                self,
                "add --trust if you trust the programs, or mark them in a virtual machine",
                "如果信得过这些程序，请加上 --trust；否则请在虚拟机里批改",
            ),
            Error::Exists(_) | Error::NotOurs(_) => say!(
                self,
                "choose another name, or write there with --force",
                "换一个名字，或加上 --force 写入"
            ),
            Error::Thread(_) => say!(self, "try fewer --jobs", "把 --jobs 调小再试"),
            Error::SearchMemory { limit, .. } => {
                let limit = bytes(*limit);
                say!(
                    self,
                    "raise --max-memory from {limit}, if the system has more to give",
                    "目前上限是 {limit}；如果机器内存够用，可以调大 --max-memory",
                )
            }
            Error::IsAProgram(name) => say!(
                self,
                "test it with `dungeon check {name}`",
                "要测试它，请用 `dungeon check {name}`"
            ),
            Error::NoSuchFileOrCommand { commands, .. } => {
                let commands = self.list(commands);
                say!(
                    self,
                    "a command comes first, and is one of {commands}",
                    "命令要写在最前面，可用的有 {commands}"
                )
            }
            Error::NoSearchToShow(id) => {
                let mistake = Mistake::named(id);
                self.sentences([
                    mistake.record().what.fill(self, Edition::ORIGINAL),
                    self.as_fix(&self.fix(mistake, Edition::ORIGINAL)),
                ])
            }
            Error::TooLargeToModel { .. } => say!(
                self,
                "leave out the file to see a small dungeon",
                "不给文件，就会用一个小地牢来演示"
            ),
            Error::UnknownLanguage(_) => say!(
                self,
                "to test a command, put it after `--`, as in `dungeon check -- ./a.out`",
                "要测试一条命令，请把它写在 `--` 后面，例如 `dungeon check -- ./a.out`",
            ),
            Error::NoTool { variable: "CC" | "CXX", .. } if cfg!(windows) => say!(
                self,
                "Red Panda C++, Dev-C++, Code::Blocks (with MinGW) and MSYS2 each bring one, which is found in its usual folder",
                "安装小熊猫 C++、Dev-C++、Code::Blocks（带 MinGW 的版本）或 MSYS2 都可以，装在默认位置就能自动找到",
            ),
            Error::NoTool { variable: "PYTHON", .. } if cfg!(windows) => say!(
                self,
                "install it from python.org, and tick \"Add python.exe to PATH\"",
                "请从 python.org 下载安装，并勾选“Add python.exe to PATH”",
            ),
            Error::Scratch(..) => {
                let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
                say!(
                    self,
                    "this is not the program's fault; make room there, or name another folder in {variable}",
                    "这不是被测程序的问题；请清理该文件夹，或用环境变量 {variable} 换一个",
                )
            }
            Error::TooManySteps { .. } => {
                say!(self, "raise --rows and --cols", "调大 --rows 和 --cols")
            }
            _ => return None,
        })
    }

    /// The system words its errors itself, though seldom in Chinese.
    fn system_error(self, error: &io::Error) -> String {
        let chinese = match error.kind() {
            ErrorKind::NotFound => "没有这个文件或文件夹",
            ErrorKind::PermissionDenied => "没有权限",
            ErrorKind::AlreadyExists => "同名的文件已经存在",
            ErrorKind::IsADirectory => "这是一个文件夹",
            ErrorKind::NotADirectory => "这不是文件夹",
            ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "磁盘空间不足",
            ErrorKind::OutOfMemory => "内存不足",
            ErrorKind::InvalidFilename => "文件名不合法或太长",
            _ => return say!(self, "{error}", "系统报错（{error}）"),
        };
        say!(self, "{error}", "{chinese}")
    }
}
