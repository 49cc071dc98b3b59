//! What each flaw makes a search do, as a clause of a lesson's sentence.

use dungeon_escape::State;
use itertools::Itertools;

use super::{short, thousands};
use crate::lesson::{Branch, Lesson};
use crate::mistakes::{Flaw, Marking, Who};
use crate::text::locale::Locale;
use crate::trace::{Action, Numbered};

impl Locale {
    /// A clause that is true wherever a search with this flaw differs from the right one.
    pub(super) fn how_it_errs(
        self,
        Lesson { flaw, right, mistaken, earlier, .. }: &Lesson,
    ) -> String {
        let Numbered { number, state } =
            earlier.unwrap_or(Numbered { number: mistaken.from, state: mistaken.act.from });
        let made = mistaken.act.step().map(|(made, _)| made);
        // Whatever has misled the search, Paris is shown on the step that he really takes.
        let misled = |slip: &str| {
            let pull = |branch: &Branch| {
                branch.act.step().map_or("", |(made, _)| self.direction(made.pull))
            };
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
                "lets lava stop Helen as rock would",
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
                    who != Who::Helen && made.is_some_and(|step| step.to().paris == state.paris);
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
            Flaw::Marks(Marking::Weighted(weights)) => {
                let [here, there] = [made.map_or(state, |made| made.to()), state]
                    .map(|state| key_sum(weights, state));
                let state = short(state);
                say!(
                    self,
                    "gives it the key {here} (counting rows and columns from 0), which state {number}, {state}, has too: {there}",
                    "算出判重编号 {here}（行列从 0 数起），和状态 {number}（{state}）的 {there} 相同"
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
                    "has to scan a list of {seen} states to find that out, as it does at every \
                 step",
                    "每走一步都要在列表里逐个查找，这时已有 {seen} 个状态"
                )
            }
            Flaw::Limit(u32::MAX) => say!(self, "has no limit", "没有步数上限"),
            Flaw::Limit(limit) => {
                say!(self, "has its limit at {limit} steps", "把上限定在了 {limit} 步")
            }
            Flaw::Words(_) => say!(self, "prints the wrong word for it", "输出的不是规定的那个词"),
            Flaw::Counter(_) if right.act.action == Action::StopsAtLimit => say!(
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
}

/// "1000×2 + 100×1 + 10×3 + 11 = 2141".
fn key_sum(weights: [usize; 4], State { paris, helen }: State) -> String {
    let terms = weights
        .into_iter()
        .zip([paris.row, paris.col, helen.row, helen.col])
        .filter(|&(weight, _)| weight > 0);
    let term = |(weight, number)| {
        if weight == 1 { format!("{number}") } else { format!("{weight}×{number}") }
    };
    let key: usize = terms.clone().map(|(weight, number)| weight * number).sum();
    format!("{} = {key}", terms.map(term).join(" + "))
}
