//! Where a program's own search goes wrong.

use dungeon_escape::{Cell, Direction, Meeting, State};
use itertools::Itertools;

use crate::text::locale::Locale;
use crate::watch::{Circumstance, Divergence, Fault, Pattern};

/// The title of one map in the picture of a wrong step.
#[derive(Clone, Copy)]
pub enum Panel {
    Before,
    Right,
    Forbidden,
    Yours,
    Waiting,
    Taken,
}

impl Locale {
    pub fn panel(self, panel: Panel) -> String {
        match panel {
            Panel::Before => say!(self, "Before", "走之前"),
            Panel::Right => say!(self, "By the rules", "按规则"),
            Panel::Forbidden => say!(self, "Forbidden", "不能走"),
            Panel::Yours => say!(self, "Your program", "你的程序"),
            Panel::Waiting => say!(self, "Still waiting", "还在等待"),
            Panel::Taken => say!(self, "Expanded", "被扩展"),
        }
    }

    /// Introduces a divergence that is not in the dungeon which the report has just shown.
    pub fn on_another_dungeon(self, divergence: &Divergence) -> String {
        let magnet = divergence.dungeon.magnet();
        say!(
            self,
            "The cause is easier to see on the map below, with the magnet {magnet}.",
            "换成下面这张地图（磁石是 {magnet}）更容易看出原因。"
        )
    }

    pub fn divergence(self, divergence: &Divergence) -> String {
        let later = divergence.follows_another.then(|| {
            say!(
                self,
                "This happens only after another dungeon, so something is left over from that one.",
                "只有前面还有别的地牢时才会这样，可见上一个地牢留下的东西没有清掉。"
            )
        });
        let pattern = divergence.pattern.map(|pattern| self.pattern(pattern));
        self.sentences([self.fault(divergence)].into_iter().chain(later).chain(pattern))
    }

    fn fault(self, divergence: &Divergence) -> String {
        let (from, step) = (self.state(divergence.from), self.step_tried(divergence));
        match divergence.fault {
            Fault::StartMisread(actual) => {
                let actual = self.state(actual);
                say!(
                    self,
                    "Your search starts from {actual}. The map has {from}.",
                    "你的搜索从 {actual} 出发，而地图上的起点是 {from}。"
                )
            }
            Fault::MagnetMisread { as_if, actual } => {
                let (magnet, result) =
                    (divergence.dungeon.magnet(), self.wrong_result(divergence, actual));
                say!(
                    self,
                    "Your search moves Helen as if the magnet were {as_if}, but it is {magnet}. {step} {result}",
                    "磁石是 {magnet}，你的搜索却像是按 {as_if} 在移动 Helen。{step}{result}"
                )
            }
            Fault::MapMisread { at, as_if, actual } => {
                let (found, real) =
                    (self.terrain(as_if), self.terrain(divergence.dungeon.cell(at)));
                let result = actual
                    .map_or_else(|| self.dropped(), |actual| self.wrong_result(divergence, actual));
                say!(
                    self,
                    "Your program's map has {found} at {at}, where the dungeon has {real}. {step} {result}",
                    "{at} 本来是{real}，在你的程序的地图里却是{found}。{step}{result}"
                )
            }
            Fault::WrongPlace(actual) | Fault::ForbiddenKept(_, actual) => {
                let result = self.wrong_result(divergence, actual);
                say!(
                    self,
                    "Your search takes a wrong step. {step} {result}",
                    "你的搜索走错了一步。{step}{result}"
                )
            }
            Fault::Dropped => {
                let result = self.dropped();
                say!(
                    self,
                    "Your search leaves out a step. {step} {result}",
                    "你的搜索漏掉了一步。{step}{result}"
                )
            }
            Fault::ExpandedTwice => say!(
                self,
                "Your search expands the same states again and again. The first to come back is {from}. Once is enough for each.",
                "你的搜索反复扩展相同的状态，最先重复的是 {from}。每个状态扩展一次就够了。"
            ),
            Fault::MissedMeeting(meeting) => {
                let how = self.way_to_meet(meeting);
                say!(
                    self,
                    "Your search misses a meeting. {step} They {how}, but your program searches on.",
                    "你的搜索错过了一次相遇。{step}两人{how}，你的程序却还在继续搜索。"
                )
            }
            Fault::FalseMeeting => {
                let result = self.no_meeting(divergence);
                say!(
                    self,
                    "Your search claims a meeting where there is none. {step} {result}",
                    "两人并没有相遇，你的搜索却当成了相遇。{step}{result}"
                )
            }
            Fault::WrongCount { steps, printed } => {
                let steps = self.steps(steps);
                say!(
                    self,
                    "Your search reaches a meeting in {steps}, by the route below, but prints {printed}. It is the count that is wrong.",
                    "你的搜索沿下面的路线走 {steps}就相遇了，输出的却是 {printed}，错在步数的计算。"
                )
            }
            Fault::OutOfOrder { waiting, steps } => {
                let (far, near, waiting) =
                    (self.steps(divergence.route.len()), self.steps(steps), self.state(waiting));
                say!(
                    self,
                    "Your search takes states in the wrong order. It expands {from}, reached in {far}, while {waiting}, reached in {near}, is still waiting. So the first meeting that it finds need not be the nearest.",
                    "你的搜索取出状态的顺序不对：走了 {near}的 {waiting} 还在等待，它就先扩展了走了 {far}的 {from}。这样最先找到的相遇不一定是最近的。"
                )
            }
            Fault::StopsEarly => say!(
                self,
                "Your search ends too early. It has kept {from}, which is on a shortest route, but stops before it expands that state.",
                "你的搜索结束得太早：{from} 在最短路上，已经被记下，却还没有扩展，搜索就停了。"
            ),
        }
    }

