//! An assignment to a parameter, which was meant to change the caller's variable.

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, parameters, reads_in, writes_in};

pub const LINT: Lint = Lint {
    id: "changed-copy",
    sort: Sort::Sure,
    english: "`{}` is only a copy of the caller's value, so the caller never sees this change.",
    chinese: "`{}` 只是调用者那个值的副本，在这里改它，调用者是看不到的。",
    check,
};

fn check(assignment: Node, _: &Context) -> Option<Finding> {
    // A type may be a pointer under another name, and then the caller does see the change.
    let target = target_of(assignment).filter(|it| !it.text().contains("->"))?;
    let (variable, function) = (Variable::at(target)?, assignment.within(Kind::Function)?);
    let is_a_copy = |name: &Node| match assignment.code.language.is_c_or_cpp() {
        true => name.parent().is_some_and(|parent| parent.is_called("parameter_declaration")),
        false => target.is(Kind::Name),
    };
    let copies = parameters(function).into_iter().filter(is_a_copy).collect_vec();
    let parameter = copies.iter().find(|name| name.text() == variable.name)?;
    let around = assignment.ancestors().filter(|outer| outer.is(Kind::Loop)).last();
    let mut later = function.all(Kind::Name).filter(|&name| {
        assignment.precedes(name)
            || around.is_some_and(|around| around.contains(name) && name != target)
    });
    let is_used = |name: Node| {
        let is_read =
            reads_in(name.parent().unwrap_or(name)).iter().any(|it| it.name == variable.name);
        // Another change of the same copy is no use of it.
        let changed =
            name.statement().and_then(|it| Variable::at(target_of(it.children().pop()?)?));
        name.text() == variable.name && is_read && changed.is_none_or(|it| it.name != variable.name)
    };
    if later.any(is_used) {
        return None;
    }
    let written = writes_in(function.part("body")?);
    let changed =
        copies.iter().filter(|name| written.iter().any(|write| write.variable.name == name.text()));
    let fix = Edit::all(changed.map(|name| Edit::insert(name.span().start, "&")));
    // `row = this.row` was meant the other way round.
    let is_the_field = |value: &Node| {
        value.is(Kind::Member)
            && value.children().pop().is_some_and(|it| it.text() == target.text())
    };
    let field = assignment.sides().map(|(_, value)| value).filter(is_the_field);
    let reversed = field.map(|field| target.exchanged_with(field));
    let fix = reversed.or((target.code.language == Language::Cpp).then_some(fix));
    Some(LINT.at(assignment).about(*parameter).fixed_by(fix))
}

/// What a statement that only assigns or counts changes.
fn target_of(change: Node) -> Option<Node> {
    let stands_alone = change.parent().is_some_and(|it| it.is(Kind::Simple));
    let counts = change.uses("++ --") && stands_alone;
    change.children().first().copied().filter(|_| change.is(Kind::Assignment) || counts)
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Cpp, "void f(int x, int d) { x += d; }", "void f(int &x, int d) { x += d; }");
    LINT.assert_mends(
        Cpp,
        "void f(P a) { if (n) a.x--; if (s) a.x++; }",
        "void f(P &a) { if (n) a.x--; if (s) a.x++; }",
    );
    LINT.assert_mends(
        Java,
        "class S { S(int row) { row = this.row; } }",
        "class S { S(int row) { this.row = row; } }",
    );
    LINT.assert_ignores(Cpp, "P f(P a) { if (n) a.x--; return a; }");
    LINT.assert_ignores(Cpp, "int f(int x, int d) { x += d; return x; }");
    LINT.assert_ignores(C, "void f(Link node) { node->steps++; }");
    LINT.assert_ignores(Cpp, "void f(int &x) { x = 1; }");
}
