//! What each change of a patch does.

use crate::edits::Purpose::*;
use crate::judge::IMPOSSIBLE;
use crate::repair::Change;
use crate::text::locale::Locale;
use crate::text::printable::printable;

impl Locale {
    pub fn change(self, change: &Change) -> String {
        let (old, new) = (printable(change.old.trim()), printable(change.new.trim()));
        match &change.purpose {
            Replace if change.is_an_exchange => {
                say!(self, "Exchange `{old}` and `{new}`.", "把 `{old}` 和 `{new}` 对调。")
            }
            Replace => {
                say!(self, "Write `{new}` in place of `{old}`.", "把 `{old}` 改成 `{new}`。")
            }
            MeetingFirst => say!(
                self,
                "Test for a meeting after the move, and before the seen set can drop the step.",
                "要在移动之后、判重之前判断相遇。"
            ),
            MeetingPassesSeen => say!(
                self,
                "Let a meeting through, even if it leads to a state that was seen.",
                "即使走到的状态已经访问过，相遇也要算数。"
            ),
            Limit => say!(
                self,
                "Give up exactly when the route would be longer than the step limit.",
                "恰好在步数超过上限时放弃。"
            ),
            Word => say!(
                self,
                "Print exactly {IMPOSSIBLE} when there is no answer.",
                "无解时一字不差地输出 {IMPOSSIBLE}。"
            ),
            NoAnswer => say!(
                self,
                "Print {IMPOSSIBLE} whenever no route is found within the step limit.",
                "只要在步数上限内找不到路线，就输出 {IMPOSSIBLE}。"
            ),
            OnlyTheAnswer => {
                say!(self, "Print the answer and nothing else.", "只输出答案，不输出别的内容。")
            }
            NoCount => say!(
                self,
                "Do not read a number of dungeons, since the input has none.",
                "不要读地牢的个数：输入里没有这个数。"
            ),
            NoFiles => say!(self, "Use standard input and output.", "改用标准输入和标准输出。"),
            SkipLineBreaks => {
                say!(self, "Read in a way that skips line breaks.", "改用会跳过换行符的读法。")
            }
            StopAtTheEnd => say!(self, "Stop when the input ends.", "输入结束时就停止。"),
            ReturnValue => say!(
                self,
                "Return what the function is declared to return, and 0 from `main`.",
                "函数的返回值要和声明一致，`main` 要返回 0。"
            ),
            Enlarge => say!(
                self,
                "`{old}` is too small: write `{new}`.",
                "`{old}` 太小了，请改成 `{new}`。"
            ),
            Lint(lint, subject) => self.lint(lint, subject),
            Meeting => say!(
                self,
                "The two meet if they share a cell, or if each has stepped into the other's old cell.",
                "两人走到同一格，或者各自走到对方原来的格子，才算相遇。"
            ),
            Together => say!(
                self,
                "An exchange of cells is a meeting too, but the new state does not show it. So put the two on one cell, where your test finds them.",
                "两人互换位置也算相遇，但光看新状态看不出来。所以这时把两人放到同一格，你原有的判断就能发现。"
            ),
            Clear => {
                say!(self, "Clear what the last dungeon left behind.", "清空上一个地牢留下的内容。")
            }
            MarkOnPush => {
                say!(self, "Mark a state as soon as it enters the queue.", "状态一入队就做标记。")
            }
            SeenSet => say!(
                self,
                "Remember the states that were reached, so that none is searched twice.",
                "记下到过的状态，避免重复搜索。"
            ),
            Terrain => say!(
                self,
                "Rock and lava stop Paris. Lava forbids Helen's step, and rock only holds her. Every other cell is floor.",
                "岩石和熔岩 Paris 都不能走；Helen 碰到熔岩这一步作废，碰到岩石只是留在原地；其余的格子都能走。"
            ),
            StartsAreFloor => say!(
                self,
                "Make floor of the cells where the two start.",
                "两人出发的格子也是地板，要把它们记成地板。"
            ),
            Move => say!(
                self,
                "Move this statement, so that it runs at the right moment.",
                "移动这条语句，让它在正确的时机执行。"
            ),
            NoElse => say!(
                self,
                "Make this test in every case, and not only when the one before it fails.",
                "这个判断每次都要做，而不是只在上一个条件不成立时才做。"
            ),
            Else => say!(
                self,
                "Add `else`, so that only one of these branches runs.",
                "加上 `else`，让这几个分支只执行一个。"
            ),
            BothLoops => say!(
                self,
                "End the outer loop once there is an answer, or a later meeting overwrites it.",
                "得到答案后外层循环也要结束，否则后面的相遇会把答案覆盖掉。"
            ),
            BestAnswer => say!(
                self,
                "Keep the shorter route when there is a second meeting.",
                "再次相遇时，要保留步数较少的那个答案。"
            ),
            Brackets => say!(
                self,
                "Add brackets, so that the operators apply in the order that is meant.",
                "加上括号，让运算按想要的顺序进行。"
            ),
            SameState => say!(
                self,
                "Let the seen set tell states apart by all four coordinates, and by nothing else.",
                "让判重只看四个坐标，而且四个都要看。"
            ),
            Queue => say!(
                self,
                "Take the state that has waited longest, so that short routes are tried first.",
                "先取出最早入队的状态，这样才会先试短的路线。"
            ),
            Remove => say!(
                self,
                "Remove this: the program is right without it.",
                "删掉这部分：没有它程序才是对的。"
            ),
            MoveIn => say!(
                self,
                "Move this statement inside, so that it runs for each pass of the loop, or only in that branch.",
                "把这条语句移到里面，让它每轮循环都执行，或者只在那个分支里执行。"
            ),
            MoveOut => say!(
                self,
                "Move this statement out of its loop or branch, so that it runs exactly once.",
                "把这条语句移到循环或分支的外面，让它恰好执行一次。"
            ),
            Sibling => say!(
                self,
                "Add what the blocks for the other directions have, and this one lacks.",
                "补上其他方向都有、唯独这里漏掉的部分。"
            ),
            Reset => say!(
                self,
                "Reset the flag for each pass of the loop, or it keeps its value from the pass before.",
                "每轮循环都要重置这个标记，否则它会留着上一轮的值。"
            ),
            ShorterWay => say!(
                self,
                "Enter a state again when a shorter way to it is found.",
                "找到更短的走法时，已经访问过的状态也要再进去一次。"
            ),
            Stop => say!(
                self,
                "End the program once it has printed the answer.",
                "输出答案之后就结束程序。"
            ),
            BothPeople => say!(
                self,
                "Remember where both of them stand, and not only one.",
                "判重要同时记下两个人的位置，不能只记一个人的。"
            ),
            InvertMagnet => say!(
                self,
                "Look up Helen's direction by Paris's, and not the other way round.",
                "要用 Paris 的方向去查 Helen 的方向，不能反过来。"
            ),
            Forbid => say!(
                self,
                "Refuse the whole step if it leads into lava, or if Paris cannot move.",
                "只要有人会走进熔岩，或者 Paris 走不动，这一步就不能走。"
            ),
            Rock => say!(
                self,
                "Leave Helen where she is when she is pulled into rock.",
                "Helen 撞到岩石时留在原地。"
            ),
            DirectionOrder => say!(
                self,
                "List the directions in the order of the magnet's letters: north, south, west, east.",
                "方向要按磁石字母的顺序排列：北、南、西、东。"
            ),
        }
    }
}
