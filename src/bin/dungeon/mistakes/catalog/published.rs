//! The mistakes that we found in published solutions, the commonest first.

use super::{CROWDED, LONG_ROUTE, Record, Slot, Template, Tried};
use crate::judge::verdict::Verdict;
use crate::mistakes::Mechanism;
use crate::mistakes::flaw::{Flaw, Sides};

pub const RECORDS: &[Record] = &[
    Record {
        id: "swap-after-seen",
        what: Template {
            en: "A step into a state that was seen before is dropped without being tested for \
                 an exchange.",
            zh: "先判重、后判互换：走向已访问状态的那一步被直接跳过，\
                 没有判断两人是否互换了位置。",
        },
        here: Template {
            en: "The last step here ends in a pair of positions that the search has already \
                 reached.",
            zh: "这里最后一步到达的状态，搜索之前已经访问过。",
        },
        fix: Template {
            en: "Test every legal step for a meeting, even one into a seen state.",
            zh: "每一步合法的移动都要判断相遇，走向已访问的状态也不例外。",
        },
        needs_safe_order: true,
        mechanism: Some(Mechanism::ExchangeIntoSeenMissed),
        tried: Tried::InCombination,
        slots: &[Slot::WhenAnExchangeIsTested],
        forms: |_| vec![Flaw::SwapAfterSeen],
        witnesses: &[
            "5 5 ##### #.!## #..H# #P!## #!### WSEN",
            "6 6 !!!!!! !..#.! !..P.! !H.!.! !...#! !!!!!! SEWN",
        ],
        ..Record::PLAIN
    },
    Record {
        id: "limit-too-high",
        what: Template {
            en: "The cut-off comes too late, so an answer above {limit} can be printed.",
            zh: "步数上限判得太晚，可能输出大于 {limit} 的答案。",
        },
        here: Template {
            en: "These two need more than {limit} steps.",
            zh: "这里两人需要超过 {limit} 步才能相遇。",
        },
        fix: Template {
            en: "Do not step from a state that took {limit} steps to reach.",
            zh: "出队的状态如果已经走了 {limit} 步，就不要再扩展。",
        },
        tried: Tried::Afterwards,
        forms: |edition| vec![Flaw::Limit(edition.step_limit() + 1)],
        witnesses: &[
            "14 14 ##!!#!!##!!!!# !!...#...!...# !!#.!##..H...! !#!...#.#!!#.# !...#...!#...! \
             !!...!...!!#!! #...#!!#.!#### !.#!#!!..!!.!# !...#!....#..# !!##.!!#!.!..# \
             !#!!##....#..! #.#!.!..#P#.!# ##!..#.##....! ##!#!!!!!!!#!! EWSN",
            "14 14 ###!!#!##!#!!# #...##.##!..!! #.##!!!##..!.# !..!.....!P..! !#.!..#.#!..#! \
             !#.!.!...#..#! #!...#!..!.!!# #..#!#!#...#.# ##..#.#!#!!.!# #.!..........! \
             #..!.#!#...#.! #.#!...##....# !.....##!.#!H! ###!!!###!!!## NSEW",
        ],
        ..Record::PLAIN
    },
    Record {
        id: "no-limit",
        what: Template {
            en: "No cut-off takes effect at {limit} steps.",
            zh: "{limit} 步的上限没有写，或者没有生效。",
        },
        here: Template {
            en: "These two can meet, but only after more than {limit} steps.",
            zh: "这里两人能相遇，但需要超过 {limit} 步。",
        },
        fix: Template {
            en: "Print Impossible when the fewest steps exceed {limit}. If you have such a \
                 test, see why it never takes effect.",
            zh: "最少步数超过 {limit} 时，输出 Impossible。如果已经写了这个判断，\
                 请检查它为什么没有生效。",
        },
        tried: Tried::Afterwards,
        forms: |_| vec![Flaw::Limit(u32::MAX)],
        witnesses: &[
            LONG_ROUTE,
            "20 20 !!!!!!!!!!!!!!!!!!!! !!!.!!!!..!!!....!.! !.!.!!!....!!!!....! \
             !....!...!...!!!..!! !......!.!!.!!.!..!! !.!.!.!!!!!...!.!..! !..!.....!!.....!.!! \
             !!....!.!!..!!.....! !!..!!!..!!.!!!....! !..!!..!......!!!!.! !!..!!.!!..!!.!....! \
             !.!.....!.!.!!!...!! !.!!!.!....!!....!.! !.....!!!!.......!!! !!!...!...!.!!!!..!! \
             !..!..!..!!!.!....!! !H!..!...!!.!!!!...! !....!.!.P.!.!..!..! !..!....!.........!! \
             !!!!!!!!!!!!!!!!!!!! SWNE",
        ],
        ..Record::PLAIN
    },
    Record {
        id: "wrong-impossible-word",
        what: Template {
            en: "When there is no answer, the program prints another word than Impossible, or \
                 nothing.",
            zh: "无解时输出的不是 Impossible，或者什么都没有输出。",
        },
        here: Template {
            en: "These two cannot meet within {limit} steps.",
            zh: "这里两人无法在 {limit} 步内相遇。",
        },
        fix: Template {
            en: "Print exactly Impossible, both when the queue runs dry and at the step \
                 limit.",
            zh: "队列空了或者到了步数上限，都要一字不差地输出 Impossible，注意大小写。",
        },
        tried: Tried::Afterwards,
        forms: |_| vec![Flaw::Words(vec!["-1".to_owned()])],
        witnesses: &["5 5 ##### #P#H# #.#.# #.!.# ##### ENSW"],
        ..Record::PLAIN
    },
    Record {
        id: "late-meeting",
        what: Template {
            en: "A shared cell is noticed when its state leaves the queue, but an exchange \
                 when it enters.",
            zh: "同格相遇在出队时判断，互换位置却在入队时判断。",
        },
        here: Template {
            en: "An exchange that takes one step more is found while the real answer waits in \
                 the queue.",
            zh: "正确答案还在队列里等着出队，多走一步的互换就先被找到了。",
        },
        fix: Template {
            en: "Test for both kinds of meeting in one place.",
            zh: "两种相遇要在同一处判断。",
        },
        needs_safe_order: true,
        mechanism: Some(Mechanism::SharedCellQueued),
        tried: Tried::InCombination,
        slots: &[Slot::WhenASharedCellIsTested],
        forms: |_| vec![Flaw::LateMeeting],
        witnesses: &["6 6 ###### #P...# ####.# #!...! ####H! ###### SENW"],
        ..Record::PLAIN
    },
    Record {
        id: "limit-too-low",
        what: Template {
            en: "The cut-off comes too early, so {limit} is not accepted as an answer.",
            zh: "步数上限判得太早，{limit} 步没有被算作答案。",
        },
        here: Template {
            en: "This route is long, but within the limit.",
            zh: "这里的路线很长，但没有超过上限。",
        },
        fix: Template {
            en: "Give up only on routes of more than {limit} steps, for both kinds of meeting.",
            zh: "无论哪种相遇，{limit} 步都算有解，超过 {limit} 步才放弃。",
        },
        tried: Tried::Afterwards,
        forms: |edition| vec![Flaw::Limit(edition.step_limit().saturating_sub(1))],
        witnesses: &[
            "14 14 ###!!#!##!#!!# #...##.##!..!! #.##!!!##..!.# !..!.....!...! !#.!..#.#!P.#! \
             !#.!.!...#..#! #!...#!..!.!!# #..#!#!#...#.# ##..#.#!#!!.!# #.!..........! \
             #..!.#!#...#.! #.#!...##....# !.....##!.#!H! ###!!!###!!!## NSEW",
            "14 14 ##!!#!!##!!!!# !!...#...!...# !!#.!##...H..! !#!...#.#!!#.# !...#...!#...! \
             !!...!...!!#!! #...#!!#.!#### !.#!#!!..!!.!# !...#!....#..# !!##.!!#!.!..# \
             !#!!##...P#..! #.#!.!..#.#.!# ##!..#.##....! ##!#!!!!!!!#!! EWSN",
        ],
        ..Record::PLAIN
    },
    Record {
        id: "no-swap",
        what: Template {
            en: "An exchange of cells is not counted as a meeting.",
            zh: "没有把互换位置算作相遇。",
        },
        here: Template {
            en: "The shortest route here ends with the two passing through each other.",
            zh: "这里最短路的最后一步是两人擦身而过、互换位置。",
        },
        fix: Template {
            en: "It is also a meeting when each one's new cell is the other's old cell. Add \
                 that test, or check the one that you have, and test for a shared cell in the \
                 same place.",
            zh: "两人的新位置恰好是对方的旧位置时也算相遇。没写这个判断就加上，\
                 写了就检查它为什么不成立；并且要和同格相遇在同一处判断。",
        },
        needs_safe_order: true,
        tried: Tried::InCombination,
        slots: &[Slot::WhatIsAnExchange, Slot::WhenAnExchangeIsTested],
        forms: |_| vec![Flaw::NoSwap],
        witnesses: &["4 4 #### #P## #H## #### SNWE"],
        ..Record::PLAIN
    },
    Record {
        id: "rows-cols-swapped",
        what: Template {
            en: "A loop, a bound or an index mixes up rows and columns.",
            zh: "某处循环、边界或下标把行数和列数弄混了。",
        },
        here: Template {
            en: "This map is not square, and square ones hide the mistake.",
            zh: "这张地图不是正方形；正方形的地图测不出这个错误。",
        },
        fix: Template {
            en: "The first number counts rows and the second columns: check each use of them.",
            zh: "第一个数是行数，第二个数是列数：逐一检查用到它们的地方。",
        },
        tried: Tried::Afterwards,
        forms: |_| {
            [Sides::Swapped, Sides::RowsForBoth, Sides::ColsForBoth].map(Flaw::Sides).to_vec()
        },
        witnesses: &[
            "5 8 ######## ####P.H# #####.## #..#.#.# ######## ESWN",
            "8 5 ##### #.!## #.### #!H!# #!..# ##..# #!#P# ##### SWNE",
        ],
        ..Record::PLAIN
    },
    Record {
        id: "no-seen",
        what: Template {
            en: "The same states are searched again and again: there is no seen set, or one that \
                 never recognizes a state.",
            zh: "同样的状态被反复搜索：要么没有判重，要么判重从来没有生效。",
        },
        here: Template {
            en: "This map has few states, but a vast number of walks through them.",
            zh: "这张地图的状态不多，但来回绕的走法多得数不清。",
        },
        fix: Template {
            en: "The seen set must know a pair of positions again, whatever the count of steps. \
                 A class of your own works in a set only with `__eq__` and `__hash__` in \
                 Python, or `equals` and `hashCode` in Java.",
            zh: "同一对位置再次出现时，不管步数是多少，判重都要能认出来。自己定义的类要放进集合，\
                 Python 必须写 `__eq__` 和 `__hash__`，Java 必须写 `equals` 和 `hashCode`。",
        },
        needs_safe_order: true,
        mechanism: Some(Mechanism::StatesRepeated),
        forms: |_| vec![Flaw::NoSeen],
        witnesses: &[
            "8 8 ##!##!!! !.P..#!# !.!!...# !.#.!..# !.....!# #.##!..! ##...H!# ###!!##! WENS",
        ],
        verdict: Verdict::MemoryLimit,
        ..Record::PLAIN
    },
    Record {
        id: "memory-error",
        what: Template {
            en: "The program reads or writes memory that is not its own, so its answers can \
                 vary with the compiler.",
            zh: "程序读写了不属于它的内存，换一个编译器结果就可能不同。",
        },
        here: Template {
            en: "The sanitizer saw it happen on this dungeon.",
            zh: "sanitizer 在这个地牢上发现了这样的访问。",
        },
        fix: Template {
            en: "See what the reported line reads or writes: an array may be too small, an \
                 index wrong, or an element gone already.",
            zh: "看看报告的那一行读写了什么：可能是数组开小了、下标算错了，\
                 或者那个元素已经不存在了。",
        },
        forms: |_| vec![Flaw::ShortQueue(20_000)],
        witnesses: &[
            CROWDED,
            "20 20 !#!!#####!#!##!!#!!# !..................! !..................# \
             !..................# !........#!........! !...........P......# !..................# \
             !..................# !..##!.............# !..................! !..........H.......# \
             !..................! !..................! !..................! !..................# \
             !..................! !..................! !.......#!.......#.! !..................! \
             !#!!##!#!##!!!!!!!## NSWE",
        ],
        verdict: Verdict::RuntimeError,
        ..Record::PLAIN
    },
];
