//! `#define FREE(c) c == '.' || c == 'P'`

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::Node;

pub const LINT: Lint = Lint {
    id: "macro-without-brackets",
    sort: Sort::Possible,
    english: "A macro is pasted in as plain text. This one has no brackets around it, so the operators beside it can take it apart.",
    chinese: "宏只是原样替换文本。这个宏外面没有括号，用到它的地方，旁边的运算符会把它拆开。",
    check,
};

fn check(body: Node, _: &Context) -> Option<Finding> {
    let text = body.is_called("preproc_arg").then(|| body.text().split("//").next())??.trim_end();
    let mut depth = 0;
    let is_outside_brackets = |&symbol: &char| {
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
        depth == 0
    };
    let outside: String = text.chars().filter(is_outside_brackets).collect();
    let has_an_operator = outside.trim_start_matches('-').contains(['|', '&', '+', '-', '?']);
    let start = body.span().start;
    let fix = Edit::insert(start, "(").and(Edit::insert(start + text.len(), ")"));
    (has_an_operator && !text.contains(';')).then(|| LINT.at(body).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(C, "#define ID(x, y) x * m + y\n", "#define ID(x, y) (x * m + y)\n");
    LINT.assert_ignores(C, "#define NONE -1\n");
}
