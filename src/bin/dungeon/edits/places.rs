//! The places in which one token may be wrong.

use itertools::Itertools;

use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::names::is_member;
use crate::program::syntax::{Kind, Node};

/// The nodes that may hold a typo. The sizes of arrays and the hash of a state are left out, since
/// they have edits of their own. So is a constant that holds the right step limit.
pub fn places<'a>(
    &Model { code, step_limit, .. }: &Model<'a>,
) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let settings =
        code.all(Kind::Name).unique_by(|name| name.text()).filter_map(Node::only_setting);
    let right_limits = settings.filter(|it| it.number() == Some(step_limit.into())).collect_vec();
    let is_a_hash = |function: Node| {
        function.part("name").is_some_and(|name| ["hashCode", "__hash__"].contains(&name.text()))
    };
    let is_left_out =
        move |outer: Node| outer.is_the("size") || outer.is(Kind::Function) && is_a_hash(outer);
    // A name in a macro has no scope, so only its symbols and operators are tried.
    let in_macros = code
        .nodes()
        .filter(|it| it.is_in_a_macro() && matches!(it.kind(), Kind::Text | Kind::Binary));
    code.root()
        .descendants()
        .chain(in_macros)
        .filter(move |node| !node.ancestors().any(is_left_out) && !right_limits.contains(node))
}

/// Removes the sign of an expression, the constant that is added to it, the last term of a long sum,
/// or the conversion of a list.
pub fn shortened(node: Node) -> Option<Edit> {
    let kept = match (node.sides(), &node.children()[..]) {
        (Some((left, right)), _) if node.uses("+ -") && right.is(Kind::Number) => left,
        (Some((left, _)), _) if left.uses("+") && !node.parent()?.uses("+") => {
            // A separator goes with the part of a key that it comes before.
            let separated = left.sides().filter(|(_, last)| last.is(Kind::Text));
            separated.map_or(left, |(rest, _)| rest)
        }
        (_, &[operand]) if node.uses("-") => operand,
        _ => node.arguments().into_iter().exactly_one().ok().filter(|only| only.is(Kind::List))?,
    };
    Some(node.replaced(kept.text()))
}

/// Whether it is a whole variable, member or element, and not part of a longer one.
pub fn is_value(node: Node) -> bool {
    let is_part = node.is_the("argument array value object function")
        && node
            .parent()
            .is_some_and(|parent| matches!(parent.kind(), Kind::Index | Kind::Member | Kind::Call));
    matches!(node.kind(), Kind::Name | Kind::Member | Kind::Index)
        && node.statement().is_some()
        && !(is_part
            || is_member(node)
            || node.is_the("declarator name")
            || node.text().starts_with("cin"))
}

pub fn is_an_index(node: Node) -> bool {
    node.within(Kind::Index).is_some_and(|element| element.indexed().1.contains(&node))
}

pub fn is_streaming(node: Node) -> bool {
    node.uses("<< >>") && ["cin", "cout", "cerr"].iter().any(|stream| node.text().contains(stream))
}
