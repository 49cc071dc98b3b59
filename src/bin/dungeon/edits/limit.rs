//! The step limit.

use itertools::{Itertools, iproduct};

use super::printing::choice_of_the_word;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{limit_tests, printed, prints};
use crate::program::syntax::{Kind, Node};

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

/// Rewrites a test of the step limit so that it looks at the count of the state that is expanded.
pub fn retarget_limit(model @ Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    // A named constant with another value is corrected where it is set.
    let is_in_place = |&(test, limit): &(Node, Node)| {
        test.is(Kind::Binary)
            && (limit.is(Kind::Number) || limit.value() == Some((*step_limit).into()))
    };
    for (test, _) in limit_tests(code).filter(is_in_place) {
        let Some(search) = test.ancestors().filter(|outer| outer.is(Kind::Loop)).last() else {
            continue;
        };
        let operators = if test.uses("< <=") { ["<", "<="] } else { [">=", ">"] };
        edits.extend(
            limits_on_counters(search, test, operators, model)
                .into_iter()
                .map(|text| test.replaced(text)),
        );
    }
    edits
}

/// Adds a test of the step limit before the loop over the directions, unless the search has one.
pub fn add_limit(model @ Model { code, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for inner in code.all(Kind::Loop).filter(|inner| inner.is_in_block()) {
        let has_no_limit =
            |search: &Node| !limit_tests(code).any(|(test, _)| search.contains(test));
        let Some(search) = inner.within(Kind::Loop).filter(has_no_limit) else { continue };
        for (is_over, jump) in
            iproduct!(limits_on_counters(search, inner, [">=", ">"], model), ["break", "continue"])
        {
            edits.push(inner.preceded_by(&code.if_then(&is_over, &code.ended(jump))));
        }
    }
    edits
}

/// Comparisons of the limit with the count of steps, which may be whatever has 1 added to it. If that
/// is a field of the new state, it is also the same field of any state that is known at the `place`.
fn limits_on_counters(
    search: Node,
    place: Node,
    operators: [&'static str; 2],
    Model { code, names, step_limit, .. }: &Model,
) -> Vec<String> {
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
    let compared = |(steps, operator)| code.joined(operator, [steps, step_limit.to_string()]);
    iproduct!(counters.unique(), operators).map(compared).collect()
}

/// Adds the step limit to the test by which the program chooses between a number and "Impossible".
pub fn limit_the_answer(Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let choices = prints(code).filter_map(|print| choice_of_the_word(print, printed(print)?));
    let extended = choices.flat_map(|(choice, steps)| {
        let compared = |operator| code.joined(operator, [steps.text(), &step_limit.to_string()]);
        [choice.joined_with("||", &compared(">")), choice.joined_with("&&", &compared("<="))]
    });
    extended.collect()
}
