//! The test for a meeting, written afresh with the student's own variables.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::meeting::excepting;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::meeting_tests;
use crate::program::step::StepVariables;
use crate::program::syntax::{AND, Kind, Node, OR};

/// Adds the test for an exchange to a program that has none.
pub fn test_exchange(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let exchange = step.is_exchange();
        let (attempts, extended) = (attempts_at_an_exchange(step), also_when(step, &exchange));
        let tests_no_meeting = attempts.is_empty() && extended.is_empty();
        if attempts.is_empty() {
            edits.extend(extended);
        }
        // The program may have noted the meeting in a variable.
        let flags = attempts.into_iter().filter_map(|attempt| {
            let setting = attempt.ancestors().find(|it| it.uses("=") || it.is(Kind::Declarator))?;
            Some(setting.sides()?.0.text())
        });
        let meetings = flags.chain([&*exchange]).collect_vec();
        edits.extend(
            iproduct!(step.lookups(), meetings)
                .map(|((term, guard), it)| excepting(term, guard, it)),
        );
        // Where a meeting is tested only as a state leaves the queue, an exchange has to look like one.
        if tests_no_meeting {
            let settings =
                step.paris_and_helen().map(|(paris, helen)| code.joined("=", [helen, paris]));
            let together = code.if_then(&exchange, &code.block(settings));
            let places = step.statements().filter(|&place| step.has_moved_by(place));
            edits.extend(places.map(|place| place.preceded_by(&together)));
        }
    }
    edits
}

/// Puts what the rules say of a meeting in place of a test in the step, or of one of its alternatives,
/// or adds it as another.
pub fn restate_meeting(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let (shared, exchange) = (step.is_shared_cell(), step.is_exchange());
        // A test may be noted in a variable, and asked later.
        let noted = step.around.descendants().filter(|it| {
            it.is_the("value right")
                && it.bare().uses("== && and || or")
                && !it.parent().is_some_and(|it| it.is(Kind::Binary))
        });
        let tests = step.around.all(Kind::If).filter_map(Node::condition).chain(noted);
        for test in tests.filter(|&test| is_about_both(test, step)) {
            let alternatives = test.terms(OR).into_iter().map(Node::bare);
            let each = iproduct!(alternatives, [&exchange, &shared]);
            edits.extend(each.map(|(own, right)| own.replaced(right)));
            edits.push(test.replaced(code.joined("||", [&shared, &format!("({exchange})")])));
        }
        edits.extend(also_when(step, &shared));
        // A test that comes before Helen has moved is removed, and a later one is extended.
        for attempt in attempts_at_an_exchange(step) {
            let Some(early) = attempt.statement().filter(|test| test.condition() == Some(attempt))
            else {
                continue;
            };
            let later = also_when(step, &exchange)
                .into_iter()
                .filter(|edit| early.span().end <= edit.span().start);
            edits.extend(later.map(|extended| extended.and(early.removed())));
        }
    }
    edits
}

/// Whether a condition mentions both of the two, and reads no table.
fn is_about_both(condition: Node, step: &StepVariables) -> bool {
    let half = step.new.len() / 2;
    let mentions = |person: Range<usize>| {
        let mut own = step.new[person.clone()].iter().chain(&step.old[person]);
        own.any(|name| condition.descendants().any(|part| part.text() == name))
    };
    let reads_a_table =
        condition.descendants().any(|part| part.indexed().1.len() > 1 || part.is(Kind::Text));
    mentions(0..half) && mentions(half..2 * half) && !reads_a_table
}

/// The conjunctions in the step that compare a new coordinate with an old one.
fn attempts_at_an_exchange<'a>(step: &StepVariables<'a>) -> Vec<Node<'a>> {
    let is_among =
        |variables: &[String], side: Node| variables.iter().any(|variable| variable == side.text());
    let crosses = |(left, right)| {
        is_among(&step.new, left) && is_among(&step.old, right)
            || is_among(&step.old, left) && is_among(&step.new, right)
    };
    let comparisons = step
        .around
        .all(Kind::Binary)
        .filter(|test| test.uses("==") && test.sides().is_some_and(crosses));
    let whole = |test: Node<'a>| {
        test.ancestors().skip(1).take_while(|outer| outer.uses(AND)).last().unwrap_or(test)
    };
    comparisons.map(whole).dedup().collect()
}

/// Adds this condition, with `||`, to each test in the step.
fn also_when(step: &StepVariables, condition: &str) -> Vec<Edit> {
    let tests = meeting_tests(step.around.code)
        .filter(|&test| step.around.contains(test) && !step.moves_someone(test))
        .filter_map(Node::condition);
    tests.map(|own| own.or(condition)).collect()
}
