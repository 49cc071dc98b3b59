//! One operator, constant, variable, member or index.

use itertools::Itertools;

use super::each_and_all;
use super::exchanges::exchanged;
use super::letters::{letters, reordered};
use super::looks::is_terrain;
use super::places::{is_an_index, is_value, places, shortened};
use super::tokens::{counter_for, family, numbers, operators, similar_names};
use crate::judge::MAX_SIDE;
use crate::order::Order;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::names::{Names, unread_tables};
use crate::program::syntax::{AND_OR, Code, Kind, Node};

/// The usual typos among operators: the second was meant where the first is written.
const USUAL_TYPOS: &str = "< <=,< >,<= <,<= >=,> >=,> <,>= >,>= <=,== !=,!= ==,+ -,- +,* +,/ %,// %,% /,% //,\
    += -=,-= +=,+= =,& |,| &,<< >>,>> <<,++ --,-- ++";
/// An expression within this many bytes of a place may be the one that was meant there.
const NEARBY: usize = 300;

/// Typos: a similar name, a neighbouring number, or a related operator.
pub fn likely<'a>(model @ Model { code, names, .. }: &Model<'a>) -> Vec<Edit> {
    let at = |node: Node<'a>| -> Vec<Edit> {
        let texts: Vec<String> = match node.kind() {
            Kind::Name => {
                let similar = similar_names(node, names);
                other_indices(node, names)
                    .into_iter()
                    .chain(similar.map(String::from).chain(family(node).map(String::from)))
                    .collect()
            }
            Kind::Number => [counter_for(node), numbers(node, names)].concat(),
            Kind::Text => {
                // One person is mistaken for the other, and then a letter that is missing is meant.
                let is_a_letter = |text: &str| text.contains(char::is_alphabetic);
                let unlikeliness = |it: &String| {
                    (is_a_letter(it) != is_a_letter(node.text()), code.text.contains(it))
                };
                letters(node.text()).into_iter().ordered_by(unlikeliness).collect()
            }
            Kind::Index => [other_indices(node, names), other_elements(node, names)].concat(),
            Kind::Unary if node.key() == "-1" => vec!["1".into(), "0".into()],
            // The value of `steps++` may be passed on, where that of `steps + 1` was meant.
            Kind::Unary if node.uses("++") && is_passed_on(node) => {
                node.children().iter().map(|it| code.joined("+", [it.text(), "1"])).collect()
            }
            Kind::Truth => family(node).map(String::from).collect(),
            _ => Vec::new(),
        };
        let is_usual = |own: &str, other: &str| {
            USUAL_TYPOS.split(',').any(|pair| pair.split_once(' ') == Some((own, other)))
        };
        let operators = operators(node)
            .filter(|(own, other)| is_usual(own.text(), other))
            .map(|(own, other)| own.replaced(other));
        texts
            .into_iter()
            .map(|text| node.replaced(text))
            .chain(operators)
            .chain(shortened(node))
            .chain(other_looks(node, names))
            .collect()
    };
    let is_of_a_branch = |term: &Node| term.statement().is_none_or(|it| !it.is(Kind::Loop));
    let negations =
        conditions(code).filter(is_of_a_branch).map(|term| term.replaced(term.negation()));
    // The places are tried backwards, so that in `j < 18` the bound is changed before the operator
    // or the counter.
    places(model).collect_vec().into_iter().rev().flat_map(at).chain(negations).collect()
}

fn is_passed_on(value: Node) -> bool {
    use Kind::{Assignment, Declarator, List, Return};
    value.parent().is_some_and(|it| matches!(it.kind(), List | Assignment | Declarator | Return))
}

