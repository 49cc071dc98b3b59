//! The order of the four directions, which has to be the magnet's.

use itertools::Itertools;

use super::each_and_all;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::roles::is_the_compass;
use crate::program::syntax::{Code, Kind, Node};

/// The directions in the magnet's order, each with its change of row and column.
const COMPASS: [(char, [i64; 2]); 4] =
    [('N', [-1, 0]), ('S', [1, 0]), ('W', [0, -1]), ('E', [0, 1])];

/// Sorts the tables of offsets into the magnet's order. If letters are turned into indices of those
/// tables, they have to be renamed to match.
pub fn sort(Model { code, .. }: &Model) -> Vec<Edit> {
    let lists =
        code.root().descendants().filter(|node| node.is(Kind::List) || node.is_called("enum_body"));
    let tables = lists.filter_map(last_four).collect_vec();
    let of_pairs = tables.iter().map(|pairs| {
        let offsets = pairs.map(|pair| {
            pair.part("arguments").unwrap_or(pair).children().into_iter().map(value).collect_array()
        });
        (vec![*pairs], offsets)
    });
    let side_by_side = tables.iter().tuple_windows().map(|(one, other)| {
        (vec![*one, *other], [0, 1, 2, 3].map(|way| Some([value(one[way]), value(other[way])])))
    });
    let mut edits = Vec::new();
    for (tables, offsets) in of_pairs.chain(side_by_side) {
        // The rows may be in the first table or in the second.
        for [row, column] in [[0, 1], [1, 0]] {
            let place_of = |&(_, wanted): &(char, [i64; 2])| {
                offsets.iter().position(|own| {
                    own.is_some_and(|own: [_; 2]| [own[row], own[column]] == wanted.map(Some))
                })
            };
            let Some(places) = COMPASS.iter().map(place_of).collect::<Option<Vec<_>>>() else {
                continue;
            };
            let entries = tables.iter().flat_map(|table| {
                table.iter().zip(&places).map(|(entry, &place)| entry.replaced(table[place].text()))
            });
            let sorted = Edit::all(entries);
            edits.extend([sorted.clone(), sorted.and(renamed_letters(code, &places))]);
        }
    }
    edits
}

/// A table that counts from 1 has an unused entry first.
fn last_four(list: Node) -> Option<[Node; 4]> {
    let mut entries = list.children();
    entries.retain(|entry| !entry.is_called("enum_body_declarations"));
    entries.last_chunk().copied().filter(|_| entries.len() <= 5)
}

fn value(offset: Node) -> Option<i64> {
    offset.key().parse().ok()
}

/// Replaces each letter by the one whose direction now has its place in the tables.
fn renamed_letters(code: &Code, places: &[usize]) -> Edit {
    let new_letter = |old: char| {
        let way = COMPASS.iter().position(|&(letter, _)| letter == old);
        way.map_or(old, |way| COMPASS[places[way]].0)
    };
    let is_directions =
        |literal: &Node| literal.text().chars().all(|symbol| "NSWE'\"".contains(symbol));
    let literals = code.all(Kind::Text).filter(is_directions);
    Edit::all(literals.map(|literal| {
        literal.replaced(literal.text().chars().map(new_letter).collect::<String>())
    }))
}

/// Writes the four letters in the magnet's order, whether they are one string or stand apart.
pub fn sort_letters(Model { code, .. }: &Model) -> Vec<Edit> {
    let written = |literal: Node, letters: &str| {
        literal.replaced(literal.text().replace(literal.unquoted(), letters))
    };
    let together =
        code.all(Kind::Text).filter(|&it| is_the_compass(it)).map(|it| written(it, "NSWE"));
    let letters = code
        .all(Kind::Text)
        .filter(|it| it.unquoted().len() == 1 && "NSWE".contains(it.unquoted()));
    let letters = letters.collect_vec();
    let apart = letters
        .as_chunks::<4>()
        .0
        .iter()
        .filter(|four| four.iter().map(|it| it.unquoted()).all_unique());
    let sorted = |four: &[Node; 4]| {
        let misplaced =
            four.iter().zip(["N", "S", "W", "E"]).filter(|(own, right)| own.unquoted() != *right);
        Edit::all(misplaced.map(|(&own, right)| written(own, right)))
    };
    together.chain(apart.map(sorted)).collect()
}

/// Reads the magnet the other way round, where its letters are paired with the directions.
pub fn invert(Model { code, .. }: &Model) -> Vec<Edit> {
    let has_letters = |node: Node| {
        node.all(Kind::Text).any(|it| "NSWE".contains(it.unquoted()) || is_the_compass(it))
    };
    let pair = |node: Node<'_>| match (&node.arguments()[..], node.sides()) {
        (&[one, other], _) if is_the_compass(one) || is_the_compass(other) => {
            Some(one.exchanged_with(other))
        }
        (_, Some((entry, value))) if node.uses("=") => {
            let index = entry.indexed().1.into_iter().exactly_one().ok()?;
            // The letters may have been turned into numbers by a table or a function.
            let is_translated =
                matches!(index.kind(), Kind::Index | Kind::Call) && value.is(Kind::Name);
            (is_translated || has_letters(node.within(Kind::If).unwrap_or(node)))
                .then(|| index.exchanged_with(value))
        }
        _ => None,
    };
    let with_a_name = code.all(Kind::Text).filter(|&it| is_the_compass(it)).flat_map(|compass| {
        let names = compass.statement().into_iter().flat_map(|it| it.all(Kind::Name));
        let texts = names.filter(|name| name.is_the("object argument array value"));
        texts.map(move |name| name.exchanged_with(compass))
    });
    each_and_all(code.root().descendants().filter_map(pair))
        .into_iter()
        .chain(with_a_name)
        .collect()
}
