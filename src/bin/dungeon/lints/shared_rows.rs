//! `[[False] * m] * n`, or `Arrays.fill(table, row)`

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::syntax::Node;
use crate::program::variables::{Variable, definition};

pub const LINT: Lint = Lint {
    id: "shared-rows",
    sort: Sort::Sure,
    english: "This does not copy the row: every row of the table is one and the same, so a change to one shows in all.",
    chinese: "这样写不会复制行：表里的每一行其实是同一行，改一处就等于改了所有的行。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let separate = if is_repeated(node) { comprehension(node) } else { filling_loop(node)? };
    Some(LINT.at(node).fixed_by([node.replaced(separate)]))
}

fn is_repeated(table: Node) -> bool {
    let is_mutable = |part: Node| part.is_called("list list_comprehension set dictionary");
    let list = table.sides().filter(|(list, _)| table.uses("*") && list.is_called("list"));
    list.is_some_and(|(list, _)| list.descendants().skip(1).any(is_mutable))
}

/// Writes `[row] * n` as `[row for _ in range(n)]`, and the row likewise.
fn comprehension(table: Node) -> String {
    let parts = table.sides().filter(|_| is_repeated(table));
    match parts.and_then(|(list, count)| Some((list.children().pop()?, count.bare()))) {
        Some((row, count)) => format!("[{} for _ in range({})]", comprehension(row), count.text()),
        None => table.text().to_owned(),
    }
}

fn filling_loop(call: Node) -> Option<String> {
    let is_a_fill = call.callee() == Some("fill") && call.code.language == Language::Java;
    let [table, row] = is_a_fill.then(|| call.arguments())?.into_iter().collect_array()?;
    let made = Variable::at(row).and_then(|row| definition(call.code, &row)?.parent());
    made.unwrap_or(row).descendants().find(|part| part.is_called("array_creation_expression"))?;
    let (index, copy) = (call.code.fresh_name("row"), if made.is_some() { ".clone()" } else { "" });
    let (table, row) = (table.text(), row.text());
    Some(format!(
        "for (int {index} = 0; {index} < {table}.length; {index}++) {table}[{index}] = {row}{copy}"
    ))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Python,
        "s = [[[0] * a] * b] * c",
        "s = [[[0] * a for _ in range(b)] for _ in range(c)]",
    );
    LINT.assert_finds(Java, "class A { void f() { Arrays.fill(s, new int[9]); } }");
    LINT.assert_ignores(Python, "s = [[0] * a for _ in range(b)]");
    LINT.assert_ignores(Java, "class A { void f() { Arrays.fill(s, -1); } }");
}
