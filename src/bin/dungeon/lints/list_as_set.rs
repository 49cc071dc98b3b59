//! `if state not in seen: seen.append(state)`

use itertools::{Itertools, chain};

use super::{Context, Finding, Lint, Sort};
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub const LINT: Lint = Lint {
    id: "list-as-set",
    sort: Sort::Possible,
    english: "`{}` is a list, so `in` goes through all of it each time. A set of tuples answers at once.",
    chinese: "`{}` 是列表，每用一次 `in` 都要从头找到尾。改用存放元组的集合，一下就能查到。",
    check,
};

/// A set takes no list, and the type of a state is not known. So there is a key for each that it may be.
const KEYS: [fn(Node) -> String; 3] = [
    |state| parts(state, ", ").map_or(state.text().into(), |parts| format!("({parts})")),
    |state| format!("tuple({})", parts(state, " + ").unwrap_or(state.text().into())),
    |state| format!("str({})", state.text()),
];

fn check(test: Node, _: &Context) -> Option<Finding> {
    let (_, name) = test.sides().filter(|_| test.tests_membership())?;
    let list = name.only_setting().filter(|it| it.is_called("list"))?;
    let is_it = |other: Node| other.text() == name.text();
    let lookups = test.code.all(Kind::Binary).filter(|it| it.tests_membership());
    let looked_up = lookups.filter_map(Node::sides).filter(|&(_, within)| is_it(within));
    let appends = test.code.calls(&["append"]).filter_map(|call| {
        let method = call.part("function").filter(|it| it.part("object").is_some_and(is_it))?;
        method.part("attribute").zip(call.arguments().pop())
    });
    let (methods, added): (Vec<_>, Vec<_>) = appends.unzip();
    let states = chain!(looked_up.map(|(state, _)| state), added).collect_vec();
    // A list that is used in any other way may need its order.
    let uses = test.code.all(Kind::Name).filter(|&it| is_it(it)).count();
    let as_a_set = |key: fn(Node) -> String| {
        let first = list.children().into_iter().map(key).join(", ");
        Edit::all(chain!(
            [list.replaced(if first.is_empty() { "set()".into() } else { format!("{{{first}}}") })],
            methods.iter().map(|method| method.replaced("add")),
            states.iter().map(|&state| state.replaced(key(state))),
        ))
    };
    (!methods.is_empty() && uses == states.len() + 1)
        .then(|| LINT.at(name).fixed_by(KEYS.map(as_a_set)))
}

/// The elements of a list that is written out.
fn parts(list: Node, joint: &str) -> Option<String> {
    list.is_called("list").then(|| list.children().into_iter().map(Node::text).join(joint))
}

#[test]
fn fixtures() {
    use crate::program::Language::*;
    LINT.assert_mends(
        Python,
        "v = []\nif [p, h] not in v: v.append([p, h])\n",
        "v = set()\nif tuple(p + h) not in v: v.add(tuple(p + h))\n",
    );
    LINT.assert_mends(
        Python,
        "v = [s]\nif t not in v: v.append(t)\n",
        "v = {s}\nif t not in v: v.add(t)\n",
    );
    LINT.assert_ignores(Python, "q = []\nif t not in q: q.append(t)\nq.pop(0)\n");
    LINT.assert_ignores(Python, "walls = ['#', '!']\nif c in walls: f()\n");
}
