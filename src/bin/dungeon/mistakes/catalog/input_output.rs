//! Mistakes around the search: in reading, in printing and in ending.

use super::Record;
use crate::locale::Text;

pub const RECORDS: &[Record] = &[Record {
    id: "stale-state",
    what: Text {
        en: "Something is left over from one dungeon when the next is read.",
        zh: "多组数据之间没有清空，上一组留下的东西影响了下一组。",
    },
    here: Text {
        en: "Each of these dungeons is answered correctly when it is alone.",
        zh: "这些地牢单独测试都是对的。",
    },
    fix: Text {
        en: "Clear all of the seen set, the queue and the answer for each dungeon.",
        zh: "每读一个地牢，都要把整个判重数组、队列和答案清空。",
    },
    ..Record::PLAIN
}];
