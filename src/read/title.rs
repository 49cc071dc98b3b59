//! Which lines between dungeons are safe to skip.

use super::line::{Letter, Word, is_wall, number};
use super::markup::is_directions;

/// Whether a line is a title, a code fence or a rule, and holds no piece of a dungeon. It comes
/// as `written`, and as the `words` that are left without its markup.
pub fn is_title(written: &[Vec<Letter>], words: &[Vec<Letter>]) -> bool {
    let text = joined(words);
    let is_decoration = text.len() >= 3 && text.iter().all(|c| "`~-=*_".contains(*c));
    let is_fence = text.starts_with(&['`'; 3]) || text.starts_with(&['~'; 3]);
    let is_magnet = matches!(words, [word] if word.len() == 4 && is_directions(word));
    (is_decoration || is_fence || is_prose(&joined(written)))
        && !(starts_with_size(written) || is_magnet || holds_cells(&text))
}

/// How many words stand before a dungeon that is all on one line, as in `Input: 5 5 ##### …`.
pub fn label_length(words: &[Vec<Letter>]) -> Option<usize> {
    let starts_dungeon =
        |three: &[Vec<Letter>]| starts_with_size(three) && is_wall(three[2][0].plain);
    let length = words.windows(3).position(starts_dungeon)?;
    is_title(&words[..length], &words[..length]).then_some(length)
}

/// The last two numbers of a title such as `Input: 5 5` or `n=5 m=5`, and where the first begins.
pub fn size_in(words: &[Vec<Letter>]) -> Option<(usize, usize, usize)> {
    let runs = words.iter().flat_map(|word| word.split(|letter| !letter.plain.is_ascii_digit()));
    let mut runs = runs.filter(|run| !run.is_empty()).rev();
    let (cols, rows) = (runs.next()?, runs.next()?);
    Some((number(rows)?, number(cols)?, rows[0].index))
}

/// Whether answers follow this title, as when a problem's sample is pasted whole.
pub fn announces_answers(words: &[Vec<Letter>]) -> bool {
    let text: String = joined(words).into_iter().collect();
    ["OUTPUT", "ANSWER", "输出", "輸出", "答案"].iter().any(|word| text.contains(word))
}

fn joined(words: &[Vec<Letter>]) -> Vec<char> {
    words.iter().flatten().map(|letter| letter.plain).collect()
}

/// A single stray letter is more likely a slip in a size or a magnet than a word.
fn is_prose(text: &[char]) -> bool {
    let is_foreign = |c: &&char| c.is_alphabetic() && !"PHNSWE".contains(**c);
    text.iter().filter(is_foreign).map(|c| c.len_utf8()).sum::<usize>() >= 2
}

fn starts_with_size(words: &[Vec<Letter>]) -> bool {
    let is_number = |word: &Word| number(word).is_some();
    matches!(words, [a, b, ..] if is_number(a) && is_number(b))
}

fn holds_cells(text: &[char]) -> bool {
    let walls = |run: &[char]| run.iter().all(|&c| is_wall(c));
    let is_walled = matches!(text, [first, .., last] if is_wall(*first) && is_wall(*last));
    // The marks of a Markdown heading aside, three walls in a row are a piece of a border.
    let heading = text.iter().take(6).take_while(|&&c| c == '#').count();
    let has_border = text[heading..].windows(3).any(walls);
    // Every dungeon has a row with floor between two walls, whatever is written around it.
    let mut between_walls = text.split(|&c| is_wall(c));
    between_walls.next();
    between_walls.next_back();
    let is_floor = |c: &char| ".PH".contains(*c);
    let is_row = |gap: &[char]| {
        gap.iter().any(is_floor) && gap.iter().all(|c| is_floor(c) || !c.is_alphanumeric())
    };
    is_walled || has_border || between_walls.any(is_row)
}
