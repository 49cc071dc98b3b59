//! `n, m = input().split()` and then `range(n)`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "text-as-number",
    sort: Sort::Sure,
    english: "`{}` is still text after this line, but is used as a number later. Pass what you read to `int()`.",
    chinese: "这一行之后 `{}` 仍然是字符串，后面却把它当成数来用。读进来的内容要用 `int()` 转换。",
    check,
};

fn check(setting: Node, _: &Context) -> Option<Finding> {
    let (target, value) =
        setting.sides().filter(|_| setting.code.is_python() && setting.uses("="))?;
    let is_a_row = value.callee() == Some("split") && !target.is(Kind::Name);
    let is_a_word = value.is(Kind::Index)
        && value.indexed().0.only_setting().is_some_and(|it| it.callee() == Some("split"));
    if !(is_a_row || is_a_word && target.is(Kind::Name)) {
        return None;
    }
    let is_never_converted = |name: &Node| {
        let is_its = |other: Node| other.all(Kind::Name).any(|it| it.text() == name.text());
        !setting.code.calls(&["int", "map", "eval"]).any(is_its)
    };
    let is_a_number = |used: Node| {
        used.parent().is_some_and(|user| {
            user.uses("- * < <= > >= // %") || user.parent().and_then(Node::callee) == Some("range")
        })
    };
    let is_misused = |name: &Node| {
        setting.code.all(Kind::Name).any(|used| used.text() == name.text() && is_a_number(used))
    };
    let name = target.all(Kind::Name).filter(is_never_converted).find(is_misused)?;
    let converted = format!("{}{})", if is_a_row { "map(int, " } else { "int(" }, value.text());
    Some(LINT.at(value).about(name).fixed_by([value.replaced(converted)]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "n, m = s.split()\nrange(m)", "n, m = map(int, s.split())\nrange(m)");
    LINT.assert_ignores(Python, "n, m = s.split()\nm = int(m)\nrange(m)");
}
