//! Why a program fails on one witness, named or not.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::check::corrections::WRONG_FILE;
use crate::check::report::{Failure, Report};
use crate::check::sanitizer_report::Violation;
use crate::diagnose::{Cause, Evidence, Witness};
use crate::judge::{Edition, IMPOSSIBLE};
use crate::mistakes::Mistake;
use crate::program::stray_files::StrayFile;
use crate::text::locale::Locale;

const LIMIT_TOO_LOW: Mistake = Mistake::named("limit-too-low");
const WRONG_WORD: Mistake = Mistake::named("wrong-impossible-word");

/// A paragraph in which one term is to stand out.
pub struct Stressed {
    pub before: String,
    pub term: String,
    pub after: String,
}

impl Stressed {
    pub fn plain(text: String) -> Self {
        Self { before: text, term: String::new(), after: String::new() }
    }
}

/// A paragraph each for a mistake, its fix and the evidence.
pub struct Diagnosis {
    pub cause: Stressed,
    pub fix: String,
    pub evidence: String,
}

impl Locale {
    /// What a named mistake is, as far as it is known of this program.
    pub(super) fn what(self, Cause { mistake, .. }: Cause, failure: &Failure) -> String {
        match mistake.record().what.fill(self, failure.witness.edition) {
            _ if is_silent(failure) => {
                say!(self, "Nothing is printed when there is no answer.", "无解时什么都没有输出。")
            }
            what if failure.is_inferred => say!(
                self,
                "The program answers as one with this mistake would: \"{what}\" That could not be seen in its search, so another fault with the same effect is possible.",
                "程序的回答与有这个错误的程序一样：“{what}”不过没能在它的搜索里直接看到这一点，也可能是效果相同的别的错误。",
            ),
            what => what,
        }
    }

    pub(super) fn advice(
        self,
        Cause { mistake, evidence }: Cause,
        failure: &Failure,
        report: &Report,
    ) -> String {
        let edition = failure.witness.edition;
        let files = report
            .stray_files
            .iter()
            .filter(|_| mistake == WRONG_FILE)
            .map(|file| self.stray_file(file));
        match failure.sanitizer_report.as_ref().map(|report| report.kind) {
            _ if mistake == LIMIT_TOO_LOW && edition == Edition::UNLIMITED => say!(
                self,
                "This edition of the problem has no step limit: remove the cut-off.",
                "这个版本的题目没有步数上限，去掉这个判断。",
            ),
            _ if is_silent(failure) => say!(
                self,
                "Print Impossible on every way out of the search that finds no meeting: when the queue runs dry, and at the step limit.",
                "凡是没找到相遇就结束搜索的地方都要输出 Impossible：队列空了是一处，到了步数上限是另一处。",
            ),
            Some(Violation::BadAccess(culprit)) if matches!(evidence, Evidence::Sanitizer) => {
                self.culprit(culprit)
            }
            _ => self.sentences([self.fix(mistake, edition)].into_iter().chain(files.unique())),
        }
    }

    pub fn diagnosis(self, cause: Cause, failure: &Failure, report: &Report) -> Diagnosis {
        let (Cause { mistake, evidence }, runs) = (cause, report.tally.tried());
        let here = match evidence {
            _ if failure.is_inferred => String::new(),
            Evidence::Answers { is_alone: false, .. } => say!(
                self,
                "On this dungeon it shows only together with the program's other mistakes.",
                "在这个地牢上，它是和程序的其他错误一起造成出错的。"
            ),
            _ => mistake.record().here.fill(self, failure.witness.edition),
        };
        let (what, fix) = (
            self.sentences([self.what(cause, failure), here]),
            self.advice(cause, failure, report),
        );
        let grounds = match evidence {
            Evidence::Answers { telling, .. } => say!(
                self,
                "this mistake predicted the program's answers on new dungeons, and nothing \
                 else explains {telling} of its {runs} answers",
                "这个诊断预测对了程序在新地牢上的回答，{runs} 次运行中有 {telling} 次只有这个错误才能解释",
            ),
            Evidence::Controlled => say!(
                self,
                "it fails a dungeon made to show this mistake, and passes others that are much like it",
                "专门针对这个错误的地牢它过不了，而与之相近的对照地牢都能过",
            ),
            Evidence::Pruning { .. } => say!(
                self,
                "the program misses this route, but finds it when every cell off the route is \
                 turned to lava",
                "程序漏掉了这条路；把路线以外的格子都改成熔岩后，它就能找到",
            ),
            Evidence::MoreTime => {
                say!(
                    self,
                    "the program is right when it is given more time",
                    "放宽时限重新运行，答案是对的"
                )
            }
            Evidence::Adapter(mended) => {
                let mended = self.dungeons(mended);
                say!(
                    self,
                    "once we work around this, the program answers {mended} correctly",
                    "绕开这个问题之后，它答对了 {mended}"
                )
            }
            Evidence::Sanitizer => say!(
                self,
                "it was observed directly, though there may be other mistakes too",
                "这是直接观察到的，不过程序也可能还有别的错误",
            ),
            Evidence::RightAlone => say!(
                self,
                "the program is wrong here only after it has read another dungeon",
                "只有前面读过别的地牢时才会出错"
            ),
        };
        let strength = match failure.has_strong_evidence() {
            true => self.pick("strong", "充分"),
            false => self.pick("moderate", "一般"),
        };
        Diagnosis {
            cause: Stressed {
                before: say!(self, "Likely cause: ", "可能的原因："),
                term: mistake.to_string(),
                after: say!(self, ". {what}", "。{what}"),
            },
            fix: self.as_fix(&fix),
            evidence: say!(
                self,
                "Evidence: {strength}; {grounds}.",
                "证据：{strength}；{grounds}。"
            ),
        }
    }

