//! `if (rock) x = u; y = v;`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};
use std::iter::successors;

pub const LINT: Lint = Lint {
    id: "missing-braces",
    sort: Sort::Sure,
    english: "Without braces only the first statement belongs to the `if`. So `{}` runs every time, however it is indented.",
    chinese: "没有花括号时，`if` 只管紧跟着的一条语句。所以不管怎么缩进，`{}` 每次都会执行。",
    check,
};

fn check(branch: Node, _: &Context) -> Option<Finding> {
    let body =
        branch.part("consequence").filter(|body| !body.is(Kind::Block) && branch.is(Kind::If))?;
    // A stray semicolon has a lint of its own.
    Some(body).filter(|it| it.text() != ";")?;
    let has_no_else = branch.part("alternative").is_none();
    let next = branch.next_sibling().filter(|next| !next.is(Kind::If) && has_no_else)?;
    let looks_inside = |other: &Node| match other.starts_its_line() {
        true => {
            other.indentation() == body.indentation()
                && other.indentation().len() > branch.indentation().len()
        }
        false => other.line() == body.line() && branch.starts_its_line(),
    };
    let last =
        successors(Some(next), |node| node.next_sibling()).take_while(looks_inside).last()?;
    Some(LINT.at(next).fixed_by([body.braced_up_to(last)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        "void f() {\n  if (rock)\n    x = u;\n    y = v;\n}",
        "void f() {\n  if (rock) {\n    x = u;\n    y = v;\n  }\n}",
    );
    LINT.assert_ignores(C, "void f() {\n  if (rock); { x = u; }\n}");
    LINT.assert_ignores(C, "void f() {\n  if (rock)\n    x = u;\n  y = v;\n}");
}
