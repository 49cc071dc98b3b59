//! `if (rock) continue;` as the last statement of a loop.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "guards-nothing",
    sort: Sort::Sure,
    english: "Nothing follows this test in the loop, so it comes too late to skip anything.",
    chinese: "循环里这个判断后面已经没有语句了，它来得太晚，什么也跳不过。",
    check,
};

fn check(jump: Node, _: &Context) -> Option<Finding> {
    let guard = Some(jump).filter(|jump| jump.is_called("continue_statement"))?.within(Kind::If)?;
    let is_all_it_does = guard.descendants().filter(|node| node.is_statement()).count() == 2;
    let is_last = guard.next_sibling().is_none() && guard.parent()?.parent()?.is(Kind::Loop);
    (is_all_it_does && is_last).then(|| LINT.at(guard))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_finds(C, "void f() { for (;;) { push(); if (rock) continue; } }");
    LINT.assert_ignores(C, "void f() { for (;;) { if (rock) continue; push(); } }");
}
