//! What rock and lava do to a step.

use itertools::{Itertools, iproduct};

use super::each_and_all;
use super::looks::{LAVA, Look, ROCK, is_terrain, looks, tests_for};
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
        let asked = iproduct!([paris, helen], [ROCK, LAVA])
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
        let into_lava = [helen, paris].into_iter().flat_map(|person| tests_for(LAVA, person, step));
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
        let guard = code.if_then(&look.test_for(LAVA, look.cell.text())?, &code.ended("continue"));
        branch.within(Kind::Loop).map(|_| branch.preceded_by(&guard))
    };
    looks(code).into_iter().filter_map(beside).chain(edits).collect()
}

/// Where the program gives up a step, perhaps because Helen is pulled into rock, puts her back instead.
pub fn hold_at_rock(Model { steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (step, branch) in steps.iter().flat_map(|step| branches(step).map(move |it| (step, it))) {
        let Some(test) = branch.condition().filter(|_| !step.moves_someone(branch)) else {
            continue;
        };
        let is_a_skip = skipping_jump(branch).is_some();
        let paris = halves(&step.new)[0];
        let may_be_hers =
            |term: &Node| !term.descendants().any(|it| paris.iter().any(|own| own == it.text()));
        let terms = test.terms(if is_a_skip { OR } else { AND }).into_iter().filter(may_be_hers);
        let stays = step.around.code.block(step.helen_stays());
        edits.extend(terms.flat_map(|term| handled_apart(term, is_a_skip, ROCK, &stays)));
    }
    edits
}

/// Gives up the step where the program does something else, as it does if it holds Helen before lava.
pub fn give_up(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let skip = |branch: Node| match steps.iter().find(|step| step.around.contains(branch)) {
        Some(step) => Some(step.skip()),
        None => branch.within(Kind::Loop)?.within(Kind::Loop).map(|_| code.ended("continue")),
    };
    let sets_something = |it: &Node| {
        it.part("consequence").is_some_and(|it| it.all(Kind::Assignment).next().is_some())
    };
    let tests =
        code.all(Kind::If).filter(sets_something).filter_map(|it| it.condition().zip(skip(it)));
    let given_up = |(test, skip): (Node, String)| {
        test.terms(OR)
            .into_iter()
            .flat_map(|term| handled_apart(term, true, LAVA, &skip))
            .collect_vec()
    };
    tests.flat_map(given_up).collect()
}

/// Takes a term out of its `if`, and runs `action` in that case instead. If the term asks about both
/// rock and lava, only the cells of this `kind` are taken out. `holds` says whether it is true of them.
fn handled_apart(term: Node, holds: bool, kind: char, action: &str) -> Option<Edit> {
    let (code, branch) = (term.code, term.statement()?);
    let look = looks(code).into_iter().find(|it| it.cell.parent() == Some(term.bare()));
    let (case, rest) = match (look.filter(|it| it.is_for_both()), term.dropped()) {
        (Some(look), _) => {
            let other = if kind == ROCK { LAVA } else { ROCK };
            let [own, other] = [kind, other].map(|it| look.test_for(it, look.cell.text()));
            (own?, term.replaced(if holds { other? } else { other?.replace("==", "!=") }))
        }
        (None, Some(dropped)) if holds => (term.bare().text().to_owned(), dropped),
        (None, Some(dropped)) => (term.negation(), dropped),
        (None, None) => {
            return Some(branch.part("consequence").filter(|_| holds)?.replaced(action));
        }
    };
    // The program may have such a test already.
    let mut earlier = branch.parent()?.children().into_iter().filter(|it| it.precedes(branch));
    let is_the_case = |term: &Node| term.key() == case.replace(' ', "");
    if earlier.any(|it| it.condition().is_some_and(|it| it.terms(OR).iter().any(is_the_case))) {
        return None;
    }
    branch.is_in_block().then(|| rest.and(branch.preceded_by(&code.if_then(&case, action))))
}

/// Where the program puts back only Helen's row, or only her column, puts back the other too.
pub fn complete_the_stay(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let stays = step.helen_stays();
        for own in step.around.all(Kind::Assignment).filter_map(Node::statement) {
            let is_there = |stay: &&String| {
                let around = own.within(Kind::If).unwrap_or(own);
                around.key().contains(&stay.replace(' ', ""))
            };
            let is_one_of_them =
                stays.iter().any(|stay| own.key().starts_with(&stay.replace(' ', "")));
            let missing = stays.iter().find(|stay| !is_there(stay)).filter(|_| is_one_of_them);
            edits.extend(missing.map(|stay| own.followed_by(&code.ended(stay))));
        }
    }
    edits
}

/// Adds the test for rock under Helen to a program that has none.
pub fn stay_at_rock(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let added = |step: &StepVariables| {
        let stays = code.block(step.helen_stays());
        let tests = tests_for(ROCK, halves(&step.new)[1], step);
        let places = iproduct!(branches(step), tests);
        places
            .map(|(branch, is_rock)| branch.preceded_by(&code.if_then(&is_rock, &stays)))
            .collect_vec()
    };
    steps.iter().flat_map(added).collect()
}

fn branches<'a>(step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    step.around.all(Kind::If).filter(|branch| branch.is_in_block())
}
