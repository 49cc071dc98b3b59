//! The seen set: what it is keyed by, and when it is marked and looked up.

use itertools::{Itertools, chain};

use super::condition::Condition;
use crate::judge::MAX_SIDE;
use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{seen_terms, skipping_jump};
use crate::program::step::{StepVariables, halves, owner_of};
use crate::program::syntax::{Kind, Node};
use crate::program::variables::writes_in;

/// Marks a state right after the guard that has looked it up, as the program does elsewhere if it does.
pub fn mark_on_push(Model { code, .. }: &Model) -> Vec<Edit> {
    let mark = |(term, guard): (Node, Node)| {
        let looked_at = term
            .descendants()
            .find(|node| node.is(Kind::Index) || node.is(Kind::Call) || node.tests_membership())?;
        let (set, key) = match looked_at.kind() {
            Kind::Index => (looked_at.indexed().0, looked_at),
            Kind::Call => {
                (looked_at.all(Kind::Name).next()?, looked_at.part("arguments")?.children().pop()?)
            }
            _ => looked_at.sides().map(|(key, set)| (set, key))?,
        };
        let is_a_mark = |it: &Node| it.is(Kind::Simple) && it.text().starts_with(set.text());
        let rekeyed = code.statements().filter(is_a_mark).filter_map(|statement| {
            let own = statement.children().pop()?;
            let old_key = own
                .part("left")
                .filter(|it| it.is(Kind::Index))
                .or_else(|| own.arguments().pop())?;
            Some((own, old_key.replaced(key.text())))
        });
        let rekeyed = rekeyed.collect_vec();
        // A mark that is there already, but for another state, is corrected, and no second one is added.
        let is_behind =
            |own: Node| term.precedes(own) && guard.parent().is_some_and(|it| it.contains(own));
        if let Some((_, corrected)) = rekeyed.iter().find(|&&(own, _)| is_behind(own)) {
            return Some(corrected.clone());
        }
        let like_its_own =
            rekeyed.first().map(|(own, edit)| edit.applied_to(&code.text, own.span()));
        let (set, key) = (set.text(), key.text());
        let mark = code.ended(&like_its_own.unwrap_or_else(|| {
            match (looked_at.is(Kind::Index), code.language) {
                (true, Language::Java) => code.joined("=", [key, "true"]),
                (true, _) => code.joined("=", [key, "1"]),
                (false, Language::Cpp) => format!("{set}.insert({key})"),
                (false, _) => format!("{set}.add({key})"),
            }
        }));
        Some(match (skipping_jump(guard), guard.part("consequence")?) {
            (Some(_), _) => guard.followed_by(&mark),
            (None, body) if body.is(Kind::Block) => body.children().first()?.preceded_by(&mark),
            (None, body) => body.preceded_by(&mark),
        })
    };
    seen_terms(code).filter_map(mark).collect()
}

/// Adds the other's position to a seen set that has only one of the two. If the other has a table of
/// her own, that goes.
pub fn key_by_both(Model { steps, .. }: &Model) -> Vec<Edit> {
    let of_either = |step: &StepVariables| {
        let [paris, helen] = halves(&step.new);
        [[paris, helen], [helen, paris]].map(|[known, missing]| {
            let key = key_of(known, step)?;
            match key.indexed().1.len() == known.len() && !step.around.code.is_python() {
                true => {
                    let other = key_of(missing, step).map(without_the_table).unwrap_or_default();
                    Some(with_more_indices(key, missing, step).and(other))
                }
                false => as_a_tuple(key, step),
            }
        })
    };
    let on_leaving = steps.iter().filter_map(StepVariables::on_leaving).collect_vec();
    steps.iter().chain(&on_leaving).flat_map(of_either).flatten().collect()
}

