//! What the messages of runtimes, sanitizers and compilers mean, for a beginner.

use std::sync::LazyLock;

use regex::Regex;

use crate::text::locale::Locale;
use crate::text::printable::shortened;

const LONGEST_GLOSS: usize = 260;
const LONGEST_ORIGINAL: usize = 150;

/// Each has a pattern, and its meaning in English and in Chinese. Those may name the pattern's groups.
/// The first that fits is taken.
const GLOSSES: &[[&str; 3]] = &[
    // Python
    [
        r"TypeError: 'str' object cannot be interpreted as an integer|TypeError: .* indices must be integers.*not '?str",
        "A value here is still text, where a number is needed. What `input()` and `split()` give is text until you pass it to `int()`.",
        "这里需要一个数，得到的却是字符串。`input()` 和 `split()` 得到的都是字符串，要先用 `int()` 转换。",
    ],
    [
        r"TypeError: (?:can only concatenate str|can't multiply sequence by non-int|.*(?:'str' and 'int'|'int' and 'str'))",
        "This mixes text and a number. What `input()` and `split()` give is text until you pass it to `int()`.",
        "这里把字符串和数混在一起运算了。`input()` 和 `split()` 得到的都是字符串，要先用 `int()` 转换。",
    ],
    [
        r"TypeError: .*unhashable type: '([a-z]+)'",
        "A ${1} can change, so it cannot go into a set or be the key of a dict. Make the state a tuple, with round brackets, and any part of it too.",
        "${1} 是可变的，不能放进集合，也不能当字典的键。请把状态写成元组（圆括号），它里面的每一部分也要是元组。",
    ],
    [
        r"TypeError: '(str|tuple)' object does not support item assignment",
        "A ${1} cannot be changed in place. Turn it into a list first, with `list()`.",
        "${1} 不能原地修改，请先用 `list()` 把它转成列表。",
    ],
    [
        r"TypeError: .*'?NoneType'?|AttributeError: 'NoneType'",
        "A value here is None. Either it was never set, as when P or H is not found, or a function has ended without a `return`.",
        "这里有一个值是 None：可能是它一直没有被赋值（比如没找到 P 或 H），也可能是某个函数没有 `return` 就结束了。",
    ],
    [
        r"TypeError: cannot unpack non-iterable ([a-z]+)",
        "This takes one ${1} apart into several variables. See that a state is stored in the same shape as it is taken out.",
        "这里想把一个 ${1} 拆给好几个变量。请检查状态存进去和取出来时的形状是否一致。",
    ],
    [
        r"TypeError: '([A-Za-z_.]+)' object is not subscriptable",
        "Square brackets are applied to a value of the type ${1}, which has no elements. There may be one index too many, or a variable may have been given another value.",
        "这里对 ${1} 类型的值用了方括号，而它没有元素。可能是多写了一层下标，也可能是变量被改成了别的值。",
    ],
    [
        r"TypeError: '([A-Za-z_.]+)' object is not callable",
        "A value of the type ${1} is called like a function. A variable may have taken a function's name, such as `map` or `list`, or the brackets should be square.",
        "这里把 ${1} 类型的值当成函数调用了。可能是某个变量占用了函数的名字（如 `map`、`list`），也可能是该用方括号。",
    ],
    [
        r"TypeError: (?:[^ ]+\.)?([A-Za-z_0-9]+)\(\) (?:takes|missing)",
        "`${1}` is given another number of arguments than it takes. Several values that belong together need brackets of their own, as in `append((x, y))`.",
        "调用 `${1}` 时参数的个数不对。几个值要作为一个整体传入时，需要再加一层括号，例如 `append((x, y))`。",
    ],
    [
        r"TypeError: ([a-z]+) indices must be integers.*not '?([a-z]+)",
        "The index of a ${1} has to be one whole number, but here it is a ${2}. Write `[x][y]` for two indices, and `//` to divide.",
        "${1} 的下标必须是一个整数，这里却是 ${2}。两个下标要写成 `[x][y]`，整除要用 `//`。",
    ],
    [
        r"TypeError: (?:unsupported operand type.* for ([^:]+):|'([<>=]+)' not supported between instances of) '([^']+)' and '([^']+)'",
        "`${1}${2}` does not work between ${3} and ${4}, which are the types of the two sides here.",
        "这里 `${1}${2}` 两边的类型是 ${3} 和 ${4}，它们不能这样运算。",
    ],
    [
        r"ValueError: invalid literal for int\(\) with base 10: (.*)",
        "`int()` is given ${1}, which is not one number. The first line has two numbers, so `split()` it, and no other line has any.",
        "`int()` 得到的是 ${1}，它不是一个整数。输入的第一行有两个数，要先 `split()`；其余各行都不是数。",
    ],
    [
        r"ValueError: (?:too many|not enough) values to unpack \(expected ([0-9]+)",
        "There are ${1} variables on the left of `=`, but another number of values on the right.",
        "`=` 左边有 ${1} 个变量，右边的值却不是这么多个。",
    ],
    [
        r"ValueError: (?:substring not found|.*not in (?:list|tuple))",
        "`index` is asked for something that is not there. Test with `in` first, or see that you search the right text.",
        "`index` 要找的东西不存在。请先用 `in` 判断，或者检查是不是找错了地方。",
    ],
    [
        r"IndexError: pop from (?:an )?empty|java.util.EmptyStackException",
        "A state is taken from a queue that is empty. With no route the queue does run dry, and the loop has to end then.",
        "队列已经空了，程序还在从里面取状态。无解时队列确实会变空，这时循环就该结束了。",
    ],
    [
        r"IndexError: ([a-z]+) (?:assignment )?index out of range",
        "An index is past the end of a ${1}. Either the ${1} is too short, or rows and columns are mixed up, or somebody has walked through the border.",
        "下标超出了 ${1} 的范围：可能是它开得太小，可能是行和列写反了，也可能是有人穿过了边界。",
    ],
    [
        r"KeyError: (.*)",
        "The dict has no key ${1}. See that it is stored before it is looked up, and in the same form.",
        "字典里没有 ${1} 这个键。请检查是不是先存后取，存和取时键的写法是否一致。",
    ],
    [
        r"UnboundLocalError: [^']*'([^']+)'",
        "`${1}` is used before this function has given it a value. If the variable outside is meant, write `global ${1}` at the function's start.",
        "函数还没有给 `${1}` 赋值就用到了它。如果指的是外面的那个变量，请在函数开头写上 `global ${1}`。",
    ],
    [
        r"NameError: [^']*'([^']+)'",
        "`${1}` has no value here. It is misspelt or not imported, or the line that sets it has not run.",
        "`${1}` 在这里还没有值：可能是拼错了、没有 import，也可能是给它赋值的那一行没有执行到。",
    ],
    [
        r"AttributeError: '([^']+)' object has no attribute '([^']+)'",
        "A value of the type ${1} has no `${2}`. A list has `append`, a set has `add`, and only a deque has `popleft`; or the name is misspelt.",
        "${1} 类型没有 `${2}`。列表用 `append`，集合用 `add`，只有 deque 才有 `popleft`；也可能是名字拼错了。",
    ],
    [
        r"ModuleNotFoundError: No module named '([^']+)'",
        "The module ${1} is not installed here, and a judge has only Python's own library.",
        "这里没有安装 ${1} 模块，评测机上也只有 Python 自带的库。",
    ],
    [
        r"EOFError|java.util.NoSuchElementException: No line|NoSuchElementException[[:space:]]+at java.base/java.util.Scanner",
        "The program reads on after the input has ended. There is one line with the size, one for each row, and one with the magnet.",
        "输入已经结束了，程序还在读。输入只有：一行大小，地图的每一行，再加一行磁石。",
    ],
    [
        r"RecursionError|StackOverflowError|AddressSanitizer: stack-overflow|^stack-overflow",
        "A function calls itself too deeply. Either nothing stops it from coming back to the same state, or the search should use a queue.",
        "递归太深了：要么没有东西阻止它回到同一个状态，要么这个搜索应该改用队列。",
    ],
    [
        r"RuntimeError: .*(?:changed size|mutated) during iteration|ConcurrentModificationException",
        "A loop changes the container that it is going through. Collect the new states in a second one.",
        "循环在遍历一个容器的同时又修改了它。请把新状态放进另一个容器。",
    ],
    [
        r"ZeroDivisionError|ArithmeticException: / by zero|division by zero",
        "This divides by zero, or takes a remainder by it.",
        "这里除以了 0，或者对 0 取了余数。",
    ],
    [
        r"FileNotFoundError: [^']*'([^']+)'|FileNotFoundException: ([^ ]+)",
        "There is no file ${1}${2}. A judge gives the input on stdin, or as escape.in.",
        "找不到文件 ${1}${2}。评测机从标准输入或 escape.in 提供数据。",
    ],
    // Java
    [
        r"IndexOutOfBoundsException: (?:Index |index |String index out of range: |Index: )?(-[0-9]+)",
        "The index is ${1}, which is below 0. Either somebody has walked through the border, or `indexOf` has not found its letter.",
        "下标是 ${1}，小于 0：可能是有人穿过了边界，也可能是 `indexOf` 没有找到要找的字母。",
    ],
    [
        r"IndexOutOfBoundsException: [Ii]ndex:? ([0-9]+).*(?:length|Size:) ([0-9]+)",
        "The index is ${1}, but there are only ${2} elements, counted from 0. Either that is too few, or rows and columns are mixed up.",
        "下标是 ${1}，可是只有 ${2} 个元素（从 0 数起）：可能是开得太小，也可能是行和列写反了。",
    ],
    [
        r"IndexOutOfBoundsException",
        "An index is past the end of an array, a list or a string.",
        "下标超出了数组、列表或字符串的范围。",
    ],
    [
        r#"NullPointerException: .*because "([^"<]+)" is null"#,
        "`${1}` is null here: it has been declared, but no object has been put into it.",
        "`${1}` 在这里是 null：只声明了它，还没有给它赋一个对象。",
    ],
    [
        r"NullPointerException",
        "A value here is null. An array's rows and elements each need their own `new`, and `get` and `poll` give null when there is nothing.",
        "这里有一个值是 null。数组的每一行、每个对象都要单独 `new`；`get` 和 `poll` 取不到东西时也会返回 null。",
    ],
    [
        r"InputMismatchException",
        "`nextInt` has met something that is not a number. Only the first line has numbers, and it has two.",
        "`nextInt` 读到的不是整数。输入里只有第一行是数，一共两个。",
    ],
    [
        r#"NumberFormatException: For input string: (".*")"#,
        "`parseInt` is given ${1}, which is not one number. The first line has two, so split it first.",
        "`parseInt` 得到的是 ${1}，它不是一个整数。第一行有两个数，要先拆开。",
    ],
    [
        r"NoSuchElementException",
        "Something is taken from a queue that is empty, or read after the input has ended.",
        "程序从空的队列里取东西，或者在输入结束之后还在读。",
    ],
    [
        r"ClassCastException: .*Comparable",
        "A TreeSet or a PriorityQueue has to order its states, but their class has no `compareTo`.",
        "TreeSet 和 PriorityQueue 需要比较状态的大小，可是状态的类没有 `compareTo`。",
    ],
    [
        r"OutOfMemoryError|MemoryError|bad_alloc",
        "The memory has run out. As a rule the queue grows without end, because the same states enter it again and again.",
        "内存用完了。通常是相同的状态反复入队，队列越来越长。",
    ],
    // C and C++, as they run
    [
        r"std::out_of_range",
        "`at` or `substr` is given a position that does not exist.",
        "传给 `at` 或 `substr` 的位置不存在。",
    ],
    [
        r"index (-[0-9]+) out of bounds for type '([^']+)'",
        "The index is ${1}, which is before the start of an array of the type `${2}`.",
        "下标是 ${1}，跑到了 `${2}` 类型的数组前面。",
    ],
    [
        r"index ([0-9]+) out of bounds for type '[^\[]*\[([0-9]+)\]",
        "The index is ${1}, but the array has only ${2} elements, counted from 0.",
        "下标是 ${1}，可是数组只有 ${2} 个元素（从 0 数起）。",
    ],
    [
        r"signed integer overflow: (.+) cannot be represented in type '([^']+)'",
        "${1} is too large for the type ${2}. Adding to a value that stands for infinity is the usual cause.",
        "${1} 超出了 ${2} 的范围。常见的原因是给表示“无穷大”的值做了加法。",
    ],
    [
        r"shift exponent (-?[0-9]+)|left shift of (?:negative value )?(-?[0-9]+)",
        "A shift with the value ${1}${2} does not fit its type.",
        "这里移位用到的值 ${1}${2} 超出了类型允许的范围。",
    ],
    [
        r"load of value [0-9]+, which is not a valid value for type '(?:_Bool|bool)'",
        "A bool is read that was never set. Inside a function, variables and arrays start with garbage.",
        "程序读了一个没有赋过值的 bool。函数里的变量和数组，初值是随机的。",
    ],
    [
        r"variable length array bound evaluates to non-positive",
        "An array is declared before its size has been read.",
        "数组在它的大小读进来之前就定义了。",
    ],
    [
        r"heap-use-after-free|double-free",
        "The element that this uses is gone: it has been popped, or its container has grown and moved it.",
        "这里用到的元素已经不存在了：它已经出队，或者容器扩容时把它搬走了。",
    ],
    [
        r"stack-use-after-(?:return|scope)",
        "This uses a local variable of a function or block that has already ended.",
        "这里用到的局部变量，它所在的函数或语句块已经结束了。",
    ],
    [
        r"(?:heap|stack|global)-buffer-(?:over|under)flow|container-overflow|insufficient space",
        "This reaches past the end of an array or a container.",
        "这里的访问超出了数组或容器的范围。",
    ],
    [
        r"null pointer|^SEGV|misaligned address",
        "This uses an address where there is nothing, as with a null pointer or an empty container.",
        "这里访问了一个无效的地址，比如空指针，或者空容器里的元素。",
    ],
    [
        r"without returning a value",
        "A function that has to return a value has ended without one.",
        "函数应该返回一个值，却没有 `return` 就结束了。",
    ],
    // The compiler's warnings
    [
        r"may fall through",
        "This case has no `break`, so the next case runs too.",
        "这个 case 后面没有 `break`，会接着执行下一个 case。",
    ],
    [
        r"declaration of '([^']+)' shadows",
        "This makes a new `${1}`, which hides the outer one.",
        "这里新建了一个 `${1}`，遮住了外层的同名变量。",
    ],
    [
        r"format '([^']+)' expects argument of type '([^']+)', but argument ([0-9]+) has type '([^']+)'",
        "`${1}` needs a value of the type `${2}`, but argument ${3} has the type `${4}`.",
        "`${1}` 需要 `${2}` 类型的值，而第 ${3} 个参数是 `${4}` 类型。",
    ],
    [
        r"\[-Wformat",
        "The format and the arguments after it do not match.",
        "格式串和后面的参数对不上。",
    ],
    [
        r"assignment used as truth value|result of an assignment as a condition",
        "One `=` assigns. To compare, write `==`.",
        "一个 `=` 是赋值，比较要写 `==`。",
    ],
    [
        r"do not have their mathematical meaning|\[-Wbool-compare\]",
        "A comparison gives 0 or 1, and that is then compared with the rest. Join two comparisons with `&&`.",
        "比较的结果是 0 或 1，这里又拿它去和别的值比较。两个比较要用 `&&` 连起来。",
    ],
    [
        r"suggest parentheses around (?:comparison|'[-+]')|\[-Wlogical-not-parentheses\]",
        "The operators here apply in another order than it seems. Add brackets.",
        "这里运算符的先后顺序和看上去的不一样，请加上括号。",
    ],
    [
        r"\[-Wempty-body\]",
        "The semicolon ends the statement, so the condition guards nothing.",
        "分号让语句提前结束了，这个条件什么也没有管到。",
    ],
    [
        r"\[-Wmisleading-indentation\]",
        "Without braces only the first statement belongs to this test or loop, however the next is indented.",
        "没有花括号时，这个判断或循环只管第一条语句，和缩进无关。",
    ],
    [
        r"'([^']+)' is used uninitialized|variable '([^']+)' is uninitialized",
        "`${1}${2}` is used before it has a value. Inside a function a variable starts with garbage.",
        "`${1}${2}` 还没有赋值就被使用了。函数里的变量，初值是随机的。",
    ],
    [
        r"has no effect \[-Wunused-value\]",
        "This works out a value and throws it away. Perhaps `=` or `+=` is meant.",
        "这里算出了一个值却没有用它，是不是想写 `=` 或 `+=`？",
    ],
    [
        r"\[-Wsizeof-|\[-Wmemset-",
        "This does not clear the whole array. The arguments are the array, the value, and the array's size in bytes.",
        "这样清不完整个数组。三个参数依次是：数组、要填的值、整个数组的字节数。",
    ],
    [
        r"\[-Wtautological-compare\]|\[-Wtype-limits\]",
        "This comparison comes out the same whatever the values are.",
        "不管变量是什么值，这个比较的结果都一样。",
    ],
    [
        r"\[-Wcomment\]",
        "The comment ends in a backslash, so it swallows the next line.",
        "注释以反斜杠结尾，把下一行也变成了注释。",
    ],
    [
        r"\[-Wsequence-point\]",
        "A variable is changed and used in one expression, so the order is left to the compiler.",
        "同一个表达式里既修改又使用了一个变量，先后顺序是不确定的。",
    ],
    [
        r"\[-Waddress\]",
        "This compares addresses, and not text. A single character goes between single quotes.",
        "这里比较的是地址，不是内容。单个字符要用单引号。",
    ],
    [
        r"\[-Wmultichar\]|\[-Woverflow\]",
        "This constant does not fit its type. Single quotes hold only one character.",
        "这个常量超出了类型的范围。单引号里只能放一个字符。",
    ],
    [
        r"\[-Wreturn-local-addr\]",
        "This returns the address of a local variable, which is gone once the function ends.",
        "这里返回了局部变量的地址，而函数一结束它就不存在了。",
    ],
    // Compile errors
    [
        r"error: (?:expected (?:',' or )?'([;)\]}])'|'([;)\]}])' expected)|SyntaxError: expected '(:)'",
        "A `${1}${2}${3}` is missing here, or at the end of the line before.",
        "这里（或者上一行的末尾）少了一个 `${1}${2}${3}`。",
    ],
    [
        r"'([^']+)' (?:was not declared|undeclared)|undeclared identifier '([^']+)'|symbol: +(?:variable|class|method) ([A-Za-z_0-9]+)",
        "`${1}${2}${3}` is not known here. It is misspelt, or is declared further down or inside other braces.",
        "这里不认识 `${1}${2}${3}`：可能是拼错了，也可能是它声明在后面，或者在别的花括号里。",
    ],
    [
        r"has no member named '([^']+)'",
        "This type has no member `${1}`. See how it is spelt.",
        "这个类型没有 `${1}` 这个成员，请检查拼写。",
    ],
    [
        r"(?:redeclaration|redefinition|conflicting declaration) of '([^']+)'|variable ([^ ]+) is already defined",
        "`${1}${2}` is declared a second time.",
        "`${1}${2}` 被重复声明了。",
    ],
    [
        r"comparison between pointer and integer|incomparable types",
        "The two sides have different types. A single character goes between single quotes, and text between double ones.",
        "比较的两边类型不同。单个字符用单引号，字符串用双引号。",
    ],
    [
        r"variable ([^ ]+) might not have been initialized",
        "`${1}` may have no value here. Give it one where it is declared.",
        "`${1}` 在这里可能还没有值，请在声明时给它一个初值。",
    ],
    [
        r"missing return statement",
        "This method can end without a `return`. Add one after the search, for when there is no route.",
        "这个方法可能没有 `return` 就结束了。请在搜索之后加一个，处理无解的情况。",
    ],
    [
        r"reached end of file while parsing|SyntaxError: '.' was never closed",
        "A bracket is opened and never closed.",
        "有一个括号没有配对。",
    ],
    [
        r"IndentationError|TabError",
        "The indentation does not fit the lines around it. Indent each level alike, and do not mix tabs with spaces.",
        "这一行的缩进和上下文对不上。每一层的缩进要一致，不要混用 Tab 和空格。",
    ],
];

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    GLOSSES.iter().map(|[pattern, ..]| Regex::new(pattern).expect("the pattern is valid")).collect()
});

