//! One statement, in another place or in none.

use itertools::Itertools;

use super::Context;
use crate::source::edit::Edit;
use crate::source::syntax::{Code, Kind, Node};

/// A statement is moved past at most this many others.
const FARTHEST: usize = 4;

pub fn rearrange(code: &Code, Context { names, .. }: &Context) -> Vec<Edit> {
    let mut edits = Vec::new();
    for block in code.all(Kind::Block) {
        let statements =
            block.children().into_iter().filter(|node| node.is_statement()).collect_vec();
        for (at, &moved) in statements.iter().enumerate() {
            let (earlier, later) =
                (statements[..at].iter().rev().copied(), statements[at + 1..].iter().copied());
            let earlier = earlier.take(FARTHEST).take_while(|&other| names.can_move(moved, other));
            let passed =
                later.clone().take(FARTHEST).take_while(|&other| !names.is_needed_by(moved, other));
            edits.extend(earlier.map(|other| before(moved, other)));
            edits.extend(passed.map(|other| after(moved, other)));

            // A statement can also move into the next loop, or out of the statement around it.
            let next_loop = later.clone().find(|other| other.is(Kind::Loop));
            let is_needed_elsewhere = later
                .clone()
                .any(|other| Some(other) != next_loop && names.is_needed_by(moved, other));
            let first_inside =
                next_loop.and_then(|next| next.part("body")?.children().first().copied());
            edits.extend(
                first_inside
                    .filter(|first| first.is_in_block() && !is_needed_elsewhere)
                    .map(|first| before(moved, first)),
            );
            if let Some(outer) = block.statement().filter(|&outer| names.can_move(moved, outer)) {
                edits.push(before(moved, outer));
                edits.extend((!moved.is(Kind::Declaration)).then(|| after(moved, outer)));
            }
        }
    }
    let needless = code
        .statements()
        .filter(|statement| matches!(statement.kind(), Kind::Simple | Kind::Jump | Kind::If));
    edits.into_iter().chain(needless.map(Node::removed)).collect()
}

pub fn before(moved: Node, other: Node) -> Edit {
    moved.removed().and(other.preceded_by(&moved.lifted()))
}

pub fn after(moved: Node, other: Node) -> Edit {
    moved.removed().and(other.followed_by(&moved.lifted()))
}
