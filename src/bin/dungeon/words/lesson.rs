//! Where a mistaken search parts from the right one, and what comes of it.

use dungeon_escape::{Direction, Meeting, State};
use itertools::Itertools;

use super::{SHORT_ROUTE, thousands};
use crate::judge::{MAX_STEPS, UNLIMITED, step_limit};
use crate::lesson::{Branch, Hop, Lesson, Level, Node, Numbered, Turn};
use crate::locale::Locale;
use crate::mistakes::{Deed, Fate, Flaw, Marking, Mistake, Reply, Who, Work};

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

    /// The one sentence.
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
        let (how, rightly) = (self.how_it_errs(lesson), self.right_deed(lesson));
        if right.act.is_like(&mistaken.act) {
            return say!(
                self,
                "{place} each search {rightly}, but the mistaken one {how}.",
                "{place}两种搜索都{rightly}，但错误的搜索{how}。"
            );
        }
        let wrongly = self.deed(lesson, mistaken);
        say!(
            self,
            "{place} the right search {rightly}, but the mistaken one {how}, and so {wrongly}.",
            "{place}正确的搜索{rightly}；错误的搜索却{how}，于是{wrongly}。"
        )
    }

    /// What the right search does, with the rule that makes it do so.
    fn right_deed(self, lesson @ Lesson { right, dungeon, .. }: &Lesson) -> String {
        let Some((made, fate)) = right.act.step().filter(|_| lesson.parts_on_one_step()) else {
            return self.deed(lesson, right);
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
            _ => self.deed(lesson, right),
        }
    }

    fn deed(self, lesson: &Lesson, &Branch { act, from, to, .. }: &Branch) -> String {
        match (act.deed, to) {
            (Deed::StopsAtLimit, _) => say!(self, "gives up", "停止搜索"),
            (Deed::RunsDry, _) => say!(self, "finds its queue empty", "发现队列已空"),
            (Deed::Tries(_, Fate::Meets(_)), _) if !lesson.parts_on_one_step() => {
                let step = act.level + 1;
                say!(self, "goes on to a meeting at step {step}", "在第 {step} 步找到了相遇")
            }
            _ if !lesson.parts_on_one_step() => {
                say!(self, "steps on from state {from}", "继续扩展状态 {from}")
            }
            (Deed::Tries(_, Fate::Meets(_)), _) => say!(self, "counts a meeting", "算作了相遇"),
            (Deed::Tries(_, Fate::Seen), _) => say!(self, "drops the step", "跳过了这一步"),
            (Deed::Tries(_, Fate::Overflows), _) => say!(self, "overruns it", "数组越界"),
            (Deed::Tries(_, Fate::Queued), Some(to)) if lesson.earlier == Some(to) => {
                let number = to.number;
                say!(self, "queues state {number} again", "让状态 {number} 再次入队")
            }
            (Deed::Tries(_, Fate::Queued), Some(to)) => {
                let state = short(to.state);
                say!(self, "queues {state}", "让 {state} 入队")
            }
            (Deed::Tries(..), _) => say!(self, "forbids the step", "不走这一步"),
        }
    }

    /// True wherever a search with this flaw parts from the right one.
    fn how_it_errs(self, Lesson { flaw, right, mistaken, earlier, .. }: &Lesson) -> String {
        let Numbered { number, state } =
            earlier.unwrap_or(Numbered { number: mistaken.from, state: mistaken.act.from });
        let made = mistaken.act.step().map(|(made, _)| made);
        // Whatever has misled it, Paris is shown on the step that he really takes.
        let misled = |slip: &str| {
            let pull =
                |it: &Branch| it.act.step().map_or("", |(made, _)| self.direction(made.pull));
            let (wrongly, rightly) = (pull(mistaken), pull(right));
            say!(
                self,
                "{slip}, pulls Helen {wrongly} instead of {rightly}",
                "{slip}，把本该向{rightly}的 Helen 向{wrongly}拉"
            )
        };
        match *flaw {
            Flaw::RockCancelsStep => {
                say!(self, "finds rock in Helen's way", "看到 Helen 前面是岩石")
            }
            Flaw::LavaAsRock => say!(
                self,
                "lets lava hold Helen as rock would",
                "把熔岩当成岩石，让 Helen 留在原地"
            ),
            Flaw::LavaIgnored(_) => say!(self, "takes lava for floor", "把熔岩当成了地板"),
            Flaw::StartCells(_) => {
                say!(self, "takes a start cell for a wall", "没有把起点那一格当成地板")
            }
            Flaw::MagnetInverted => misled(self.pick("reads the magnet backwards", "把磁石用反了")),
            Flaw::MagnetOrder(_) => {
                misled(self.pick("takes the wrong letter of the magnet", "取错了磁石的字母"))
            }
            Flaw::NorthSouthFlipped(_) => {
                misled(self.pick("mixes up north and south", "弄反了南北"))
            }
            Flaw::AxesSwapped(_) => {
                misled(self.pick("mixes up its steps for rows and columns", "弄反了行和列的增量"))
            }
            Flaw::Sides(_) => {
                say!(self, "takes a cell to be outside the map", "以为下一格已经在地图之外")
            }
            Flaw::SwapAfterSeen => say!(
                self,
                "first finds state {number} in its seen set",
                "先判重，发现状态 {number} 已访问"
            ),
            Flaw::LateMeeting => say!(
                self,
                "puts off that test until the state leaves the queue",
                "要等出队时才判断同格"
            ),
            Flaw::NoSwap => say!(self, "has no test for that", "没有判断互换"),
            Flaw::OneSidedSwap(_) => say!(
                self,
                "sees just one of them step onto the other's old cell",
                "只看到一个人走上了对方原来的格子"
            ),
            Flaw::TestsEarly(_) => say!(
                self,
                "tests the cells that the two only aim at",
                "用两人想去、而不是真正到达的格子判断相遇"
            ),
            Flaw::OffByOne { by: 1.., .. } => say!(self, "counts one step too many", "多算了一步"),
            Flaw::OffByOne { .. } => say!(self, "counts one step too few", "少算了一步"),
            Flaw::Marks(Marking::Either(who)) => {
                let is_paris =
                    who != Who::Helen && made.is_some_and(|it| it.to().paris == state.paris);
                let (name, cell) =
                    if is_paris { ("Paris", state.paris) } else { ("Helen", state.helen) };
                say!(
                    self,
                    "has seen {name} on {cell} in state {number}",
                    "记得 {name} 在状态 {number} 时到过 {cell}"
                )
            }
            Flaw::Marks(Marking::Each) => say!(
                self,
                "has seen each of them on that cell at some time",
                "记得两人各自到过那两格"
            ),
            Flaw::Marks(Marking::Weighted(_)) => {
                let state = short(state);
                say!(
                    self,
                    "gives it the key of state {number}, {state}",
                    "算出了和状态 {number}（{state}）相同的判重编号"
                )
            }
            Flaw::DepthFirst(_) => {
                say!(self, "leaves the older states waiting", "丢下先找到的状态不管")
            }
            Flaw::ShortQueue(room) => {
                let room = thousands(room as u64);
                say!(
                    self,
                    "has an array with room to queue only {room} states",
                    "只给队列留了入队 {room} 次的空间"
                )
            }
            Flaw::NoSeen => say!(self, "keeps no seen set", "没有判重"),
            Flaw::MarksOnPop => say!(self, "has not marked it yet", "还没有标记它"),
            Flaw::SeenList => {
                let seen = thousands(mistaken.seen.len() as u64);
                say!(
                    self,
                    "goes through a list of {seen} states to tell, as at every step",
                    "每走一步都要在列表里逐个查找，这时已有 {seen} 个状态"
                )
            }
            Flaw::Limit(u32::MAX) => say!(self, "has no limit", "没有步数上限"),
            Flaw::Limit(limit) => {
                say!(self, "has its limit at {limit} steps", "把上限定在了 {limit} 步")
            }
            Flaw::Words(_) => say!(self, "prints the wrong word for it", "输出的不是规定的那个词"),
            Flaw::Counter(_) if right.act.deed == Deed::StopsAtLimit => say!(
                self,
                "has only a byte for its steps and no cut-off that works",
                "只用一个字节存步数，上限的判断没有起作用"
            ),
            Flaw::Counter(_) => say!(
                self,
                "counts its steps in a byte that wraps around",
                "用一个字节存步数，存不下就绕回去"
            ),
        }
    }

    pub fn how_both_end(self, Lesson { right, mistaken, flaw, .. }: &Lesson) -> String {
        let (rightly, wrongly) = (self.reply_and_route(right), self.reply_and_route(mistaken));
        let hopeless = thousands(Work::HOPELESS);
        let end = match (&mistaken.reply, flaw) {
            (None, _) => say!(
                self,
                "The mistaken search goes on off the map, or very deep, and there its answer cannot be foreseen.",
                "错误的搜索接下来会走出地图，或者搜得极深，它的输出无法预测。",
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
            _ if mistaken.last.deed == Deed::RunsDry => say!(
                self,
                "The mistaken search empties its queue, and says {wrongly}.",
                "错误的搜索把队列搜空了，输出 {wrongly}。"
            ),
            _ => say!(self, "The mistaken search says {wrongly}.", "错误的搜索输出 {wrongly}。"),
        };
        self.sentences([self.right_answer_is(&rightly), end])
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

    pub fn does_not_show(self, mistake: Mistake, answer: &str) -> String {
        let command = lesson_command(mistake);
        say!(
            self,
            "This dungeon does not show {mistake}: the usual search with that mistake says {answer} too, in time, and in whatever order it tries the directions. `{command}` shows one that does.",
            "这个地牢测不出 {mistake}：有这个错误的常见写法，不论按什么顺序尝试四个方向，也都能及时输出 {answer}。不给文件，直接运行 `{command}`，可以看到一个测得出的地牢。",
        )
    }
}

pub fn lesson_command(mistake: Mistake) -> String {
    let edition = match step_limit() {
        MAX_STEPS => String::new(),
        UNLIMITED => " --max-steps none".to_owned(),
        limit => format!(" --max-steps {limit}"),
    };
    format!("dungeon explain --mistake {mistake}{edition}")
}

/// "P(3,2) H(2,3)".
pub fn short(State { paris, helen }: State) -> String {
    format!("P{paris} H{helen}")
}
