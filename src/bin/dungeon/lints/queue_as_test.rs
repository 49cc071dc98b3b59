//! `while queue:` for a `queue.Queue`

use super::{Context, Finding, Lint, Sort};
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, definition};

pub const LINT: Lint = Lint {
    id: "queue-as-test",
    sort: Sort::Sure,
    english: "A Queue counts as true even when it is empty, so `while {}:` never ends, and `get()` then waits for ever.",
    chinese: "Queue 即使空了也算作真，所以 `while {}:` 不会结束，接着 `get()` 就会一直等下去。",
    check,
};

fn check(node: Node, _: &Context) -> Option<Finding> {
    let name = node.condition().filter(|name| node.code.is_python() && name.is(Kind::Name))?;
    let (_, made) = definition(node.code, &Variable::at(name)?)?.parent()?.sides()?;
    let fix = name.replaced(format!("not {}.empty()", name.text()));
    made.callee()?.ends_with("Queue").then(|| LINT.at(name).fixed_by([fix]))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Python,
        "q = Queue()\nwhile q: f()\n",
        "q = Queue()\nwhile not q.empty(): f()\n",
    );
    LINT.assert_ignores(Python, "q = deque()\nwhile q: f()\n");
}
