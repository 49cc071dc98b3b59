//! `key = "" + px + py + hx + hy`

use itertools::Itertools;

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "glued-numbers",
    sort: Sort::Possible,
    english: "`{}` joins numbers with nothing between them, so 1 and 11 give the same text as 11 and 1.",
    chinese: "`{}` 把几个数直接连在一起，中间没有分隔：1 和 11 连起来，与 11 和 1 连起来是一样的。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let commas = if node.is(Kind::Text) { in_a_format(node) } else { in_a_sum(node) };
    (!commas.is_empty()).then(|| LINT.at(node).fixed_by([Edit::all(commas)]))
}

fn in_a_sum(sum: Node) -> Vec<Edit> {
    let is_whole = sum.uses("+") && !sum.parent().is_some_and(|parent| parent.uses("+"));
    let terms = if is_whole { sum.terms("+") } else { Vec::new() };
    let makes_text = |term: &Node| {
        term.is(Kind::Text) || matches!(term.callee(), Some("str" | "to_string" | "valueOf"))
    };
    let is_a_key =
        terms.iter().filter(|it| !it.is(Kind::Text)).count() >= 4 && terms.iter().any(makes_text);
    let pairs = terms.into_iter().tuple_windows().filter(|_| is_a_key);
    let comma = |(one, next): (Node, Node)| match next.text() {
        "\"\"" => Some(next.replaced("\",\"")),
        _ if one.is(Kind::Text) || next.is(Kind::Text) => None,
        _ => Some(Edit::insert(one.span().end, sum.code.joined("+", ["", "\",\""]))),
    };
    pairs.filter_map(comma).collect()
}

fn in_a_format(format: Node) -> Vec<Edit> {
    let is_for_reading =
        format.within(Kind::Call).and_then(Node::callee).is_some_and(|it| it.ends_with("scanf"));
    let fields = format.text().matches(['%', '{']).count();
    let joints = format.text().char_indices().map(|(at, _)| at).filter(|&at| {
        let (before, after) = format.text().split_at(at);
        ["%d", "%s", "}"].iter().any(|it| before.ends_with(it)) && after.starts_with(['%', '{'])
    });
    let joints = joints.filter(|_| fields == 4 && !is_for_reading);
    joints.map(|at| Edit::insert(format.span().start + at, ",")).collect()
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Java,
        r#"class A { String k = a + b + "," + c + "" + d; }"#,
        r#"class A { String k = a + "," + b + "," + c + "," + d; }"#,
    );
    LINT.assert_mends(Python, "k = f'{a}{b}{c}{d}'", "k = f'{a},{b},{c},{d}'");
    LINT.assert_mends(Python, "k = '%d%d-%d%d' % s", "k = '%d,%d-%d,%d' % s");
    LINT.assert_ignores(Python, "k = '%02d%02d%02d%02d' % s\nn = a + b + c + d");
    LINT.assert_ignores(C, r#"void f() { scanf("%d%d%d%d", &a, &b, &c, &d); }"#);
}
