//! Two names for one list or object, where two lists or objects are meant.

use itertools::Itertools;

use super::{Context, each_and_all, found};
use crate::program::edit::Edit;
use crate::program::records::Record;
use crate::program::syntax::{Code, Kind, Node};
use crate::watch::oddities;
use crate::watch::statement::{Role, Statement};

/// Gives each row of a table a list of its own.
pub fn separate_rows(code: &Code, _: &Context) -> Vec<Edit> {
    let filled = |call: Node| {
        let [table, row] = call.arguments().into_iter().map(Node::text).collect_array()?;
        let (index, copy) =
            (code.fresh_name("row"), if row.starts_with("new") { "" } else { ".clone()" });
        let head = format!("for (int {index} = 0; {index} < {table}.length; {index}++)");
        Some(call.replaced(format!("{head} {table}[{index}] = {row}{copy}")))
    };
    let repeated =
        found(code, oddities::repeated_list).map(|table| table.replaced(comprehension(table)));
    each_and_all(repeated.chain(found(code, oddities::shared_row).filter_map(filled)))
}

/// Writes `[row] * n` as `[row for _ in range(n)]`, and the row likewise.
fn comprehension(table: Node) -> String {
    let parts = oddities::repeated_list(table).and_then(Node::sides);
    match parts.and_then(|(list, count)| Some((list.children().pop()?, count.bare()))) {
        Some((row, count)) => format!("[{} for _ in range({})]", comprehension(row), count.text()),
        None => table.text().to_owned(),
    }
}

/// Makes a new list or object, where one is given a second name and then changed through it.
pub fn copy(code: &Code, _: &Context) -> Vec<Edit> {
    let aliases = code
        .root()
        .descendants()
        .filter(|_| !code.language.is_c_or_cpp())
        .filter_map(changed_through_an_alias);
    let copied = aliases.flat_map(|original| {
        copies_of(original).into_iter().map(move |copy| original.replaced(copy))
    });
    let deepened =
        found(code, oddities::shallow_copy).filter(|_| code.is_python()).filter_map(|assignment| {
            let (_, copy) = assignment.sides()?;
            let original =
                copy.all(Kind::Name).find(|name| !["list", "copy"].contains(&name.text()))?;
            Some(copy.replaced(format!("[list(part) for part in {}]", original.text())))
        });
    copied.chain(deepened).collect()
}

/// Returns `old` for `new = old`, if a part of `new` is changed afterwards.
fn changed_through_an_alias(node: Node) -> Option<Node> {
    let (alias, original) = node.sides().filter(|_| node.is(Kind::Declarator) || node.uses("="))?;
    let is_a_variable = matches!(original.kind(), Kind::Name | Kind::Member | Kind::Index);
    let block = node.within(Kind::Block).filter(|_| alias.is(Kind::Name) && is_a_variable)?;
    let later = block.children().into_iter().filter(|&statement| node.precedes(statement));
    let mut writes = later.flat_map(|statement| Statement::new(statement, Role::Plain).writes);
    writes
        .any(|write| {
            write.variable.name == alias.text()
                && (!write.is_whole || write.variable.field.is_some())
        })
        .then_some(original)
}

/// Its type is not known, so there is a copy for each type that it may have. An empty one is enough
/// if it is filled afterwards.
fn copies_of(original: Node) -> Vec<String> {
    let (code, name) = (original.code, original.text());
    let new = code.pick("new ", "");
    let constructed = Record::all(code).flat_map(|record| {
        let fields =
            record.fields.iter().map(|field| format!("{name}.{}", field.text())).join(", ");
        [fields, String::new()].map(|arguments| format!("{new}{}({arguments})", record.name))
    });
    let of_the_library = code.pick(
        [format!("{name}.clone()"), "new java.util.ArrayList<>()".into()],
        [format!("list({name})"), "[]".into()],
    );
    of_the_library.into_iter().chain(constructed).collect()
}
