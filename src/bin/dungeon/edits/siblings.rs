//! Code that was pasted for each direction, and lacks something in one of the copies.

use itertools::Itertools;

use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND_OR, Kind, Node};

/// Something is taken to be missing from one copy if this many others have it.
const LEAST_COPIES: usize = 2;

/// Adds a term or a statement that follows its like in the other copies.
pub fn complete(Model { code, .. }: &Model) -> Vec<Edit> {
    let conditions = code
        .root()
        .descendants()
        .filter_map(Node::condition)
        .map(|condition| condition.terms(AND_OR));
    let with_term = |(place, missing): (Node, Node)| {
        let joint = if missing.parent()?.uses("&& and") { "&&" } else { "||" };
        Some(place.joined_with(joint, missing.text()))
    };
    let terms = gaps(conditions.collect()).into_iter().filter_map(with_term);
    let blocks = code.all(Kind::Block).map(Node::children).collect();
    // A statement that shares its line with the next belongs beside that, below any comment.
    let with_statement = |(place, missing): (Node, Node)| {
        let leads = missing.next_sibling().is_some_and(|next| !next.starts_its_line());
        match place.next_sibling().filter(|_| leads) {
            Some(next) => next.preceded_by(&missing.lifted()),
            None => place.followed_by(&missing.lifted()),
        }
    };
    let statements = gaps(blocks).into_iter().map(with_statement);
    terms.chain(statements).collect()
}

/// Each node that lacks the follower that others of its shape have, with that follower.
fn gaps(sequences: Vec<Vec<Node>>) -> Vec<(Node, Node)> {
    let pairs = sequences
        .iter()
        .flat_map(|sequence| sequence.iter().copied().tuple_windows::<(_, _)>())
        .collect_vec();
    let signature = |&(first, second): &(Node, Node)| (shape(first), second.key());
    let counts = pairs.iter().counts_by(signature);
    let usual = pairs
        .iter()
        .filter(|pair| counts[&signature(pair)] >= LEAST_COPIES)
        .unique_by(|pair| signature(pair));
    let mut gaps = Vec::new();
    for &(first, second) in usual {
        let is_complete =
            |node: Node| pairs.iter().any(|&(own, next)| own == node && next.key() == second.key());
        let alike = sequences
            .iter()
            .flatten()
            .copied()
            .filter(|&node| node.kind() == first.kind() && shape(node) == shape(first));
        gaps.extend(alike.filter(|&node| !is_complete(node)).map(|node| (node, second)));
    }
    gaps
}

/// The copies differ in their signs and constants, but use the same names in the same order.
fn shape(node: Node) -> String {
    node.all(Kind::Name).map(Node::text).join(" ")
}
