//! `x == u` on a line of its own, or `if lava: pass` with no other branch.

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "no-effect",
    sort: Sort::Sure,
    english: "`{}` changes nothing: the program goes on as if it were not there.",
    chinese: "`{}` 什么也没有做，有没有它程序都一样。",
    check,
};

fn check(statement: Node, _: &Context) -> Option<Finding> {
    let fix = match statement.children()[..] {
        [idle] if statement.is(Kind::Simple) && idle.uses("== + -") => {
            let operator = idle.operator().filter(|_| idle.all(Kind::Call).next().is_none())?;
            operator.replaced(format!("{}=", operator.text().trim_matches('=')))
        }
        _ => {
            let branch =
                statement.parent().filter(|_| statement.is_called("pass_statement"))?.parent()?;
            Some(statement.replaced("continue"))
                .filter(|_| branch.is(Kind::If) && branch.part("alternative").is_none())?
        }
    };
    Some(LINT.at(statement).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(Python, "if rock: y == v\n", "if rock: y = v\n");
    LINT.assert_mends(Python, "if lava: pass\n", "if lava: continue\n");
    LINT.assert_ignores(Python, "if lava: pass\nelse: f()\n");
}
