//! `seen[px][py][hx][hx]`

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{AND_OR, Kind, Node};
use crate::program::variables::reads_in;

pub const LINT: Lint = Lint {
    id: "repeated-operand",
    sort: Sort::Sure,
    english: "`{}` stands here twice, so something else is left out.",
    chinese: "`{}` 在这里出现了两次，本该写在这里的另一项被漏掉了。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let is_repeated = |(left, right): &(Node, Node)| {
        let joint = node.operator().map_or("", Node::text);
        node.uses(AND_OR) && left.terms(joint).iter().any(|term| term.key() == right.key())
    };
    if let Some((_, right)) = node.sides().filter(is_repeated) {
        return Some(LINT.at(right));
    }
    let operands = if node.is(Kind::List) { node.children() } else { node.indexed().1 };
    let is_a_variable =
        |operand: &Node| !reads_in(*operand).is_empty() && operand.all(Kind::Call).next().is_none();
    let variables = operands.into_iter().filter(is_a_variable).collect_vec();
    let twice = variables.iter().duplicates_by(|operand| operand.key()).exactly_one().ok()?;
    let is_a_state = variables.len() >= 4 && variables.iter().unique_by(|it| it.key()).count() >= 3;
    is_a_state.then(|| LINT.at(*twice))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_finds(Python, "b = v[x][y] or v[x][y]");
    LINT.assert_finds(Python, "b = rock or lava(x) or lava(x)");
    LINT.assert_finds(C, "void f() { seen[a][b][c][c] = 1; }");
    LINT.assert_ignores(C, "void f() { seen[a][b][c][d] = make(n, m, n, m); }");
}
