//! What one name, operator or number may have been typed for.

use itertools::Itertools;

use super::places::{is_an_index, is_streaming};
use crate::order::Order;
use crate::program::names::{Names, is_called, is_member};
use crate::program::syntax::{Kind, Node};

/// Any token of a family may be a typo for any other.
const FAMILIES: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["+", "-", "*", "/", "%"],
    &["+", "-", "*", "//", "%"],
    &["=", "|=", "+=", "-="],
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
/// The operators that put a key together from its digits, or take it apart.
pub const MULTIPLY_OR_DIVIDE: &str = "* / // %";
/// A constant this large, as the bound of a loop, is more likely meant to be a side of the map.
const LEAST_SIDE: i64 = 5;

/// The names that are easily typed for this one, the most alike first.
pub fn similar_names<'a>(name: Node<'a>, names: &Names<'a>) -> impl Iterator<Item = &'a str> {
    let is_similar =
        |other: &&str| is_member(name) || is_called(name) || look_alike(other, name.text());
    names
        .alternatives(name)
        .into_iter()
        .filter(is_similar)
        .ordered_by(|other| names.distance(name, other))
}

/// The node's operator, with each other of its family.
pub fn operators(node: Node<'_>) -> impl Iterator<Item = (Node<'_>, &'static str)> {
    let own = node.operator().filter(|_| !is_streaming(node));
    own.into_iter().flat_map(|own| family(own).map(move |other| (own, other)))
}

pub fn family(token: Node<'_>) -> impl Iterator<Item = &'static str> {
    let (own, is_python) = (token.text(), token.code.is_python());
    let is_foreign =
        move |family: &[&str]| family.contains(&if is_python { "/" } else { "//" }) && own != "/";
    let families =
        FAMILIES.iter().copied().filter(move |family| family.contains(&own) && !is_foreign(family));
    let is_unary = token.parent().is_some_and(|parent| parent.is(Kind::Unary)) && own.len() == 1;
    // A variable may be called `in`, and a function of the student's `add`.
    let is_a_name =
        token.is(Kind::Name) && (["in", "is"].contains(&own) || own == "add" && !is_member(token));
    families.flatten().copied().filter(move |&other| other != own && !is_unary && !is_a_name)
}

/// Whether one name is easily typed for the other, as are `px` and `py`, `x` and `nx`, or `n` and
/// `m`, or two constants.
fn look_alike(one: &str, other: &str) -> bool {
    const MOST_DIFFERING: usize = 3;
    let differing = one.chars().zip(other.chars()).filter(|(a, b)| a != b).count();
    let extends = |a: &str, b: &str| a.starts_with(b) || a.ends_with(b);
    one.len() == other.len() && differing <= MOST_DIFFERING.min(one.len() / 2 + 1)
        || extends(one, other)
        || extends(other, one)
        || ![one, other].concat().contains(char::is_lowercase)
}

pub fn numbers<'a>(node: Node<'a>, names: &Names<'a>) -> Vec<String> {
    let Some(number) = node.number() else { return Vec::new() };
    let is_a_bound =
        node.ancestors().skip(1).take(3).any(|outer| outer.is(Kind::Loop)) && number >= LEAST_SIDE;
    let sides = names.scalars(node).filter(|_| is_a_bound).map(String::from);
    let is_an_offset = node.parent().is_some_and(|it| it.is(Kind::List) && !it.is_the("arguments"));
    let is_added = node.parent().is_some_and(|parent| parent.uses("+ -"));
    let is_a_start = node.ancestors().take(3).any(|it| it.is_the("initializer init"));
    let near = match number {
        2.. if is_added || is_a_start => [number - 1, number.saturating_add(1), 0],
        1 if is_an_offset => [-1, 0, 2],
        -1 if is_an_offset => [1, 0, -2],
        1 => [0, 2, -1],
        _ => [number.saturating_add(1), number.saturating_sub(1), number.saturating_neg()],
    };
    let near = near.into_iter().filter(|&value| value >= if is_added { 1 } else { -2 });
    // A pasted block may still use the element of its original, and then its own is never used.
    let table = node.within(Kind::Index).filter(|_| is_an_index(node)).map(|it| it.indexed().0);
    let elements = table.into_iter().flat_map(|table| {
        let elements = node.code.all(Kind::Index).map(Node::indexed);
        elements.filter(move |(own, _)| own.text() == table.text()).flat_map(|(_, indices)| indices)
    });
    let used = elements.filter_map(Node::number).collect_vec();
    let near = near.ordered_by(|value| !used.is_empty() && (*value < 0 || used.contains(value)));
    // Two long constants that differ in one digit are often meant to be the same.
    let is_alike = |other: &i64| {
        number.min(*other) >= 10 && strsim::levenshtein(&other.to_string(), node.digits()) == 1
    };
    let alike = node.code.all(Kind::Number).filter_map(Node::number).filter(is_alike).unique();
    // A round factor may have lost a zero.
    let is_a_factor = node.parent().is_some_and(|parent| parent.uses(MULTIPLY_OR_DIVIDE));
    let tenfold = number.checked_mul(10).filter(|_| is_a_factor && number > 0 && number % 10 == 0);
    sides
        .chain(
            alike
                .chain(tenfold)
                .chain(near)
                .map(|value| node.text().replacen(node.digits(), &value.to_string(), 1)),
        )
        .collect()
}

/// A loop that only ever reads one element of a table may have meant the element of its counter.
pub fn counter_for(index: Node) -> Vec<String> {
    let table_of = |index: Node<'_>| match index.parent()?.parent() {
        Some(call) if matches!(call.callee(), Some("charAt" | "get" | "at")) => {
            call.all(Kind::Name).next().map(Node::key)
        }
        _ => Some(index.within(Kind::Index).filter(|_| is_an_index(index))?.indexed().0.key()),
    };
    let counter = || {
        let (table, around) = (table_of(index)?, index.within(Kind::Loop)?);
        let is_of_the_table = |it: &Node| table_of(*it).as_ref() == Some(&table);
        around.all(Kind::Number).filter(is_of_the_table).exactly_one().ok()?;
        Some(around.part("initializer init left")?.all(Kind::Name).next()?.key())
    };
    Vec::from_iter(counter())
}
