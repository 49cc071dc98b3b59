//! Where a mistaken search parts from the right one, and what comes of it.

use dungeon_escape::{Direction, Meeting, State};
use itertools::Itertools;

use super::{SHORT_ROUTE, thousands};
use crate::judge::{Edition, Reply};
use crate::lesson::{Branch, Lesson};
use crate::mistakes::{Flaw, Mistake, Work};
use crate::text::locale::Locale;
use crate::trace::{Action, Fate, Hop, Level, Node, Numbered, Turn};

impl Locale {
    /// How to read the levels.
    pub fn lesson_key(self, order: [Direction; 4], levels: &[Level]) -> String {
        let order = self.list(order);
        let first = levels.first().map_or(0, |level| level.steps);
        let key = say!(
            self,
            "A state is where the two stand, and states are numbered as they are found. Both searches try {order}, and take the same steps until they part.",
            "状态就是两人的位置，按找到的先后编号。两种搜索都按 {order} 的顺序尝试，分歧之前每一步都相同。",
        );
        let skipped = say!(self, "Shown from level {first} on.", "这里从第 {first} 层画起。");
        self.sentences([key].into_iter().chain((first > 0).then_some(skipped)))
    }

    pub fn what_a_turn_brings(self, node: &Node, turn: &Turn) -> String {
        let (number, level) = (node.at.number, node.level);
        let hop = |&Hop { walk, to: Numbered { number, .. }, is_new }: &Hop| {
            let walk = self.direction(walk);
            match is_new {
                true => say!(
                    self,
                    "going {walk} finds {number}, which is queued",
                    "向{walk}得到新状态 {number}，入队"
                ),
                false => say!(
                    self,
                    "going {walk} leads to {number}, seen before",
                    "向{walk}得到已访问的状态 {number}，跳过"
                ),
            }
        };
        let hops = match turn.hops.is_empty() {
            true => say!(self, "no step is allowed", "哪个方向都不能走"),
            false => turn.hops.iter().map(hop).join(self.pick("; ", "；")),
        };
        say!(
            self,
            "State {number}, of level {level}, leaves the queue: {hops}.",
            "第 {level} 层的状态 {number} 出队：{hops}。"
        )
    }

    /// The sentence that says where and why the two searches differ.
    pub fn parting(self, lesson @ Lesson { right, mistaken, .. }: &Lesson) -> String {
        let (from, level, step) = (right.from, right.act.level, right.act.level + 1);
        let place = match right.act.step().filter(|_| lesson.parts_on_one_step()) {
            Some((made, _)) => {
                let walk = self.direction(made.walk);
                say!(
                    self,
                    "At step {step}, going {walk} from state {from},",
                    "第 {step} 步，从状态 {from} 向{walk}走："
                )
            }
            None => say!(self, "At level {level}", "搜到第 {level} 层时，"),
        };
        let (how, rightly) = (self.how_it_errs(lesson), self.right_action(lesson));
        if right.act.is_like(&mistaken.act) {
            return say!(
                self,
                "{place} each search {rightly}, but the mistaken one {how}.",
                "{place}两种搜索都{rightly}，但错误的搜索{how}。"
            );
        }
        let wrongly = self.action(lesson, mistaken);
        say!(
            self,
            "{place} the right search {rightly}, but the mistaken one {how}, and so {wrongly}.",
            "{place}正确的搜索{rightly}；错误的搜索却{how}，于是{wrongly}。"
        )
    }

    /// What the right search does, with the rule that makes it do so.
    fn right_action(self, lesson @ Lesson { right, dungeon, .. }: &Lesson) -> String {
        let Some((made, fate)) = right.act.step().filter(|_| lesson.parts_on_one_step()) else {
            return self.action(lesson, right);
        };
        match (fate, dungeon.step(made.from, made.walk), right.to) {
            (_, Err(rule), _) => {
                let rule = self.rule(rule);
                say!(self, "forbids the step, as {rule}", "不走这一步（{rule}）")
            }
            (Fate::Meets(Meeting::Exchange), ..) => {
                say!(self, "counts the exchange as a meeting", "发现两人互换位置，算作相遇")
            }
            (Fate::Meets(Meeting::SameCell), ..) => {
                say!(self, "finds the two on one cell", "发现两人在同一格相遇")
            }
            (Fate::Seen, _, Some(Numbered { number, .. })) => {
                say!(
                    self,
                    "drops the step to state {number}, seen before",
                    "跳过已访问的状态 {number}"
                )
            }
            _ => self.action(lesson, right),
        }
    }

