//! `if (x = u)`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "assignment-as-test",
    sort: Sort::Sure,
    english: "`{}` does not compare: one `=` assigns, and the test is then true unless the value is 0.",
    chinese: "`{}` 不是比较：一个 `=` 是赋值，而且只要值不是 0，条件就成立。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let operator = node.operator().filter(|_| node.uses("=") && node.is_a_truth_value())?;
    let (target, value) = node.sides()?;
    // To fetch the next of something and test it at once is an idiom, as in `(p = strchr(s, c))`.
    let fetches = value.bare().is(Kind::Call) && target.is(Kind::Name);
    (!fetches).then(|| LINT.at(node).fixed_by([operator.replaced("==")]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(C, "void f() { if (x = u) g(); }", "void f() { if (x == u) g(); }");
    LINT.assert_ignores(C, "void f() { if ((x = g()) > 0) h(); }");
    LINT.assert_ignores(C, "void f() { if ((at = strchr(row, 'P'))) h(); }");
}
