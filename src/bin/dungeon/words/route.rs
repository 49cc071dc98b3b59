//! Steps, routes, and why there is none.

use dungeon_escape::{Direction, Forbidden, Magnet, Meeting, Route, State};
use itertools::Itertools;

use super::thousands;
use crate::explain::replay::{Ending, Replay};
use crate::explain::{Conclusion, Explanation};
use crate::generate::sketch::gap;
use crate::judge::IMPOSSIBLE;
use crate::text::locale::Locale;

/// The letters of a longer route are left to its table.
const LONGEST_SPELLED_OUT: u32 = 40;

impl Locale {
    pub fn headline(self, Explanation { conclusion, replay }: &Explanation) -> String {
        let (taken, next) = (replay.moves.len(), replay.moves.len() + 1);
        let steps = self.steps(taken);
        match conclusion {
            Conclusion::Shortest(route) => self.steps_and_letters(route),
            Conclusion::TooLong { .. } => {
                say!(self, "{IMPOSSIBLE}: the route is too long", "{IMPOSSIBLE}：路线太长")
            }
            Conclusion::KeptApart { .. } => {
                say!(
                    self,
                    "{IMPOSSIBLE}: every safe step keeps them apart",
                    "{IMPOSSIBLE}：怎么走都碰不到一起"
                )
            }
            Conclusion::Disconnected => say!(
                self,
                "{IMPOSSIBLE}: no floor connects them",
                "{IMPOSSIBLE}：两人所在的区域不连通"
            ),
            Conclusion::Breaks(direction, rule) => {
                let (direction, rule) = (self.direction(*direction), self.rule(*rule));
                say!(
                    self,
                    "Step {next} ({direction}) is forbidden: {rule}",
                    "第 {next} 步（向{direction}）不能走：{rule}"
                )
            }
            Conclusion::GoesOnAfterMeeting => say!(
                self,
                "Step {next} is one too many: they have met at step {taken}",
                "第 {next} 步是多余的：两人在第 {taken} 步已经相遇",
            ),
            Conclusion::Meets { shorter: None, .. } => {
                say!(self, "A meeting in {steps}: a shortest route", "{steps}相遇：是最短路")
            }
            Conclusion::Meets { .. } => {
                say!(self, "A meeting in {steps}: not a shortest route", "{steps}相遇：不是最短路")
            }
            Conclusion::StopsShort { .. } => {
                say!(self, "No meeting after {steps}", "走完 {steps}还没有相遇")
            }
        }
    }

    pub fn detail(self, Explanation { conclusion, replay }: &Explanation) -> String {
        let ending = self.how_it_ends(replay);
        let yours = replay.directions.iter().join("");
        let yours = (yours.len() <= LONGEST_SPELLED_OUT as usize)
            .then(|| say!(self, "Your moves: {yours}.", "你的走法：{yours}。"));
        self.sentences(match conclusion {
            Conclusion::Shortest(_) => vec![ending],
            Conclusion::Breaks(..) | Conclusion::GoesOnAfterMeeting => {
                yours.into_iter().chain([ending]).collect()
            }
            Conclusion::TooLong { .. } => vec![self.why_impossible(conclusion), ending],
            Conclusion::KeptApart { .. } => vec![self.why_impossible(conclusion)],
            Conclusion::Disconnected => vec![self.what_happens(replay, 0)],
            Conclusion::Meets { shorter, exceeded_limit } => {
                let shorter = shorter.iter().map(|route| self.steps_and_letters(route));
                let shorter = shorter.map(|length| {
                    say!(self, "A shortest takes {length}.", "最短路只要 {length}。")
                });
                let over = exceeded_limit.map(|limit| {
                    say!(
                        self,
                        "Your route is over the limit of {limit}.",
                        "你的路线超过了 {limit} 步的上限。"
                    )
                });
                [ending].into_iter().chain(shorter).chain(over).collect()
            }
            Conclusion::StopsShort { rest: Some(route) } => {
                let rest = self.steps_and_letters(route);
                vec![
                    ending,
                    say!(
                        self,
                        "From there a meeting takes another {rest}.",
                        "从这里到相遇还需要 {rest}。"
                    ),
                ]
            }
            Conclusion::StopsShort { rest: None } => {
                vec![ending, say!(self, "From there they cannot meet.", "从这里出发已经无法相遇。")]
            }
        })
    }

    /// It is empty for a conclusion that has a route.
    pub(super) fn why_impossible(self, conclusion: &Conclusion) -> String {
        match *conclusion {
            Conclusion::TooLong { steps, limit } => {
                let steps = self.steps(steps);
                say!(
                    self,
                    "They can meet, but only in {steps}, over the limit of {limit}.",
                    "两人能相遇，但至少要 {steps}，超过了 {limit} 步的上限。",
                )
            }
            Conclusion::KeptApart { states, closest: closest @ State { paris, helen } } => {
                let states = self.count(thousands(states), "state", "个状态");
                let cells = self.count(gap(closest), "cell", "格");
                say!(
                    self,
                    "Floor connects them, but they can reach only {states} (pairs of positions). \
                     The closest they come is {cells} apart, with Paris at {paris} and Helen at {helen}.",
                    "两人之间有地板相通，但能到达的只有 {states}（两人位置的组合）。\
                     最近时相距 {cells}：Paris 在 {paris}，Helen 在 {helen}。",
                )
            }
            Conclusion::Disconnected => {
                say!(self, "No floor connects them.", "两人所在的区域不连通。")
            }
            _ => String::new(),
        }
    }

