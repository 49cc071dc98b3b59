//! Counts and bounds that are off by one.

use itertools::{Itertools, chain};

use super::places::{is_an_index, is_value, places, shortened};
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{printed, prints};
use crate::program::syntax::{Kind, Node};

/// Adds 1 to the number that is printed or returned at a meeting, or takes 1 from it. An error there
/// spoils every answer, and so hides every other fault.
pub fn shift_the_answer(Model { code, .. }: &Model) -> Vec<Edit> {
    let returned = code.all(Kind::Return).filter(|it| it.within(Kind::Loop).is_some());
    let answers =
        prints(code).filter_map(printed).chain(returned.filter_map(|it| it.children().pop()));
    let shifts = |answer: Node| match answer.adds_one() {
        true => Vec::from_iter(shortened(answer)),
        false if is_value(answer) => shifted(answer).into(),
        false => Vec::new(),
    };
    answers.flat_map(shifts).collect()
}

/// Does the same to any count or bound, and starts a count at 1 for 0, or the reverse.
pub fn shift_by_one(model: &Model) -> Vec<Edit> {
    let is_shifted = |node: &Node| node.sides().is_some_and(|(_, by)| by.number() == Some(1));
    let first_values = places(model).filter(|it| {
        let is_added = it.parent().is_some_and(|outer| outer.uses("+ -"));
        it.is_the("value right") && !is_added
            || it.parent().is_some_and(|outer| outer.is(Kind::List))
    });
    let restarted = first_values
        .filter_map(|it| Some(it.renumbered(1 - it.number().filter(|it| matches!(it, 0 | 1))?)));
    let counts = places(model).filter(|&node| is_counted(node)).flat_map(shifted);
    chain!(places(model).filter(is_shifted).filter_map(shortened), restarted, counts).collect_vec()
}

/// Runs a loop from 0 and not from 1, or the reverse. A change at one end alone mends little.
pub fn shift_the_range(Model { code, .. }: &Model) -> Vec<Edit> {
    let of_a_loop = |it: Node| {
        let first = it.part("initializer init")?.all(Kind::Number).exactly_one().ok()?;
        let operator = it.condition()?.operator()?;
        match (first.number()?, operator.text()) {
            (0, "<") => Some(first.renumbered(1).and(operator.replaced("<="))),
            (1, "<=") => Some(first.renumbered(0).and(operator.replaced("<"))),
            _ => None,
        }
    };
    let of_a_range = |call: Node| match call.arguments()[..] {
        [end] => Some(end.replaced(format!("1, {}", code.joined("+", [end.text(), "1"])))),
        [first, end] if first.number() == Some(1) && end.adds_one() => {
            Some(Edit::splice(first.span().start..end.span().end, end.sides()?.0.text()))
        }
        _ => None,
    };
    let loops = code.all(Kind::Loop).filter_map(of_a_loop);
    loops.chain(code.calls(&["range"]).filter_map(of_a_range)).collect()
}

/// `queue[++tail]` for `queue[tail++]`, or the reverse.
pub fn count_before_or_after(Model { code, .. }: &Model) -> Vec<Edit> {
    let indices = code.all(Kind::Unary).filter(|&it| it.uses("++ --") && is_an_index(it));
    indices.filter_map(|it| Some(it.operator()?.exchanged_with(it.children().pop()?))).collect()
}

fn shifted(count: Node) -> [Edit; 2] {
    ["+", "-"].map(|sign| count.replaced(count.code.joined(sign, [count.text(), "1"])))
}

/// Whether it stands where a count or a bound might, which could be off by one.
fn is_counted(node: Node) -> bool {
    let is_whole = node.parent().is_some_and(|parent| {
        matches!(parent.kind(), Kind::Return | Kind::List)
            || parent.sides().is_some_and(|(_, right)| right == node)
                && !parent.uses("* / // % + - && and || or")
    });
    // A constant in capitals is corrected where it is set, or is the wrong one.
    let is_a_constant = !node.text().contains(char::is_lowercase) && node.value().is_some();
    is_whole && (is_value(node) || node.is(Kind::Call)) && !is_a_constant
}