/// The element, tuple or variable by which the step looks up this person's cell alone.
fn key_of<'a>(person: &[String], step: &StepVariables<'a>) -> Option<Node<'a>> {
    let is_made_of = |parts: Vec<Node>| parts.iter().map(|it| it.text()).eq(person);
    let is_the_key = |it: &Node| {
        // `seen[a][b]` is no key if more indices follow it.
        let goes_on =
            it.parent().is_some_and(|outer| outer.is(Kind::Index) && outer.children()[0] == *it);
        let is_alone = it.parent().is_some_and(Node::tests_membership) && is_made_of(vec![*it]);
        let is_a_tuple = it.is(Kind::List) && !it.is_the("arguments") && is_made_of(it.children());
        !goes_on && (is_made_of(it.indexed().1) || is_a_tuple || is_alone)
    };
    step.lookups().flat_map(|(term, _)| term.descendants()).find(is_the_key)
}

/// Puts the whole state in place of the key, wherever Python looks that up or adds it.
fn as_a_tuple(key: Node, step: &StepVariables) -> Option<Edit> {
    let is_of_the_set = |it: &Node| {
        let outer = it.parent();
        let adds = outer.and_then(Node::parent).and_then(Node::callee) == Some("add");
        let is_set = outer.is_some_and(|it| it.is(Kind::Index) && it.is_the("left"));
        it.key() == key.key() && (adds || is_set || outer.is_some_and(Node::tests_membership))
    };
    let copies = step.around.descendants().filter(is_of_the_set);
    let whole = format!("({})", step.new.join(", "));
    key.code.is_python().then(|| Edit::all(copies.map(|it| it.replaced(&whole))))
}

/// Doubles the dimensions of the key's table. The start need not be marked, so the entries that are
/// set outside the step are removed.
fn with_more_indices(key: Node, missing: &[String], step: &StepVariables) -> Edit {
    let table = key.indexed().0.text();
    let extended = |name: Node| {
        let declaration = name.parent().filter(|_| name.is_the("name")).and_then(Node::parent);
        if let Some(declaration) = declaration.filter(|it| it.is(Kind::Declaration)) {
            let brackets =
                declaration.descendants().filter(|it| it.is_called("dimensions dimensions_expr"));
            let brackets = brackets.collect_vec();
            let doubled =
                brackets.chunk_by(|one, next| one.parent() == next.parent()).map(|group| {
                    Edit::insert(
                        group[group.len() - 1].span().end,
                        group.iter().map(|it| it.text()).join(""),
                    )
                });
            return Some(Edit::all(doubled));
        }
        let whole = name.ancestors().nth(missing.len())?;
        let added = match () {
            _ if name.is_the("declarator") => whole.text()[table.len()..].to_owned(),
            _ if whole.key() == key.key() && step.around.contains(whole) => {
                format!("[{}]", missing.join("]["))
            }
            _ => return whole.statement().filter(|_| whole.is_the("left")).map(Node::removed),
        };
        Some(Edit::insert(whole.span().end, added))
    };
    Edit::all(key.code.all(Kind::Name).filter(|name| name.text() == table).filter_map(extended))
}

/// Removes the key's table, with its marks and its lookups.
fn without_the_table(key: Node) -> Edit {
    let (table, indices) = key.indexed();
    let removed = |name: Node| {
        let whole = name.ancestors().nth(indices.len())?;
        let siblings = whole.parent()?.children();
        let before = siblings.iter().rfind(|it| it.precedes(whole) && it.is_the("declarator"));
        match (name.ancestors().find(|it| it.is_a_truth_value()), before) {
            (Some(term), _) => term.dropped(),
            (_, Some(before)) => Some(Edit::splice(before.span().end..whole.span().end, "")),
            _ => whole
                .ancestors()
                .find(|it| it.is(Kind::Declaration) || it.is_statement())
                .map(Node::removed),
        }
    };
    Edit::all(
        key.code.all(Kind::Name).filter(|name| name.text() == table.text()).filter_map(removed),
    )
}

/// Lets a recursion enter a state again, if it gets there in fewer steps than it has noted.
pub fn improve_distance(Model { code, .. }: &Model) -> Vec<Edit> {
    let improved = |(term, guard): (Node, Node)| {
        let recursion = code.recursions().find(|function| function.contains(guard))?;
        let entry = term.all(Kind::Index).next()?;
        let marks = recursion.all(Kind::Assignment).filter_map(Node::sides);
        let (_, steps) =
            marks.into_iter().find(|(set, it)| set.key() == entry.key() && it.value().is_none())?;
        let compared = |operator, with| Condition::comparing(entry.text(), operator, with, code);
        let is_no_better = compared("<=", steps.text());
        // An entry that was never set may be 0 or -1, and not a large number.
        let once_set = ["0", "-1"].map(|none| compared("!=", none).and(&is_no_better, code));
        Some(chain!([is_no_better], once_set).flat_map(|it| it.in_place_of(term)).collect_vec())
    };
    seen_terms(code).filter_map(improved).flatten().collect()
}

