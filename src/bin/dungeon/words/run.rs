//! How a program was built and run, and what it did.

use super::bytes;
use crate::check::report::Note;
use crate::diagnose::Stage;
use crate::judge::IMPOSSIBLE;
use crate::judge::verdict::{Crash, Stream, Trouble, Verdict};
use crate::run::{FileNote, Run};
use crate::text::locale::Locale;
use crate::text::printable::shortened;
use crate::toolchain::CompileError;
use crate::toolchain::warnings::CompilerWarning;

const LONGEST_QUOTE: usize = 100;

impl Locale {
    pub fn stage(self, stage: Stage) -> &'static str {
        match stage {
            Stage::Building => self.pick("building", "正在编译"),
            Stage::Testing => self.pick("testing", "正在测试"),
            Stage::Diagnosing => self.pick("looking for the cause", "正在查找原因"),
            Stage::Shrinking => self.pick("shrinking", "正在缩小数据"),
            Stage::SeveralInOneInput => {
                self.pick("testing several dungeons in one input", "正在测试多组数据")
            }
            Stage::Marking => self.pick("marking", "正在批改"),
            Stage::Repairing => self.pick("trying edits", "正在尝试修改"),
            Stage::Watching => self.pick("watching its search", "正在观察它的搜索"),
            Stage::Locating => self.pick("looking for the line", "正在查找出错的行"),
            Stage::Sanitizing => self.pick("looking for memory errors", "正在检查内存错误"),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> &'static str {
        match verdict {
            Verdict::Accepted => self.pick("Accepted.", "通过（AC）。"),
            Verdict::WrongAnswer => self.pick("Wrong answer.", "答案错误（WA）。"),
            Verdict::RuntimeError => self.pick("Runtime error.", "运行错误（RE）。"),
            Verdict::TimeLimit => self.pick("Time limit exceeded.", "运行超时（TLE）。"),
            Verdict::OutputLimit => self.pick("Output limit exceeded.", "输出超限（OLE）。"),
            Verdict::MemoryLimit => self.pick("Memory limit exceeded.", "内存超限（MLE）。"),
            Verdict::CompileError => self.pick("Compile error.", "编译错误（CE）。"),
        }
    }

    pub fn compiler_message(self, error: &CompileError) -> String {
        match error {
            CompileError::NoMainMethod => say!(
                self,
                "no class has a `public static void main(String[])`",
                "没有哪个类含有 `public static void main(String[])`",
            ),
            CompileError::Refused { message, stopped: None, .. } => message.clone(),
            CompileError::Refused { message, stopped: Some(trouble), .. } => {
                let trouble = self.trouble(*trouble);
                say!(self, "{message}\nThe compiler {trouble}.", "{message}\n编译器{trouble}。")
            }
        }
    }

    /// A sentence about "Your program".
    pub fn behaviour(self, run: &Run, expected: &str) -> String {
        let output = run.words();
        let deed = match run.trouble.map(|trouble| self.trouble(trouble)) {
            Some(trouble) if output == expected => say!(
                self,
                "prints the answer, but then {trouble}",
                "输出了正确答案，但随后{trouble}"
            ),
            Some(trouble) => trouble,
            None if output.is_empty() => say!(self, "prints nothing", "没有任何输出"),
            None if output == IMPOSSIBLE || output.parse::<i64>().is_ok() => {
                say!(self, "says {output}", "输出 {output}")
            }
            None => {
                let output = shortened(&output, LONGEST_QUOTE);
                say!(self, "says \"{output}\"", "输出“{output}”")
            }
        };
        let signal = run.status.signal.filter(|_| matches!(run.trouble, Some(Trouble::Crash(_))));
        let signal = signal.map_or(String::new(), |name| say!(self, " ({name})", "（{name}）"));
        say!(self, "Your program {deed}{signal}.", "你的程序{deed}{signal}。")
    }

