//! Hints for compile errors, warnings, and what a bad access points at.

use super::bytes;
use crate::check::sanitizer_report::Culprit;
use crate::check::warnings::{Risk, Warning};
use crate::judge;
use crate::judge::MAX_SIDE;
use crate::lints::Lint;
use crate::text::locale::Locale;
use crate::toolchain::{Hint, USUAL_STANDARD};

impl Locale {
    pub fn hint(self, hint: &Hint) -> String {
        match hint {
            Hint::ProjectHeader(header) => say!(
                self,
                "{header} belongs to a Visual Studio project: delete that #include.",
                "{header} 是 Visual Studio 工程专用的头文件：删掉这行 #include。",
            ),
            Hint::WindowsHeader(header) => say!(
                self,
                "{header} exists only on Windows, and judges run Linux: delete that #include, and calls such as getch() or Sleep().",
                "{header} 只有 Windows 才有，而评测机是 Linux：删掉这行 #include，以及 getch()、Sleep() 之类的调用。",
            ),
            Hint::NoAllInOneHeader => say!(
                self,
                "only GCC has bits/stdc++.h, and g++ on macOS is Clang: include <iostream>, <queue> and the rest by name.",
                "bits/stdc++.h 只有 GCC 才有，macOS 上的 g++ 其实是 Clang：请逐个包含 <iostream>、<queue> 等头文件。",
            ),
            Hint::SafeFunction(name) => {
                let plain = name.trim_end_matches("_s");
                say!(
                    self,
                    "{name} exists only in Visual Studio: write {plain}, without any argument for a size.",
                    "{name} 只有 Visual Studio 才有：请改成 {plain}，并去掉表示长度的参数。",
                )
            }
            Hint::Int64 => say!(
                self,
                "__int64 exists only on Windows: write long long.",
                "__int64 只有 Windows 才有：请改成 long long。"
            ),
            Hint::VoidMain => say!(
                self,
                "write `int main()`, and end it with `return 0;`.",
                "请写成 `int main()`，并在最后 `return 0;`。"
            ),
            Hint::MissingHeader { name, header } => say!(
                self,
                "{name} needs `#include <{header}>`.",
                "使用 {name} 需要 `#include <{header}>`。"
            ),
            Hint::MissingNamespace(name) => say!(
                self,
                "{name} is in the namespace std: add `using namespace std;` after the includes.",
                "{name} 在命名空间 std 里：请在 #include 之后加上 `using namespace std;`。",
            ),
            Hint::NameTaken(name) => say!(
                self,
                "the library has taken the name {name}: give yours another.",
                "{name} 这个名字已经被标准库占用了：请换一个名字。",
            ),
            Hint::MisspeltMain { name, line } => say!(
                self,
                "a program starts in the function main, which line {line} spells {name}.",
                "程序从 main 函数开始运行，而第 {line} 行把它写成了 {name}。",
            ),
            Hint::NoMain => say!(
                self,
                "a program starts in the function main, and this file has none.",
                "程序从 main 函数开始运行，而这个文件里没有 main。",
            ),
            Hint::Fence(line) => say!(
                self,
                "line {line} came along when the code was copied from a chat or a page: delete each line that starts with three backticks, and any text outside them.",
                "第 {line} 行是从聊天或网页里复制代码时带进来的：请删掉以三个反引号开头的那几行，以及它们外面的文字。",
            ),
            Hint::Invisible { character, lines, .. } => {
                let (code, lines) = (*character as u32, self.count(lines, "line", "行"));
                say!(
                    self,
                    "code that is copied from a page can hold characters that only look like spaces. This has U+{code:04X} on {lines}: copy one into your editor's \"Replace\", and replace all with a plain space.",
                    "从网页复制的代码里会混进看起来像空格的字符。这份代码有 {lines}含有 U+{code:04X}：请复制其中一个，用编辑器的“全部替换”把它换成普通空格。",
                )
            }
            Hint::FullWidth(mark) => say!(
                self,
                "that line has the full-width `{mark}`: switch to an English keyboard, and type it again.",
                "这一行里有全角字符 `{mark}`：请切换到英文输入法重新输入。",
            ),
        }
    }

