//! What rock and lava do to a step.

use itertools::Itertools;

use super::condition::Condition;
use super::each_and_all;
use super::looks::{LAVA, Look, ROCK, is_terrain, looks, terms_on_the_map, tests_for};
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::skipping_jump;
use crate::program::step::{StepVariables, halves, mentions, targets_in};
use crate::program::syntax::{AND, AND_OR, Code, Kind, Node, OR};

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
        // A test beside it that has lost an index, as in `map[r] == '!'`, is corrected instead.
        let is_cut_short = |it: Node| {
            it.bare().sides().is_some_and(|(own, _)| {
                cell.children().first().is_some_and(|row| row.key() == own.key())
            })
        };
        if whole.parent()?.terms(AND_OR).into_iter().any(is_cut_short) {
            return None;
        }
        let is_an_operand = whole.parent().is_some_and(|parent| {
            parent.is(Kind::Binary) && !parent.uses(if opposite.1 == "||" { OR } else { AND })
        });
        Some(one_more.into_iter().chain([whole.replaced(if is_an_operand {
            format!("({walls})")
        } else {
            walls
        })]))
    };
    // If the program makes floor of one start cell, its tests for a dot are right, and the fault is the
    // other.
    let is_for_a_dot = |it: Node| it.sides().is_some_and(|(_, symbol)| symbol.unquoted() == ".");
    let clears_one =
        on_finding(&["P", "H"], code).any(|(_, body)| setting_of_a_cell(body).is_some());
    let tests = code.all(Kind::Binary).filter(|&it| !(clears_one && is_for_a_dot(it)));
    tests.filter_map(widened).flatten().collect()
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

/// Refuses a step that takes Paris into rock, or one of the two into lava, or in which Paris stays where
/// he is, as he does if he is moved by Helen's rule.
pub fn forbid(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    // This needs no step: a cell that is tested for rock can be tested for lava.
    let beside = |look: Look| {
        let branch = look.cell.statement().filter(|it| it.is(Kind::If) && it.is_in_block())?;
        let is_lava = look.test_for(LAVA, look.cell.text())?;
        let is_new = !code.all(Kind::Binary).any(|test| is_lava.is_written_as(test));
        branch.within(Kind::Loop).filter(|_| is_new)?;
        Some(is_lava.guarding(branch, &code.ended("continue")))
    };
    let mut edits = looks(code).into_iter().filter_map(beside).collect_vec();
    for step in steps {
        let [paris, helen] = halves(&step.new);
        // What holds Helen back refuses nothing.
        let holds_helen =
            |term: &Node| bodies_that_move_helen(step).any(|it| it.parent() == term.statement());
        let refusals =
            terms_on_the_map(step).into_iter().filter(|it| !holds_helen(it)).collect_vec();
        let mut unlikely = Vec::new();
        for (kind, person, other) in
            [(LAVA, helen, paris), (LAVA, paris, helen), (ROCK, paris, helen)]
        {
            // A missing test belongs with the others about the same person.
            let alike = refusals.iter().filter(|&&term| !mentions(term, other)).collect_vec();
            let skips = |term: &&Node| term.statement().and_then(skipping_jump).is_some();
            let needs_an_if = !alike.iter().any(|it| skips(it) && mentions(**it, person));
            for test in tests_for(kind, person, step) {
                unlikely.extend(refusals.iter().flat_map(|&term| test.in_place_of(term)));
                for [likelier, other] in alike.iter().map(|&&term| test.beside(term)) {
                    edits.push(likelier);
                    unlikely.push(other);
                }
                if needs_an_if {
                    edits.extend(as_a_new_test(&test, &step.skip(), step));
                }
            }
        }
        // The budget may allow only the first few edits of a place. A missing test comes first, since
        // the rules for typos can correct a wrong one too.
        edits.extend(unlikely);
        let waits = Condition::new(step.paris_waits(), code);
        let skips = |it: Node| it.is(Kind::Jump) || it.children().is_empty();
        let guards = branches(step).filter(|&it| skipping_jump(it).is_some_and(skips));
        match guards.filter_map(Node::condition).filter(|it| it.terms(OR).len() > 1).collect_vec() {
            none if none.is_empty() => edits.extend(as_a_new_test(&waits, &step.skip(), step)),
            chains => edits.extend(chains.into_iter().map(|it| it.or(&waits.holds))),
        }
    }
    edits
}

