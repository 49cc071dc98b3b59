//! Java's `==` on objects and `equals` on arrays, and Python's `is`.

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::records::declared_type;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "compared-by-identity",
    sort: Sort::Possible,
    english: "`{}` asks whether both sides are one and the same object, and not whether their values are equal. Java compares values with `equals`, or `Arrays.equals` for arrays, and Python with `==`.",
    chinese: "`{}` 比较的是两边是不是同一个对象，而不是值是否相等。比较值，Java 要用 `equals`（数组用 `Arrays.equals`），Python 要用 `==`。",
    check,
};

fn check(test: Node, _: &Context) -> Option<Finding> {
    if test.callee() == Some("equals") {
        let (array, other) = test.part("object").zip(test.arguments().pop())?;
        declared_type(test.code, array.last_name()?).filter(|kind| kind.ends_with("[]"))?;
        let by_value = format!("java.util.Arrays.equals({}, {})", array.text(), other.text());
        return Some(LINT.at(test).fixed_by([test.replaced(by_value)]));
    }
    let (left, right) =
        test.sides().filter(|(_, right)| !["null", "None"].contains(&right.text()))?;
    if test.uses("is") {
        return Some(LINT.at(test).fixed_by([test.operator()?.replaced("==")]));
    }
    let is_a_variable = matches!(left.kind(), Kind::Name | Kind::Member);
    let kind = match [left, right].iter().any(|side| side.is_called("string_literal")) {
        _ if test.code.language != Language::Java || !test.uses("== !=") => return None,
        true => "String",
        false => declared_type(test.code, left.last_name().filter(|_| is_a_variable)?)?,
    };
    let (not, left, right) = (if test.uses("!=") { "!" } else { "" }, left.text(), right.text());
    if kind.ends_with("[]") {
        let by_value = format!("{not}java.util.Arrays.equals({left}, {right})");
        return Some(LINT.at(test).fixed_by([test.replaced(by_value)]));
    }
    // A class of the student's may compare by a method of another name.
    let compares = |method: &Node| {
        let parameters = method.part("parameters").map(Node::children).unwrap_or_default();
        let types = method
            .part("type")
            .into_iter()
            .chain(parameters.iter().filter_map(|it| it.part("type")));
        types.map(Node::text).eq(["boolean", kind]) && !method.text().contains("static")
    };
    let own = test.code.functions().find(|(_, method)| compares(method));
    let by_value = format!("{not}{left}.{}({right})", own.map_or("equals", |(name, _)| name));
    kind.starts_with(char::is_uppercase).then(|| LINT.at(test).fixed_by([test.replaced(by_value)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Java,
        "class A { Integer p, h; boolean b = p != h; }",
        "class A { Integer p, h; boolean b = !p.equals(h); }",
    );
    LINT.assert_mends(
        Java,
        "class P { boolean is(P o) {} P p; boolean b = p == h; }",
        "class P { boolean is(P o) {} P p; boolean b = p.is(h); }",
    );
    LINT.assert_mends(
        Java,
        "class A { int[] p, h; boolean b = p.equals(h); }",
        "class A { int[] p, h; boolean b = java.util.Arrays.equals(p, h); }",
    );
    LINT.assert_ignores(Java, "class A { String p, h; boolean b = p.equals(h); }");
    LINT.assert_mends(Python, "b = p is h", "b = p == h");
    LINT.assert_ignores(Java, "class A { int p, h; boolean b = p != h; }");
    LINT.assert_ignores(Python, "b = p is None");
}