    pub fn lint(self, lint: &Lint, subject: &str) -> String {
        self.pick(lint.english, lint.chinese).replace("{}", subject)
    }

    pub fn as_hint(self, hint: &str) -> String {
        say!(self, "Hint: {hint}", "提示：{hint}")
    }

    pub fn as_warning(self, Warning { risk, place }: &Warning) -> String {
        let (id, risk) = (risk.id(), self.risk(risk));
        match place.as_ref().map(|place| place.line) {
            Some(line) => say!(
                self,
                "Warning ({id}, line {line}): {risk}",
                "警告（{id}，第 {line} 行）：{risk}"
            ),
            None => say!(self, "Warning ({id}): {risk}", "警告（{id}）：{risk}"),
        }
    }

    pub fn risk(self, risk: &Risk) -> String {
        match risk {
            Risk::OutOfBounds(quote, culprit) => self.sentences([
                say!(
                    self,
                    "It accesses memory that is not its own ({quote}). That does no harm here, but may with the judge's compiler.",
                    "程序访问了不属于它的内存（{quote}）。在这里碰巧没出问题，换到评测机上就不一定了。",
                ),
                self.culprit(*culprit),
            ]),
            Risk::Uninitialised => self.uninitialised(),
            Risk::Undefined(quote) => say!(
                self,
                "The program's behaviour is undefined ({quote}). It does no harm here, but may with the judge's compiler.",
                "程序有未定义行为（{quote}）。在这里碰巧没出问题，换到评测机上就不一定了。",
            ),
            Risk::Crlf => say!(
                self,
                "It fails on data with CRLF line ends, as data made on Windows has. Read each row as a word, with cin or %s.",
                "数据的行尾是 CRLF 时（Windows 上造的数据就是这样）程序会出错。请用 cin 或 %s 把每一行当作单词读入。",
            ),
            Risk::FinalNewline => say!(
                self,
                "It fails on data whose last line has no newline. Test whether a read succeeds, and not whether the input has ended.",
                "数据的最后一行没有换行时程序会出错。请判断读入是否成功，不要判断是否到了文件末尾。",
            ),
            Risk::SystemCall => say!(
                self,
                "Some judges refuse system(), as in system(\"pause\"). Remove it before you submit.",
                "有些评测机禁止调用 system()，例如 system(\"pause\")。提交前请删掉。",
            ),
            Risk::Standard(year) => say!(
                self,
                "It does not compile as C++{USUAL_STANDARD}, which most judges use, so it was built as C++{year}. Choose that when you submit, or change what needs it.",
                "程序按多数评测机使用的 C++{USUAL_STANDARD} 编译不过，这里改用了 C++{year}。提交时请选择这个标准，或者改掉依赖它的写法。",
            ),
            Risk::OldC => say!(
                self,
                "This is old-style C, which a judge with GCC 14 or later refuses. Write `int main`, declare each function or include its header before you call it, and take bool from <stdbool.h>.",
                "这是旧式的 C 写法，使用 GCC 14 及以上版本的评测机会判编译错误。请写成 `int main`，函数要先声明（或包含头文件）再调用，bool 请用 <stdbool.h> 里的。",
            ),
            Risk::Encoding(name) => say!(
                self,
                "The file is saved as {name}, which a judge's compiler is likely to refuse. Before you upload it, choose \"Save as\" and the encoding UTF-8, without BOM.",
                "文件的编码是 {name}，评测机多半会判编译错误。上传之前请“另存为”，编码选 UTF-8（不带 BOM）。",
            ),
            Risk::Java25 => say!(
                self,
                "Only Java 25 and later can start this program, and most judges are older. Put it in `public class Main`, start it in `public static void main(String[] args)`, and print with System.out.",
                "这种写法要 Java 25 及以上才能运行，而多数评测机的版本更低。请把程序放进 `public class Main`，入口写成 `public static void main(String[] args)`，并用 System.out 输出。",
            ),
            Risk::Package => say!(
                self,
                "Judges cannot find a class that is in a package. Delete the `package` line before you submit.",
                "类放在包里，评测机就找不到它。提交前请删掉 `package` 这一行。",
            ),
            Risk::OtherMainClass(class) => say!(
                self,
                "Judges run the class Main, but this program starts in {class}. Rename the class before you submit.",
                "评测机运行的是 Main 类，而这个程序的入口在 {class} 类里。提交前请把类名改成 Main。",
            ),
            Risk::WindowsHeader(header) => self.hint(&Hint::WindowsHeader(header)),
            Risk::Memory => {
                let limit = bytes(judge::MEMORY);
                say!(
                    self,
                    "It uses or reserves more than {limit} of memory, the usual limit. Some judges count an array even where it is never touched.",
                    "程序使用或申请的内存超过了通常的上限 {limit}。数组即使没有用到，有些评测机也会算进去。",
                )
            }
        }
    }

