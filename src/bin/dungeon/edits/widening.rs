//! Sizes, masks, bases and types that only a large dungeon outgrows.

use itertools::Itertools;

use super::each_and_all;
use super::tokens::MULTIPLY_OR_DIVIDE;
use crate::judge::MAX_SIDE;
use crate::order::Order;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::{limit_tests, reads};
use crate::program::syntax::{Code, Kind, Node};

/// Each has a margin, for counting from 1 and for a string's final zero.
const MAGNET: i64 = 8;
const SIDE: i64 = MAX_SIDE as i64 + 5;
const CELLS: i64 = SIDE * SIDE;
const STATES: i64 = 200_000;
/// A coordinate takes five bits.
const BITS: i64 = 5;
const KEYS: i64 = 1 << (4 * BITS);

/// Raises a number wherever it stands in the program, then in one statement, and then in one place.
pub fn numbers(Model { code, step_limit, .. }: &Model) -> Vec<Edit> {
    let sizes = code.root().descendants().filter(|node| node.is_a_size()).collect_vec();
    let in_sizes = sizes.iter().flat_map(|size| size.numbers()).collect_vec();
    let limits = limit_tests(code).filter(|(_, it)| it.value() == Some((*step_limit).into()));
    let limits = limits.flat_map(|(_, it)| it.numbers()).collect_vec();
    // The body of a macro is parsed apart from the file, and may hold the base of a key.
    let in_macros = code.nodes().filter(|it| it.is(Kind::Number) && it.is_in_a_macro());
    let in_macros = in_macros.filter(|it| it.parent().is_some_and(|it| it.uses("* << >> & %")));
    let raised =
        code.all(Kind::Number).chain(in_macros).filter(|it| !limits.contains(it)).flat_map(
            |number| {
                roomier(number, in_sizes.contains(&number))
                    .into_iter()
                    .map(move |value| (number, value))
            },
        );
    let raised = raised.collect_vec();
    let together = |place: fn(Node) -> Option<usize>| {
        let groups = raised
            .iter()
            .into_group_map_by(|&&(number, value)| (place(number), number.number(), value));
        let edit = |group: Vec<&(Node, i64)>| {
            Edit::all(group.iter().map(|(number, value)| number.renumbered(*value)))
        };
        // Only a few sizes get a build, so one that already holds the longest side comes last.
        let has_room = |now: Option<i64>| now.is_some_and(|it| it > MAX_SIDE as i64 && it < SIDE);
        let groups = groups.into_iter().ordered_by(|&(key @ (_, now, _), _)| (has_room(now), key));
        groups.map(move |(_, group)| edit(group))
    };
    // A size such as `n * m` is as a rule meant to be the number of states.
    let array_of = |size: Node| {
        size.ancestors().take_while(|it| !it.is(Kind::Declaration)).last().map(Node::span)
    };
    let products = sizes.iter().filter(|size| size.uses("*")).chunk_by(|&&size| array_of(size));
    let products = products.into_iter().filter_map(|(_, sizes)| sizes.exactly_one().ok());
    let short = products.filter(|size| size.value().is_none_or(|now| now < STATES));
    let of_states = each_and_all(short.map(|size| size.replaced(STATES.to_string())));
    let sides = raised.iter().filter(|(number, value)| *value == SIDE && in_sizes.contains(number));
    whole_rings(code, &sizes)
        .into_iter()
        .chain(together(|_| None))
        .chain(of_states.into_iter().rev())
        .chain([Edit::all(sides.map(|(side, _)| side.renumbered(SIDE)))])
        .chain(together(|number| Some(number.line())))
        .chain(together(|number| Some(number.span().start)))
        .collect()
}

/// Lets an index that wraps around too soon go on to the next larger size of an array.
fn whole_rings(code: &Code, sizes: &[Node]) -> Vec<Edit> {
    let to_the_end = |modulus: Node| {
        let now = modulus.number().filter(|&it| it > 2 * SIDE)?;
        let lengths = sizes.iter().map(|size| size.terms("+")[0]);
        let next = lengths
            .filter(|it| it.value() > Some(now) && !it.is(Kind::Binary))
            .min_by_key(|it| it.value())?;
        Some(modulus.replaced(next.text()))
    };
    let remainders = code.all(Kind::Binary).filter(|it| it.uses("%")).filter_map(Node::sides);
    remainders.filter_map(|(_, modulus)| to_the_end(modulus)).collect()
}

