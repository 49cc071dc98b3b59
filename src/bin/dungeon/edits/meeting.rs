//! Testing for a meeting before the seen set can drop the step.
//!
//! Which `if` is which is not known. A *guard* is any that a step has to get past, and a *test* is
//! any that could test for a meeting.

use itertools::{Itertools, iproduct};

use super::moves;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{meeting_tests, seen_terms, skipping_jump};
use crate::program::syntax::{AND_OR, Kind, Node, OR};

/// Moves the guard below the test, or the test above the guard together with the statements that it
/// needs.
pub fn reorder(Model { code, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    let guards = code.all(Kind::If).filter(|guard| guard.is_statement());
    for (guard, test) in iproduct!(guards, meeting_tests(code).filter(|test| test.is_in_block())) {
        let is_sibling = guard.parent() == test.parent();
        if is_sibling && test.precedes(guard) {
            edits.push(moves::after(test, guard));
        }
        if !is_behind(test, guard) {
            continue;
        }
        let siblings = test.parent().map(Node::children).unwrap_or_default();
        let between = siblings
            .iter()
            .copied()
            .filter(|sibling| sibling.precedes(test) && is_behind(*sibling, guard));
        let needed = between.filter(|&sibling| sets_something_of(sibling, test)).collect_vec();
        // The two kinds of meeting may each have an `if`.
        let second = siblings
            .iter()
            .copied()
            .find(|sibling| test.precedes(*sibling))
            .filter(|sibling| sibling.is(Kind::If));
        for tests in [vec![test]].into_iter().chain(second.map(|second| vec![test, second])) {
            for recount in recounts(guard, &tests) {
                if is_sibling {
                    edits.push(moves::after(guard, tests[tests.len() - 1]).and(recount.clone()));
                }
                for first in [&[][..], &needed] {
                    let moved = [first, &tests].concat();
                    let lifted =
                        moved.iter().map(|statement| statement.lifted_with(&recount)).join("\n");
                    let removed = Edit::all(moved.iter().map(|statement| statement.removed()));
                    edits.push(removed.and(guard.preceded_by(&lifted)));
                }
            }
        }
    }
    edits
}

/// If the seen set also holds the step counts, a test that is moved before it has to add the 1
/// itself. Returns the ways to do that, after an edit that changes nothing.
fn recounts(guard: Node, tests: &[Node]) -> Vec<Edit> {
    let is_on_the_way =
        |node: &Node| guard.span().start < node.span().start && node.precedes(tests[0]);
    let sums = guard.code.all(Kind::Binary).filter(|sum| sum.adds_one()).filter(is_on_the_way);
    let recount = |sum: Node| {
        let table = sum.all(Kind::Name).next()?.text();
        let lookups = tests.iter().flat_map(|test| test.all(Kind::Index));
        Some(Edit::all(
            lookups
                .filter(|lookup| lookup.indexed().0.text() == table)
                .map(|lookup| lookup.replaced(sum.text())),
        ))
    };
    [Edit::default()].into_iter().chain(sums.filter_map(recount)).collect()
}

/// Takes one term out of a long guard, and gives it an `if` of its own below the test.
pub fn split_seen_test(Model { code, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (term, guard) in seen_terms(code) {
        let Some(dropped) = term.dropped() else { continue };
        let skips = match skipping_jump(guard) {
            Some(jump) => code.if_then(term.bare().text(), jump.text()),
            None => code.if_then(&term.negation(), &code.ended("continue")),
        };
        let tests =
            meeting_tests(code).filter(|test| test.is_in_block() && is_behind(*test, guard));
        edits.extend(tests.map(|test| dropped.clone().and(test.followed_by(&skips))));
    }
    edits
}

/// Takes the lookup of the seen set out of a helper, and puts it just before the mark. A
/// test that comes after the mark is moved up too.
pub fn look_up_at_the_mark(Model { code, .. }: &Model) -> Vec<Edit> {
    let answers = code.all(Kind::Return).filter_map(|exit| exit.children().pop());
    let terms = answers.flat_map(|it| it.terms(AND_OR)).filter_map(|it| Some((it, it.dropped()?)));
    let is_a_refusal = |guard| skipping_jump(guard).is_some_and(|it| !it.children().is_empty());
    let guards = seen_terms(code).filter(|&(_, guard)| is_a_refusal(guard));
    let guards =
        guards.map(|(term, guard)| (term, term.dropped().unwrap_or_else(|| guard.removed())));
    let marks = code
        .all(Kind::Assignment)
        .filter_map(|setting| Some((setting.statement()?, setting.part("left")?)));
    let mut edits = Vec::new();
    for ((term, dropped), (mark, entry)) in
        iproduct!(terms.chain(guards), marks.filter(|(_, entry)| entry.is(Kind::Index)))
    {
        let is_its_lookup =
            term.all(Kind::Index).any(|own| own.indexed().0.text() == entry.indexed().0.text());
        if !is_its_lookup || mark.within(Kind::Loop).is_none() {
            continue;
        }
        let guard = code.if_then(entry.text(), &code.ended("continue"));
        edits.push(dropped.clone().and(mark.preceded_by(&guard)));
        for test in meeting_tests(code)
            .filter(|test| test.parent() == mark.parent() && mark.precedes(*test))
        {
            let Some(end) = test.part("consequence").map(|body| body.span().end) else { continue };
            let own = Edit::splice(end..test.span().end, "");
            let otherwise = test.part("alternative").and_then(|other| {
                Some(other).filter(|other| other.is_statement()).or(other.children().pop())
            });
            let rest = otherwise.map_or(test.removed(), |other| test.replaced(other.text()));
            edits.push(Edit::all([
                dropped.clone(),
                mark.preceded_by(&format!("{}\n{guard}", test.lifted_with(&own))),
                rest,
            ]));
        }
    }
    edits
}

/// Whether it is inside the guard, or after it in the same block.
fn is_behind(node: Node, guard: Node) -> bool {
    guard.span().start < node.span().start
        && guard.parent().is_some_and(|block| block.contains(node))
}

/// Whether the statement sets a variable, other than an array element, that the test mentions.
fn sets_something_of(statement: Node, test: Node) -> bool {
    let set = statement.descendants().filter(|node| {
        node.is(Kind::Assignment)
            || node.is(Kind::Declarator)
            || node.uses("++")
            || node.is(Kind::Declaration)
    });
    let targets = set
        .filter_map(|setting| setting.part("declarator").or(setting.children().first().copied()))
        .filter(|target| !target.is(Kind::Index));
    let mut variables = targets.filter_map(|target| target.all(Kind::Name).next());
    variables.any(|variable| test.all(Kind::Name).any(|used| used.text() == variable.text()))
}
