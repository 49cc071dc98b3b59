//! `if (0 <= x < n)` outside Python

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "chained-comparison",
    sort: Sort::Sure,
    english: "`{}` does not test a range. The first comparison gives 0 or 1, and that is compared with the rest.",
    chinese: "`{}` 不是在判断范围：前一个比较先得出 0 或 1，再拿这个结果去和后面的比较。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let (first, last) = node.sides().filter(|_| node.code.language.is_c_or_cpp())?;
    let family = ["< <= > >=", "=="].into_iter().find(|family| node.uses(family))?;
    let (_, middle) = first.sides().filter(|_| first.uses(family))?;
    let second = node.code.joined(node.operator()?.text(), [middle.text(), last.text()]);
    Some(LINT.at(node).fixed_by([node.replaced(node.code.joined("&&", [first.text(), &second]))]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        C,
        "void f() { if (0 <= x < n) g(); }",
        "void f() { if (0 <= x && x < n) g(); }",
    );
    LINT.assert_ignores(Python, "if 0 <= x < n: g()");
}
