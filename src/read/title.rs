//! Which lines between dungeons are safe to skip.

use super::line::{Letter, Word, number};

/// Whether these words are a title, a code fence or a rule, and could not be part of a dungeon.
pub fn is_title(words: &[Vec<Letter>]) -> bool {
    let text: Vec<char> = words.iter().flatten().map(|letter| letter.plain).collect();
    let is_decoration = text.len() >= 3 && text.iter().all(|c| "`~-=*_".contains(*c));
    let is_fence = text.starts_with(&['`'; 3]) || text.starts_with(&['~'; 3]);
    (is_decoration || is_fence || is_prose(&text)) && !may_hold_a_dungeon(words, &text)
}

/// A single stray letter is more likely a slip in a size or a magnet than a word.
fn is_prose(text: &[char]) -> bool {
    let is_foreign = |c: &&char| c.is_alphabetic() && !"PHNSWE".contains(**c);
    text.iter().filter(is_foreign).map(|c| c.len_utf8()).sum::<usize>() >= 2
}

fn may_hold_a_dungeon(words: &[Vec<Letter>], text: &[char]) -> bool {
    let is_wall = |c: &char| matches!(c, '#' | '!');
    let is_number = |word: &Word| number(word).is_some();
    let starts_with_size = matches!(words, [a, b, ..] if is_number(a) && is_number(b));
    let is_walled = text.first().is_some_and(is_wall) && text.last().is_some_and(is_wall);
    // The marks of a Markdown heading aside, three walls in a row are a piece of a border.
    let heading = text.iter().take(6).take_while(|&&c| c == '#').count();
    let has_border = text[heading..].windows(3).any(|three| three.iter().all(is_wall));
    starts_with_size || is_walled || has_border
}
