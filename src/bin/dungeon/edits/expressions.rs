//! Expressions that do not mean what they seem to.

use itertools::Itertools;

use super::each_and_all;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND, AND_OR, Kind, Node, OR};

/// Adds the brackets that make the weaker of two neighbouring operators apply first.
pub fn regroup(Model { code, .. }: &Model) -> Vec<Edit> {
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
pub fn change_all_joints(Model { code, .. }: &Model) -> Vec<Edit> {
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
pub fn add_without_changing(Model { code, .. }: &Model) -> Vec<Edit> {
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
