//! What an audit of test data concludes.

use crate::suite::audit::{Audit, Fault};
use crate::text::locale::Locale;
use crate::text::printable::shortened;

const LONGEST_ANSWER: usize = 60;

impl Locale {
    pub fn data_fault(self, name: &str, fault: &Fault) -> String {
        let what = match fault {
            Fault::Format(offence) => {
                return format!("{name}:{}: {}", offence.line, self.offence(offence));
            }
            Fault::NoAnswer => {
                say!(self, "no .out or .ans is beside it", "没有对应的 .out 或 .ans")
            }
            Fault::NoInput => say!(self, "no .in is beside it", "没有对应的 .in"),
            Fault::SameAs(first) => say!(self, "a duplicate of {first}", "与 {first} 重复"),
            Fault::WrongAnswer { given, right, suspects } => {
                let [given, right] = [given, right].map(|answer| shortened(answer, LONGEST_ANSWER));
                let wrong = say!(
                    self,
                    "wrong answer: the file says \"{given}\", but the answer is {right}",
                    "答案错了：文件里是“{given}”，应为 {right}"
                );
                match self.list(suspects) {
                    ids if ids.is_empty() => wrong,
                    ids => say!(
                        self,
                        "{wrong}; a program with one of these would print that: {ids}",
                        "{wrong}；有下列错误之一的程序会这样输出：{ids}"
                    ),
                }
            }
        };
        format!("{name}: {what}")
    }

    pub fn uncaught_mistakes(self) -> String {
        say!(
            self,
            "A program with one of these mistakes can pass all the tests:",
            "有下列错误的程序仍可能通过全部测试点："
        )
    }

    pub fn audit_summary(self, audit: &Audit, has_written: bool) -> String {
        let (tests, faults) = (
            self.count(audit.tests, "test", "个测试点"),
            self.count(audit.faults.len(), "fault", "处问题"),
        );
        let counts = match self.count(audit.uncaught.len(), "mistake", "种错误") {
            _ if audit.uncaught.is_empty() => say!(
                self,
                "{tests}, {faults}. No mistake of the catalog slips through.",
                "共 {tests}，{faults}。已知的错误都能卡掉。"
            ),
            mistakes => say!(
                self,
                "{tests}, {faults}, and {mistakes} not caught.",
                "共 {tests}，{faults}，有 {mistakes}卡不掉。"
            ),
        };
        let (more, large) = (
            self.count(audit.additions.len(), "more test", "个测试点"),
            self.dungeons(audit.unmodelled),
        );
        let large = (audit.unmodelled > 0).then(|| {
            say!(
                self,
                "This does not count {large} too large to simulate.",
                "其中 {large}太大，没有用来测试这些错误。"
            )
        });
        let offer = (!audit.additions.is_empty() && !has_written).then(|| {
            say!(
                self,
                "`-o DIR` writes {more} to close the gaps.",
                "加上 `-o 文件夹` 可以生成补上漏洞的 {more}。"
            )
        });
        self.sentences([counts].into_iter().chain(large).chain(offer))
    }
}