pub struct Gloss {
    pub meaning: String,
    /// The line of the message that it explains, without any path.
    pub original: String,
}

impl Locale {
    pub fn gloss(self, message: &str) -> Option<Gloss> {
        let message = message.replace(['‘', '’'], "'");
        let mut glosses = PATTERNS.iter().zip(GLOSSES);
        let (found, [_, english, chinese]) =
            glosses.find_map(|(it, gloss)| Some((it.captures(&message)?, gloss)))?;
        let mut meaning = String::new();
        found.expand(self.pick(english, chinese), &mut meaning);
        let start = message[..found.get_match().start()].rfind('\n').map_or(0, |at| at + 1);
        let line =
            message[start..].lines().next()?.trim_start_matches("Exception in thread \"main\" ");
        Some(Gloss {
            meaning: shortened(&meaning, LONGEST_GLOSS),
            original: shortened(line.trim(), LONGEST_ORIGINAL),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gloss_has_the_programs_own_names_and_values() {
        let cases = [
            ("TypeError: unhashable type: 'list'", "A list can change"),
            ("  File \"/a.py\", line 3\nNameError: name 'hx' is not defined", "`hx` has no value"),
            (
                "java.lang.ArrayIndexOutOfBoundsException: Index 20 out of bounds for length 20",
                "is 20, but there are only 20",
            ),
            ("index 4 out of bounds for type 'char [4]'", "is 4, but the array has only 4"),
            ("‘best’ is used uninitialized [-Wuninitialized]", "`best` is used before"),
        ];
        for (message, meaning) in cases {
            let gloss = Locale::English.gloss(message).unwrap();
            assert!(
                gloss.meaning.contains(meaning) && !gloss.original.contains('/'),
                "{}",
                gloss.meaning
            );
        }
        assert!(Locale::English.gloss("debugging output").is_none());
    }

    #[test]
    fn both_languages_name_the_same_groups() {
        let groups = |text: &str| {
            (1..=4).map(|group| text.contains(&format!("${{{group}}}"))).collect::<Vec<_>>()
        };
        for [pattern, english, chinese] in GLOSSES {
            assert_eq!(groups(english), groups(chinese), "{pattern}");
        }
    }
}
