//! The step limit.

use itertools::{Itertools, iproduct};

use super::condition::Condition;
use super::printing::choice_of_the_word;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{limit_tests, printed, prints};
use crate::program::syntax::{AND_OR, Kind, Node};

pub fn move_limit(Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let tests = limit_tests(code).collect_vec();
    let operators = tests.iter().filter_map(|(test, _)| test.operator());
    let by_operator = operators.flat_map(|operator| {
        ["<", "<=", ">", ">="]
            .into_iter()
            .filter(move |other| other[..1] == operator.text()[..1])
            .map(move |other| operator.replaced(other))
    });
    let numbers = tests
        .iter()
        .filter_map(|(_, limit)| limit.numbers().into_iter().max_by_key(|it| it.number()));
    let numbers = numbers.collect_vec();
    let by_number = |off| numbers.iter().map(move |it| it.renumbered(i64::from(*step_limit) + off));
    // The statement's own number reads best.
    by_number(0).chain(by_operator).chain([1, -1, 2].into_iter().flat_map(by_number)).collect()
}

/// Holds the count of the state that is expanded against the limit: in place of the search's own test
/// or, if it has none, before its loop over the directions. A search with no braces gets it in its condition.
pub fn in_the_search(model @ Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let (tests, mut edits) = (limit_tests(code).collect_vec(), Vec::new());
    // A named constant with another value is corrected where it is set.
    let in_place = tests
        .iter()
        .filter(|(_, it)| it.is(Kind::Number) || it.value() == Some((*step_limit).into()));
    // A route can be longer than the map has cells, so `n * m` is no limit for it.
    let by_area = code.all(Kind::If).filter_map(Node::condition).filter(|test| {
        test.uses("> >=")
            && test.sides().is_some_and(|(_, it)| it.uses("*") && it.value().is_none())
    });
    for test in in_place.map(|&(test, _)| test).filter(|it| it.is(Kind::Binary)).chain(by_area) {
        let search = test.ancestors().filter(|outer| outer.is(Kind::Loop)).last();
        let limits = search.into_iter().flat_map(|search| at_the_limit(search, test, model));
        edits.extend(limits.flat_map(|it| it.in_place_of(test)));
    }
    let has_no_limit = |search: &Node| !tests.iter().any(|&(test, _)| search.contains(test));
    for inner in code.all(Kind::Loop) {
        let Some(search) = inner.within(Kind::Loop).filter(has_no_limit) else { continue };
        let limits = at_the_limit(search, inner, model);
        if inner.is_in_block() {
            let guards = iproduct!(limits, ["break", "continue"]);
            edits.extend(guards.map(|(is_over, jump)| is_over.guarding(inner, &code.ended(jump))));
        } else if let Some(own) = search.condition() {
            edits.extend(limits.iter().map(|is_over| own.joined_with("&&", &is_over.fails)));
        }
    }
    edits
}

/// The count of steps may be whatever has 1 added to it. If that is a field of the new state, it is also
/// the same field of any state that is known at the `place`.
fn at_the_limit(
    search: Node,
    place: Node,
    Model { code, names, step_limit, .. }: &Model,
) -> Vec<Condition> {
    let sums = search.descendants().filter(|node| node.adds_one());
    let counters = sums.filter_map(|sum| sum.children().first().copied()).flat_map(|counter| {
        let owner =
            counter.children().first().filter(|_| counter.is(Kind::Member)).map(|it| it.text());
        let is_unknown = |_: &&str| !names.can_move(counter, place);
        match owner.filter(is_unknown) {
            Some(owner) => {
                names.compounds(place).take(2).map(|it| counter.renamed(owner, it)).collect()
            }
            None => vec![counter.text().to_owned()],
        }
    });
    let compared = |(steps, operator): (String, _)| {
        Condition::comparing(&steps, operator, &step_limit.to_string(), code)
    };
    iproduct!(counters.unique(), [">=", ">"]).map(compared).collect()
}

/// Extends the test by which the program chooses between a number and "Impossible": to a count beyond
/// the limit, or to the 0 or -1 with which a search gives up. A test for the wrong one of those is corrected.
pub fn on_the_answer(Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (choice, steps) in prints(code).filter_map(|it| choice_of_the_word(it, printed(it)?)) {
        let compared =
            |operator, bound: &str| Condition::comparing(steps.text(), operator, bound, code);
        edits.extend(compared(">", &step_limit.to_string()).beside(choice));
        let is_for_giving_up = |term: &Node| {
            let sides = term.bare().sides().filter(|(count, _)| count.key() == steps.key());
            sides.is_some_and(|(_, bound)| ["0", "-1"].contains(&bound.text()))
        };
        match choice.terms(AND_OR).into_iter().find(is_for_giving_up) {
            Some(term) => edits.extend(
                [compared("==", "-1"), compared("<=", "0")]
                    .iter()
                    .flat_map(|it| it.in_place_of(term)),
            ),
            None => edits.extend(compared("<=", "0").beside(choice)),
        }
    }
    edits
}
