//! One operator, constant, variable, member or index.

use itertools::Itertools;

use super::Context;
use crate::judge::MAX_SIDE;
use crate::repair::names::{Names, is_member};
use crate::source::edit::Edit;
use crate::source::syntax::{AND_OR, Code, Kind, Node};

/// Any token of a family may be a typo for any other.
const FAMILIES: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-", "*", "/", "%"],
    &["+", "-", "*", "//", "%"],
    &["=", "+=", "-=", "|="],
    &["&&", "||"],
    &["and", "or"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["++", "--"],
    &["in", "not in"],
    &["is", "is not"],
    &["true", "false"],
    &["True", "False"],
    &["min", "max"],
    &["add", "contains"],
];
const ALPHABETS: [&str; 2] = ["#!.PH", "NSWE"];
/// A constant this large, as the bound of a loop, is more likely meant to be a side of the map.
const LEAST_SIDE: i64 = 5;
/// An expression within this many bytes of a place may be the one that was meant there.
const NEARBY: usize = 300;

/// Slips of the finger: a similar name, a neighbouring number, or a related operator.
pub fn likely<'a>(code: &'a Code, Context { names, .. }: &Context<'a>) -> Vec<Edit> {
    let at = |node: Node<'a>| -> Vec<Edit> {
        let texts: Vec<String> = match node.kind() {
            Kind::Name => {
                let similar = names
                    .alternatives(node)
                    .into_iter()
                    .filter(|other| is_member(node) || look_alike(other, node.text()));
                similar.map(String::from).chain(family(node).map(String::from)).collect()
            }
            Kind::Number => numbers(node, names),
            Kind::Text => letters(node.text()),
            Kind::Truth => family(node).map(String::from).collect(),
            _ => Vec::new(),
        };
        let operators = node.operator().into_iter().filter(|_| !is_streaming(node));
        let operators = operators
            .flat_map(|operator| family(operator).map(move |other| operator.replaced(other)));
        texts
            .into_iter()
            .map(|text| node.replaced(text))
            .chain(operators)
            .chain(shortened(node))
            .collect()
    };
    let negations = conditions(code).map(|term| term.replaced(term.negation()));
    // The places are tried backwards, so that in `j < 18` the bound is changed before the operator
    // or the counter.
    places(code).collect_vec().into_iter().rev().flat_map(at).chain(negations).collect()
}

/// Slips of the mind: any other name, constant or nearby value, and operands in the wrong order.
pub fn others<'a>(code: &'a Code, Context { names, edition }: &Context<'a>) -> Vec<Edit> {
    let usual = [0, 1, -1, MAX_SIDE as i64, edition.step_limit().into()];
    let constants =
        code.all(Kind::Number).filter_map(Node::number).chain(usual).unique().collect_vec();
    let values = code.root().descendants().filter(|&node| is_value(node)).collect_vec();
    let at = |node: Node<'a>| {
        let mut texts: Vec<String> = match node.kind() {
            Kind::Name => names.alternatives(node).into_iter().map(String::from).collect(),
            Kind::Number => constants
                .iter()
                .map(i64::to_string)
                .chain(names.scalars(node).map(String::from))
                .collect(),
            Kind::Text => reordered(node.text()),
            _ => Vec::new(),
        };
        if is_value(node) {
            texts.extend(
                nearby(node, &values)
                    .filter(|&value| names.can_move(value, node))
                    .map(|value| value.text().to_owned()),
            );
        }
        if is_counted(node) {
            texts.extend(["+", "-"].map(|sign| code.joined(sign, [node.text(), "1"])));
        }
        texts.into_iter().map(move |text| node.replaced(text)).chain(exchanged(node))
    };
    places(code).flat_map(at).chain(conditions(code).filter_map(Node::dropped)).collect()
}

/// Extends a test for one kind of cell to a second kind.
pub fn add_terrain_test(code: &Code, _: &Context) -> Vec<Edit> {
    let widened = |test: Node| {
        let (cell, kind) =
            test.sides().filter(|(_, kind)| kind.is(Kind::Text) && test.uses("== !="))?;
        let [same, opposite] = if test.uses("==") {
            [("==", "||"), ("!=", "&&")]
        } else {
            [("!=", "&&"), ("==", "||")]
        };
        let compared = |operator, letter| {
            code.joined(
                operator,
                [cell.text(), &kind.text().replace(|c| !"'\"".contains(c), letter)],
            )
        };
        let one_more = ["#", "!"].map(|letter| test.joined_with(same.1, &compared(same.0, letter)));
        let walls = code.joined(opposite.1, ["#", "!"].map(|letter| compared(opposite.0, letter)));
        Some(one_more.into_iter().chain([test.replaced(format!("({walls})"))]))
    };
    code.all(Kind::Binary).filter_map(widened).flatten().collect()
}

/// The nodes that may hold a typo. The sizes of arrays are left out, since they have edits of their
/// own.
fn places(code: &Code) -> impl Iterator<Item = Node<'_>> {
    code.root().descendants().filter(|node| !node.ancestors().any(|outer| outer.is_the("size")))
}

/// Each term of each condition, except the `true` of an endless loop.
fn conditions(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let conditions = code
        .root()
        .descendants()
        .filter_map(|node| node.condition().or(Some(node).filter(|node| node.uses(AND_OR))));
    conditions.flat_map(|condition| condition.terms(AND_OR)).filter(|term| !term.is(Kind::Truth))
}

