//! `count = count`, or `y > y`

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "same-on-both-sides",
    sort: Sort::Sure,
    english: "Both sides are the same `{}`, so this tells nothing and changes nothing.",
    chinese: "两边都是同一个 `{}`，这样既比不出什么，也改变不了什么。",
    check,
};

fn check(node: Node, Context { names, .. }: &Context) -> Option<Finding> {
    let (left, right) = node
        .sides()
        .filter(|(left, right)| node.uses("= == != < <= > >=") && left.key() == right.key())?;
    let own = match node.code.language {
        Language::Python => "self.",
        Language::Java => "this.",
        _ => "this->",
    };
    let of_another = |other| Edit::insert(right.span().start, format!("{other}."));
    let fixes = match node.uses("=") {
        true => vec![Edit::insert(node.span().start, own)],
        false => {
            names.compounds(node).take(1).filter(|_| right.is(Kind::Name)).map(of_another).collect()
        }
    };
    left.all(Kind::Call).next().is_none().then(|| LINT.at(node).about(left).fixed_by(fixes))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Java,
        "class A { A(int n) { n = n; } }",
        "class A { A(int n) { this.n = n; } }",
    );
    LINT.assert_mends(
        Cpp,
        "bool f(P o) { return x == o.x && y == y; }",
        "bool f(P o) { return x == o.x && y == o.y; }",
    );
    LINT.assert_finds(C, "void f() { if (y > y) g(); }");
    LINT.assert_ignores(Java, "class A { A(int n) { this.n = n; } }");
}
