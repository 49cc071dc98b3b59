//! Several readers on `System.in`.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::java;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "second-reader",
    sort: Sort::Pitfall,
    english: "The program makes more than one Scanner or reader on System.in. The first reads ahead, and leaves nothing for the next. Make one, and use it for all of the input.",
    chinese: "程序在 System.in 上创建了不止一个 Scanner（或 Reader）。第一个会提前把输入读走，后面的就读不到了。请只创建一个，全部输入都用它来读。",
    check,
};

/// A reader on this stream cannot read ahead, so it leaves the rest of the input to the next one.
const UNBUFFERED: &str = "new java.io.InputStream() { \
    public int read() throws java.io.IOException { return System.in.read(); } \
    public int read(byte[] to, int at, int most) throws java.io.IOException { \
    return System.in.read(to, at, Math.min(most, 1)); } }";

fn check(stream: Node, _: &Context) -> Option<Finding> {
    let is_wrapped = |node: &Node| {
        node.is(Kind::Member)
            && node.key() == "System.in"
            && node.parent().is_some_and(|it| it.is(Kind::List))
    };
    let all = is_wrapped(&stream)
        .then(|| stream.code.all(Kind::Member).filter(is_wrapped))?
        .collect_vec();
    // A single `new Scanner(System.in)` in a loop or a helper makes several readers too.
    let method = stream.within(Kind::Function).and_then(java::name_of);
    let may_repeat =
        stream.within(Kind::Loop).is_some() || method.is_some_and(|name| name != "main");
    let probe = Edit::all(all.iter().map(|stream| stream.replaced(UNBUFFERED)));
    all.get(1)
        .map_or(may_repeat, |&second| second == stream)
        .then(|| LINT.at(stream).tested_by(probe))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_finds(
        Java,
        "class A { void main() { f(new S(System.in)); g(new S(System.in)); } }",
    );
    LINT.assert_ignores(Java, "class A { void main() { f(new S(System.in)); } }");
}
