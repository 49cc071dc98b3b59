//! A Java writer that is neither flushed nor closed.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "unflushed-writer",
    sort: Sort::Pitfall,
    english: "`{}` keeps what you print in its buffer, and the program ends before that is written. Call its `flush()` after the answer.",
    chinese: "`{}` 会把要输出的内容先存在缓冲区里，程序结束时还没有写出去。请在输出答案之后调用它的 `flush()`。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let (writer, made) =
        node.sides().filter(|(_, made)| made.is_called("object_creation_expression"))?;
    made.part("type")
        .filter(|class| class.text().ends_with("Writer") && made.text().contains("System.out"))?;
    let is_on_it =
        |call: &Node| call.part("object").is_some_and(|object| object.text() == writer.text());
    let calls = node.code.all(Kind::Call).filter(is_on_it).collect_vec();
    let is_flushed = calls.iter().any(|call| matches!(call.callee(), Some("flush" | "close")));
    let flush = format!("{}.flush();", writer.text());
    let fix =
        Edit::all(calls.iter().filter_map(|call| Some(call.statement()?.followed_by(&flush))));
    Some(LINT.at(*calls.last().filter(|_| !is_flushed)?).about(writer).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Java,
        "class A { void f() { W w = new PrintWriter(System.out); w.print(1); } }",
        "class A { void f() { W w = new PrintWriter(System.out); w.print(1); w.flush(); } }",
    );
    LINT.assert_ignores(
        Java,
        "class A { void f() { W w = new PrintWriter(System.out); w.print(1); w.close(); } }",
    );
}