    /// Describes one frame of the replay.
    pub fn what_happens(self, replay: &Replay, step: usize) -> String {
        let Some(index) = step.checked_sub(1) else {
            let State { paris, helen } = replay.dungeon.start();
            return say!(
                self,
                "Paris starts at {paris}, and Helen at {helen}.",
                "开始时 Paris 在 {paris}，Helen 在 {helen}。"
            );
        };
        let Some(made) = replay.moves.get(index) else { return self.how_it_ends(replay) };
        let (State { paris, helen }, walk, pull) =
            (made.to(), self.direction(made.walk), self.direction(made.pull));
        let paris = say!(self, "Paris goes {walk} to {paris}.", "Paris 向{walk}走到 {paris}。");
        let helen = match made.rock_stops_helen() {
            true => say!(
                self,
                "The magnet pulls Helen {pull}, but rock stops her at {helen}.",
                "磁石把 Helen 向{pull}拉，但她被岩石挡住，留在 {helen}。",
            ),
            false => say!(
                self,
                "The magnet pulls Helen {pull} to {helen}.",
                "磁石把 Helen 向{pull}拉到 {helen}。"
            ),
        };
        let meeting = replay.meeting_at(step).map(|_| self.how_it_ends(replay));
        self.sentences([paris, helen].into_iter().chain(meeting))
    }

    pub fn magnet_meaning(self, magnet: Magnet) -> String {
        let pulls = self.list(Direction::ALL.map(|walk| magnet.pull(walk)));
        say!(
            self,
            "Magnet {magnet}: when Paris goes N, S, W, E, Helen is pulled {pulls}.",
            "磁石 {magnet}：Paris 向 N、S、W、E（上下左右）走时，Helen 依次被拉向 {pulls}。",
        )
    }

    fn how_it_ends(self, replay: &Replay) -> String {
        let State { paris, helen } = replay.end();
        match replay.ending {
            Ending::Met(Meeting::SameCell) => {
                say!(self, "They meet on one cell, {paris}.", "两人在同一格 {paris} 相遇。")
            }
            Ending::Met(Meeting::Exchange) => say!(
                self,
                "They meet by exchanging cells, {helen} and {paris}.",
                "两人在 {helen} 和 {paris} 之间互换位置，算作相遇。",
            ),
            Ending::Refused(tried, rule) => {
                let (walk, pull) = (self.direction(tried.walk), self.direction(tried.pull));
                let State { paris: ahead, helen: pulled } = tried.aimed();
                let wall = match rule {
                    Forbidden::ParisIntoRock => self.pick("rock", "岩石"),
                    _ => self.pick("lava", "熔岩"),
                };
                match rule {
                    Forbidden::HelenIntoLava => say!(
                        self,
                        "Paris cannot go {walk} from {paris}: the magnet would pull Helen {pull} from {helen}, into the {wall} at {pulled}.",
                        "Paris 不能从 {paris} 向{walk}走：磁石会把 Helen 从 {helen} 向{pull}拉进 {pulled} 的{wall}。",
                    ),
                    _ => say!(
                        self,
                        "Paris cannot go {walk} from {paris}: {ahead} is {wall}. Helen stays at {helen}.",
                        "Paris 不能从 {paris} 向{walk}走：{ahead} 是{wall}。Helen 仍在 {helen}。",
                    ),
                }
            }
            Ending::Apart => {
                say!(
                    self,
                    "Paris is then at {paris}, and Helen at {helen}.",
                    "此时 Paris 在 {paris}，Helen 在 {helen}。"
                )
            }
        }
    }

    /// "5 steps: NNWWS".
    fn steps_and_letters(self, route: &Route) -> String {
        let steps = self.steps(route.steps());
        if route.steps() <= LONGEST_SPELLED_OUT {
            say!(self, "{steps}: {route}", "{steps}：{route}")
        } else {
            steps
        }
    }

    pub(super) fn direction(self, direction: Direction) -> &'static str {
        self.pick(["north", "south", "west", "east"], ["北", "南", "西", "东"])[direction as usize]
    }

    pub(super) fn rule(self, rule: Forbidden) -> String {
        let chinese = match rule {
            Forbidden::ParisIntoRock => "Paris 会撞上岩石",
            Forbidden::ParisIntoLava => "Paris 会走进熔岩",
            Forbidden::HelenIntoLava => "Helen 会被拉进熔岩",
        };
        say!(self, "{rule}", "{chinese}")
    }
}