    pub fn as_fix(self, fix: &str) -> String {
        say!(self, "Fix: {fix}", "改法：{fix}")
    }

    pub fn fix(self, mistake: Mistake, edition: Edition) -> String {
        let order = say!(
            self,
            "The safe order is: move, test both meetings, test the seen set, then mark and push.",
            "稳妥的顺序是：移动，判两种相遇，判重，最后标记并入队。",
        );
        let record = mistake.record();
        self.sentences(
            [record.fix.fill(self, edition)]
                .into_iter()
                .chain(record.needs_safe_order.then_some(order)),
        )
    }

    fn stray_file(self, StrayFile { name, is_output, is_elsewhere, .. }: &StrayFile) -> String {
        let (verb, flag) = if *is_output {
            (self.pick("writes", "写"), "--output-file")
        } else {
            (self.pick("reads", "读"), "--input-file")
        };
        match is_elsewhere {
            true => say!(
                self,
                "It {verb} {name}, a path on your own computer.",
                "它{verb}的 {name} 是你自己电脑上的路径。"
            ),
            false => say!(
                self,
                "It {verb} {name}; if your judge wants that, check with {flag} {name}.",
                "它{verb}的是 {name}；如果评测机就是这样要求的，请加上 {flag} {name} 再测。",
            ),
        }
    }

    /// What can truly be said of a failure that has no name.
    pub fn no_diagnosis(
        self,
        Failure { witness, sanitizer_report, pitfall, .. }: &Failure,
        report: &Report,
    ) -> String {
        if let Some(pitfall) = pitfall {
            return self.lint(pitfall.lint, &pitfall.subject);
        }
        if witness.dungeons.len() > 1 {
            return say!(
                self,
                "Each is answered correctly when alone. Read dungeons until the input ends, and print one line for each.",
                "每个地牢单独测试都是对的。请一直读到输入结束，每个地牢输出一行。",
            );
        }
        let no_name = match report.uncertain.is_empty() {
            true => say!(
                self,
                "No mistake in the catalog explains this.",
                "常见错误里没有哪一种能解释它。"
            ),
            false => say!(
                self,
                "The answers do not single out one cause.",
                "从这些回答还分辨不出是哪一种错误。"
            ),
        };
        let pointer = match sanitizer_report.as_ref().map(|report| report.kind) {
            Some(Violation::BadAccess(culprit)) => self.culprit(culprit),
            Some(Violation::Unset) => self.uninitialised(),
            _ => self.kind_of_error(witness),
        };
        self.sentences([no_name, pointer])
    }

    pub(super) fn kind_of_error(self, witness: &Witness) -> String {
        let (said, right) = (witness.reply.steps(), witness.expected.parse::<u32>().ok());
        match (said, right, said.cmp(&right)) {
            (Some(_), None, _) => say!(
                self,
                "It prints a number, but the two cannot meet within the step limit.",
                "这里本来无解，它却输出了一个步数。"
            ),
            (Some(_), _, Ordering::Less) => say!(
                self,
                "Its answer is too short: no legal route has so few steps.",
                "它的答案偏小：没有哪条合法的路线这么短。",
            ),
            (Some(_), _, Ordering::Greater) => say!(
                self,
                "Its answer is too long: it misses the shortest route, or miscounts it.",
                "它的答案偏大：不是漏掉了最短路，就是步数数错了。",
            ),
            (None, Some(_), _) if witness.reply.is(IMPOSSIBLE) => {
                say!(
                    self,
                    "The two can meet, but it says that they cannot.",
                    "这里明明能相遇，它却说无解。"
                )
            }
            _ => String::new(),
        }
    }
}

fn is_silent(Failure { witness, .. }: &Failure) -> bool {
    witness.mistake() == Some(WRONG_WORD) && witness.reply.is("")
}
