//! Literals that are made of the puzzle's letters.

use itertools::Itertools;

const ALPHABETS: [&str; 2] = ["#!.PH", "NSWE"];

/// Variants of a literal made of the puzzle's letters, with one letter replaced or added.
pub fn letters(literal: &str) -> Vec<String> {
    let inner = literal.trim_matches(['\'', '"']);
    let alphabet = ALPHABETS
        .into_iter()
        .find(|alphabet| !inner.is_empty() && inner.chars().all(|c| alphabet.contains(c)));
    let Some(alphabet) = alphabet else {
        let capitals = inner.to_uppercase();
        let is_meant = ALPHABETS.iter().any(|it| !inner.is_empty() && it.contains(&capitals));
        // A sign that no dungeon has, such as `|` or a full-width `！`, stands for one that it has.
        let is_a_sign =
            inner.chars().exactly_one().is_ok_and(|it| !it.is_alphanumeric() && it != ' ');
        let signs = ["!", "#", "."].into_iter().filter(|_| is_a_sign);
        let meant = is_meant.then_some(capitals.as_str()).into_iter().chain(signs);
        return meant.map(|letters| literal.replace(inner, letters)).collect();
    };
    let others = alphabet.chars().filter(|&c| !inner.contains(c));
    let changed = others
        .clone()
        .cartesian_product(inner.chars())
        .map(|(new, old)| inner.replace(old, &new.to_string()));
    let longer = others.map(|new| format!("{inner}{new}")).filter(|_| literal.starts_with('"'));
    changed.chain(longer).map(|letters| literal.replace(inner, &letters)).collect()
}

/// Variants of a literal such as `"NSWE"`, with the directions in every order.
pub fn reordered(literal: &str) -> Vec<String> {
    let inner = literal.trim_matches(['\'', '"']);
    let orders = ALPHABETS[1].chars().permutations(4).map(String::from_iter).collect_vec();
    let is_directions = inner.len() == 4 && inner.chars().all(|c| ALPHABETS[1].contains(c));
    orders.iter().filter(|_| is_directions).map(|order| literal.replace(inner, order)).collect()
}
