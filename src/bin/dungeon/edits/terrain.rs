//! What rock and lava do to a step.

use itertools::{Itertools, iproduct};

use super::each_and_all;
use super::looks::{Look, is_terrain, looks, tests_for};
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::skipping_jump;
use crate::program::step::{StepVariables, halves};
use crate::program::syntax::{AND, AND_OR, Kind, Node, OR};

/// Extends a test for one kind of cell to a second kind.
pub fn extend_test(Model { code, .. }: &Model) -> Vec<Edit> {
    let widened = |test: Node| {
        let (cell, kind) =
            test.sides().filter(|(_, kind)| is_terrain(*kind) && test.uses("== !="))?;
        let [same, opposite] = if test.uses("==") {
            [("==", "||"), ("!=", "&&")]
        } else {
            [("!=", "&&"), ("==", "||")]
        };
        let compared = |operator, letter| {
            code.joined(
                operator,
                [cell.text(), &kind.text().replace(|c| !"'\"".contains(c), letter)],
            )
        };
        let one_more = ["#", "!"].map(|letter| test.joined_with(same.1, &compared(same.0, letter)));
        let walls = code.joined(opposite.1, ["#", "!"].map(|letter| compared(opposite.0, letter)));
        // All the tests of this cell give way together.
        let is_of_the_cell =
            |it: &Node| it.bare().sides().is_some_and(|(own, _)| own.key() == cell.key());
        let chains = test.ancestors().take_while(|it| it.terms(AND_OR).iter().all(is_of_the_cell));
        let whole = chains.filter(|it| it.is(Kind::Binary)).last()?;
        let is_an_operand = whole.parent().is_some_and(|parent| {
            parent.is(Kind::Binary) && !parent.uses(if opposite.1 == "||" { OR } else { AND })
        });
        Some(one_more.into_iter().chain([whole.replaced(if is_an_operand {
            format!("({walls})")
        } else {
            walls
        })]))
    };
    // If the program writes a dot into a start cell, its tests for a dot are right, and the fault is
    // a start cell that it has left out.
    let is_a_dot = |it: Node| {
        it.sides().is_some_and(|(_, symbol)| symbol.is(Kind::Text) && symbol.unquoted() == ".")
    };
    let writes_dots = code.all(Kind::Assignment).any(is_a_dot);
    code.all(Kind::Binary)
        .filter(|&it| !(writes_dots && is_a_dot(it)))
        .filter_map(widened)
        .flatten()
        .collect()
}

