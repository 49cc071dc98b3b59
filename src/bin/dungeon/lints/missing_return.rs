//! A C or C++ function that can reach its closing brace without a value.

use super::{Context, Finding, Lint, Sort};
use crate::mistakes::Mistake;
use crate::program::Language;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "missing-return",
    sort: Sort::Slip(Mistake::named("missing-return")),
    english: "`{}` has to return a value, but can reach this brace without a `return`.",
    chinese: "`{}` 应该返回一个值，却可能一直执行到这个花括号都没有 `return`。",
    check,
};

fn check(function: Node, _: &Context) -> Option<Finding> {
    let code = function.code;
    let returned = function
        .part("type")
        .filter(|_| function.is(Kind::Function) && code.language.is_c_or_cpp())?;
    let name = function.part("declarator")?.part("declarator")?;
    let body = function
        .part("body")
        .filter(|&body| returned.text() != "void" && name.text() != "main" && can_end(body))?;
    let brace = body.tokens().pop()?;
    let ending = if code.language == Language::C { "; return 0; }" } else { "; return {}; }" };
    Some(LINT.at(brace).about(name).tested_by(brace.replaced(ending)))
}

fn can_end(statement: Node) -> bool {
    match statement.kind() {
        Kind::Return => false,
        Kind::If => ["consequence", "alternative"]
            .iter()
            .any(|branch| statement.part(branch).is_none_or(can_end)),
        kind if kind == Kind::Block || statement.is_called("else_clause") => {
            statement.children().pop().is_none_or(can_end)
        }
        _ => true,
    }
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_finds(Cpp, "int f() { if (a) return 1; }");
    LINT.assert_ignores(Cpp, "int f() { if (a) return 1; else return 0; }");
}
