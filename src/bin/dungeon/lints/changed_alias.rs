//! `new = old` and then `new[0] += 1`, in a language where that changes `old` too.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::records::{Record, declared_type};
use crate::program::syntax::{Kind, Node};
use crate::program::variables::Variable;

pub const LINT: Lint = Lint {
    id: "changed-alias",
    sort: Sort::Possible,
    english: "This does not make a separate copy of `{}`. The change that follows changes the original too.",
    chinese: "这里并没有把 `{}` 完整地复制一份，后面的修改会把原来的那个也改掉。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let is_a_setting = node.is(Kind::Declarator) || node.uses("=");
    let is_a_variable = |it: &Node| matches!(it.kind(), Kind::Name | Kind::Member | Kind::Index);
    let (alias, value) = node.sides().filter(|(alias, _)| is_a_setting && is_a_variable(alias))?;
    let block = node.within(Kind::Block).filter(|_| !node.code.language.is_c_or_cpp())?;
    let changes =
        block.descendants().filter(|&change| node.precedes(change) && change.uses("= += -= ++ --"));
    let targets = changes.filter_map(|change| change.children().first().copied());
    let mut parts = targets.filter(|&target| {
        !target.is(Kind::Name) && Variable::at(target).is_some_and(|it| it.name == alias.text())
    });
    let is_shallow =
        matches!(value.callee(), Some("copy" | "list")) || value.key().ends_with("[:]");
    let (original, copies) = if is_shallow {
        parts.find(|part| part.indexed().1.len() > 1)?;
        let original =
            value.all(Kind::Name).find(|name| !["list", "copy"].contains(&name.text()))?;
        (original, vec![format!("[list(part) for part in {}]", original.text())])
    } else {
        let changes_a_part = |part: Node| {
            let is_inside = part.descendants().skip(1).any(|it| it.text() == alias.text());
            let is_a_method =
                part.is_the("function") || part.is(Kind::Call) && part.part("object").is_some();
            let is_set = part
                .parent()
                .is_some_and(|it| it.uses("= += -= ++ --") && it.children()[0] == part);
            part.text().starts_with(alias.text()) && is_inside && (is_set || is_a_method)
        };
        let mut later = block.descendants().filter(|&later| node.precedes(later));
        (is_a_variable(&value) && later.any(changes_a_part)).then_some(())?;
        (value, copies_of(value))
    };
    Some(
        LINT.at(node).about(original).fixed_by(copies.into_iter().map(|copy| value.replaced(copy))),
    )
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
    let makes_one = |function: Node| {
        let takes_nothing =
            function.part("parameters").is_some_and(|it| it.children().len() <= code.pick(0, 1));
        takes_nothing && function.all(Kind::Return).any(|it| it.text().contains('('))
    };
    let own = code
        .functions()
        .filter(|&(_, it)| makes_one(it))
        .map(|(method, _)| format!("{name}.{method}()"));
    let by_its_type = declared_type(code, name).map(|class| format!("new {class}({name})"));
    own.chain(by_its_type).chain(of_the_library).chain(constructed).collect()
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "new = old\nnew[0] += 1\n", "new = list(old)\nnew[0] += 1\n");
    LINT.assert_mends(
        Java,
        "class A { A copy() { return new A(); } void f() { b.h = a.h; b.h.walk(); } }",
        "class A { A copy() { return new A(); } void f() { b.h = a.h.copy(); b.h.walk(); } }",
    );
    LINT.assert_finds(Python, "new = old[:]\nnew[0][1] += 1\n");
    LINT.assert_ignores(Python, "new = old[:]\nnew[0] += 1\n");
}