    /// The rest of a sentence whose subject is a program.
    fn trouble(self, trouble: Trouble) -> String {
        match trouble {
            Trouble::ExitCode(code) => say!(
                self,
                "exits with code {code}, and a judge expects 0",
                "以返回值 {code} 退出，而评测机要求返回 0"
            ),
            Trouble::Crash(Crash::BadAccess) => {
                say!(self, "crashes on a bad memory access", "因非法访问内存而崩溃")
            }
            Trouble::Crash(Crash::StackOverflow) => say!(self, "overflows its stack", "爆栈了"),
            Trouble::Crash(Crash::Arithmetic) => {
                say!(self, "crashes on a division by zero", "因除以零而崩溃")
            }
            Trouble::Crash(Crash::Abort) => say!(self, "aborts", "异常中止"),
            Trouble::Crash(Crash::IllegalInstruction) => {
                say!(self, "crashes on an illegal instruction", "因执行非法指令而崩溃")
            }
            Trouble::Crash(Crash::Exception) => {
                say!(self, "ends with an uncaught exception", "抛出异常后退出")
            }
            Trouble::Crash(Crash::Other) => say!(self, "crashes", "崩溃了"),
            Trouble::Time(limit) => {
                let limit = self.duration(limit);
                say!(self, "does not finish in {limit}", "在 {limit}内没有结束")
            }
            Trouble::Memory(limit) => {
                let limit = bytes(limit);
                say!(self, "needs more than {limit} of memory", "使用的内存超过了 {limit}")
            }
            Trouble::OutputLimit(stream, limit) => {
                let limit = bytes(limit as usize);
                match stream {
                    Stream::Output => say!(self, "prints more than {limit}", "输出超过了 {limit}"),
                    Stream::Stderr => say!(
                        self,
                        "prints more than {limit} on stderr",
                        "向 stderr 输出了超过 {limit}"
                    ),
                    Stream::Files => say!(
                        self,
                        "writes more than {limit} to files",
                        "写入文件的内容超过了 {limit}"
                    ),
                }
            }
        }
    }

    pub fn note(self, note: &Note) -> String {
        match note {
            Note::Files(FileNote::AnswersReadFrom(name)) => {
                say!(self, "the answers were read from {name}.", "答案是从文件 {name} 里读取的。")
            }
            Note::Files(FileNote::WritesOtherFile(name)) => say!(
                self,
                "the program writes {name}; name its files with --input-file and --output-file.",
                "程序写了文件 {name}；可以用 --input-file 和 --output-file 指明它读写的文件。",
            ),
            Note::FilesRequired { input, output } => say!(
                self,
                "the program must read {input} and write {output}. Here stdin is empty, and stdout is ignored.",
                "程序必须读 {input}、写 {output}。这次测试的标准输入是空的，标准输出也不算数。"
            ),
            Note::FailsOwnTest(name) => {
                say!(self, "It fails the test {name}.", "没有通过测试点 {name}。")
            }
            Note::BuiltWith(files) => {
                let files = self.some_of(files);
                say!(
                    self,
                    "it was built together with {files}, but most judges accept only one file.",
                    "程序是和 {files} 一起编译的，但多数评测机只能提交一个文件。"
                )
            }
            Note::CompilerWarns(CompilerWarning { line, message }) => say!(
                self,
                "the compiler warns of line {line}: {message}",
                "编译器对第 {line} 行给出了警告：{message}"
            ),
            Note::Confined => say!(
                self,
                "as on a judge, the program may write only in the folder where it is started, and may not use the network. It seems to need more. To test it with your own rights, put its command after `--`, as in `dungeon check -- python my.py`.",
                "和在评测机上一样，程序只能写它运行时所在的文件夹，也不能联网，而它似乎需要更多权限。要用你自己的权限测试，请把运行命令写在 `--` 后面，例如 `dungeon check -- python my.py`。",
            ),
            Note::NoAlteredCopies => say!(
                self,
                "this system cannot confine programs, and this one has code that could change files or start a process. So no altered copy of it was run, and its search was not watched. Remove that code to learn more.",
                "本系统无法隔离程序，而这个程序里有可能改动文件或启动进程的代码，所以没有运行它的任何改写副本，也没有观察它的搜索。删掉那些代码，可以得到更详细的报告。",
            ),
            Note::NoSanitizers => say!(
                self,
                "this compiler cannot build the program with sanitizers, so memory errors go unseen.",
                "这个编译器不支持 sanitizer，所以查不出数组越界之类的错误。",
            ),
            Note::SanitizersHung => say!(
                self,
                "a run with sanitizers did not finish, so a memory error may have gone unseen.",
                "用 sanitizer 运行时程序没有结束，可能漏掉了数组越界之类的错误。",
            ),
        }
    }
}
