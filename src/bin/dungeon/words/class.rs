//! What the marks of a class say.

use super::bytes;
use crate::class::matching::Listing;
use crate::class::work::{Attempt, Choice, NoProgram};
use crate::class::{Class, Marked, Student, Unmarked};
use crate::files::tree::{INNER, MOST_DEPTH, Unread};
use crate::judge::verdict::Verdict;
use crate::source::outline::LARGEST_SOURCE;
use crate::suite::subtasks::Subtask;
use crate::text::locale::Locale;

/// The most files that one sentence names.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy)]
pub enum Title {
    Marks,
    Number,
    Name,
    File,
    Score,
    Verdict,
    Mistakes,
    Remark,
    Students,
    Apart,
    Spread,
    CommonMistakes,
    Lessons,
    LikeYours,
    ToStepThrough,
    Subtask,
    Points,
    Tests,
    Source,
    Patch,
    WhereToLook,
    SideBySide,
    AnotherMap,
    LostTests,
}

impl Locale {
    pub fn title(self, title: Title) -> &'static str {
        match title {
            Title::Marks => self.pick("Escape the Dungeon: marks", "脱离地牢：成绩"),
            Title::Number => self.pick("Number", "学号"),
            Title::Apart => self.pick("Work that does not fit the list", "与名单对不上的作业"),
            Title::Name => self.pick("Name", "姓名"),
            Title::File => self.pick("File", "文件"),
            Title::Score => self.pick("Score", "总分"),
            Title::Verdict => self.pick("Verdict", "结果"),
            Title::Mistakes => self.pick("Mistakes", "错误"),
            Title::Remark => self.pick("Remark", "备注"),
            Title::Students => self.pick("Students", "学生"),
            Title::Spread => self.pick("Scores", "分数分布"),
            Title::CommonMistakes => {
                self.pick("Mistakes, the commonest first", "常见错误（按人数排序）")
            }
            Title::Lessons => self.pick("Where these searches go wrong", "这些搜索错在哪一步"),
            Title::LikeYours => self.pick(
                "A typical search with this mistake, which may differ from yours in its details:",
                "下面是有这个错误的一种典型写法，细节可能与你的程序不同：",
            ),
            Title::ToStepThrough => self
                .pick("For a page to step through in class: ", "想在课上逐步演示，可以生成网页："),
            Title::Subtask => self.pick("Subtask", "子任务"),
            Title::Points => self.pick("Points", "得分"),
            Title::Tests => self.pick("Tests", "测试点"),
            Title::Source => self.pick("Your program", "你的程序"),
            Title::WhereToLook => self.pick("Where to look", "该看哪里"),
            Title::SideBySide => {
                self.pick("The two searches, state by state", "逐个状态对照两种搜索")
            }
            Title::AnotherMap => self.pick(
                "This map is another one than the failing test's. It shows the cause more plainly.",
                "这里换了一张地图，不是出错的那组数据，用它更容易看出原因。",
            ),
            Title::LostTests => self.pick(
                "A failed test from each subtask that lost points",
                "每个丢分的子任务里的一个出错测试点",
            ),
            Title::Patch => self.pick("How to fix it", "怎么改"),
        }
    }

    pub fn suspected_line(self, line: usize) -> String {
        say!(self, "See line {line}.", "见第 {line} 行。")
    }

    pub fn subtask(self, subtask: Subtask) -> &'static str {
        match subtask {
            Subtask::Moves => self.pick("Moves and magnet", "移动与磁石"),
            Subtask::Exchanges => self.pick("Exchanges", "互换位置"),
            Subtask::Impossible => self.pick("Impossible", "无解"),
            Subtask::Limit => self.pick("Step limit", "步数上限"),
            Subtask::Large => self.pick("Large searches", "大规模搜索"),
            Subtask::Own => self.pick("Teacher's tests", "老师的数据"),
        }
    }

    /// What a teacher should know about a row, beside its marks. It is usually empty.
    pub fn remark(self, student: &Marked) -> String {
        let choice = student.choice.as_ref().map(|choice| self.choice(choice));
        let unmarked = student.outcome.as_ref().err().map(|why| self.unmarked(why));
        self.sentences(self.listing(&student.listing).into_iter().chain(choice).chain(unmarked))
    }

    /// The same, before anything is marked.
    pub fn preview_remark(self, student: &Student) -> String {
        let work = match &student.work {
            Ok(work) => self.choice(&work.choice),
            Err(why) => self.no_program(why),
        };
        self.sentences(self.listing(&student.listing).into_iter().chain([work]))
    }

    pub fn preview_summary(self, students: &[Student]) -> String {
        let found = students.iter().filter(|student| student.work.is_ok()).count();
        let students = self.count(students.len(), "student", "名学生");
        say!(
            self,
            "{students}, {found} with a program. To mark them, put -o DIR in place of --dry-run.",
            "共 {students}，{found} 人有程序。要开始批改，把 --dry-run 换成 -o 文件夹。",
        )
    }

    fn listing(self, listing: &Option<Listing>) -> Option<String> {
        match listing.as_ref()? {
            Listing::Listed(_) => None,
            Listing::Apart(mismatch) => Some(self.mismatch(mismatch)),
        }
    }

    /// It is empty if the student handed in only one program.
    pub fn choice(self, Choice { attempt, passed_over, .. }: &Choice) -> String {
        let attempt = attempt.filter(|attempt| attempt.of > 1).map(|Attempt { number, of }| {
            match number == of {
                true => say!(
                    self,
                    "This is attempt {number} of {of}.",
                    "这是 {of} 次提交中的第 {number} 次。"
                ),
                false => say!(
                    self,
                    "This is attempt {number} of {of}; the later ones have no program.",
                    "这是 {of} 次提交中的第 {number} 次，之后的提交里没有程序。"
                ),
            }
        });
        let others = (!passed_over.is_empty()).then(|| {
            let others = self.some_of(passed_over);
            say!(
                self,
                "The file was chosen by its name; there is also {others}.",
                "这份程序是按文件名选的；另外还有 {others}。"
            )
        });
        self.sentences(attempt.into_iter().chain(others))
    }

    pub fn unmarked(self, why: &Unmarked) -> String {
        match why {
            Unmarked::NoProgram(why) => self.no_program(why),
            Unmarked::Failed(error) => {
                let error = self.error(error).replace('\n', " ");
                say!(self, "Not marked; {error}", "未能批改。{error}")
            }
        }
    }

    pub fn no_program(self, why: &NoProgram) -> String {
        match why {
            NoProgram::Absent => say!(self, "Nothing was handed in.", "没有提交。"),
            NoProgram::Unmatched => say!(
                self,
                "No work was matched to this student, but some that does not fit the list could be theirs.",
                "没有找到这位学生的作业，但与名单对不上的作业里可能有他的。"
            ),
            NoProgram::None(others) if others.is_empty() => {
                say!(self, "No program: the folder is empty.", "没有程序：文件夹是空的。")
            }
            NoProgram::None(others) => {
                let others = self.some_of(others);
                say!(
                    self,
                    "No program for this problem, only {others}.",
                    "没有本题的程序，只有 {others}。"
                )
            }
            NoProgram::Several(programs) => {
                let programs = self.some_of(programs);
                say!(
                    self,
                    "There are several programs, and we cannot tell which to mark: {programs}.",
                    "有多份程序，无法确定该批改哪一份：{programs}。"
                )
            }
            NoProgram::OtherArchive(file) => {
                say!(
                    self,
                    "{file} is neither a zip nor a .tar.gz; unpack it first.",
                    "{file} 不是 zip 或 .tar.gz 压缩包，请先解压。"
                )
            }
            NoProgram::Unread(file, why) => self.unread(file, *why),
        }
    }

    fn unread(self, file: &str, why: Unread) -> String {
        let (largest, size, files) =
            (bytes(LARGEST_SOURCE as usize), bytes(INNER.bytes as usize), INNER.files);
        match why {
            Unread::TooLarge => say!(
                self,
                "{file} is over {largest}, too large for a program.",
                "{file} 超过 {largest}，不像是程序。"
            ),
            Unread::ArchiveTooLarge => say!(
                self,
                "The zip {file} is refused: it holds over {size} or {files} files, or zips over {MOST_DEPTH} deep.",
                "压缩包 {file} 未解压：内容超过 {size} 或 {files} 个文件，或者嵌套超过 {MOST_DEPTH} 层。",
            ),
            _ => say!(
                self,
                "{file} cannot be read: it is damaged, or locked.",
                "{file} 无法读取：可能已损坏，或者加了密码。"
            ),
        }
    }

    pub(super) fn some_of(self, names: &[String]) -> String {
        let more = (names.len() > MOST_NAMED).then_some("…");
        self.list(names.iter().take(MOST_NAMED).map(String::as_str).chain(more))
    }

    pub fn class_summary(self, class: &Class) -> String {
        let count = |is_counted: fn(&Marked) -> bool| {
            class.students.iter().filter(|student| is_counted(student)).count()
        };
        let accepted = count(|student| student.verdict() == Some(Verdict::Accepted));
        let without_program =
            count(|student| matches!(student.outcome, Err(Unmarked::NoProgram(_))));
        let students = self.count(class.students.len(), "student", "名学生");
        let counts = say!(
            self,
            "{students}: {accepted} accepted, {without_program} with no program to mark.",
            "共 {students}：{accepted} 人通过，{without_program} 人没有可批改的程序。",
        );
        let mean = class
            .mean_score()
            .map(|mean| say!(self, "The mean score is {mean:.1}.", "平均分 {mean:.1}。"));
        let unmarked = count(|student| matches!(student.outcome, Err(Unmarked::Failed(_))));
        let unmarked = (unmarked > 0).then(|| say!(
            self,
            "{unmarked} could not be marked on this computer: they have no score, and are left out of the mean.",
            "有 {unmarked} 人在这台电脑上未能批改：他们没有分数，也不计入平均分。",
        ));
        let apart = count(Marked::is_apart);
        let apart = (apart > 0).then(|| {
            say!(
                self,
                "For {apart} of them, the work does not fit the list and is listed apart.",
                "其中 {apart} 份作业与名单对不上，已另外列出。",
            )
        });
        self.sentences([counts].into_iter().chain(apart).chain(mean).chain(unmarked))
    }
}
