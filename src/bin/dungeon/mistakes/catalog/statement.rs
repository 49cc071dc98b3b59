//! Mistakes that come from misreading the statement.

use dungeon_escape::{Direction, Magnet};

use super::{Record, Slot, Template, Tried};
use crate::mistakes::Mechanism;
use crate::mistakes::flaw::{Flaw, Marking, StartCells, Who};

pub const RECORDS: &[Record] = &[
    Record {
        id: "seen-per-person",
        what: Template {
            en: "The seen set tells states apart by one person's cell, or by each person's \
                 separately, and not by the pair of cells.",
            zh: "判重实际上只区分了一个人的位置，或者两人各判各的，\
                 而不是把两人的位置合起来判。",
        },
        here: Template {
            en: "The route returns someone to a seen cell while the other stands somewhere \
                 new.",
            zh: "这里的路线让一个人回到走过的格子，而另一个人已经到了新位置。",
        },
        fix: Template {
            en: "Marking one pair of cells must mark no other pair. Either the key lacks a \
                 coordinate, or different keys lead to one entry, as in Python's `[[False] * n] \
                 * n`, whose rows are all one list.",
            zh: "标记一对位置时，不能连别的位置也一起标上。要么是判重时漏了某个坐标，\
                 要么是不同的下标指向了同一处，例如 Python 的 `[[False] * n] * n`，\
                 它的每一行都是同一个列表。",
        },
        needs_safe_order: true,
        mechanism: Some(Mechanism::KnownCellTakenForSeen),
        tried: Tried::InCombination,
        slots: &[Slot::SeenSet],
        forms: |_| {
            [Who::ALL.map(Marking::Either).to_vec(), vec![Marking::Each]]
                .concat()
                .into_iter()
                .map(Flaw::Marks)
                .collect()
        },
        witnesses: &["5 5 ##### #.P## #.### #H!## ##### SEWN"],
        ..Record::PLAIN
    },
    Record {
        id: "one-sided-swap",
        what: Template {
            en: "It counts as a meeting when just one of them steps onto the other's old \
                 cell.",
            zh: "只要一个人走到对方原来的格子，就被算作了相遇。",
        },
        here: Template {
            en: "Here one only steps onto the cell that the other has left, which is not a \
                 meeting.",
            zh: "这里一个人只是紧跟在另一个人身后，不算相遇。",
        },
        fix: Template {
            en: "An exchange needs both: Paris onto Helen's old cell and Helen onto Paris's.",
            zh: "互换位置要两个条件同时成立：Paris 走到 Helen 原来的格子，\
                 Helen 也走到 Paris 原来的格子。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::WhatIsAnExchange],
        forms: |_| Who::ALL.map(Flaw::OneSidedSwap).to_vec(),
        witnesses: &["4 4 #### #HP# #..# #### NESW"],
        ..Record::PLAIN
    },
    Record {
        id: "rock-cancels-step",
        what: Template {
            en: "A step is forbidden when Helen is pulled into rock.",
            zh: "Helen 撞上岩石时，整步都被当成了不能走。",
        },
        here: Template {
            en: "The route needs a step in which rock stops Helen.",
            zh: "这里的路线需要让岩石挡住 Helen 一次。",
        },
        fix: Template {
            en: "Leave Helen where she is, and still move Paris.",
            zh: "让 Helen 留在原地，Paris 照常移动。",
        },
        tried: Tried::InCombination,
        forms: |_| vec![Flaw::RockCancelsStep],
        witnesses: &["4 4 #### #HP# #### #### ESNW"],
        ..Record::PLAIN
    },
    Record {
        id: "lava-as-rock",
        what: Template {
            en: "When Helen is pulled toward lava she stays where she is, as if it were rock.",
            zh: "Helen 遇到熔岩时留在了原地，把熔岩当成了岩石。",
        },
        here: Template {
            en: "That allows a step here which would pull her into lava.",
            zh: "于是这里走了一步本会把她拉进熔岩的路。",
        },
        fix: Template {
            en: "Forbid the whole step when Helen's target is lava.",
            zh: "Helen 的下一格是熔岩时，这一步整个都不能走。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::Lava],
        forms: |_| vec![Flaw::LavaAsRock],
        witnesses: &["4 4 #### #.P# #!H# #### EWSN"],
        ..Record::PLAIN
    },
    Record {
        id: "lava-ignored",
        what: Template {
            en: "Paris or Helen is allowed to walk on lava.",
            zh: "允许 Paris 或 Helen 走上熔岩。",
        },
        here: Template {
            en: "That opens a way here which the rules forbid.",
            zh: "于是这里多出了一条规则不允许的路。",
        },
        fix: Template {
            en: "Forbid the step when either target is lava.",
            zh: "任何一人的下一格是熔岩，这一步都不能走。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::Lava],
        forms: |_| Who::ALL.map(Flaw::LavaIgnored).to_vec(),
        witnesses: &["5 5 ##### ##P.# ##!H# ##..# ##### NWSE"],
        ..Record::PLAIN
    },
    Record {
        id: "start-cells-blocked",
        what: Template {
            en: "The cells marked P and H are not treated as floor.",
            zh: "没有把 P 和 H 所在的格子当作地板。",
        },
        here: Template {
            en: "A step onto a start cell decides the answer here.",
            zh: "这里的答案取决于能不能走上起点那一格。",
        },
        fix: Template {
            en: "Replace P and H by floor as you read the map.",
            zh: "读入地图时记下 P 和 H 的位置，再把这两格改成地板。",
        },
        tried: Tried::InCombination,
        forms: |_| StartCells::all().map(Flaw::StartCells).collect(),
        witnesses: &["4 4 #!## #..# #PH! ##!# NWES"],
        ..Record::PLAIN
    },
    Record {
        id: "magnet-inverted",
        what: Template {
            en: "The magnet is applied backwards, from Helen's direction to Paris's.",
            zh: "磁石的对应关系用反了，成了由 Helen 的方向查 Paris 的方向。",
        },
        here: Template {
            en: "This magnet differs from its inverse.",
            zh: "这块磁石正着用和反着用并不一样。",
        },
        fix: Template {
            en: "When Paris goes in the i-th direction of N, S, W, E, Helen goes where letter \
                 i says.",
            zh: "Paris 走 N、S、W、E 中的第 i 个方向时，Helen 走第 i 个字母所指的方向。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::Magnet],
        forms: |_| vec![Flaw::MagnetInverted],
        witnesses: &["4 4 #### #P## #H!# #### ENWS"],
        ..Record::PLAIN
    },
    Record {
        id: "magnet-order",
        what: Template {
            en: "The magnet's letters are matched with Paris's directions in the wrong order.",
            zh: "磁石的四个字母与 Paris 的四个方向没有按顺序对上。",
        },
        here: Template {
            en: "So Helen is pulled the wrong way here.",
            zh: "于是这里 Helen 被拉错了方向。",
        },
        fix: Template {
            en: "The four letters are for Paris going N, S, W, E: order your direction table \
                 like that.",
            zh: "四个字母依次对应 Paris 向 N、S、W、E（上、下、左、右）走：\
                 方向数组也要按这个顺序写。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::Magnet],
        forms: |_| {
            // NSWE is right, and SNWE behaves just as flipping north and south for Paris does.
            let orders = Magnet::all().filter(|order| !order.to_string().ends_with("WE"));
            orders
                .map(|order| Flaw::MagnetOrder(Direction::ALL.map(|nth| order.pull(nth))))
                .collect()
        },
        witnesses: &["4 4 ##!# #.H# #P## #### SWEN"],
        ..Record::PLAIN
    },
    Record {
        id: "north-south-flipped",
        what: Template {
            en: "North is taken for row + 1, for one of the two or for both.",
            zh: "把向北当成了行号加一，南北弄反了。",
        },
        here: Template {
            en: "So the two move differently here than the magnet says.",
            zh: "于是这里两人的走法与磁石规定的不一样。",
        },
        fix: Template {
            en: "North is row − 1 and south is row + 1.",
            zh: "向北（N）是行号减一，向南（S）是行号加一。",
        },
        tried: Tried::InCombination,
        slots: &[Slot::Compass],
        forms: |_| Who::ALL.map(Flaw::NorthSouthFlipped).to_vec(),
        witnesses: &["4 4 #### #P## !H## #!## WNES"],
        ..Record::PLAIN
    },
];
