//! What a check concludes.

use itertools::Itertools;

use crate::check::report::Report;
use crate::explain::Conclusion;
use crate::judge::IMPOSSIBLE;
use crate::judge::tally::Outcome;
use crate::mistakes::Mistake;
use crate::text::locale::Locale;

/// A longer route is not spelled out or drawn.
pub const SHORT_ROUTE: u32 = 12;

#[derive(Clone, Copy)]
pub enum Lead {
    SmallestDungeon,
    SmallestInput,
    Example,
    Stderr,
    Sanitizers,
    Lesson,
    LongRoute,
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
            Lead::Example => {
                self.pick("The statement's example shows it:", "用题目的样例就能看出来：")
            }
            Lead::Stderr => self.pick("On stderr it ends with:", "stderr 的最后几行："),
            Lead::Sanitizers => self.pick(
                "Rebuilt with sanitizers, it reports:",
                "用 sanitizer 重新编译运行，它报告：",
            ),
            Lead::Lesson => self.pick(
                "To watch such a search go wrong, run:",
                "想看这样的搜索在哪一步出错，请运行：",
            ),
            Lead::LongRoute => self
                .pick("`dungeon explain` draws the route.", "用 `dungeon explain` 可以画出路线。"),
            Lead::Note => self.pick("Note: ", "注意："),
        }
    }

    pub fn right_answer(self, conclusion: &Conclusion) -> String {
        match conclusion {
            Conclusion::Shortest(route) => match route.steps() {
                steps @ ..=SHORT_ROUTE => self.right_answer_is(&say!(
                    self,
                    "{steps}, by {route}",
                    "{steps}，走法是 {route}"
                )),
                steps => self.right_answer_is(&steps.to_string()),
            },
            _ => {
                self.sentences([self.right_answer_is(IMPOSSIBLE), self.why_impossible(conclusion)])
            }
        }
    }

    pub(super) fn right_answer_is(self, answer: &str) -> String {
        say!(self, "The answer is {answer}.", "正确答案是 {answer}。")
    }

    pub fn right_output(self, expected: &str) -> String {
        if expected.contains(' ') {
            self.right_answers(expected)
        } else {
            self.right_answer_is(expected)
        }
    }

    pub fn right_answers(self, expected: &str) -> String {
        say!(self, "The answers are {expected}.", "正确答案依次是 {expected}。")
    }

    /// The opening of the report on a program that fails everything.
    pub fn fails_everything(self, is_named: bool) -> String {
        let fact = say!(
            self,
            "Your program fails the statement's example, and all the easiest dungeons.",
            "你的程序连题目的样例都没有通过，最简单的几个地牢也全错了。",
        );
        let advice = say!(
            self,
            "Run it on the example yourself, and print what it has read: the map, both starts and the magnet.",
            "请先自己用样例跑一遍，把读到的地图、两人的起点和磁石都输出来看看。",
        );
        self.sentences([fact].into_iter().chain((!is_named).then_some(advice)))
    }

    pub fn despite(self, slips: &[Mistake]) -> String {
        let slips = self.list(slips);
        say!(
            self,
            "To get this far, the check worked around {slips}.",
            "这是绕开 {slips} 之后的结果。"
        )
    }

    pub fn summary(self, report: &Report) -> String {
        let (wrong, all) =
            (report.tally.count(Outcome::Failed), self.dungeons(report.tally.tried()));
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
        let slips = self.list(&report.slips);
        let score = match wrong {
            _ if slips.is_empty() => score,
            _ if report.tally.tried() == 0 => {
                say!(self, "Fix that, and check again.", "改好之后请再测一次。")
            }
            _ => say!(
                self,
                "With {slips} worked around, it fails on {wrong} of {all}.",
                "绕开 {slips} 之后，共测试 {all}，错了 {wrong} 个。"
            ),
        };
        let left_out = report.tally.count(Outcome::LeftOut);
        let left_out = (left_out > 0).then(|| {
            say!(
                self,
                "It is too slow for all of them to be tried, so {left_out} more were left out.",
                "程序太慢，另有 {left_out} 个地牢没有测试。"
            )
        });
        let found = Some(self.list(report.mistakes())).filter(|text| !text.is_empty());
        let found = found.map(|ids| say!(self, "Found: {ids}.", "找到的错误：{ids}。"));
        let mut sets =
            report.uncertain.iter().map(|set| set.iter().join(self.pick(" with ", " 加 ")));
        let tie = Some(sets.join(self.pick("; or ", "；或者 ")))
            .filter(|text| !text.is_empty())
            .map(|sets| {
                say!(
                    self,
                    "These would explain the answers equally well: {sets}.",
                    "以下几种情况都能解释这些回答：{sets}。"
                )
            });
        self.sentences([score].into_iter().chain(left_out).chain(found).chain(tie))
    }
}
