//! Expressions that do not mean what they seem to.

use itertools::Itertools;

use super::{Context, each_and_all, found};
use crate::program::edit::Edit;
use crate::program::syntax::{AND, AND_OR, Code, Kind, Node, OR};
use crate::watch::oddities;

/// `==` for an `=` in a condition, and `=` for an `==` that stands alone.
pub fn compare_or_assign(code: &Code, _: &Context) -> Vec<Edit> {
    let tests = found(code, oddities::assignment_as_a_test).filter_map(Node::operator);
    let idle = found(code, oddities::no_effect)
        .filter_map(|statement| statement.children().pop()?.operator());
    let assignments =
        idle.filter(|operator| operator.text() == "==").map(|operator| operator.replaced("="));
    each_and_all(tests.map(|operator| operator.replaced("==")).chain(assignments))
}

/// Spells out `cell == '#' or '!'`.
pub fn repeat_comparison(code: &Code, _: &Context) -> Vec<Edit> {
    let repeated = |constant: Node| {
        let whole = constant.ancestors().skip(1).take_while(|outer| outer.uses(AND_OR)).last()?;
        let mut earlier = whole.terms(AND_OR).into_iter().filter(|term| term.precedes(constant));
        let comparison = earlier.rfind(|term| term.uses("== !="))?;
        let (_, last) = comparison.sides()?;
        Some(
            constant
                .replaced(last.replaced(constant.text()).applied_to(&code.text, comparison.span())),
        )
    };
    vec![Edit::all(found(code, oddities::constant_as_a_test).filter_map(repeated))]
}

pub fn bracket_macro(code: &Code, _: &Context) -> Vec<Edit> {
    let bracketed = |definition: Node| {
        let body = definition.part("value")?;
        let (start, expression) = (body.span().start, body.text().split("//").next()?.trim_end());
        Some(Edit::insert(start, "(").and(Edit::insert(start + expression.len(), ")")))
    };
    each_and_all(found(code, oddities::macro_without_brackets).filter_map(bracketed))
}

/// Adds the brackets that make the weaker of two neighbouring operators apply first.
pub fn regroup(code: &Code, _: &Context) -> Vec<Edit> {
    const KINDRED: [(&str, &str); 5] = [
        (OR, AND),
        (AND_OR, "! not"),
        ("== !=", "!"),
        ("+ -", "* / // % -"),
        ("<< & |", "+ - == !="),
    ];
    let bracketed = |first: Node, last: Node| {
        Edit::insert(first.span().start, "(").and(Edit::insert(last.span().end, ")"))
    };
    let mut edits = Vec::new();
    for outer in code.all(Kind::Binary) {
        let Some((left, right)) = outer.sides() else { continue };
        let binds_first = |inner: &Node| {
            KINDRED.iter().any(|(weak, strong)| outer.uses(weak) && inner.uses(strong))
        };
        let [left_part, right_part] = [left, right].map(|side| Some(side).filter(binds_first));
        edits.extend(left_part.and_then(|inner| Some(bracketed(inner.children().pop()?, right))));
        edits.extend(right_part.and_then(|inner| Some(bracketed(left, inner.sides()?.0))));
    }
    edits
}

/// Exchanges `&&` and `||` throughout a condition of more than two terms.
pub fn change_all_joints(code: &Code, _: &Context) -> Vec<Edit> {
    let (and, or) = code.pick(("&&", "||"), ("and", "or"));
    let is_whole =
        |node: &Node| node.uses(AND_OR) && !node.parent().is_some_and(|parent| parent.uses(AND_OR));
    let changed = |whole: Node| {
        let joints = whole
            .descendants()
            .filter(|node| node.uses(AND_OR))
            .filter_map(Node::operator)
            .collect_vec();
        let opposite = |joint: &Node| joint.replaced(if joint.text() == and { or } else { and });
        (joints.len() > 1).then(|| Edit::all(joints.iter().map(opposite)))
    };
    code.all(Kind::Binary).filter(is_whole).filter_map(changed).collect()
}

/// `steps + 1` for a `steps++` or `++steps` whose value is passed on.
pub fn add_without_changing(code: &Code, _: &Context) -> Vec<Edit> {
    let is_passed_on = |node: &Node| {
        let is_a_user = |parent: Node| {
            matches!(parent.kind(), Kind::List | Kind::Assignment | Kind::Declarator | Kind::Return)
        };
        node.uses("++") && node.parent().is_some_and(is_a_user)
    };
    let summed = |increment: Node| {
        Some(increment.replaced(code.joined("+", [increment.children().pop()?.text(), "1"])))
    };
    each_and_all(code.all(Kind::Unary).filter(is_passed_on).filter_map(summed))
}
