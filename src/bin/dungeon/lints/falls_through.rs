//! `case 'S': x++; case 'W':`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "falls-through",
    sort: Sort::Sure,
    english: "This case has no `break`, so the program goes on to run the next case too.",
    chinese: "这个 case 后面没有 `break`，程序会接着执行下一个 case。",
    check,
};

fn check(case: Node, _: &Context) -> Option<Finding> {
    let is_a_case = |node: &Node| node.is_called("case_statement switch_block_statement_group");
    Some(case).filter(is_a_case)?.next_sibling().filter(is_a_case)?;
    let is_a_label = |node: &Node| node.is_the("value") || node.is_called("switch_label");
    let mut last = case.children().pop().filter(|last| !is_a_label(last))?;
    while last.is(Kind::Block) {
        last = last.children().pop()?;
    }
    let leaves = matches!(last.kind(), Kind::Jump | Kind::Return);
    (!leaves).then(|| LINT.at(last).fixed_by([last.followed_by("break;")]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        "void f() { switch (c) { case 1: x++; case 2: y--; } }",
        "void f() { switch (c) { case 1: x++; break; case 2: y--; } }",
    );
    LINT.assert_ignores(C, "void f() { switch (c) { case 0: case 1: x++; break; case 2: y--; } }");
}
