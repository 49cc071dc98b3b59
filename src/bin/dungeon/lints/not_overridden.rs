//! Java's `hashcode()` for `hashCode()`, and `equals(State)` for `equals(Object)`.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "not-overridden",
    sort: Sort::Sure,
    english: "A `HashSet` or `HashMap` never calls this `{}`. It calls only `hashCode()` and `equals(Object)`, written just so.",
    chinese: "`HashSet` 和 `HashMap` 不会调用这个 `{}`，它们只认 `hashCode()` 和 `equals(Object)`，写法要完全一样。",
    check,
};

fn check(method: Node, _: &Context) -> Option<Finding> {
    let code = method.code;
    let name = method
        .part("name")
        .filter(|_| code.language == Language::Java && method.is(Kind::Function))?;
    let meant = ["hashCode", "equals"].into_iter().find(|meant| {
        strsim::levenshtein(&meant.to_lowercase(), &name.text().to_lowercase()) <= 1
    })?;
    let class = method.parent()?.parent()?.part("name")?.text();
    let is_hashed = code.nodes().filter(|it| it.is_called("generic_type")).any(|it| {
        let text = it.key();
        ["Set<", "Map<"]
            .iter()
            .any(|kind| [">", ","].iter().any(|end| text.contains(&[kind, class, end].concat())))
    });
    let is_another =
        |it: &Node| *it != method && it.part("name").is_some_and(|it| it.text() == meant);
    if !is_hashed
        || !code.text.contains("Hash")
        || method.parent()?.children().iter().any(is_another)
    {
        return None;
    }
    let uses = code.all(Kind::Name).filter(|it| it.text() == name.text() && it.text() != meant);
    let changes = uses.map(|it| it.replaced(meant)).chain(take_any_object(method)).collect_vec();
    // An override has to be public.
    let is_public = method.text()[..name.span().start - method.span().start].contains("public");
    let public = (!is_public).then(|| Edit::insert(method.span().start, "public "));
    (!changes.is_empty())
        .then(|| LINT.at(name).fixed_by([Edit::all(changes.into_iter().chain(public))]))
}

/// Turns a parameter of the class's own type into an `Object`, and casts it back.
fn take_any_object(method: Node) -> Option<Edit> {
    let parameter = method.part("parameters")?.children().into_iter().exactly_one().ok()?;
    let kind = parameter.part("type")?.text();
    let other = method.code.fresh_name("other");
    let cast = format!("{} = ({kind}) {other};", parameter.text());
    let first = *method.part("body")?.children().first()?;
    (kind != "Object")
        .then(|| parameter.replaced(format!("Object {other}")).and(first.preceded_by(&cast)))
}

#[test]
fn fixtures() {
    use crate::program::Language::Java;
    let with = |method| format!("class S {{ Set<S> seen = new HashSet<>(); {method} }}");
    LINT.assert_mends(
        Java,
        &with("int hashcode() { return x; }"),
        &with("public int hashCode() { return x; }"),
    );
    LINT.assert_mends(
        Java,
        &with("public boolean equals(S s) { return x == s.x; }"),
        &with("public boolean equals(Object other) { S s = (S) other; return x == s.x; }"),
    );
    LINT.assert_ignores(Java, &with("public boolean equals(Object o) {} boolean equals(S s) {}"));
    LINT.assert_ignores(
        Java,
        "class S { Set<Step> seen = new HashSet<>(); boolean equals(S s) { f(); } }",
    );
}
