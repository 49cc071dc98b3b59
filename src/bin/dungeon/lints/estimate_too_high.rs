//! The distance between the two, taken for the least number of steps that are left.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "estimate-too-high",
    sort: Sort::Possible,
    english: "The two can need fewer steps than the distance `{}`. Both of them move, so one step can shorten it by 2.",
    chinese: "两人相遇需要的步数可能比距离 `{}` 少：两个人都在走，一步最多能让距离缩短 2。",
    check,
};

fn check(sum: Node, _: &Context) -> Option<Finding> {
    let (rows, columns) = sum.sides().filter(|_| sum.uses("+"))?;
    let is_a_distance = [rows, columns].iter().all(|part| part.callee() == Some("abs"));
    let user = sum.ancestors().skip(1).find(|it| !it.is(Kind::Parentheses) && !it.uses("+"))?;
    // A test of the bare distance is a pruning of another kind, which halving would only blunt.
    let is_a_bare_test = user.uses("< <= > >=") && user.children().contains(&sum);
    let (code, is_an_estimate) = (sum.code, !user.uses("/ // >> == !=") && !is_a_bare_test);
    let rounded_up = format!("({})", code.joined("+", [sum.text(), "1"]));
    let halved = code.joined(code.pick("/", "//"), [&rounded_up, "2"]);
    (is_a_distance && is_an_estimate).then(|| LINT.at(sum).fixed_by([sum.replaced(halved)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "h = abs(a) + abs(b)", "h = (abs(a) + abs(b) + 1) // 2");
    LINT.assert_ignores(Python, "h = (abs(a) + abs(b) + 1) // 2");
    LINT.assert_ignores(Python, "near = abs(a) + abs(b) == 1");
    LINT.assert_ignores(Python, "too_far = abs(a) + abs(b) > first");
}
