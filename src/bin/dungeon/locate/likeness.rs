//! How well an edit fits in with the rest of its program. Of edits that help equally, the right one
//! as a rule restores a pattern, and the others break one to make up for the fault.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use crate::program::edit::Edit;

/// How many more different pairs of neighbouring tokens the program has after it.
pub fn novelty(edit: &Edit, text: &str) -> usize {
    pairs_in(&edit.applied(text)).len().saturating_sub(pairs_in(text).len())
}

fn pairs_in(text: &str) -> HashSet<(&[u8], &[u8])> {
    let is_of_a_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let pairs = text.lines().flat_map(|line| {
        let tokens = line.as_bytes().chunk_by(move |a, b| is_of_a_word(a) && is_of_a_word(b));
        tokens.filter(|token| !token.trim_ascii().is_empty()).tuple_windows()
    });
    pairs.collect()
}

/// New code belongs beside the code that is most like it, and rather after than before. With no such
/// code, it belongs as early as it helps. The lesser is the more natural place.
pub fn naturalness(added: &str, text: &str, at: usize) -> impl Ord + use<> {
    const LEAST_PERCENT: u32 = 50;
    let is_code = |line: &&str| {
        !["", "continue", "break", "return"]
            .contains(&line.trim_matches([' ', '\t', '{', '}', ';']))
    };
    let neighbours = [text[..at].lines().rfind(is_code), text[at..].lines().find(is_code)];
    let likeness = |line| (100.0 * strsim::sorensen_dice(added, line)) as u32;
    let best = neighbours.into_iter().flatten().map(likeness).max();
    (Reverse(best.filter(|&it| it >= LEAST_PERCENT).map(|it| (it, at))), at)
}

#[test]
fn an_edit_that_restores_a_pattern_is_less_novel_than_one_that_breaks_it() {
    let text = "x = a + d[i];\ny = b + d[i];\nu = c - d[i];";
    let novelty_of = |old, new| {
        let at = text.find(old).unwrap();
        novelty(&Edit::splice(at..at + 1, new), text)
    };
    assert_eq!([novelty_of('-', "+"), novelty_of('+', "*")], [0, 1]);
}
