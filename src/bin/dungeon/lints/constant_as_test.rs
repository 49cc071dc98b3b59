//! `cell == '#' or '!'`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{AND_OR, Kind, Node};

pub const LINT: Lint = Lint {
    id: "constant-as-test",
    sort: Sort::Sure,
    english: "`{}` stands alone here, and is compared with nothing. A character or a text on its own always counts as true.",
    chinese: "这里的 `{}` 是单独的一项，没有和任何东西比较。单独一个字符或字符串永远算作真。",
    check,
};

fn check(constant: Node, _: &Context) -> Option<Finding> {
    Some(constant).filter(|it| it.is(Kind::Text) && it.is_a_truth_value())?;
    let whole = constant.ancestors().skip(1).take_while(|outer| outer.uses(AND_OR)).last();
    let terms = whole.map(|whole| whole.terms(AND_OR)).unwrap_or_default();
    let before = terms.into_iter().rfind(|term| term.precedes(constant) && !term.is(Kind::Text));
    let spelt_out = before.filter(|term| term.uses("== !=")).and_then(|comparison| {
        let again = comparison.sides()?.1.replaced(constant.text());
        Some(constant.replaced(again.applied_to(&constant.code.text, comparison.span())))
    });
    // Outside a condition, `steps or "Impossible"` is Python's way to give a default.
    let is_meant_as_a_test = spelt_out.is_some() || whole.is_none_or(Node::is_a_truth_value);
    is_meant_as_a_test.then(|| LINT.at(constant).fixed_by(spelt_out))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "if c == '#' or '!': f()", "if c == '#' or c == '!': f()");
    LINT.assert_ignores(Python, "if c == '#' or c == '!': f()");
    LINT.assert_ignores(Python, "print(steps or 'Impossible')");
}
