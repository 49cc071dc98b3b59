//! One typo, made in several places. Undone in only one of them, it may help nothing.

use itertools::Itertools;

use super::typos::likely;
use crate::order::Order;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND_OR, Kind, Node};

/// Undoes a typo in two places that mirror each other: in the code for a row and that for its column,
/// or on both sides of a comparison or an assignment.
pub fn in_parallel(model: &Model) -> Vec<Edit> {
    let in_pairs = |alike: Vec<(Node, Edit)>| {
        let pairs = alike.into_iter().tuple_windows();
        let parallel = pairs.filter(|((one, _), (other, _))| are_parallel(*one, *other));
        parallel.map(|((_, one), (_, other))| one.and(other)).collect_vec()
    };
    equal_typos(model).flat_map(in_pairs).collect()
}

/// Undoes a typo in all copies of an element or a list, as in a seen set that is both tested and marked
/// with one wrong index.
pub fn in_every_copy(model: &Model) -> Vec<Edit> {
    let is_long = |node: &Node| {
        let is_a_slice = node.indexed().1.iter().any(|it| it.is_called("slice"));
        is_a_slice || node.indexed().1.len() > 1 || node.is(Kind::List) && node.children().len() > 1
    };
    let mut edits = Vec::new();
    for alike in equal_typos(model) {
        let copies = alike.into_iter().flat_map(|(place, edit)| {
            let within = move |it: Node<'_>| (it.key(), place.span().start - it.span().start);
            place.ancestors().filter(is_long).map(move |it| (within(it), edit.clone()))
        });
        let groups = copies.into_group_map().into_values().filter(|copies| copies.len() > 1);
        edits.extend(groups.map(Edit::all).ordered_by(|it| (it.span().start, it.span().end)));
    }
    edits
}

/// The likely typos, in groups that put the same new code in place of the same old. The likelier come
/// first, and each group is in the order of the text.
fn equal_typos<'a>(model: &Model<'a>) -> impl Iterator<Item = Vec<(Node<'a>, Edit)>> {
    let code = model.code;
    let typos = likely(model).into_iter().unique().enumerate().filter_map(|(rank, edit)| {
        let (old, new) = edit.replacements(&code.text).exactly_one().ok()?;
        // `rows - 1` and `columns - 1` lose the same thing.
        let (old, new) = old.strip_prefix(new).map_or((old, new), |lost| (lost, ""));
        Some(([old, new].map(String::from), (rank, code.root().covering(edit.span()), edit)))
    });
    let groups = typos.into_group_map().into_values().ordered_by(|alike| alike[0].0);
    groups.map(|alike| {
        let placed = alike.into_iter().map(|(_, place, edit)| (place, edit));
        placed.ordered_by(|(place, _)| place.span().start).collect()
    })
}

/// Whether the two play the same part in two neighbouring settings, values, bounds or sides.
fn are_parallel(one: Node, other: Node) -> bool {
    let [own, its] = [(one, other), (other, one)]
        .map(|(node, apart)| node.ancestors().take_while(|it| !it.contains(apart)).collect_vec());
    let Some((&first, &second)) = own.last().zip(its.last()) else { return false };
    let is_a_side = first == one && first.parent().is_some_and(|it| it.uses("= < > <= >= == !="));
    let [own, its] = [own, its].map(|path| {
        // Of the tests, only those of bounds come in pairs so often that they are worth trying.
        let is_another_test =
            |it: &Node| it.is(Kind::If) || it.is_a_truth_value() && !it.uses("< <= > >=");
        let path = path.into_iter().filter(|it| !it.uses(AND_OR));
        path.map(|it| (!is_another_test(&it)).then(|| it.kind())).collect::<Option<Vec<_>>>()
    });
    first.next_sibling() == Some(second) && (is_a_side || own.is_some() && own == its)
}
