//! What a check concludes.

use itertools::Itertools;

use crate::diagnose::{Cause, Evidence, Strength};
use crate::explain::Finding;
use crate::judge::IMPOSSIBLE;
use crate::locale::Locale;
use crate::mistakes::Mistake;
use crate::submission::report::Report;

/// A longer route is not spelled out or drawn.
pub const SHORT_ROUTE: u32 = 12;

#[derive(Clone, Copy)]
pub enum Lead {
    SmallestDungeon,
    SmallestInput,
    Stderr,
    Sanitizers,
    Note,
}

impl Locale {
    /// The words that lead into something that is quoted.
    pub fn lead(self, lead: Lead) -> &'static str {
        match lead {
            Lead::SmallestDungeon => {
                self.pick("The smallest dungeon that shows it:", "能让它出错的最小地牢：")
            }
            Lead::SmallestInput => {
                self.pick("The smallest input that shows it:", "能让它出错的最小输入：")
            }
            Lead::Stderr => self.pick("On stderr it ends with:", "stderr 的最后几行："),
            Lead::Sanitizers => self.pick(
                "Rebuilt with sanitizers, it reports:",
                "用 sanitizer 重新编译运行，它报告：",
            ),
            Lead::Note => self.pick("Note: ", "注意："),
        }
    }

    pub fn right_answer(self, finding: &Finding) -> String {
        match finding {
            Finding::Shortest(route) => match route.steps() {
                steps @ ..=SHORT_ROUTE => say!(
                    self,
                    "The answer is {steps}, by {route}.",
                    "正确答案是 {steps}，走法是 {route}。"
                ),
                steps => say!(
                    self,
                    "The answer is {steps}; `dungeon explain` draws the route.",
                    "正确答案是 {steps}；用 `dungeon explain` 可以画出路线。",
                ),
            },
            _ => self.sentences([
                say!(self, "The answer is {IMPOSSIBLE}.", "正确答案是 {IMPOSSIBLE}。"),
                self.why_impossible(finding),
            ]),
        }
    }

    pub fn right_answers(self, expected: &str) -> String {
        say!(self, "The answers are {expected}.", "正确答案依次是 {expected}。")
    }

    /// A paragraph each for the mistake, its fix and the evidence.
    pub fn diagnosis(self, Cause { mistake, evidence }: Cause, runs: usize) -> [String; 3] {
        let record = mistake.record();
        let what = self.sentences([record.what, record.here].map(|it| self.text(it).to_owned()));
        let fix = self.fix(mistake);
        let grounds = match evidence {
            Evidence::Answers(telling) => say!(
                self,
                "the diagnosis foresaw the program's answers to fresh dungeons, \
                 and {telling} of {runs} runs cannot be explained without this mistake",
                "这个诊断预测对了程序在新地牢上的回答，{runs} 次运行中有 {telling} 次只有这个错误才能解释",
            ),
            Evidence::Controlled => say!(
                self,
                "it fails a dungeon made to show this mistake, and passes others that are much like it",
                "专门针对这个错误的地牢它过不了，而与之相近的对照地牢都能过",
            ),
            Evidence::Pruning => say!(
                self,
                "it finds a route that it had lost once the floor that the route does not need is taken away",
                "把路线用不到的地板去掉之后，它就能找到原先漏掉的那条路",
            ),
            Evidence::MoreTime => {
                say!(self, "it was run again with more time", "放宽时限重新运行，答案是对的")
            }
            Evidence::Sanitizer => say!(
                self,
                "it was observed directly, though there may be other mistakes too",
                "这是直接观察到的，不过程序也可能还有别的错误",
            ),
            Evidence::RightAlone => say!(
                self,
                "only an earlier dungeon makes the difference",
                "只有前面读过别的地牢时才会出错"
            ),
        };
        let strength = self.strength(evidence.strength());
        [
            say!(self, "Likely cause: {mistake}. {what}", "可能的原因：{mistake}。{what}"),
            say!(self, "Fix: {fix}", "改法：{fix}"),
            say!(self, "Evidence: {strength}; {grounds}.", "证据：{strength}；{grounds}。"),
        ]
    }

    pub fn fix(self, mistake: Mistake) -> String {
        let order = say!(
            self,
            "The safe order is: move, test both meetings, test the seen set, then mark and push.",
            "稳妥的顺序是：移动，判两种相遇，判重，最后标记并入队。",
        );
        let record = mistake.record();
        self.sentences(
            [self.text(record.fix).to_owned()]
                .into_iter()
                .chain(record.needs_safe_order.then_some(order)),
        )
    }

    fn strength(self, strength: Strength) -> &'static str {
        match strength {
            Strength::Weak => self.pick("weak", "较弱"),
            Strength::Moderate => self.pick("moderate", "一般"),
            Strength::Strong => self.pick("strong", "充分"),
        }
    }

    /// What can be said of a failure that has no name.
    pub fn no_diagnosis(self, report: &Report, dungeons: usize) -> String {
        if dungeons > 1 {
            say!(
                self,
                "Each is answered correctly when alone. Read dungeons until the input ends, and print one line for each.",
                "每个地牢单独测试都是对的。请一直读到输入结束，每个地牢输出一行。",
            )
        } else if report.uncertain.is_empty() {
            say!(self, "No mistake in the catalog explains this.", "常见错误里没有哪一种能解释它。")
        } else {
            say!(
                self,
                "The answers do not single out one cause.",
                "从这些回答还分辨不出是哪一种错误。"
            )
        }
    }

    pub fn summary(self, report: &Report) -> String {
        let (wrong, all) = (report.wrong, self.dungeons(report.dungeons));
        let score = match wrong {
            0 if report.failures.is_empty() => {
                say!(self, "All {all} are answered correctly.", "全部 {all}都答对了。")
            }
            0 => say!(
                self,
                "All {all} are answered correctly when alone.",
                "全部 {all}单独测试都答对了。"
            ),
            _ => say!(self, "Failed on {wrong} of {all}.", "共测试 {all}，错了 {wrong} 个。"),
        };
        let found = Some(self.list(report.mistakes())).filter(|it| !it.is_empty());
        let found = found.map(|ids| say!(self, "Found: {ids}.", "找到的错误：{ids}。"));
        let mut sets =
            report.uncertain.iter().map(|set| set.iter().join(self.pick(" with ", " 加 ")));
        let tie = Some(sets.join(self.pick("; or ", "；或者 "))).filter(|it| !it.is_empty()).map(
            |sets| {
                say!(
                    self,
                    "These would explain the answers equally well: {sets}.",
                    "以下几种情况都能解释这些回答：{sets}。"
                )
            },
        );
        self.sentences([score].into_iter().chain(found).chain(tie))
    }
}
