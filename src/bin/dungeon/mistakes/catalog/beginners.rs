//! Slips in the search that beginners make.

use dungeon_escape::Meeting;
use itertools::iproduct;

use super::{CROWDED, LONG_ROUTE, Record, Slot, Template, Tried};
use crate::judge::SAMPLE;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mechanism;
use crate::mistakes::flaw::{Counter, Descent, Early, Flaw, Marking, Who};

/// Keys that are sums of the four coordinates with these weights: in base ten, with no base at
/// all, with the two cells added together or each row to its column, and with each coordinate left
/// out in turn.
const WEIGHTS: [[usize; 4]; 8] = [
    [1000, 100, 10, 1],
    [1, 1, 1, 1],
    [20, 1, 20, 1],
    [40, 40, 1, 1],
    [0, 400, 20, 1],
    [400, 0, 20, 1],
    [400, 20, 0, 1],
    [400, 20, 1, 0],
];

pub const RECORDS: &[Record] = &[
    Record {
        id: "off-by-one",
        what: Template {
            en: "The steps are counted one too many or one too few.",
            zh: "步数多算或者少算了一步。",
        },
        here: Template {
            en: "The search finds the meeting here, but prints another number for it.",
            zh: "这里搜索找到了相遇，输出的步数却不对。",
        },
        fix: Template {
            en: "The start takes 0 steps, and the step that brings them together counts: \
                 print the steps of the new state, for both kinds of meeting.",
            zh: "起点是 0 步，相遇的那一步也要算上：无论哪种相遇，都输出新状态的步数。",
        },
        tried: Tried::InCombination,
        forms: |_| {
            let kinds = [None, Some(Meeting::SameCell), Some(Meeting::Exchange)];
            // If both kinds are off alike, the first meeting has the least count anyway.
            let forms = iproduct!([false, true], kinds, [-1, 1]);
            let forms = forms.filter(|&(takes_least, only, _)| !takes_least || only.is_some());
            forms.map(|(takes_least, only, by)| Flaw::OffByOne { by, only, takes_least }).collect()
        },
        witnesses: &[SAMPLE],
        ..Record::PLAIN
    },
    Record {
        id: "mark-on-pop",
        what: Template {
            en: "A state is marked as seen only when it leaves the queue, so it can enter the \
                 queue many times.",
            zh: "状态出队时才标记，于是同一个状态可以重复入队很多次。",
        },
        here: Template {
            en: "This map has few states, but a vast number of equally short ways to them.",
            zh: "这张地图的状态不多，但到达它们的等长走法多得数不清。",
        },
        fix: Template { en: "Mark a state as it enters the queue.", zh: "入队时就标记。" },
        needs_safe_order: true,
        mechanism: Some(Mechanism::StatesRepeated),
        forms: |_| vec![Flaw::MarksOnPop],
        witnesses: &["20 20 !!!!!!!!!!!!!!!!!!!! !PH................! !..................! \
             !..................! !..................! !..................! !..................! \
             !..................! !..................! !..................! !..................! \
             !..................! !..................! !..................! !..................! \
             !..................! !..................! !..................! !..................# \
             !!!!!!!!!!!!!!!!!!!! NSWE"],
        verdict: Verdict::MemoryLimit,
        ..Record::PLAIN
    },
    Record {
        id: "key-collision",
        what: Template {
            en: "Two different states share one key in the seen set, so one of them is never \
                 searched.",
            zh: "两个不同的状态算出了同一个判重编号，其中一个就再也搜不到了。",
        },
        here: Template {
            en: "The shortest route here passes through a state that is taken for another.",
            zh: "这里的最短路要经过一个被误判为“已访问”的状态。",
        },
        fix: Template {
            en: "Give each state a key of its own: an array with four indices, or ((a × 21 + \
                 b) × 21 + c) × 21 + d in an int, with no modulus. Numbers joined as text \
                 need a separator.",
            zh: "让每个状态的编号都不同：用四维数组，\
                 或者用 int 存 ((a × 21 + b) × 21 + c) × 21 + d，不要取模。\
                 把坐标拼成字符串时要加分隔符。",
        },
        mechanism: Some(Mechanism::NewStateTakenForSeen),
        tried: Tried::InCombination,
        slots: &[Slot::SeenSet],
        forms: |_| WEIGHTS.map(Marking::Weighted).map(Flaw::Marks).to_vec(),
        witnesses: &["20 20 !!#!!##!!!####!#!##! ##....!!....!..!.#!# !...!.#..........!#! \
             !.#.#.!#.##....#...# #.....!....##!.!##.! !.#!!..#!.##...!...# !...!..!.!#.#.#...!# \
             #!!.#.#..#....!!...! !.........#.##.!...# !...#!.#!#.....!#..! #!!!.!...!!!.##!...# \
             #....#....#...!#.!.! !.!...!...#.#.!...!# !..#!...!#..!!.....# #P...!.###.#!..#!!## \
             !...!.!......!.#!#.# #......!..#.!!.!!..! !....#...H!..!...#.! !.....#.#.!.#..#...# \
             ##!!######!###!#!##! SNWE"],
        ..Record::PLAIN
    },
    Record {
        id: "axes-swapped",
        what: Template {
            en: "The row and column offsets are swapped, so north leads left \
                 and west leads up.",
            zh: "行和列的增量写反了（dx 与 dy 弄混），向北成了向左，向西成了向上。",
        },
        here: Template {
            en: "So the two move differently here than the magnet says.",
            zh: "于是这里两人的走法与磁石规定的不一样。",
        },
        fix: Template {
            en: "North and south change the row, which is the map's first index. West and \
                 east change the column.",
            zh: "向北、向南改变的是行号，也就是地图的第一个下标；向西、向东改变的是列号。",
        },
        tried: Tried::InCombination,
        forms: |_| {
            // For Paris alone, it behaves just as a wrong order of the magnet does.
            [Who::Both, Who::Helen].map(Flaw::AxesSwapped).to_vec()
        },
        witnesses: &["4 4 !!!! !.H! !.P! !!!! SEWN"],
        ..Record::PLAIN
    },
    Record {
        id: "meeting-before-rock",
        what: Template {
            en: "The test for a meeting comes before the test for rock, so it looks at a cell \
                 that Helen never enters.",
            zh: "还没处理岩石就判断相遇，用的是 Helen 其实走不进去的那一格。",
        },
        here: Template {
            en: "The answer here depends on a step in which someone faces rock.",
            zh: "这里的答案取决于有人面对岩石的那一步。",
        },
        fix: Template {
            en: "First forbid the step or put Helen back, and only then test for a meeting.",
            zh: "先判断这一步能不能走、Helen 要不要留在原地，再判断相遇。",
        },
        needs_safe_order: true,
        tried: Tried::InCombination,
        slots: &[Slot::WhenASharedCellIsTested],
        forms: |_| [Early::BeforeHelenStays, Early::BeforeAnyWall].map(Flaw::TestsEarly).to_vec(),
        witnesses: &["4 4 !!!! #..# !PH# #### WSEN"],
        ..Record::PLAIN
    },
    Record {
        id: "counter-overflow",
        what: Template {
            en: "The steps are counted in a single byte, which wraps around on a long route.",
            zh: "步数存在只有一个字节的变量里，路线一长就溢出了。",
        },
        here: Template {
            en: "The true number of steps here does not fit in one byte.",
            zh: "这里程序的输出，正是真实步数在一个字节里溢出后的值。",
        },
        fix: Template {
            en: "Count the steps in an int, and do not step from a state that took {limit} steps \
                 to reach.",
            zh: "用 int 存步数；已经走了 {limit} 步的状态不要再扩展。",
        },
        tried: Tried::Afterwards,
        forms: |_| [Counter::Unsigned, Counter::Signed].map(Flaw::Counter).to_vec(),
        witnesses: &[LONG_ROUTE],
        ..Record::PLAIN
    },
    Record {
        id: "depth-first",
        what: Template {
            en: "The search is depth-first, so it finds a longer route than it should, takes too long, or \
                 overflows its stack.",
            zh: "用的是深度优先搜索：不是先找到绕远的路，就是超时或者爆栈。",
        },
        here: Template {
            en: "A breadth-first search would find this answer at once.",
            zh: "换成广度优先搜索，这里很快就能得到答案。",
        },
        fix: Template {
            en: "For the fewest steps, always expand the state that is nearest to the start: \
                 take it from the front of a queue, or from a heap that gives the smallest \
                 first.",
            zh: "求最少步数，每次都要扩展离起点最近的状态：用队列做广度优先搜索（BFS），\
                 从队首取；如果用堆，就要让步数小的先出来。",
        },
        needs_safe_order: true,
        mechanism: Some(Mechanism::StatesOutOfOrder),
        tried: Tried::InCombination,
        slots: &[Slot::WhenASharedCellIsTested],
        forms: |_| Descent::all().map(Flaw::DepthFirst).collect(),
        witnesses: &["5 5 !!!## !...# !..#! !.PH! !#!!! WENS"],
        ..Record::PLAIN
    },
    Record {
        id: "too-slow",
        what: Template {
            en: "The answers are right wherever the program finishes, but large searches take \
                 too long.",
            zh: "凡是跑完的答案都对，但状态一多就超时。",
        },
        here: Template {
            en: "Given more time, it answers this dungeon correctly.",
            zh: "多给一些时间，它能答对这个地牢。",
        },
        fix: Template {
            en: "Make each step cheap. The usual causes are a list for the seen set, a list for \
                 the queue, and copying a whole map or route at every step.",
            zh: "让每一步都足够快。常见的原因有：在列表里逐个查找来判重、用列表当队列、\
                 每走一步都复制整张地图或整条路线。",
        },
        forms: |_| vec![Flaw::SeenList],
        witnesses: &[CROWDED],
        verdict: Verdict::TimeLimit,
        ..Record::PLAIN
    },
];