pub fn family(token: Node<'_>) -> impl Iterator<Item = &'static str> {
    let (own, is_python) = (token.text(), token.code.is_python());
    let is_foreign =
        move |family: &[&str]| family.contains(&if is_python { "/" } else { "//" }) && own != "/";
    let families =
        FAMILIES.iter().copied().filter(move |family| family.contains(&own) && !is_foreign(family));
    let is_unary = token.parent().is_some_and(|parent| parent.is(Kind::Unary)) && own.len() == 1;
    families.flatten().copied().filter(move |&other| other != own && !is_unary)
}

fn is_streaming(node: Node) -> bool {
    node.uses("<< >>") && ["cin", "cout", "cerr"].iter().any(|stream| node.text().contains(stream))
}

/// Whether one name is easily typed for the other, as are `px` and `py`, `x` and `nx`, or `n` and
/// `m`.
fn look_alike(one: &str, other: &str) -> bool {
    const MOST_DIFFERING: usize = 3;
    let differing = one.chars().zip(other.chars()).filter(|(a, b)| a != b).count();
    let extends = |a: &str, b: &str| a.starts_with(b) || a.ends_with(b);
    one.len() == other.len() && differing <= MOST_DIFFERING.min(one.len() / 2 + 1)
        || extends(one, other)
        || extends(other, one)
}

fn numbers<'a>(node: Node<'a>, names: &Names<'a>) -> Vec<String> {
    let Some(number) = node.number() else { return Vec::new() };
    let is_a_bound =
        node.ancestors().skip(1).take(3).any(|outer| outer.is(Kind::Loop)) && number >= LEAST_SIDE;
    let sides = names.scalars(node).filter(|_| is_a_bound).map(String::from);
    let near = [number.saturating_add(1), number.saturating_sub(1), number.saturating_neg()];
    let near = near.into_iter().filter(|&value| value >= -2);
    sides
        .chain(near.map(|value| node.text().replace(node.text().trim(), &value.to_string())))
        .collect()
}

/// Variants of a literal made of the puzzle's letters, with one letter replaced or added.
fn letters(literal: &str) -> Vec<String> {
    let inner = literal.trim_matches(['\'', '"']);
    let alphabet = ALPHABETS
        .into_iter()
        .find(|alphabet| !inner.is_empty() && inner.chars().all(|c| alphabet.contains(c)));
    let Some(alphabet) = alphabet else { return Vec::new() };
    let others = alphabet.chars().filter(|&c| !inner.contains(c));
    let changed = others
        .clone()
        .cartesian_product(inner.chars())
        .map(|(new, old)| inner.replace(old, &new.to_string()));
    let longer = others.map(|new| format!("{inner}{new}")).filter(|_| literal.starts_with('"'));
    changed.chain(longer).map(|letters| literal.replace(inner, &letters)).collect()
}

/// Variants of a literal such as `"NSWE"`, with the directions in every order.
fn reordered(literal: &str) -> Vec<String> {
    let inner = literal.trim_matches(['\'', '"']);
    let orders = ALPHABETS[1].chars().permutations(4).map(String::from_iter).collect_vec();
    let is_directions = inner.len() == 4 && inner.chars().all(|c| ALPHABETS[1].contains(c));
    orders.iter().filter(|_| is_directions).map(|order| literal.replace(inner, order)).collect()
}

/// Removes the sign of an expression, or the constant that is added to it.
fn shortened(node: Node) -> Option<Edit> {
    let kept = match (node.sides(), &node.children()[..]) {
        (Some((left, right)), _) if node.uses("+ -") && right.is(Kind::Number) => left,
        (_, &[operand]) if node.uses("-") => operand,
        _ => return None,
    };
    Some(node.replaced(kept.text()))
}

/// Whether it is a whole variable, member or element, and not part of a longer one.
fn is_value(node: Node) -> bool {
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

/// The values that may have been meant in place of `node`: short members and elements near it, and
/// the names inside it.
fn nearby<'a>(node: Node<'a>, values: &[Node<'a>]) -> impl Iterator<Item = Node<'a>> {
    let is_index = node.parent().is_some_and(|parent| {
        parent.is(Kind::Index) || parent.is_called("subscript_argument_list")
    });
    let reach = if is_index { NEARBY } else { NEARBY / 3 };
    let is_candidate = move |value: &Node| match value.kind() {
        Kind::Name => node.contains(*value),
        // One member differs from another by a single name, and that edit has already been tried.
        kind => {
            value.span().start.abs_diff(node.span().start) < reach
                && value.indexed().1.len() < 2
                && (kind != node.kind() || is_index && kind == Kind::Index)
        }
    };
    values.iter().copied().filter(is_candidate).unique_by(|value| value.key())
}

/// Whether it stands where a count or a bound might, which could be off by one.
fn is_counted(node: Node) -> bool {
    let is_whole = node.parent().is_some_and(|parent| {
        matches!(parent.kind(), Kind::Return | Kind::List)
            || parent.sides().is_some_and(|(_, right)| right == node)
                && !parent.uses("* / // % + - && and || or")
    });
    is_whole && (is_value(node) || node.is(Kind::Call))
}

/// Swaps two neighbouring operands, indices or arguments.
fn exchanged(node: Node) -> Vec<Edit> {
    let parts = match node.kind() {
        _ if node.is_called("pattern_list tuple_pattern") => node.children(),
        Kind::List => node.children(),
        Kind::Index => node.indexed().1,
        Kind::Binary if is_streaming(node) => node.terms("<< >>").split_off(1),
        Kind::Binary if node.uses("- / // %") => node.children(),
        Kind::Assignment => node.children(),
        _ => Vec::new(),
    };
    let pairs = parts.into_iter().tuple_windows();
    pairs
        .map(|(one, other): (Node, Node)| {
            one.replaced(other.text()).and(other.replaced(one.text()))
        })
        .collect()
}
