//! Two things, each in the other's place.

use itertools::Itertools;

use super::places::is_streaming;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{Kind, Node};

/// Exchanges two names throughout a statement, or two neighbouring values of assignments or of a table.
pub fn exchange_names(Model { code, names, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for statement in code.statements() {
        let own = statement.part("condition").unwrap_or(statement);
        let uses =
            own.all(Kind::Name).filter(|name| name.statement() == Some(statement)).collect_vec();
        for [one, other] in uses.iter().unique_by(|name| name.text()).array_combinations() {
            let are_compounds =
                [one, other].iter().all(|name| names.compounds(statement).contains(&name.text()));
            if !(names.alternatives(*one).contains(&other.text())
                || code.is_python() && are_compounds)
            {
                continue;
            }
            let [one, other] = [one.text(), other.text()];
            let renamed = |old, new| {
                uses.iter()
                    .filter(move |name| name.text() == old)
                    .map(move |name| name.replaced(new))
            };
            edits.push(Edit::all(renamed(one, other).chain(renamed(other, one))));
        }
    }
    let settings = code
        .root()
        .descendants()
        .filter(|node| node.is(Kind::Assignment) || node.is(Kind::Declarator));
    let values = settings.filter_map(Node::sides).map(|(_, value)| value).collect_vec();
    let tables = code.root().descendants().map(|table| {
        let entries = table.children().into_iter();
        let values =
            entries.map(|it| it.part("value").filter(|_| it.is_called("pair")).unwrap_or(it));
        let is_a_table = table.is_called("dictionary")
            || table.is(Kind::List) && table.children().len() == 4 && !table.is_the("arguments");
        values.filter(move |_| is_a_table).collect_vec()
    });
    edits.extend(
        tables
            .flat_map(|it| it.into_iter().tuple_windows())
            .map(|(one, next)| one.exchanged_with(next)),
    );
    let neighbours = values.into_iter().tuple_windows().filter(|(one, next): &(Node, Node)| {
        one.precedes(*next)
            && one.kind() == next.kind()
            && one.within(Kind::Block) == next.within(Kind::Block)
    });
    edits.into_iter().chain(neighbours.map(|(one, next)| one.exchanged_with(next))).collect()
}

/// Looks for Helen where the program looks for Paris, and the reverse.
pub fn exchange_people(Model { code, .. }: &Model) -> Vec<Edit> {
    let other = |letter: Node| match letter.unquoted() {
        "P" => Some(letter.replaced(letter.text().replace('P', "H"))),
        "H" => Some(letter.replaced(letter.text().replace('H', "P"))),
        _ => None,
    };
    vec![Edit::all(code.all(Kind::Text).filter_map(other))]
}

/// Swaps two neighbouring operands, indices or arguments, or two neighbouring pairs of them.
pub(super) fn exchanged(node: Node) -> Vec<Edit> {
    let parts = match node.kind() {
        _ if node.is_called("pattern_list tuple_pattern enumerator_list") => node.children(),
        Kind::List => node.children(),
        Kind::Index => node.indexed().1,
        Kind::Binary if is_streaming(node) => node.terms("<< >>").split_off(1),
        Kind::Binary if node.uses("- / // %") => node.children(),
        Kind::Assignment => node.children(),
        _ => Vec::new(),
    };
    let pairs =
        parts.array_windows().map(|&[a, b, c, d]| a.exchanged_with(c).and(b.exchanged_with(d)));
    parts.array_windows().map(|&[one, other]| one.exchanged_with(other)).chain(pairs).collect()
}
