//! `cell != '#' || cell != '!'`

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{AND, Kind, Node, OR};

pub const LINT: Lint = Lint {
    id: "foregone-conclusion",
    sort: Sort::Sure,
    english: "`{}` cannot be two different things at once, so this condition comes out the same for every value.",
    chinese: "`{}` 不可能同时是两个不同的值，所以不管它是什么，这个条件的结果都一样。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let (joint, comparison, other) =
        [(OR, "!=", "&&"), (AND, "==", "||")].into_iter().find(|(joint, ..)| node.uses(joint))?;
    let terms = node.terms(joint).into_iter().map(Node::bare).filter(|term| term.uses(comparison));
    let with_constants = terms
        .filter_map(Node::sides)
        .filter(|(_, right)| matches!(right.kind(), Kind::Text | Kind::Number));
    let (twice, _) = with_constants.duplicates_by(|(left, _)| left.key()).next()?;
    let fix = node.operator()?.replaced(node.code.joined(other, ["", ""]).trim());
    Some(LINT.at(node).about(twice).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "if c != '#' or c != '!': f()", "if c != '#' and c != '!': f()");
    LINT.assert_ignores(Python, "if c != '#' or d != '!': f()");
}
