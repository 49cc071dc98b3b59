//! `if (rock);`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "empty-body",
    sort: Sort::Sure,
    english: "The semicolon ends the statement here, so the code after it runs whatever the condition is.",
    chinese: "这个分号让语句提前结束了，所以不管条件是否成立，后面的代码都会执行。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let body = node.part("consequence body").filter(|body| body.text() == ";")?;
    let is_unmeant = if node.is(Kind::If) {
        node.part("alternative").is_none()
    } else {
        node.next_sibling()?.is(Kind::Block)
    };
    is_unmeant.then(|| LINT.at(body).fixed_by([body.replaced("")]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(C, "void f() { if (rock); { x = u; } }", "void f() { if (rock) { x = u; } }");
    LINT.assert_ignores(C, "void f() { while (getchar() != 10); x = u; }");
}