/// Adds a seen set to a program that has none. States are looked up as they enter the queue or, if
/// that happens in several places, as they leave it.
pub fn add_seen_set(Model { steps, .. }: &Model) -> Vec<Edit> {
    let mut edits = Vec::new();
    // A second seen set would only cover for a faulty one.
    let has_one = |step: &&StepVariables| {
        let written = writes_in(step.around).into_iter().filter(|it| !it.is_whole).collect_vec();
        let is_written = |name| written.iter().any(|it| it.variable.name == name);
        let has_half_a_key =
            |it: StepVariables| halves(&it.new).into_iter().any(|one| key_of(one, &it).is_some());
        step.names_looked_up().any(|(term, name)| !term.bare().uses("==") && is_written(name))
            || step.on_leaving().is_some_and(has_half_a_key)
    };
    for step in steps.iter().filter(|it| !has_one(it)).unique_by(|step| step.around.span()) {
        let search = step.around.within(Kind::Loop).unwrap_or(step.around);
        // It may mark a table of its own, and only never look there.
        let marks = search.all(Kind::Assignment).filter_map(|mark| {
            let (entry, value) = mark.sides()?;
            let is_a_mark = entry.indexed().1.len() == step.new.len()
                && (value.is(Kind::Truth) || value.number() == Some(1));
            let guard = search.code.if_then(entry.text(), &step.skip());
            Some(mark.statement().filter(|_| is_a_mark)?.preceded_by(&guard))
        });
        let lookups = marks.collect_vec();
        if !lookups.is_empty() {
            edits.extend(lookups);
            continue;
        }
        // Where the four directions are pasted, the step is the whole body of the search.
        let is_pasted = search == step.around && search.is(Kind::Loop);
        let begins_a_move =
            |it: &Node| it.all(Kind::Name).any(|name| name.text() == owner_of(&step.new[0]));
        let on_leaving =
            if is_pasted { step.statements().find(begins_a_move) } else { Some(step.around) };
        let on_entering =
            step.statements().filter(|it| !is_pasted && !it.is(Kind::If)).collect_vec();
        let on_entering = on_entering.into_iter().rev().map(|place| (place, &step.new));
        for (place, key) in on_entering.chain(on_leaving.map(|place| (place, &step.old))) {
            let (declaration, guard) = seen_set(step, key);
            edits.push(search.preceded_by(&declaration).and(place.preceded_by(&guard)));
        }
    }
    edits
}

/// The declaration of a seen set, and the statements that skip or mark this key.
fn seen_set(step: &StepVariables, key: &[String]) -> (String, String) {
    let code = step.around.code;
    let name = code.fresh_name("seen");
    let side = if key.len() == 4 { MAX_SIDE + 2 } else { (MAX_SIDE + 2).pow(2) };
    let sizes = format!("[{side}]").repeat(key.len());
    let (tuple, element) = (key.join(", "), format!("{name}[{}]", key.join("][")));
    let owner = if step.around.is(Kind::Function) { "static " } else { "" };
    let (declaration, is_seen, mark) = match code.language {
        Language::Python => (
            format!("{name} = set()"),
            format!("({tuple}) in {name}"),
            format!("{name}.add(({tuple}))"),
        ),
        Language::Java => (
            format!("{owner}boolean{} {name} = new boolean{sizes};", "[]".repeat(key.len())),
            element.clone(),
            format!("{element} = true;"),
        ),
        _ => (format!("char {name}{sizes} = {{0}};"), element.clone(), format!("{element} = 1;")),
    };
    (declaration, format!("{}\n{mark}", code.if_then(&is_seen, &step.skip())))
}