/// Holds Helen back if her new cell is rock.
pub fn stay_at_rock(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let terms = terms_on_the_map(step);
        for is_rock in tests_for(ROCK, halves(&step.new)[1], step) {
            edits.extend(terms.iter().flat_map(|&term| is_rock.in_place_of(term)));
            edits.extend(as_a_new_test(&is_rock, &code.block(step.helen_stays()), step));
        }
    }
    edits
}

/// Puts it before each `if` of the step, unless the program has that test. A second one would only cover
/// for the first.
fn as_a_new_test(test: &Condition, action: &str, step: &StepVariables) -> Vec<Edit> {
    let is_new = !step.terms().any(|term| test.is_written_as(term));
    branches(step).filter(|_| is_new).map(|branch| test.guarding(branch, action)).collect()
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
        let may_be_hers = |term: &Node| !mentions(*term, paris);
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
    let other = if kind == ROCK { LAVA } else { ROCK };
    let look = looks(code).into_iter().find(|it| it.cell.parent() == Some(term.bare()));
    let both = term.all(Kind::Text).find(|it| it.unquoted().chars().sorted().eq([LAVA, ROCK]));
    let (case, rest) = match (look.filter(|it| it.is_for_both()), both, term.dropped()) {
        (Some(look), ..) => {
            let [own, other] = [kind, other].map(|it| look.test_for(it, look.cell.text()));
            (own?.holds, term.replaced(if holds { other?.holds } else { other?.fails }))
        }
        // The two symbols may be passed to a function that searches them.
        (_, Some(both), _) => {
            let without = |symbol| both.replaced(both.text().replace(symbol, ""));
            let own = without(other).applied_to(&code.text, term.bare().span());
            (if holds { own } else { code.not(&own) }, without(kind))
        }
        (.., Some(dropped)) if holds => (term.bare().text().to_owned(), dropped),
        (.., Some(dropped)) => (term.negation(), dropped),
        _ => return Some(branch.part("consequence").filter(|_| holds)?.replaced(action)),
    };
    // If the program has a test for that case already, this term has only kept the case from it.
    let others = branch.parent()?.children().into_iter().filter(|&it| it != branch);
    let mut terms = others.filter_map(Node::condition).flat_map(|it| it.terms(OR));
    if terms.any(|term| term.key() == case.replace(' ', "")) {
        return Some(rest);
    }
    branch.is_in_block().then(|| rest.and(branch.preceded_by(&code.if_then(&case, action))))
}

/// Mends the code that puts Helen back: it gets the coordinate that it has left out, or is written afresh.
pub fn restate_the_stay(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    for step in steps {
        let stays = step.helen_stays();
        for body in bodies_that_move_helen(step) {
            let has = |stay: &&String| body.key().contains(&stay.replace(' ', ""));
            let last = if body.is(Kind::Block) { body.children().pop() } else { Some(body) };
            match stays.iter().filter(|it| !has(it)).collect_vec()[..] {
                [] => {}
                [missing] if stays.len() > targets_in(body).count() => {
                    edits.extend(last.map(|last| last.followed_by(&code.ended(missing))));
                }
                _ => edits.push(body.replaced(code.block(&stays))),
            }
        }
    }
    edits
}

/// The bodies of the `if`s that set Helen's new cell, and nothing else.
fn bodies_that_move_helen<'a>(step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> {
    let sets_only_her = |body: &Node| {
        let is_hers = |set: Node| halves(&step.new)[1].iter().any(|it| it == set.text());
        targets_in(*body).next().is_some() && targets_in(*body).all(is_hers)
    };
    step.around.all(Kind::If).filter_map(|it| it.part("consequence")).filter(sets_only_her)
}

fn branches<'a>(step: &StepVariables<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    step.around.all(Kind::If).filter(|branch| branch.is_in_block())
}
