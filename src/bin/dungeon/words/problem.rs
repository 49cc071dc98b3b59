//! The one problem that a report leads with.

use super::{Gloss, Stressed};
use crate::check::report::{Failure, Opening, Report};
use crate::check::sanitizer_report::Violation;
use crate::edits::Purpose;
use crate::judge::tally::Outcome;
use crate::locate::{Proof, Suspect};
use crate::text::locale::Locale;

impl Locale {
    pub fn opening(self, Opening { failed, tried, has_slips, .. }: Opening) -> String {
        let all = self.dungeons(tried);
        match failed {
            _ if has_slips || failed == 0 => String::new(),
            _ => say!(self, "Failed on {failed} of {all}.", "共测试 {all}，错了 {failed} 个。"),
        }
    }

    /// What the sanitizers or the program's runtime have said of a failure, if we can explain it.
    pub fn gloss_of(self, failure: &Failure) -> Option<Gloss> {
        let run = &failure.witness.run;
        match (&failure.sanitizer_report, &failure.hidden_error) {
            (Some(report), _) => self.gloss(&report.quote),
            (_, Some(hidden)) => self.gloss(&hidden.stderr),
            _ => run.trouble.and_then(|_| self.gloss(&run.stderr)),
        }
    }

    /// What goes wrong, in a sentence or two. Returns `None` if what the program does says it all.
    pub fn what_goes_wrong(
        self,
        failure: &Failure,
        report: &Report,
        shows_the_step: bool,
    ) -> Option<Stressed> {
        let plain = |text: String| (!text.is_empty()).then(|| Stressed::plain(text));
        let hidden = failure.hidden_error.as_ref().map(|hidden| {
            let line = hidden.caught_on;
            say!(
                self,
                "Your program runs into an error, but the `except` on line {line} hides it.",
                "程序运行时出了错，但错误被第 {line} 行的 `except` 藏起来了。"
            )
        });
        match (failure.witness.cause, &failure.divergence, hidden) {
            (_, _, Some(hidden)) => plain(hidden),
            (_, Some(step), _) if shows_the_step => plain(self.divergence(step)),
            // A lint is the cause itself, of which a name would be only the effect.
            (Some(cause), ..) if failure.witness.is_slip() || failure.lint().is_none() => {
                let after = self.what(cause, failure);
                Some(Stressed {
                    before: String::new(),
                    term: cause.mistake.to_string(),
                    after: say!(self, ": {after}", "：{after}"),
                })
            }
            _ if failure.witness.dungeons.len() > 1 => plain(self.no_diagnosis(failure, report)),
            _ => plain(self.kind_of_error(&failure.witness)),
        }
    }

    /// The words above the lines of source.
    pub fn place(self, file: &str, suspect: &Suspect) -> String {
        let line = suspect.line;
        match (suspect.gap.filter(|&after| after > 0), suspect.proof.is_some()) {
            (Some(after), _) => {
                let before = after + 1;
                say!(
                    self,
                    "Something is missing between lines {after} and {before} of {file}:",
                    "{file} 的第 {after} 行和第 {before} 行之间少了点东西："
                )
            }
            (_, true) => {
                say!(self, "Look at line {line} of {file}:", "请看 {file} 的第 {line} 行：")
            }
            (_, false) => say!(
                self,
                "Our guess is line {line} of {file}:",
                "问题可能在 {file} 的第 {line} 行："
            ),
        }
    }

    pub fn place_of_a_crash(self, file: &str, line: usize) -> String {
        say!(
            self,
            "It happens on line {line} of {file}, though the cause may be earlier:",
            "出错发生在 {file} 的第 {line} 行，不过原因可能在更前面："
        )
    }

    pub fn place_of_an_error(self, file: &str, line: usize) -> String {
        say!(
            self,
            "The compiler stops at line {line} of {file}:",
            "编译器在 {file} 的第 {line} 行报错："
        )
    }

