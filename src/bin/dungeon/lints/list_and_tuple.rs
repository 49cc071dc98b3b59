//! `[row, col] == start`, where `start` is a tuple.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "list-and-tuple",
    sort: Sort::Possible,
    english: "One side of `{}` is a list and the other a tuple. Those are never equal, whatever they hold.",
    chinese: "`{}` 的一边是列表，另一边是元组；不管内容是什么，它们永远不相等。",
    check,
};

fn check(test: Node, _: &Context) -> Option<Finding> {
    let (left, right) = test.sides().filter(|_| test.code.is_python() && test.uses("== !="))?;
    let may_be_a_pair = |side: Node| matches!(side.kind(), Kind::List | Kind::Name);
    let converted = |side: Node| {
        let elements = side.children().into_iter().map(Node::text).join(", ");
        side.replaced(match side.kind() {
            Kind::List if side.is_called("list") => format!("({elements})"),
            Kind::List => format!("[{elements}]"),
            _ => format!("tuple({})", side.text()),
        })
    };
    let are_alike = [left, right].iter().all(|it| it.is(Kind::List))
        && left.is_called("list") == right.is_called("list");
    (may_be_a_pair(left) && may_be_a_pair(right) && !are_alike)
        .then(|| LINT.at(test).fixed_by([left, right].map(converted)))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "met = [h, p] == old", "met = (h, p) == old");
    LINT.assert_ignores(Python, "met = h == 1");
    LINT.assert_ignores(Python, "met = (a, b) == (c, d)");
}