    fn state(self, State { paris, helen }: State) -> String {
        say!(self, "Paris {paris}, Helen {helen}", "Paris {paris}、Helen {helen}")
    }

    fn step_tried(self, divergence: &Divergence) -> String {
        let from = self.state(divergence.from);
        let Some(walk) = divergence.walk else {
            return say!(self, "Its route leads to {from}.", "它的路线走到了 {from}。");
        };
        let (pull, walk) =
            (self.direction(divergence.dungeon.magnet().pull(walk)), self.direction(walk));
        say!(
            self,
            "From {from}, Paris goes {walk} and Helen is pulled {pull}.",
            "从 {from} 出发，Paris 向{walk}走，Helen 被拉向{pull}。"
        )
    }

    fn wrong_result(self, divergence: &Divergence, actual: State) -> String {
        let (from, kept) = (divergence.from, self.state(actual));
        match divergence.by_the_rules() {
            Some(Ok(right)) => {
                let (State { paris, helen }, State { paris: him, helen: her }) = (right.to, actual);
                match (paris == him, helen == her) {
                    (true, _) if helen == from.helen => say!(
                        self,
                        "Rock should stop her at {helen}. Your program puts her at {her}.",
                        "她应该被岩石挡在 {helen}，你的程序却把她放到了 {her}。"
                    ),
                    (true, _) => say!(
                        self,
                        "She should reach {helen}. Your program puts her at {her}.",
                        "她应该到 {helen}，你的程序却把她放在 {her}。"
                    ),
                    (_, true) => say!(
                        self,
                        "He should reach {paris}. Your program puts him at {him}.",
                        "他应该到 {paris}，你的程序却把他放在 {him}。"
                    ),
                    _ => {
                        let right = self.state(right.to);
                        say!(
                            self,
                            "That should give {right}. Your program has {kept}.",
                            "结果应该是 {right}，你的程序得到的却是 {kept}。"
                        )
                    }
                }
            }
            Some(Err(rule)) => {
                let rule = self.rule(rule);
                say!(
                    self,
                    "That is forbidden: {rule}. Your program goes on with {kept}.",
                    "这一步不能走：{rule}。你的程序却记下了 {kept}。"
                )
            }
            None => String::new(),
        }
    }

    fn dropped(self) -> String {
        say!(
            self,
            "That is allowed, and is part of a shortest route, but your program does not go on from there.",
            "这一步可以走，而且在最短路上，你的程序却没有接着往下搜。"
        )
    }

    fn no_meeting(self, divergence: &Divergence) -> String {
        match divergence.by_the_rules() {
            Some(Ok(right)) => {
                let to = self.state(right.to);
                say!(
                    self,
                    "That gives {to}: they neither share a cell nor have exchanged cells.",
                    "结果是 {to}：两人既不在同一格，也没有互换位置。"
                )
            }
            Some(Err(rule)) => {
                let rule = self.rule(rule);
                say!(self, "That step is forbidden: {rule}.", "可是这一步不能走：{rule}。")
            }
            None => say!(
                self,
                "No step from there brings them together.",
                "从那里无论怎么走一步，两人都不会相遇。"
            ),
        }
    }

    fn way_to_meet(self, meeting: Meeting) -> &'static str {
        match meeting {
            Meeting::SameCell => self.pick("reach the same cell", "走到了同一格"),
            Meeting::Exchange => self.pick("exchange cells", "互换了位置"),
        }
    }

    fn terrain(self, cell: Cell) -> &'static str {
        match cell {
            Cell::Floor => self.pick("floor", "通路"),
            Cell::Rock => self.pick("rock", "岩石"),
            Cell::Lava => self.pick("lava", "熔岩"),
        }
    }

    fn pattern(self, Pattern { circumstance, is_the_only_one }: Pattern) -> String {
        let ways = |ways: [Direction; 2]| {
            ways.into_iter().dedup().map(|way| self.direction(way)).join(self.pick(" or ", "或"))
        };
        let always = match circumstance {
            Circumstance::Walk(walks) => {
                let what = ways(walks);
                say!(self, "Paris goes {what}", "Paris 都是向{what}走")
            }
            Circumstance::Pull(pulls) => {
                let what = ways(pulls);
                say!(self, "Helen is pulled {what}", "Helen 都是被拉向{what}")
            }
            Circumstance::ParisFaces(cell) => {
                let what = self.terrain(cell);
                say!(self, "Paris has {what} in front of him", "Paris 的前方都是{what}")
            }
            Circumstance::HelenFaces(cell) => {
                let what = self.terrain(cell);
                say!(self, "Helen is pulled towards {what}", "Helen 都是被拉向{what}")
            }
            Circumstance::StartCell => say!(
                self,
                "someone steps onto a cell that is marked P or H",
                "都有人走向标着 P 或 H 的格子"
            ),
            Circumstance::Oblong => say!(self, "the map is not square", "地图都不是正方形"),
            Circumstance::Meeting(meeting) => {
                let what = self.way_to_meet(meeting);
                say!(self, "they {what}", "两人都是{what}")
            }
            Circumstance::SeenState => say!(
                self,
                "the step leads to a state that was seen before",
                "走到的状态都是以前见过的"
            ),
        };
        let others = is_the_only_one.then(|| {
            say!(self, "All other steps that we watched are right.", "我们看到的其他各步都是对的。")
        });
        let pattern =
            say!(self, "Every time this happens, {always}.", "每次这样出错时，{always}。");
        self.sentences([pattern].into_iter().chain(others))
    }
}
