//! One statement, in another place or in none.

use itertools::Itertools;

use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{seen_terms, skipping_jump};
use crate::program::syntax::{AND_OR, Code, Kind, Node};

/// A statement is moved past at most this many others.
const FARTHEST: usize = 4;
/// A statement of more lines stays, and its neighbours are moved around it.
const LONGEST: usize = 6;

/// A test of bounds is not removed. The program would pass without it, since the border is rock,
/// but it is better corrected. A test that a helper returns is removed by making it false.
pub fn remove(Model { code, .. }: &Model) -> Vec<Edit> {
    let may_be_needless = |&statement: &Node| match statement.kind() {
        Kind::If => !is_a_bounds_test(statement),
        Kind::Jump => {
            statement.within(Kind::If).is_none_or(|branch| skipping_jump(branch).is_none())
        }
        // The only statement of an `if` goes with that `if`.
        Kind::Simple if statement.is_the("consequence") => {
            statement.parent().is_some_and(|branch| branch.part("alternative").is_some())
        }
        kind => kind == Kind::Simple,
    };
    let answers = code.all(Kind::Return).filter_map(|exit| exit.children().pop());
    let refuted = answers.filter(|it| it.bare().uses("== <= <"));
    let untrue = if code.language == Language::C { "0" } else { code.pick("false", "False") };
    let removed = code.statements().filter(may_be_needless);
    let removed = removed.map(|it| with_its_else(it).unwrap_or_else(|| it.removed()));
    let lookups = seen_terms(code).map(|(term, _)| term);
    let needless = lookups
        .filter(|it| !it.bare().uses("== != < <= > >=") && it.all(Kind::Call).next().is_none());
    removed
        .chain(needless.filter_map(Node::dropped))
        .chain(refuted.map(|test| test.replaced(untrue)))
        .collect()
}

fn is_a_bounds_test(branch: Node) -> bool {
    // A distance that is compared with something is a pruning.
    let compares = |term: &Node| {
        term.bare().uses("< <= > >=") && !term.descendants().any(|it| it.callee() == Some("abs"))
    };
    let asks_a_helper = |call: Node| {
        let helpers = call.code.functions().filter(|&(name, _)| call.callee() == Some(name));
        let exits = helpers.flat_map(|(_, helper)| helper.all(Kind::Return));
        let mut answers = exits.filter_map(|exit| exit.children().pop());
        call.arguments().len() == 2 || answers.any(|it| it.terms(AND_OR).iter().all(compares))
    };
    let terms = branch.condition().map(|condition| condition.terms(AND_OR)).unwrap_or_default();
    skipping_jump(branch).is_some()
        && terms.iter().all(|term| compares(term) || term.all(Kind::Call).any(asks_a_helper))
}

/// If it is all that an `else` does, that goes too.
fn with_its_else(statement: Node) -> Option<Edit> {
    let mut alone =
        statement.ancestors().take_while(|it| *it == statement || it.children().len() == 1);
    let otherwise = alone.find(|it| it.is_the("alternative"))?;
    let before = otherwise.parent()?.children().into_iter().rfind(|it| it.precedes(otherwise))?;
    Some(Edit::splice(before.span().end..otherwise.span().end, ""))
}

/// Moves a statement to the start of the next loop, or to the end of the loop or branch before it.
pub fn move_in(Model { code, names, .. }: &Model) -> Vec<Edit> {
    let body_of =
        |outer: Node<'_>| outer.part("body consequence").is_some_and(|body| body.is(Kind::Block));
    let mut edits = Vec::new();
    for (earlier, moved, later) in places(code) {
        let next_loop = later.iter().copied().find(|&other| other.is(Kind::Loop) && body_of(other));
        let is_needed_elsewhere =
            later.iter().any(|&other| Some(other) != next_loop && names.is_needed_by(moved, other));
        let first = next_loop.and_then(|next| next.part("body")?.children().first().copied());
        edits.extend(first.filter(|_| !is_needed_elsewhere).map(|first| before(moved, first)));

        let previous = earlier
            .first()
            .copied()
            .filter(|&other| body_of(other) && !moved.is(Kind::Declaration));
        let last = previous.and_then(|outer| outer.part("body consequence")?.children().pop());
        edits.extend(last.map(|last| after(moved, last)));
    }
    edits
}

/// Moves a statement to just before or after the loop or branch around it.
pub fn move_out(Model { code, names, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (_, moved, _) in places(code) {
        let outer = moved.parent().and_then(Node::statement);
        if let Some(outer) =
            outer.filter(|&outer| names.can_move(moved, outer) && !moved.is(Kind::Jump))
        {
            edits.push(before(moved, outer));
            edits.extend((!moved.is(Kind::Declaration)).then(|| after(moved, outer)));
        }
    }
    edits
}

/// Moves a statement past its neighbours.
pub fn reorder(Model { code, names, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (earlier, moved, later) in places(code) {
        let earlier =
            earlier.into_iter().take(FARTHEST).take_while(|&other| names.can_move(moved, other));
        let later =
            later.into_iter().take(FARTHEST).take_while(|&other| !names.is_needed_by(moved, other));
        edits.extend(earlier.map(|other| before(moved, other)));
        edits.extend(later.map(|other| after(moved, other)));
    }
    edits
}

/// Each short statement of a block, with those before it and those after it, the nearest first.
fn places(code: &Code) -> impl Iterator<Item = (Vec<Node<'_>>, Node<'_>, Vec<Node<'_>>)> {
    code.all(Kind::Block).flat_map(|block| {
        let statements =
            block.children().into_iter().filter(|node| node.is_statement()).collect_vec();
        let short =
            statements.iter().positions(|it| it.text().lines().count() <= LONGEST).collect_vec();
        short.into_iter().map(move |at| {
            let earlier = statements[..at].iter().rev().copied().collect();
            (earlier, statements[at], statements[at + 1..].to_vec())
        })
    })
}

pub fn before(moved: Node, other: Node) -> Edit {
    moved.removed().and(other.preceded_by(&moved.lifted()))
}

pub fn after(moved: Node, other: Node) -> Edit {
    // In Python the last statement of a block leaves it by its indentation alone.
    if moved.span().end == other.span().end && moved.starts_its_line() {
        let line = moved.span().start - moved.indentation().len()..moved.span().end;
        let lifted = moved.text().replace(&moved.new_line(), &other.new_line());
        return Edit::splice(line, [other.indentation(), &lifted].concat());
    }
    moved.removed().and(other.followed_by(&moved.lifted()))
}
