//! `char tail = 0; … tail++;`

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::is_declared_name;

pub const LINT: Lint = Lint {
    id: "narrow-count",
    sort: Sort::Possible,
    english: "This keeps a count in a `{}`, which cannot hold a large one. Use `int`.",
    chinese: "这里用 `{}` 来计数，但它存不下较大的数。请改用 `int`。",
    check,
};

const NARROW: [&str; 6] = ["bool", "char", "byte", "short", "int8_t", "int16_t"];

fn check(declaration: Node, _: &Context) -> Option<Finding> {
    let own_type = declaration.part("type").filter(|_| declaration.is(Kind::Declaration))?;
    let element = own_type.part("element").unwrap_or(own_type);
    NARROW.iter().find(|name| element.text().ends_with(*name))?;
    let grows = |change: &Node| {
        change.adds_one() && !change.is(Kind::Binary)
            || change.uses("=") && change.sides().is_some_and(|(_, value)| value.adds_one())
    };
    let changes = declaration.code.root().descendants().filter(grows);
    let mut counts = changes.filter_map(|it| it.children().first()?.indexed().0.last_name());
    let declared = declaration.all(Kind::Name).filter(|&name| is_declared_name(name));
    counts.find(|&count| declared.clone().any(|name| name.text() == count))?;
    // Java names the type of an array again where it makes one.
    let types = declaration
        .descendants()
        .filter(|it| it.is_the("type element") && it.text() == element.text());
    Some(LINT.at(element).fixed_by([Edit::all(types.map(|it| it.replaced("int")))]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Cpp,
        "bool d[9]; void f() { d[b] = d[a] + 1; }",
        "int d[9]; void f() { d[b] = d[a] + 1; }",
    );
    LINT.assert_finds(C, "void f() { unsigned char head = 0; head++; }");
    LINT.assert_ignores(C, "char seen[9]; void f() { int n = 0; seen[n++] = 1; }");
}
