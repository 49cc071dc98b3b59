//! The few words beside each part of a lesson's pictures.

use dungeon_escape::Meeting;

use crate::judge::Reply;
use crate::lesson::Branch;
use crate::text::locale::Locale;
use crate::trace::{Action, Fate, Numbered, Remark};

#[derive(Clone, Copy)]
pub enum Caption<'a> {
    RightSearch,
    MistakenSearch,
    SameSoFar,
    Level(u32),
    State(usize),
    Queue(&'a [usize]),
    Seen(&'a [usize]),
    LeftOut(usize),
    Fate(Fate),
    DeadEnd,
    Remark(Remark),
    FoundFirst,
    TakenFor(usize),
    /// From which state a branch acts, and in which direction.
    Choice(&'a Branch),
    Action(&'a Branch),
    End(&'a Branch),
    Waiting,
    Done,
    Tree,
    Frame {
        step: &'a str,
        steps: usize,
    },
}

impl Locale {
    pub fn caption(self, caption: Caption) -> String {
        match caption {
            Caption::RightSearch => say!(self, "The right search", "正确的搜索"),
            Caption::MistakenSearch => say!(self, "The mistaken search", "错误的搜索"),
            Caption::SameSoFar => say!(self, "the same steps so far", "到这里每一步都相同"),
            Caption::Level(level) => say!(self, "Level {level}", "第 {level} 层"),
            Caption::State(number) => say!(self, "state {number}", "状态 {number}"),
            Caption::Queue(numbers) => {
                let numbers = self.runs(numbers);
                say!(self, "queue: {numbers}", "队列：{numbers}")
            }
            Caption::Seen(numbers) => {
                let numbers = self.runs(numbers);
                say!(self, "seen: {numbers}", "已访问：{numbers}")
            }
            Caption::LeftOut(count) => say!(self, "and {count} more", "另有 {count} 个"),
            Caption::Fate(Fate::Forbidden) => say!(self, "forbidden", "不能走"),
            Caption::Fate(Fate::Meets(Meeting::SameCell)) => {
                say!(self, "meeting on one cell", "同格相遇")
            }
            Caption::Fate(Fate::Meets(Meeting::Exchange)) => {
                say!(self, "meeting by exchange", "互换位置，相遇")
            }
            Caption::Fate(Fate::Seen) => say!(self, "seen: dropped", "已访问，跳过"),
            Caption::Fate(Fate::Queued) => say!(self, "queued", "入队"),
            Caption::Fate(Fate::Overflows) => say!(self, "no room in the queue", "队列放不下"),
            Caption::DeadEnd => say!(self, "no step is allowed", "无路可走"),
            Caption::Remark(Remark::PartHere) => say!(self, "they part here", "在这里出现分歧"),
            Caption::Remark(Remark::RightGoesOn) => {
                say!(self, "right one here", "正确的搜索从这里继续")
            }
            Caption::Remark(Remark::MistakenGoesOn) => {
                say!(self, "mistaken one here", "错误的搜索从这里继续")
            }
            Caption::FoundFirst => {
                say!(self, "The exchange that is found first", "先被发现的那次互换")
            }
            Caption::TakenFor(number) => {
                say!(self, "State {number}, which the step is taken for", "被认错的状态 {number}")
            }
            Caption::Remark(Remark::GoesWrong) => say!(self, "it goes wrong here", "在这里出错"),
            Caption::Remark(Remark::Overtaken) => {
                say!(self, "this should go first", "应该先扩展它")
            }
            Caption::Remark(Remark::EarlierVisit(_)) => {
                say!(self, "the earlier visit", "先前的那次访问")
            }
            Caption::Choice(&Branch { act, from, .. }) => match act.step() {
                Some((made, _)) => {
                    let walk = self.direction(made.walk);
                    say!(self, "{walk} from state {from}", "从状态 {from} 向{walk}")
                }
                None => self.caption(Caption::State(from)),
            },
            Caption::Action(branch) => match (branch.act.action, branch.to) {
                (Action::Tries(_, Fate::Queued), Some(Numbered { number, .. })) => {
                    say!(self, "queued as state {number}", "状态 {number} 入队")
                }
                (Action::Tries(_, fate), _) => self.caption(Caption::Fate(fate)),
                (Action::StopsAtLimit, _) => say!(self, "stops at its limit", "到达上限，停止"),
                (Action::RunsDry, _) => say!(self, "the queue is empty", "队列已空"),
            },
            Caption::End(branch) => match &branch.reply {
                Some(Reply::Says(said)) => say!(self, "says {said}", "最终输出 {said}"),
                Some(Reply::Fails) => say!(self, "gives no answer", "得不到答案"),
                None => say!(self, "may say anything", "输出无法预测"),
            },
            Caption::Waiting => say!(self, "still waiting", "还在等待"),
            Caption::Done => say!(self, "expanded", "已经扩展"),
            Caption::Tree => say!(self, "The states, level by level", "逐层找到的状态"),
            Caption::Frame { step, steps } => say!(self, "{step} of {steps}", "{step} / {steps}"),
        }
    }

    /// Writes numbers as ranges, such as "1-4, 4, 6". Any queue or seen set in a lesson needs only
    /// a few.
    fn runs(self, numbers: &[usize]) -> String {
        let run = |run: &[usize]| match run {
            [first, _, .., last] => format!("{first}-{last}"),
            few => self.list(few),
        };
        match numbers {
            [] => say!(self, "empty", "空"),
            _ => self.list(numbers.chunk_by(|one, next| one + 1 == *next).map(run)),
        }
    }
}