    /// Why the line is shown.
    pub fn grounds(self, suspect: &Suspect) -> String {
        match &suspect.proof {
            Some(Proof::Edit { mended, broken }) => {
                let mended = self.dungeons(mended.len());
                match broken {
                    None => say!(
                        self,
                        "Proved: a change here puts {mended} right.",
                        "已验证：改动这里之后，有 {mended}从答错变成了答对。"
                    ),
                    Some(0) => say!(
                        self,
                        "Proved: a change here puts {mended} right, and none wrong.",
                        "已验证：改动这里之后，多答对了 {mended}，原来答对的都不受影响。"
                    ),
                    Some(broken) => say!(
                        self,
                        "Proved: a change here puts {mended} right, and only {broken} wrong.",
                        "已验证：改动这里之后，多答对了 {mended}，只有 {broken} 个变错。"
                    ),
                }
            }
            Some(Proof::Search { righted }) => {
                let righted = self.dungeons(righted.len());
                say!(
                    self,
                    "Proved: after a change here, the search stays right for longer in {righted}.",
                    "已验证：改动这里之后，有 {righted}的搜索不再走错，或者更晚才走错。"
                )
            }
            Some(Proof::Forced) => say!(
                self,
                "Proved: when this test is made to go the other way, the wrong step comes right.",
                "已验证：在走错的那一步让这个判断得出相反的结果，那一步就对了。"
            ),
            Some(Proof::Corrected) => say!(
                self,
                "Proved: with this put right, it passes dungeons that it now fails.",
                "已验证：改正这里之后，原来答错的地牢就能答对。"
            ),
            None => {
                say!(self, "No experiment has confirmed this line.", "这一行没有经过实验验证。")
            }
        }
    }

    pub fn too_large_to_show(self, rows: usize, cols: usize) -> String {
        say!(
            self,
            "That is on a dungeon of {rows} rows and {cols} columns, which `--save .` writes to a file.",
            "这是一个 {rows} 行 {cols} 列的地牢，加上 `--save .` 可以把它存成文件。"
        )
    }

    pub fn next_step_for(self, failure: &Failure, report: &Report) -> String {
        let is_too_small = failure.sanitizer_report.as_ref().and_then(|report| match report.kind {
            Violation::BadAccess(culprit) if report.size.is_some() => Some(culprit),
            _ => None,
        });
        let step = match (failure.witness.cause, &failure.suspect) {
            // The usual advice is to use a queue, which says nothing of the line that is shown.
            (_, Some(Suspect { purpose: Some(Purpose::ShorterWay), .. })) => say!(
                self,
                "A recursion may reach a state by a long way first. Let it enter that state again when it comes in fewer steps, and check again.",
                "递归可能先绕远路到达一个状态。以更少的步数再次到达时，要允许它重新进入。改好后再测一次。"
            ),
            (Some(cause), _) if failure.witness.is_slip() || failure.lint().is_none() => {
                self.advice(cause, failure, report)
            }
            _ if failure.lint().is_some() => {
                say!(self, "Put that right, and check again.", "改好这里，再测一次。")
            }
            _ if let Some(culprit) = is_too_small => self.culprit(culprit),
            (_, Some(Suspect { gap: Some(_), .. })) => say!(
                self,
                "Go through the rules for one step, and add the one that is not in your code. Then check again.",
                "对照一步移动的每条规则，把代码里漏掉的那条补上，再测一次。"
            ),
            (_, Some(Suspect { purpose: Some(Purpose::Enlarge), .. })) => say!(
                self,
                "It does better with a larger number or type here. Work out how large the values get on a map of 20 by 20, and check again.",
                "这里的数或类型改大之后，结果就变好了。请算一算在 20×20 的地图上这些值最大能到多少，改好后再测一次。"
            ),
            (_, Some(Suspect { purpose: Some(Purpose::SameState), .. })) => say!(
                self,
                "Two states have to count as the same exactly when all four coordinates agree. Look for two that this code gets wrong, and check again.",
                "两个状态当且仅当四个坐标都相同时才算同一个。请找出会被这段代码弄错的两个状态，改好后再测一次。"
            ),
            (_, Some(Suspect { purpose: Some(Purpose::Remove), .. })) => say!(
                self,
                "It does better with some of this line left out. Hold each part against the rules: is it needed, and does it say what you meant? Then check again.",
                "去掉这一行里的某些代码，结果反而更好。请对照规则想一想：每一部分是否需要，写的是不是你想表达的意思？改好后再测一次。"
            ),
            (_, Some(Suspect { line, .. })) => say!(
                self,
                "Work out by hand what line {line} does in this case, and what it should do. Then check again.",
                "用这个例子手算一下：第 {line} 行实际做了什么，本来应该做什么。改好后再测一次。"
            ),
            _ => self.without_a_line(failure, report),
        };
        say!(self, "Next: {step}", "下一步：{step}")
    }

