//! Testing for a meeting before the seen set can drop the step.
//!
//! Which `if` is which is not known. A *guard* is any that a step has to get past, and a *test* is
//! any that could test for a meeting.

use itertools::{Itertools, iproduct};

use super::moves;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{meeting_tests, seen_terms, skipping_jump};
use crate::program::syntax::{AND_OR, Kind, Node};
use crate::program::variables::writes_in;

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

/// Takes the lookup of the seen set out of a long guard or a helper, and puts it just before the mark.
/// A test that comes after the mark is moved up too.
pub fn look_up_at_the_mark(Model { code, .. }: &Model) -> Vec<Edit> {
    let answers = code.all(Kind::Return).filter_map(|exit| exit.children().pop());
    let terms =
        seen_terms(code).map(|(term, _)| term).chain(answers.flat_map(|it| it.terms(AND_OR)));
    let mut edits = Vec::new();
    for (term, mark) in iproduct!(terms, code.all(Kind::Simple).filter(|it| it.is_in_block())) {
        let Some((dropped, guard)) = moved_lookup(term, mark) else { continue };
        let later =
            meeting_tests(code).filter(|it| it.parent() == mark.parent() && mark.precedes(*it));
        edits.push(dropped.clone().and(mark.preceded_by(&guard)));
        for test in later {
            let Some(end) = test.part("consequence").map(|body| body.span().end) else { continue };
            let own = Edit::splice(end..test.span().end, "");
            let otherwise = test.part("alternative").and_then(|other| {
                Some(other).filter(|other| other.is_statement()).or(other.children().pop())
            });
            let rest = otherwise.map_or(test.removed(), |other| test.replaced(other.text()));
            let moved_up = mark.preceded_by(&format!("{}\n{guard}", test.lifted_with(&own)));
            edits.push(Edit::all([dropped.clone(), moved_up, rest]));
        }
    }
    edits
}

/// If the statement marks the table that the term looks at, returns the edit that takes the term away,
/// and the guard that can do its job there.
fn moved_lookup(term: Node, mark: Node) -> Option<(Edit, String)> {
    let (code, owner) = (term.code, term.statement()?);
    let is_looked_at = |table| term.all(Kind::Name).any(|name| name.text() == table);
    writes_in(mark).iter().find(|it| !it.is_whole && is_looked_at(it.variable.name))?;
    let (jump, next) = (skipping_jump(owner), code.ended("continue"));
    if is_behind(mark, owner) {
        let is_seen = if jump.is_some() { term.bare().text().into() } else { term.negation() };
        return Some((term.dropped()?, code.if_then(&is_seen, jump.map_or(&next, Node::text))));
    }
    // A helper has names of its own for the state, so the entry that is marked stands for the term.
    let entry =
        mark.children().pop()?.part("left").filter(|_| mark.within(Kind::Loop).is_some())?;
    let refuses = jump.is_some_and(|it| !it.children().is_empty());
    let dropped = term.dropped().or_else(|| refuses.then(|| owner.removed()))?;
    Some((dropped, code.if_then(entry.text(), &next)))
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
