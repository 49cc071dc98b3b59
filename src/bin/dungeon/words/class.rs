//! What the marks of a class say.

use super::bytes;
use crate::class::copies::Likeness;
use crate::class::decisions::Column;
use crate::class::rows::Listing;
use crate::class::work::{Attempt, Choice, NoProgram};
use crate::class::{Class, Student};
use crate::error::Error;
use crate::files::tree::{INNER, MOST_DEPTH, Unread};
use crate::judge::verdict::Verdict;
use crate::program::outline::LARGEST_SOURCE;
use crate::suite::subtasks::Subtask;
use crate::text::locale::Locale;

/// The most files that one sentence names.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy)]
pub enum Title {
    Marks,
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
    FirstProblem,
    All,
    Copy,
    Copied,
    YourSearch,
    AnotherMap,
    LostTests,
    Unnamed,
    HideNames,
}

impl Locale {
    pub fn title(self, title: Title) -> &'static str {
        match title {
            Title::Marks => self.pick("Escape the Dungeon: marks", "脱离地牢：成绩"),
            Title::Apart => self.pick("Work that is nobody's for certain", "无法确定是谁的作业"),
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
            Title::FirstProblem => self.pick("What to mend first", "先改这里"),
            Title::All => {
                self.pick("Everything that was found, with its evidence", "发现的全部问题及其证据")
            }
            Title::Copy => self.pick("Copy this input", "复制这组输入"),
            Title::Copied => self.pick("Copied", "已复制"),
            Title::YourSearch => self
                .pick("The states that your search has found by then", "你的搜索到这时找到的状态"),
            Title::AnotherMap => self.pick(
                "This map is another one than the failing test's. It shows the cause more plainly.",
                "这里换了一张地图，不是出错的那组数据，用它更容易看出原因。",
            ),
            Title::LostTests => self.pick(
                "A failed test from each subtask that lost points",
                "每个丢分的子任务里的一个出错测试点",
            ),
            Title::Unnamed => self.pick("Failed, with no named mistake", "未通过，但错误没有名称"),
            Title::HideNames => {
                self.pick("Hide the names, to show the class", "隐藏姓名，以便向全班展示")
            }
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
    pub fn remark(self, class: &Class, student: &Student) -> String {
        let mismatch = match &student.listing {
            _ if matches!(student.work, Err(NoProgram::Gone)) => None,
            Some(Listing::Apart(mismatch)) => Some(self.mismatch(mismatch)),
            _ => None,
        };
        let Likeness { is_ours, students: others } = &student.likeness;
        let ours = is_ours.then(|| say!(
            self,
            "Apart from names, comments and layout, it is one of the programs that come with dungeon.",
            "除了变量名、注释和排版，它与 dungeon 自带的一份程序相同。",
        ));
        let others = (!others.is_empty()).then(|| {
            let others = self.some_of(others);
            say!(
                self,
                "Apart from names, comments and layout, it is the same as the program of {others}.",
                "除了变量名、注释和排版，它与 {others} 的程序相同。",
            )
        });
        let open = [
            self.how_it_was_marked(class, student),
            self.why_unmarked(student).unwrap_or_default(),
        ];
        self.sentences(mismatch.into_iter().chain(open).chain(ours).chain(others))
    }

    /// The part of a remark that the student reads too. It names nobody else.
    pub fn how_it_was_marked(self, class: &Class, student: &Student) -> String {
        let choice = student.choice().map(|choice| match student.decision.file {
            Some(_) => say!(self, "The teacher has chosen the file.", "批改的文件由老师指定。"),
            None => self.choice(choice),
        });
        let forfeit = student.assessment().filter(|it| it.earnings.are_forfeited).map(|_| say!(
            self,
            "On dungeons that it cannot know, its output does not follow the map, so the tests that it passes earn nothing.",
            "在没见过的地牢上，它的输出与地图无关，所以碰巧通过的测试点不得分。",
        ));
        let score = student.decision.score.map(|_| match class.tested_score(student) {
            Some(tested) => say!(
                self,
                "The teacher has set the score; the tests give {tested}.",
                "总分由老师给出；测试的得分是 {tested}。"
            ),
            None => say!(self, "The teacher has set the score.", "总分由老师给出。"),
        });
        self.sentences([choice, forfeit, score].into_iter().flatten())
    }

    /// Why a student has no marks, and what she can do.
    pub fn to_the_unmarked(self, student: &Student) -> Option<String> {
        let hand_in = say!(
            self,
            "Hand in the source file of this problem, such as main.cpp, by itself or in a zip.",
            "请把本题的源文件（例如 main.cpp）交给老师，可以单独交，也可以压缩成 zip。"
        );
        let ask = say!(
            self,
            "Your work has not been marked yet, and that need not be your fault. Ask your teacher.",
            "你的作业还没有批改，这不一定是你的问题。请联系老师。"
        );
        match &student.work {
            Err(NoProgram::Unmatched | NoProgram::NoSuchFile(_) | NoProgram::Gone) => Some(ask),
            Err(why) => Some(self.sentences([self.no_program(why), hand_in])),
            Ok(_) => matches!(student.marking, Some(Err(_))).then_some(ask),
        }
    }

    pub fn why_unmarked(self, student: &Student) -> Option<String> {
        match (&student.work, &student.marking) {
            (Err(why), _) => Some(self.no_program(why)),
            (_, Some(Err(error))) => Some(self.not_checked(error)),
            _ => None,
        }
    }

    pub fn preview_summary(self, class: &Class) -> String {
        let found = class.members().filter(|student| student.work.is_ok()).count();
        let students = self.count(class.members().count(), "student", "名学生");
        say!(
            self,
            "{students}, {found} with a program. To mark them, put -o DIR in place of --dry-run.",
            "共 {students}，{found} 人有程序。要开始批改，把 --dry-run 换成 -o 文件夹。",
        )
    }

    /// It is empty if the student handed in only one program.
    fn choice(self, Choice { attempt, passed_over, .. }: &Choice) -> String {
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

    pub(super) fn not_checked(self, error: &Error) -> String {
        let cause = self.cause(error);
        say!(self, "Not marked: {cause}.", "未能批改：{cause}。")
    }

    pub(super) fn no_program(self, why: &NoProgram) -> String {
        match why {
            NoProgram::Absent => say!(self, "Nothing was handed in.", "没有提交。"),
            NoProgram::Unmatched => say!(
                self,
                "No work was matched to this student, but some that does not fit the list could be theirs.",
                "没有找到这位学生的作业，但与名单对不上的作业里可能有他的。"
            ),
            NoProgram::NotExported => say!(
                self,
                "The download has no program of this student's, but this platform leaves out those that it did not accept.",
                "下载里没有这位学生的程序，但这个平台不导出没有通过的提交。"
            ),
            NoProgram::OtherProblems(others) => {
                let others = self.some_of(others);
                say!(
                    self,
                    "No program for this problem, only {others}.",
                    "没有本题的程序，只有 {others}。"
                )
            }
            NoProgram::OtherFiles(others) => {
                let others = self.some_of(others);
                say!(
                    self,
                    "No program for this problem was recognized in {others}.",
                    "在 {others} 里没有认出本题的程序。"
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
            NoProgram::OtherArchive(file) => say!(
                self,
                "{file} is neither a zip nor a .tar.gz, so we cannot open it.",
                "{file} 不是 zip 或 .tar.gz 压缩包，无法打开。"
            ),
            NoProgram::Unread(file, why) => self.unread(file, *why),
            NoProgram::NoSuchFile(file) => say!(
                self,
                "The file to mark was given as {file}, but that is not the name of just one program in the download.",
                "指定批改的文件是 {file}，但下载里没有这份程序，或者同名的不止一份。"
            ),
            NoProgram::Gone => say!(
                self,
                "This row has a score or a comment of yours, but is nobody in this download or on the list.",
                "这一行有你给的分数或评语，但下载和名单里都没有这个人。"
            ),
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
        let count = |is_counted: &dyn Fn(&Student) -> bool| {
            class.members().filter(|student| is_counted(student)).count()
        };
        let accepted = count(&|student| student.verdict() == Some(Verdict::Accepted));
        let absent = count(&Student::has_nothing_to_mark);
        let students = self.count(class.members().count(), "student", "名学生");
        let counts = say!(
            self,
            "{students}: {accepted} accepted, {absent} with nothing handed in.",
            "共 {students}：{accepted} 人通过，{absent} 人没有提交。",
        );
        let mean = class
            .mean_score()
            .map(|mean| say!(self, "The mean score is {mean:.1}.", "平均分 {mean:.1}。"));
        let unscored = count(&|student| class.score(student).is_none());
        let unscored = (unscored > 0).then(|| {
            say!(
                self,
                "Without a score yet, and left out of the mean: {unscored}.",
                "有 {unscored} 人还没有分数，不计入平均分。",
            )
        });
        let apart = class.students.len() - class.members().count();
        let apart = (apart > 0).then(|| {
            say!(
                self,
                "Work that is nobody's for certain, and is not counted: {apart}.",
                "另有 {apart} 份作业无法确定是谁的，没有计入。",
            )
        });
        let copies = count(&|it| it.likeness.is_ours || !it.likeness.students.is_empty());
        let copies = (copies > 0).then(|| {
            say!(
                self,
                "Programs that are the same as another, as their remarks say: {copies}.",
                "有 {copies} 份程序与别的程序相同，见备注。",
            )
        });
        self.sentences([Some(counts), mean, unscored, apart, copies].into_iter().flatten())
    }

    pub fn column(self, column: Column) -> &'static str {
        let [english, chinese] = column.headings();
        self.pick(english, chinese)
    }
}
