//! Which cells a program takes for floor.

use itertools::Itertools;

use super::condition::Condition;
use super::each_and_all;
use super::looks::{LAVA, Look, ROCK, looks};
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{AND_OR, Code, Kind, Node};

/// Gives the test of a cell another truth table: it tells floor from rock, from lava, or from both.
/// A table that is one token away is left to the rules for typos.
pub fn restate_looks(Model { code, .. }: &Model) -> Vec<Edit> {
    // If the program makes floor of one start cell, its tests for a dot are right, and the fault is the
    // other.
    let clears_one =
        on_finding(&["P", "H"], code).any(|(_, body)| setting_of_a_cell(body).is_some());
    let restated = |look: Look| {
        let [rock, lava] = [ROCK, LAVA].map(|kind| look.test_for(kind, look.cell.text()));
        let (rock, lava, whole) = (rock?, lava?, all_tests_of(look.cell)?);
        let either = rock.or(&lava, code);
        let tables = if look.is_for_both() { vec![rock, lava, either] } else { vec![either] };
        let written = |table: Condition| {
            whole.replaced_by_a_test(if look.holds_for_obstacles() {
                &table.holds
            } else {
                &table.fails
            })
        };
        Some(tables.into_iter().map(written).collect_vec())
    };
    let doubtful = looks(code).into_iter().filter(|look| !(clears_one && look.is_for_a_dot()));
    doubtful.filter_map(restated).flatten().collect()
}

/// The longest piece of a condition that asks about this cell and no other. There is none if a test
/// beside it has lost an index, as in `map[r] == '!'`, since that one has to be corrected.
fn all_tests_of(cell: Node) -> Option<Node> {
    let asks_about = |test: &Node, cell: Node| {
        test.bare().sides().is_some_and(|(own, _)| own.key() == cell.key())
    };
    let is_about_it = |it: &Node| it.terms(AND_OR).iter().all(|test| asks_about(test, cell));
    let whole = cell.ancestors().skip(1).take_while(is_about_it).filter(|it| it.is(Kind::Binary));
    let (whole, row) = (whole.last()?, cell.children().first().copied());
    let others = whole.parent()?.terms(AND_OR);
    row.is_none_or(|row| !others.iter().any(|test| asks_about(test, row))).then_some(whole)
}

/// Makes floor of the cell in which the program finds one of the two, as it does for another symbol
/// or else by writing a dot there.
pub fn clear_starts(Model { code, .. }: &Model) -> Vec<Edit> {
    let own = on_finding(&[".", "P", "H"], code).find_map(|(_, body)| setting_of_a_cell(body));
    let cleared = on_finding(&["P", "H"], code).filter_map(|(cell, body)| {
        let dot = || {
            (cell.is(Kind::Index) && !code.is_python())
                .then(|| code.joined("=", [cell.text(), "'.'"]))
        };
        let setting = own.map(|it| it.text().to_owned()).or_else(dot)?;
        let last = if body.is(Kind::Block) { body.children().pop()? } else { body };
        (!body.text().contains(&setting)).then(|| last.followed_by(&code.ended(&setting)))
    });
    each_and_all(cleared)
}

/// Each cell that is compared with one of these symbols, and what runs if it has it.
fn on_finding<'a>(symbols: &[&str], code: &'a Code) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
    code.all(Kind::If).filter_map(|branch| {
        let test = branch.condition().filter(|it| it.uses("=="))?;
        let (cell, _) = test.sides().filter(|(_, symbol)| symbols.contains(&symbol.unquoted()))?;
        Some((cell, branch.part("consequence")?))
    })
}

/// Its first statement that writes a constant into a cell of a map.
fn setting_of_a_cell(body: Node) -> Option<Node> {
    let is_one = |(set, to): (Node, Node)| {
        let indices = set.indexed().1;
        indices.len() == 2
            && indices.iter().all(|it| it.number().is_none())
            && to.all(Kind::Index).next().is_none()
    };
    body.all(Kind::Assignment).find(|it| it.sides().is_some_and(is_one))
}
