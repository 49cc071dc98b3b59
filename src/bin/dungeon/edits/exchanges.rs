//! Two things, each in the other's place.

use itertools::Itertools;

use super::places::{is_streaming, is_value};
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

/// Exchanges two of the puzzle's letters throughout the program, a block or a statement, as where
/// Helen is taken for Paris, or west for east.
pub fn exchange_letters(Model { code, .. }: &Model) -> Vec<Edit> {
    let scopes = code.root().descendants().filter(|it| it.is(Kind::Block) || it.is_statement());
    let pairs = ["PH", "#!", "NSWE"].into_iter().flat_map(|it| it.chars().array_combinations());
    let exchanged = |(scope, [one, other]): (Node, [char; 2])| {
        let renamed = |old: char, new: char| {
            let uses = scope.all(Kind::Text).filter(|it| it.unquoted().chars().eq([old]));
            uses.map(|it| it.replaced(it.text().replace(old, &new.to_string()))).collect_vec()
        };
        let both = [renamed(one, other), renamed(other, one)];
        both.iter().all(|uses| !uses.is_empty()).then(|| Edit::all(both.concat()))
    };
    scopes.cartesian_product(pairs.collect_vec()).filter_map(exchanged).unique().collect()
}

/// Moves a constant that is added to one coordinate to the other: `(r, c + 1)` for `(r + 1, c)`.
pub fn move_offset(Model { code, .. }: &Model) -> Vec<Edit> {
    let moved = |(shifted, plain): (Node, Node)| {
        let (base, _) =
            shifted.sides().filter(|(_, by)| shifted.uses("+ -") && by.number() == Some(1))?;
        let offset = &code.text[base.span().end..shifted.span().end];
        is_value(plain)
            .then(|| shifted.replaced(base.text()).and(Edit::insert(plain.span().end, offset)))
    };
    let groups = code.root().descendants().map(|node| match node.kind() {
        Kind::List => node.children(),
        _ => node.indexed().1,
    });
    let neighbours = groups.flat_map(|group| group.into_iter().tuple_windows());
    neighbours.flat_map(|(one, next)| [(one, next), (next, one)]).filter_map(moved).collect()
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