/// What the number may have to be.
fn roomier(number: Node, is_a_size: bool) -> Vec<i64> {
    let is_beside = |operators| number.parent().is_some_and(|parent| parent.uses(operators));
    let is_of_text =
        number.within(Kind::Declaration).is_some_and(|it| it.text().starts_with("char"));
    let shifted = number.parent().filter(|it| it.uses("<<")).and_then(Node::sides);
    let is_an_exponent = shifted.is_some_and(|(left, _)| left.number() == Some(1));
    // In `a * 1000 + b * 100 + c * 10 + d`, no weight can be raised alone.
    let sum = number.ancestors().skip(2).take_while(|it| it.uses("+")).last();
    let weights = sum.map_or(0, |sum| sum.terms("+").iter().filter(|it| it.uses("*")).count());
    match number.number().unwrap_or(0) {
        _ if weights > 2 => Vec::new(),
        BITS.. if is_an_exponent => {
            let enough = [STATES, KEYS].map(|count| i64::from((count - 1).ilog2()) + 1);
            enough.into_iter().filter(|&it| Some(it) > number.number()).collect()
        }
        3..BITS if is_beside("<< >>") => vec![BITS],
        7 | 15 if is_beside("&") => vec![(1 << BITS) - 1],
        // Such a mask takes a whole cell out of a key.
        255 | 511 if is_beside("&") => vec![(1 << (2 * BITS)) - 1, 511],
        4 | 5
            if is_a_size
                && is_of_text
                && !number
                    .parent()
                    .and_then(Node::parent)
                    .is_some_and(|it| it.is(Kind::Declarator)) =>
        {
            vec![MAGNET]
        }
        8..SIDE if is_beside(MULTIPLY_OR_DIVIDE) => vec![own_base(number).unwrap_or(SIDE)],
        8..SIDE => vec![SIDE],
        SIDE..50 if is_a_size => Vec::new(),
        SIDE..CELLS => vec![STATES, CELLS],
        CELLS..100_000 => vec![STATES],
        100_000..KEYS if is_a_size => vec![KEYS],
        _ => Vec::new(),
    }
}

/// The smallest base for a coordinate that the program has elsewhere, and that is large enough.
fn own_base(number: Node) -> Option<i64> {
    const LARGEST: i64 = 128;
    let is_a_base = |it: &Node| it.parent().is_some_and(|it| it.uses(MULTIPLY_OR_DIVIDE));
    let bases = number.code.all(Kind::Number).filter(is_a_base).filter_map(Node::number);
    bases
        .filter(|&it| (MAX_SIDE as i64..=LARGEST).contains(&it) && Some(it) > number.number())
        .min()
}

/// Makes an `int` of a narrow type that holds no text.
pub fn types(Model { code, .. }: &Model) -> Vec<Edit> {
    let is_narrow = |declared: &Node| {
        ["char", "byte", "short", "int8_t", "int16_t"]
            .iter()
            .any(|name| declared.text().ends_with(name))
    };
    let compared =
        code.all(Kind::Text).filter_map(|text| text.parent()?.sides()).map(|(left, _)| left);
    let texts = compared.chain(reads(code).flat_map(|(_, read)| read));
    let texts = texts.filter_map(|text| text.all(Kind::Name).next()).map(Node::text).collect_vec();
    // A field only shares its name with such a variable.
    let is_text = |name: Node| name.is_called("identifier") && texts.contains(&name.text());
    let declarations = code.all(Kind::Declaration).filter(|it| !it.all(Kind::Name).any(is_text));
    let widened = |declaration: Node| {
        let is_its_own = |part: &Node| part.within(Kind::Declaration) == Some(declaration);
        let types =
            declaration.descendants().filter(|part| part.is_the("type element")).filter(is_its_own);
        Edit::all(types.filter(is_narrow).map(|declared| declared.replaced("int")))
    };
    declarations.map(widened).collect()
}
