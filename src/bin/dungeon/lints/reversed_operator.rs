//! `x =+ 1`

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "reversed-operator",
    sort: Sort::Possible,
    english: "`{}` throws the old value away. To add to it or take from it, the sign goes before the `=`.",
    chinese: "`{}` 会丢掉原来的值。要在原来的值上加减，符号应该写在 `=` 的前面。",
    check,
};

fn check(assignment: Node, _: &Context) -> Option<Finding> {
    let start = assignment.operator().filter(|_| assignment.uses("="))?.span().start;
    let after = &assignment.code.text[start + 1..];
    // `x=-1` is the usual way to write a negative number.
    let sign =
        ["+", "- "].into_iter().find(|it| after.starts_with(it) && !after.starts_with("++"))?;
    Some(
        LINT.at(assignment).fixed_by([Edit::splice(start..start + 2, format!("{}=", sign.trim()))]),
    )
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "c =+ 1", "c += 1");
    LINT.assert_mends(C, "void f() { r =- 1; }", "void f() { r -= 1; }");
    LINT.assert_ignores(C, "void f() { r=-1; c=++n; }");
}
