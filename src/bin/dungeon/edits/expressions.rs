//! Expressions that do not mean what they seem to.

use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND, AND_OR, Kind, Node, OR};

/// Adds the brackets that make the weaker of two neighbouring operators apply first.
pub fn regroup(Model { code, .. }: &Model) -> Vec<Edit> {
    const KINDRED: [(&str, &str); 5] = [
        (OR, AND),
        (AND_OR, "! not"),
        ("== !=", "!"),
        ("+ -", "* / // % -"),
        ("<< & |", "+ - == !="),
    ];
    let bracketed = |first: Node, last: Node| {
        Edit::insert(first.span().start, "(").and(Edit::insert(last.span().end, ")"))
    };
    let mut edits = Vec::new();
    for outer in code.all(Kind::Binary) {
        let Some((left, right)) = outer.sides() else { continue };
        let binds_first = |inner: &Node| {
            KINDRED.iter().any(|(weak, strong)| outer.uses(weak) && inner.uses(strong))
        };
        let [left_part, right_part] = [left, right].map(|side| Some(side).filter(binds_first));
        edits.extend(left_part.and_then(|inner| Some(bracketed(inner.children().pop()?, right))));
        edits.extend(right_part.and_then(|inner| Some(bracketed(left, inner.sides()?.0))));
    }
    edits
}