    /// What is known all the same, and one experiment.
    fn without_a_line(self, failure: &Failure, report: &Report) -> String {
        let passed = self.dungeons(report.tally.count(Outcome::Passed));
        match () {
            _ if failure.place.is_some() => say!(
                self,
                "Print the values that this line uses, just before it, and run the program on this dungeon.",
                "在这一行前面把它用到的值都输出来，再用这个地牢运行一次。"
            ),
            _ if report.reads_the_map => say!(
                self,
                "It gets {passed} right. On this one, print what it has read, and then each state as it is expanded, with its count of steps. Find the first thing that is wrong or missing.",
                "程序答对了 {passed}。请用这个地牢运行，先输出读到的内容，再每扩展一个状态就把它和步数输出来，找出第一处不对或者漏掉的地方。"
            ),
            _ => say!(
                self,
                "Run it on this dungeon, and print what it has read: the map, both starts and the magnet.",
                "请用这个地牢运行一次，把读到的地图、两人的起点和磁石都输出来看看。"
            ),
        }
    }

    pub fn next_step_for_a_refusal(self) -> String {
        say!(
            self,
            "Next: Mend this error, and check again. The later ones often go with it.",
            "下一步：先改好这个错误，再测一次。后面的错误往往是它引起的。"
        )
    }

    pub fn on_another_line(self, line: usize, meaning: &str) -> String {
        say!(
            self,
            "The effect shows on line {line}. {meaning}",
            "后果出现在第 {line} 行：{meaning}"
        )
    }

    pub fn other_problems(self, count: usize) -> String {
        match count {
            0 => say!(self, "No other problem was seen.", "暂时没有发现别的问题。"),
            1 => say!(self, "1 other problem was seen.", "另外还发现 1 个问题。"),
            _ => say!(self, "{count} other problems were seen.", "另外还发现 {count} 个问题。"),
        }
    }

    pub fn more_with_flags(self, can_patch: bool) -> String {
        match can_patch {
            true => say!(
                self,
                "`--all` shows more, and `--patch` looks for a fix.",
                "`--all` 显示详情，`--patch` 寻找改法。"
            ),
            false => say!(self, "`--all` shows more.", "加上 `--all` 可以看到详情。"),
        }
    }

    /// Why the first failure happens, if the language or a tool tells.
    pub fn cause_in_the_language(self, report: &Report) -> Option<String> {
        if let Some(refusal) = &report.refusal {
            let gloss = || Some(self.gloss(refusal.error.first()?)?.meaning);
            return refusal.hint.as_ref().map(|hint| self.hint(hint)).or_else(gloss);
        }
        report.failures.iter().find_map(|failure| {
            let of_a_lint = failure.lint().filter(|_| !failure.witness.is_slip());
            let of_a_lint = of_a_lint.map(|finding| self.lint(finding.lint, &finding.subject));
            let of_a_warning = || self.gloss(&report.warning_for(failure)?.message);
            of_a_lint.or_else(|| Some(self.gloss_of(failure).or_else(of_a_warning)?.meaning))
        })
    }
}