/// Pasted code often keeps one name of its original, so that it uses that name too often and the
/// twin of that name too seldom, as `a.x = b.x; a.y = b.x;` does.
pub fn unbalanced(model @ Model { names, .. }: &Model) -> Vec<Edit> {
    const SURPLUS: isize = 2;
    const MOST: usize = 30;
    let uses = places(model).filter(|node| node.is(Kind::Name));
    let twins = uses.flat_map(|name| {
        let is_a_twin = move |other: &&str| {
            other.len() == name.text().len() && names.distance(name, other).0 == 1
        };
        names.alternatives(name).into_iter().filter(is_a_twin).map(move |other| (name, other))
    });
    let scored = twins.filter_map(|(name, twin)| {
        let around = [name.statement(), name.within(Kind::Block)].into_iter().flatten();
        let balanced = around.filter(|around| {
            let count =
                |text| around.all(Kind::Name).filter(|it| it.text() == text).count() as isize;
            count(twin) > 0 && count(name.text()) - count(twin) == SURPLUS
        });
        // Any two single letters look like twins, so they come last.
        Some(((twin.len() == 1, balanced.map(|it| it.span().len()).min()?), name.replaced(twin)))
    });
    scored
        .k_smallest_by_key(MOST, |(size, edit)| (*size, edit.span().start))
        .map(|(_, edit)| edit)
        .collect()
}

/// Looks a value up in a table that the program fills and never reads: in one place, or in two
/// neighbouring ones, as for a row and a column.
pub fn use_unread_table(model @ Model { code, .. }: &Model) -> Vec<Edit> {
    let is_passed = |name: Node| name.parent().is_some_and(|it| it.is_the("arguments"));
    let is_in_a_target = |name: Node| {
        name.within(Kind::Assignment)
            .and_then(Node::sides)
            .is_some_and(|(set, _)| set.contains(name))
    };
    let uses = places(model).filter(|&it| it.is(Kind::Name) && (is_passed(it) || is_an_index(it)));
    let is_repeated = |it: Node| it.within(Kind::Loop).or(it.within(Kind::Function)).is_some();
    let uses = uses.filter(|&it| is_repeated(it) && !is_in_a_target(it)).collect_vec();
    let mut edits = Vec::new();
    for table in unread_tables(code) {
        let looked_up = |name: &Node| name.replaced(format!("{table}[{}]", name.text()));
        let pairs = uses.array_windows().filter(|[one, other]| one.text() == other.text());
        edits.extend(pairs.map(|pair| Edit::all(pair.iter().map(looked_up))));
        edits.extend(uses.iter().map(looked_up));
    }
    edits
}

/// Confusions: any other name, constant or nearby value, and operands in the wrong order.
pub fn others<'a>(model @ Model { code, names, step_limit, .. }: &Model<'a>) -> Vec<Edit> {
    let usual = [0, 1, -1, MAX_SIDE as i64, MAX_SIDE.pow(2) as i64, (*step_limit).into()];
    let constants =
        code.all(Kind::Number).filter_map(Node::number).chain(usual).unique().collect_vec();
    let values = code.root().descendants().filter(|&node| is_value(node)).collect_vec();
    let at = |node: Node<'a>| {
        let mut texts: Vec<String> = match node.kind() {
            Kind::Name => names
                .alternatives(node)
                .into_iter()
                .ordered_by(|other| names.distance(node, other))
                .map(String::from)
                .collect(),
            Kind::Number => constants
                .iter()
                .map(i64::to_string)
                .chain(names.scalars(node).map(String::from))
                .collect(),
            Kind::Text => reordered(node.text()),
            Kind::Binary
                if is_an_index(node)
                    || node.uses("+ -") && node.is_the("right") && shortened(node).is_some() =>
            {
                names.scalars(node).map(String::from).collect()
            }
            _ => Vec::new(),
        };
        if is_value(node) {
            texts.extend(
                nearby(node, &values)
                    .filter(|&value| names.can_move(value, node))
                    .map(|value| value.text().to_owned()),
            );
        }
        texts
            .into_iter()
            .map(move |text| node.replaced(text))
            .chain(exchanged(node))
            .chain(operators(node).map(|(own, other)| own.replaced(other)))
    };
    places(model).flat_map(at).collect()
}