    pub(super) fn uninitialised(self) -> String {
        say!(
            self,
            "It reads a variable or an array that is uninitialised. Inside a function those start with garbage: make it global, or set it to zero.",
            "程序用到了没有初始化的变量或数组。函数里的局部变量初值是随机的：请改成全局变量，或者先清零。",
        )
    }

    pub(super) fn culprit(self, culprit: Culprit) -> String {
        let states = (MAX_SIDE - 2).pow(4);
        match culprit {
            Culprit::Position => say!(
                self,
                "An index is negative or far too large, so a larger array would not help. See that the map is read correctly, that P and H are both found, and that nobody steps past the border.",
                "下标是负数或者大得离谱，把数组开大也没有用。请检查地图是否读对了、P 和 H 是否都找到了、有没有人走出边界。",
            ),
            Culprit::Magnet => say!(
                self,
                "The magnet's four letters are followed by a final zero, so they need char[5] at least.",
                "磁石的四个字母后面还有一个结尾的 \\0，数组至少要开到 char[5]。",
            ),
            Culprit::Sides => say!(
                self,
                "A map has up to {MAX_SIDE} rows and columns. Counting from 1 takes one more, and so does a string's final zero: make each side 25.",
                "地图最多有 {MAX_SIDE} 行 {MAX_SIDE} 列；下标从 1 开始要多一格，字符串结尾的 \\0 也要一格：每一维开到 25 就够了。",
            ),
            Culprit::Queue => say!(
                self,
                "The queue is full. A state is a pair of positions, so it needs room for {states} of them.",
                "队列装满了。状态是两人位置的组合，队列要能装下 {states} 个状态。",
            ),
            Culprit::Key => say!(
                self,
                "The array is shorter than the largest index that the program works out. Work out that index for the last row and column.",
                "程序算出的下标超过了数组的长度。请算一算两人都在最后一行、最后一列时下标有多大。",
            ),
            Culprit::Dangling => say!(
                self,
                "That line uses something that no longer exists. A reference or a pointer to an element is dead once the element is popped, its container grows, or its function returns. Keep a copy instead: `State now = q.front();`, without the &.",
                "这一行用到的东西已经不存在了。元素出队、容器扩容或者函数返回之后，指向它的引用和指针就失效了。请改成保存一份副本：写 `State now = q.front();`，不要加 &。",
            ),
            Culprit::Overrun => say!(
                self,
                "That line reaches past the end of an array or a container. Either it holds too little, or the index is wrong.",
                "这一行的访问超出了数组或容器的范围：不是里面的元素不够，就是下标算错了。",
            ),
            Culprit::Unknown => say!(
                self,
                "That line uses an address where there is nothing. The usual causes are a pointer that is null or was never set, an empty container, and an index that is far out of range.",
                "这一行访问了一个无效的地址。常见的原因有：指针为空或者没有赋值、容器是空的、下标远远超出了范围。",
            ),
        }
    }
}
