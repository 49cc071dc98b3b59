//! Mistakes around the search: in reading, in printing and in ending.

use super::{Record, Template};

pub const RECORDS: &[Record] = &[
    Record {
        id: "stale-state",
        what: Template {
            en: "Something is left over from one dungeon when the next is read.",
            zh: "多组数据之间没有清空，上一组留下的东西影响了下一组。",
        },
        here: Template {
            en: "Each of these dungeons is answered correctly when it is alone.",
            zh: "这些地牢单独测试都是对的。",
        },
        fix: Template {
            en: "Clear all of the seen set, the queue and the answer for each dungeon.",
            zh: "每读一个地牢，都要把整个判重数组、队列和答案清空。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "case-count",
        what: Template {
            en: "The program expects the number of dungeons before the first, and the input \
                 has none.",
            zh: "程序先读了一个数据组数，但本题的输入里没有这个数。",
        },
        here: Template {
            en: "With a 1 put before the input, it answers correctly.",
            zh: "在输入前面加一个 1，它就能答对。",
        },
        fix: Template {
            en: "Do not read a count: the input starts with the rows and columns.",
            zh: "不要读数据组数：输入的第一行就是行数和列数。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "newline-misread",
        what: Template {
            en: "A line break is read as if it were part of the map or the magnet, as by %c, \
                 gets or nextLine after the numbers.",
            zh: "换行符被当成地图或磁石的一部分读了进去，\
                 常见于读完数字后紧接着用 %c、gets 或 nextLine。",
        },
        here: Template {
            en: "When we move the line breaks in the input, it answers correctly.",
            zh: "调整输入里的换行之后，它就能答对。",
        },
        fix: Template {
            en: "Read each row and the magnet as a word, which skips line breaks: with cin, \
                 with %s, or with next() in Java.",
            zh: "把每一行地图和磁石都当作一个单词来读，换行就会被自动跳过：用 cin、%s，\
                 或者 Java 的 next()。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "wrong-file",
        what: Template {
            en: "The program reads or writes a file that the judge does not provide.",
            zh: "程序读写的文件不是评测机提供的。",
        },
        here: Template {
            en: "When we give it the usual file names, it answers correctly.",
            zh: "换成通常的文件之后，它就能答对。",
        },
        fix: Template {
            en: "Use standard input and output when you submit, or the names that your judge asks \
                 for, such as escape.in and escape.out.",
            zh: "提交时改用标准输入输出，或者改用题目要求的文件名，例如 escape.in 和 escape.out。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "no-eof-test",
        what: Template {
            en: "The program reads dungeons in a loop, and does not notice when the input \
                 ends.",
            zh: "程序循环读入地牢，却没有正确判断输入是否已经结束。",
        },
        here: Template {
            en: "Its first answer is right, but then it keeps running.",
            zh: "它的第一个答案是对的，但之后没有停下来。",
        },
        fix: Template {
            en: "Stop as soon as reading the size fails: `while (cin >> n >> m)`, or compare \
                 scanf's result with 2; in Python catch EOFError, and in Java test hasNext().",
            zh: "读不到行数和列数就结束循环：写 `while (cin >> n >> m)`，\
                 或者判断 scanf 的返回值是否等于 2；Python 要捕获 EOFError，\
                 Java 要判断 hasNext()。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "extra-output",
        what: Template {
            en: "The program prints more than the answer: a prompt, a label or debugging \
                 output.",
            zh: "除了答案，程序还输出了别的东西，例如提示语、说明文字或调试信息。",
        },
        here: Template {
            en: "The right answer is among what it prints, but a judge compares all of it.",
            zh: "正确答案就在输出里，但评测机比较的是全部输出。",
        },
        fix: Template {
            en: "Print the number or Impossible, once, and nothing else. Debugging output can \
                 go to stderr.",
            zh: "只输出一次步数或 Impossible，别的都不要输出。调试信息可以写到 stderr。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "exit-code",
        what: Template {
            en: "The program ends with an exit code other than 0, which a judge takes for a \
                 crash.",
            zh: "程序结束时的返回值不是 0，评测机会把它判为运行错误。",
        },
        here: Template {
            en: "The answer that it prints here is right.",
            zh: "它在这里输出的答案是对的。",
        },
        fix: Template {
            en: "Write `int main`, not `void main`, and end with `return 0` or `exit(0)` on \
                 every path.",
            zh: "写 `int main`，不要写 `void main`；每个出口都要 `return 0` 或 `exit(0)`。",
        },
        ..Record::PLAIN
    },
    Record {
        id: "missing-return",
        what: Template {
            en: "A function that is declared to return a value can end without one.",
            zh: "声明了返回值的函数，执行到末尾却没有 return。",
        },
        here: Template {
            en: "With the optimization that judges use, the program then crashes or misbehaves.",
            zh: "评测机开了 O2 优化，程序走到这里就会崩溃或者乱跑。",
        },
        fix: Template {
            en: "Return a value on every path, or declare the function void.",
            zh: "每条路径都要 return 一个值；不需要返回值就把函数声明为 void。",
        },
        ..Record::PLAIN
    },
];