/// Makes floor of the cell in which the program finds one of the two, as it does for another symbol
/// or else by writing a dot there.
pub fn clear_starts(Model { code, .. }: &Model) -> Vec<Edit> {
    let on_finding = |symbols: &'static [&str]| {
        code.all(Kind::If).filter_map(move |branch| {
            let test = branch.condition().filter(|it| it.uses("=="))?;
            let (cell, _) =
                test.sides().filter(|(_, symbol)| symbols.contains(&symbol.unquoted()))?;
            Some((cell, branch.part("consequence")?))
        })
    };
    let sets_a_cell = |it: &Node| {
        it.sides().is_some_and(|(set, to)| {
            set.indexed().1.len() == 2
                && set.indexed().1.iter().all(|it| it.number().is_none())
                && to.all(Kind::Index).next().is_none()
        })
    };
    let own = on_finding(&[".", "P", "H"])
        .find_map(|(_, body)| body.all(Kind::Assignment).find(sets_a_cell));
    let cleared = on_finding(&["P", "H"]).filter_map(|(cell, body)| {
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

/// Puts what the rules say of rock and lava in place of a test in the step, or of one of its terms.
pub fn restate(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let [paris, helen] = halves(&step.new);
        let asked = iproduct!([paris, helen], ['#', '!'])
            .flat_map(|(person, kind)| iproduct!([person], tests_for(kind, person, step)));
        let asked = asked
            .flat_map(|(person, test)| [(person, test.replace("==", "!=")), (person, test)])
            .collect_vec();
        let terms =
            step.around.all(Kind::If).filter_map(Node::condition).flat_map(|it| it.terms(AND_OR));
        let looks = looks(code);
        let is_a_look = |term: &Node| looks.iter().any(|look| term.contains(look.cell));
        // What holds Helen back cannot depend on Paris's cell.

        let moves_helen = |term: Node| {
            let body = term.statement().and_then(|it| it.part("consequence"));
            let settings = body
                .into_iter()
                .flat_map(|it| it.all(Kind::Assignment))
                .filter_map(Node::sides)
                .collect_vec();
            !settings.is_empty()
                && settings.iter().all(|(set, _)| helen.iter().any(|it| it == set.text()))
        };
        for (term, &(person, ref test)) in iproduct!(terms.filter(is_a_look), &asked) {
            if person == paris && moves_helen(term) {
                continue;
            }
            let joint = if test.contains("==") { "||" } else { "&&" };
            edits.push(term.replaced(test));
            // A missing test belongs with the others about the same person.
            let other = if person == paris { helen } else { paris };
            if !term.descendants().any(|it| other.iter().any(|name| name == it.text())) {
                edits.push(term.joined_with(joint, test));
            }
        }
    }
    edits.retain(|edit| edit.applied(&code.text) != code.text);
    edits
}

/// Refuses a step that takes one of the two into lava, or in which Paris stays where he is, as he
/// does if he is moved by Helen's rule.
pub fn forbid(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let [paris, helen] = halves(&step.new);
        let into_lava = [helen, paris].into_iter().flat_map(|person| tests_for('!', person, step));
        let skips = |it: Node| it.is(Kind::Jump) || it.children().is_empty();
        let guards = branches(step).filter(|&it| skipping_jump(it).is_some_and(skips));
        let chains = guards.filter_map(Node::condition).filter(|it| it.terms(OR).len() > 1);
        let joined = chains.map(|it| it.or(&step.paris_waits())).collect_vec();
        let waits = joined.is_empty().then(|| step.paris_waits());
        edits.extend(joined);
        for is_forbidden in into_lava.chain(waits) {
            let guard = code.if_then(&is_forbidden, &step.skip());
            edits.extend(branches(step).map(|branch| branch.preceded_by(&guard)));
        }
    }
    // This needs no guess at the step: a cell that is tested for rock can be tested for lava.
    let beside = |look: Look| {
        let branch = look.cell.statement().filter(|it| it.is(Kind::If) && it.is_in_block())?;
        let guard = code.if_then(&look.test_for('!', look.cell.text())?, &code.ended("continue"));
        branch.within(Kind::Loop).map(|_| branch.preceded_by(&guard))
    };
    looks(code).into_iter().filter_map(beside).chain(edits).collect()
}

/// Puts Helen back where she was, if she is pulled into rock.
pub fn stay_at_rock(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let (mut edits, looks) = (Vec::new(), looks(code));
    let is_a_look = |node: Node| looks.iter().any(|look| look.cell == node);
    for step in steps {
        let half = step.new.len() / 2;
        let pairs = step.new.iter().zip(&step.old).skip(half);
        let settings = pairs.map(|(new, old)| code.joined("=", [new, old])).collect_vec();
        let stays = code.block(&settings);
        // The program may test for rock already, and put back only her row or her column.
        let restores_one = |body: &Node| {
            let set = body.all(Kind::Assignment).filter_map(Node::sides).exactly_one();
            let is_hers =
                |(new, _): (Node, Node)| step.new[half..].iter().any(|it| it == new.text());
            let is_old = step.old[half..].iter().any(|old| body.text().contains(old));
            is_old && set.is_ok_and(is_hers) && body.all(Kind::If).next().is_none()
        };
        let own = branches(step).filter_map(|it| it.part("consequence")).find(restores_one);
        if let Some(body) = own.filter(|_| half > 1) {
            let only = body.descendants().find(|it| it.is(Kind::Simple) && it.is_in_block());
            let completed = iproduct!(only, &settings);
            edits.extend(completed.map(|(only, setting)| only.followed_by(&code.ended(setting))));
            edits.push(body.replaced(&stays));
            continue;
        }
        for (branch, is_rock) in iproduct!(branches(step), tests_for('#', &step.new[half..], step))
        {
            let staying = code.if_then(&is_rock, &stays);
            // Or it may give up the step there.
            let terms = branch.condition().map(|it| it.terms(AND_OR)).unwrap_or_default();
            let of_rock = terms.into_iter().filter(|term| term.descendants().any(is_a_look));
            let narrowed = |term: Node| {
                let both = term.all(Kind::Text).find(|it| matches!(it.unquoted(), "#!" | "!#"))?;
                Some(both.replaced(both.text().replace('#', "")))
            };
            edits.extend(of_rock.map(|term| match narrowed(term).or(term.dropped()) {
                Some(dropped) => dropped.and(branch.preceded_by(&staying)),
                None => branch.replaced(&staying),
            }));
            edits.push(branch.preceded_by(&staying));
        }
    }
    edits
}

fn branches<'a>(step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> {
    step.around.all(Kind::If).filter(|branch| branch.is_in_block())
}
