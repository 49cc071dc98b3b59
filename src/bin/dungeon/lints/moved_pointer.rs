//! `*y++;`

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "moved-pointer",
    sort: Sort::Sure,
    english: "`{}` moves the pointer, and leaves the number that it points to as it is. Put `*` and the name in brackets.",
    chinese: "`{}` 移动的是指针本身，它指向的数并没有变。要把 `*` 和名字一起放进括号。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let is_unused = node.parent()?.is(Kind::Simple);
    let step =
        node.part("argument").filter(|_| node.is_called("pointer_expression") && is_unused)?;
    let pointer = step.part("argument").filter(|_| step.uses("++ --"))?;
    // A loop that walks along a string moves its pointer on purpose.
    let is_walked = node
        .within(Kind::Loop)
        .and_then(Node::condition)
        .is_some_and(|it| it.all(Kind::Name).any(|name| name.text() == pointer.text()));
    let brackets = Edit::insert(node.span().start, "(").and(Edit::insert(pointer.span().end, ")"));
    (pointer.precedes(step.operator()?) && !is_walked).then(|| LINT.at(node).fixed_by([brackets]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(C, "void f(int *y) { *y--; }", "void f(int *y) { (*y)--; }");
    LINT.assert_ignores(C, "void f(int *y) { (*y)--; --*y; x = *y++; *y++ = 0; }");
    LINT.assert_ignores(C, "void f(char *s) { while (*s) *s++; }");
}
