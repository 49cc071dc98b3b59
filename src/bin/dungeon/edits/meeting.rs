//! The test for a meeting, written afresh with the student's own variables.

use itertools::{Itertools, chain, iproduct};

use super::condition::Condition;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::meeting_tests;
use crate::program::step::{StepVariables, halves, mentions};
use crate::program::syntax::{AND, Kind, Node, OR};

/// Puts what the rules say of a meeting in place of a test in the step, or of one of its alternatives,
/// or adds it as another.
pub fn restate_meeting(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let (shared, exchange) = (step.is_shared_cell(), step.is_exchange());
        let either = code.joined("||", [&shared, &format!("({exchange})")]);
        let [shared, exchange, either] =
            [shared, exchange, either].map(|it| Condition::new(it, code));
        // A test may be noted in a variable, and asked later.
        let noted = step.around.descendants().filter(|it| {
            it.is_the("value right")
                && it.bare().uses("== && and || or")
                && !it.parent().is_some_and(|it| it.is(Kind::Binary))
        });
        let tests = step.around.all(Kind::If).filter_map(Node::condition).chain(noted);
        for test in tests.filter(|&test| is_about_both(test, step)) {
            let each = iproduct!(test.terms(OR), [&exchange, &shared]);
            edits.extend(each.flat_map(|(own, right)| right.in_place_of(own.bare())));
            edits.extend(either.in_place_of(test));
        }
        // A wrong test for an exchange is corrected, and gets no twin.
        let missing =
            chain!(attempts_at_an_exchange(step).is_empty().then_some(&exchange), [&shared]);
        edits.extend(iproduct!(missing, own_tests(step)).flat_map(|(it, test)| it.beside(test)));
        // Where no step tests for a meeting, one may answer at once.
        let counts = step.around.all(Kind::Binary).filter(|sum| sum.adds_one());
        let answers = counts.map(|count| code.ended(&format!("return {}", count.text()))).unique();
        let guards = iproduct!(places_for_a_first_test(step, steps), answers.collect_vec());
        edits.extend(guards.map(|(place, answer)| either.guarding(place, &answer)));
    }
    edits
}

/// Where a meeting is tested only as a state leaves the queue, an exchange has to look like a shared cell.
pub fn bring_together(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let settings = step.paris_and_helen().map(|(to, set)| code.joined("=", [set, to]));
        let together = code.block(&settings.map(|it| code.ended(&it)).collect_vec());
        let exchange = Condition::new(step.is_exchange(), code);
        let places = places_for_a_first_test(step, steps);
        edits.extend(places.map(|place| exchange.guarding(place, &together)));
    }
    edits
}

/// The places in a step after both have moved, unless one of the `steps` tests for a meeting.
fn places_for_a_first_test<'a>(
    step: &StepVariables<'a>,
    steps: &[StepVariables],
) -> impl Iterator<Item = Node<'a>> {
    let is_untested =
        steps.iter().all(|it| attempts_at_an_exchange(it).is_empty() && own_tests(it).is_empty());
    step.statements().filter(move |&place| is_untested && step.has_moved_by(place))
}

/// Completes a test that one steps onto the other's old cell. It needs none of the step's variables,
/// so it reaches into a helper: `new.p == old.h` is joined by `new.h == old.p`.
pub fn add_the_other_half(Model { code, .. }: &Model) -> Vec<Edit> {
    let mirrored = |test: Node| {
        let (left, right) = test.bare().sides().filter(|_| test.bare().uses("=="))?;
        let [left, right] = [left, right].map(|side| {
            let parts =
                matches!(side.kind(), Kind::Member | Kind::Index).then(|| side.children())?;
            side.text().split_at_checked(parts.first()?.text().len())
        });
        let ((one, its_part), (other, another_part)) = left.zip(right)?;
        (one != other && its_part != another_part)
            .then(|| code.joined("==", [[one, another_part].concat(), [other, its_part].concat()]))
    };
    let is_whole = |it: &Node| it.uses("== && and") && !it.parent().is_some_and(|it| it.uses(AND));
    let completed = |half: Node| {
        let others: Option<Vec<_>> = half.terms(AND).into_iter().map(mirrored).collect();
        Some(half.joined_with("&&", &code.joined("&&", others?)))
    };
    code.all(Kind::Binary).filter(is_whole).filter_map(completed).collect()
}

/// Lets an exchange past the seen set.
pub fn let_meetings_through(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        // The program may have noted the meeting in a variable.
        let flags = attempts_at_an_exchange(step).into_iter().filter_map(|attempt| {
            let setting = attempt.ancestors().find(|it| it.uses("=") || it.is(Kind::Declarator))?;
            Some(Condition::like(setting.sides()?.0, &Edit::default()))
        });
        for exchange in flags.chain([Condition::new(step.is_exchange(), code)]) {
            edits.extend(step.lookups().flat_map(|(term, _)| exchange.beside(term)));
        }
    }
    edits
}

/// Whether a condition mentions both of the two, and reads no table.
fn is_about_both(condition: Node, step: &StepVariables) -> bool {
    let mut people = halves(&step.new).into_iter().zip(halves(&step.old));
    let reads_a_table =
        condition.descendants().any(|part| part.indexed().1.len() > 1 || part.is(Kind::Text));
    people.all(|(new, old)| mentions(condition, new) || mentions(condition, old)) && !reads_a_table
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

/// The conditions in the step that could test for a meeting.
fn own_tests<'a>(step: &StepVariables<'a>) -> Vec<Node<'a>> {
    let is_in_it = |&test: &Node| step.around.contains(test) && !step.moves_someone(test);
    meeting_tests(step.around.code).filter(is_in_it).filter_map(Node::condition).collect()
}