    fn action(self, lesson: &Lesson, &Branch { act, from, to, .. }: &Branch) -> String {
        match (act.action, to) {
            (Action::StopsAtLimit, _) => say!(self, "gives up", "停止搜索"),
            (Action::RunsDry, _) => say!(self, "finds its queue empty", "发现队列已空"),
            (Action::Tries(_, Fate::Meets(_)), _) if !lesson.parts_on_one_step() => {
                let step = act.level + 1;
                say!(self, "goes on to a meeting at step {step}", "在第 {step} 步找到了相遇")
            }
            _ if !lesson.parts_on_one_step() => {
                say!(self, "steps on from state {from}", "继续扩展状态 {from}")
            }
            (Action::Tries(_, Fate::Meets(_)), _) => say!(self, "counts a meeting", "算作了相遇"),
            (Action::Tries(_, Fate::Seen), _) => say!(self, "drops the step", "跳过了这一步"),
            (Action::Tries(_, Fate::Overflows), _) => say!(self, "overruns it", "数组越界"),
            (Action::Tries(_, Fate::Queued), Some(to)) if lesson.earlier == Some(to) => {
                let number = to.number;
                say!(self, "queues state {number} again", "让状态 {number} 再次入队")
            }
            (Action::Tries(_, Fate::Queued), Some(to)) => {
                let state = short(to.state);
                say!(self, "queues {state}", "让 {state} 入队")
            }
            (Action::Tries(..), _) => say!(self, "forbids the step", "不走这一步"),
        }
    }

    pub fn how_both_end(self, lesson @ Lesson { right, mistaken, flaw, .. }: &Lesson) -> String {
        let (rightly, wrongly) = (self.reply_and_route(right), self.reply_and_route(mistaken));
        let hopeless = thousands(Work::HOPELESS);
        let end = match (&mistaken.reply, flaw) {
            (None, _) => say!(
                self,
                "We cannot predict what the mistaken search prints: it leaves the map, goes very deep, or meets its step limit.",
                "错误的搜索接下来会走出地图、搜得极深或者碰上步数上限，它的输出无法预测。",
            ),
            (Some(Reply::Fails), Flaw::ShortQueue(_)) => {
                say!(self, "The mistaken search crashes.", "错误的搜索会崩溃。")
            }
            (Some(Reply::Fails), Flaw::SeenList) => {
                say!(self, "The mistaken search runs out of time.", "错误的搜索会超时。")
            }
            (Some(Reply::Fails), _) => say!(
                self,
                "The mistaken search would queue states over {hopeless} times, and runs out of memory or time.",
                "错误的搜索要入队 {hopeless} 次以上，不是内存超限就是超时。",
            ),
            _ if mistaken.last.action == Action::RunsDry => say!(
                self,
                "The mistaken search empties its queue, and says {wrongly}.",
                "错误的搜索把队列搜空了，输出 {wrongly}。"
            ),
            _ => say!(self, "The mistaken search says {wrongly}.", "错误的搜索输出 {wrongly}。"),
        };
        self.sentences(
            self.overtaking(lesson).into_iter().chain([self.right_answer_is(&rightly), end]),
        )
    }

    fn overtaking(self, lesson: &Lesson) -> Option<String> {
        let made = lesson.overtaking_exchange()?;
        let (from, walk, step) =
            (short(made.from), self.direction(made.walk), lesson.mistaken.last.level + 1);
        Some(say!(
            self,
            "But {from} is ahead of it in the queue, and going {walk} from there is an exchange at step {step}.",
            "可是 {from} 排在它前面先出队，从那里向{walk}走，第 {step} 步就互换了位置。"
        ))
    }

    /// "2, by EN".
    fn reply_and_route(self, Branch { reply, route, .. }: &Branch) -> String {
        let Some(Reply::Says(said)) = reply else { return String::new() };
        match route.as_ref().filter(|route| route.len() <= SHORT_ROUTE as usize) {
            Some(route) => {
                let route = route.iter().join("");
                say!(self, "{said}, by {route}", "{said}，走法是 {route}")
            }
            None => said.clone(),
        }
    }

    /// For a mistake that costs only time or memory, `effort` is the number of states that the
    /// search goes through.
    pub fn does_not_show(
        self,
        mistake: Mistake,
        edition: Edition,
        answer: &str,
        effort: Option<u64>,
    ) -> String {
        let why = match effort.map(thousands) {
            Some(states) => say!(
                self,
                "This dungeon is not sure to show {mistake}: such a search takes a state from its queue about {states} times, and if time and memory last, it says {answer} too.",
                "这个地牢不一定测得出 {mistake}：这样的搜索大约出队 {states} 次，只要时间和内存够用，也会输出 {answer}。",
            ),
            None => say!(
                self,
                "This dungeon does not show {mistake}: the usual search with that mistake says {answer} too, in whatever order it tries the directions.",
                "这个地牢测不出 {mistake}：有这个错误的常见写法，不论按什么顺序尝试四个方向，也都会输出 {answer}。",
            ),
        };
        let command = lesson_command(mistake, edition);
        let remedy = say!(
            self,
            "`{command}` finds a dungeon that shows it.",
            "不给文件，直接运行 `{command}`，可以看到一个测得出的地牢。"
        );
        self.sentences([why, remedy])
    }
}

pub fn lesson_command(mistake: Mistake, edition: Edition) -> String {
    let edition = match edition {
        Edition::ORIGINAL => String::new(),
        Edition::UNLIMITED => " --max-steps none".to_owned(),
        _ => format!(" --max-steps {}", edition.step_limit()),
    };
    format!("dungeon explain --mistake {mistake}{edition}")
}

/// "P(3,2) H(2,3)".
pub fn short(State { paris, helen }: State) -> String {
    format!("P{paris} H{helen}")
}