/// `&&` for `||`, or the reverse: in one place, or throughout a condition. That can cover for a wrong
/// term, so a typo in the term comes first.
pub fn change_joint(Model { code, .. }: &Model) -> Vec<Edit> {
    // With other joints, a test of bounds would only cease to refuse anything.
    let is_of_bounds = |joint: &Node| {
        let terms = whole_chain(*joint).terms(AND_OR);
        let bounded =
            terms.iter().map(|it| it.bare().sides().filter(|_| it.bare().uses("< <= > >=")));
        let bounded: Option<Vec<_>> = bounded.collect();
        bounded.is_some_and(|all| !all.iter().map(|(left, _)| left.text()).all_equal())
    };
    let joints = code.all(Kind::Binary).filter(|it| it.uses(AND_OR) && !is_of_bounds(it));
    let by_condition = joints.chunk_by(|&it| whole_chain(it));
    let changed = |(own, other): (Node, &str)| own.replaced(other);
    let each = by_condition.into_iter().map(|(_, all)| all.flat_map(operators).map(changed));
    each.flat_map(each_and_all).collect()
}

/// The longest run of `&&` and `||` that this one is a part of.
fn whole_chain(joint: Node) -> Node {
    joint.ancestors().take_while(|it| it.uses(AND_OR)).last().unwrap_or(joint)
}

pub fn remove_term(Model { code, .. }: &Model) -> Vec<Edit> {
    conditions(code).filter_map(Node::dropped).collect()
}

/// Each term of each condition, except the `true` of an endless loop.
fn conditions(code: &Code) -> impl Iterator<Item = Node<'_>> {
    let conditions = code
        .root()
        .descendants()
        .filter_map(|node| node.condition().or(Some(node).filter(|node| node.uses(AND_OR))));
    conditions.flat_map(|condition| condition.terms(AND_OR)).filter(|term| !term.is(Kind::Truth))
}

/// If it is an index, the other indices in its block that are made of it, or that it is made of, as
/// `pull[i]` and `i` are.
fn other_indices(index: Node, names: &Names) -> Vec<String> {
    let block = index.within(Kind::Block).filter(|_| is_an_index(index));
    let others = block.into_iter().flat_map(Node::descendants).filter(|&other| is_an_index(other));
    let has =
        |whole: Node, part: Node| whole.descendants().skip(1).any(|it| it.text() == part.text());
    others
        .filter(|&other| (has(other, index) || has(index, other)) && names.can_move(other, index))
        .map(|it| it.text().to_owned())
        .unique()
        .collect()
}

/// If it compares something with a symbol of the map, puts the other such things in its place.
fn other_looks<'a>(test: Node<'a>, names: &Names) -> Vec<Edit> {
    let looked_at = |test: Node<'a>| {
        let (cell, _) = test.sides().filter(|&(_, symbol)| is_terrain(symbol))?;
        Some(cell).filter(|_| test.is(Kind::Binary))
    };
    let Some((own, scope)) = looked_at(test).zip(test.within(Kind::Block)) else {
        return Vec::new();
    };
    scope
        .descendants()
        .filter_map(looked_at)
        .filter(|&other| names.can_move(other, own))
        .map(|other| own.replaced(other.text()))
        .collect()
}

/// The other elements of the same table that the function uses, such as the new state's entry in
/// the seen set beside the old one's.
fn other_elements(element: Node, names: &Names) -> Vec<String> {
    let (table, indices) = element.indexed();
    let scope = element.within(Kind::Function).unwrap_or(element.code.root());
    let is_alike = |other: &Node| {
        other.indexed().0.text() == table.text() && other.indexed().1.len() == indices.len()
    };
    let others =
        scope.all(Kind::Index).filter(|_| indices.len() > 1 && is_value(element)).filter(is_alike);
    others
        .filter(|&other| names.can_move(other, element))
        .map(|other| other.text().to_owned())
        .unique()
        .collect()
}

/// The values that may have been meant in place of `node`: short members and elements near it, and
/// the names inside it.
fn nearby<'a>(node: Node<'a>, values: &[Node<'a>]) -> impl Iterator<Item = Node<'a>> {
    let is_index = is_an_index(node);
    let reach = if is_index { NEARBY } else { NEARBY / 3 };
    let is_candidate = move |value: &Node| match value.kind() {
        Kind::Name => node.contains(*value),
        // One member differs from another by a single name, and that edit has already been tried.
        kind => {
            value.span().start.abs_diff(node.span().start) < reach
                && value.indexed().1.len() < 2
                && (kind != node.kind() || is_index && kind == Kind::Index)
        }
    };
    values.iter().copied().filter(is_candidate).unique_by(|value| value.key())
}
