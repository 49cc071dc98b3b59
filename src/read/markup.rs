//! What web pages, mail and spreadsheets put around a dungeon.

use super::line::{Letter, Word, is_wall, number};
use crate::Direction;

const SEPARATORS: &str = ",;|\"'、“”";
const LONGEST_ENTITY: usize = "&#x0000FF;".len();

/// Decodes HTML entities, and blanks HTML tags and the `>` marks of a quotation.
pub fn strip(letters: &[Letter], starts_line: bool) -> Vec<Letter> {
    let mut stripped = Vec::with_capacity(letters.len());
    let mut rest = letters;
    while let Some(&first) = rest.first() {
        let (plain, length) = tag(rest).or_else(|| entity(rest)).unwrap_or((first.plain, 1));
        stripped.push(Letter { plain, ..first });
        rest = &rest[length..];
    }
    let quote =
        stripped.iter_mut().take_while(|letter| starts_line && matches!(letter.plain, '>' | ' '));
    quote.for_each(|mark| mark.plain = ' ');
    stripped
}

/// A space, and the length of the tag at the start.
fn tag(letters: &[Letter]) -> Option<(char, usize)> {
    let [open, name, ..] = letters else { return None };
    if open.plain != '<' || !(name.plain.is_ascii_alphabetic() || name.plain == '/') {
        return None;
    }
    let close = 1 + letters[1..].iter().position(|letter| matches!(letter.plain, '<' | '>'))?;
    (letters[close].plain == '>').then_some((' ', close + 1))
}

/// The character that the entity at the start stands for, and the entity's length.
fn entity(letters: &[Letter]) -> Option<(char, usize)> {
    letters.first().filter(|first| first.plain == '&')?;
    let end = letters.iter().take(LONGEST_ENTITY).position(|letter| letter.plain == ';')?;
    let name: String = letters[1..end].iter().map(|letter| letter.plain).collect();
    let by_code = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    let character = match name.as_str() {
        "NBSP" | "ENSP" | "EMSP" | "THINSP" => ' ',
        "NUM" => '#',
        "EXCL" => '!',
        "PERIOD" => '.',
        "GT" => '>',
        "QUOT" => '"',
        "TIMES" => '×',
        _ => match name.strip_prefix("#X") {
            Some(digits) => by_code(digits, 16)?,
            None => by_code(name.strip_prefix('#')?, 10)?,
        },
    };
    Some((super::line::plain(character), end + 1))
}

/// Splits `5x5`, and spreadsheet cells such as `#,H,.,#`. A word stays whole unless each of its
/// fields makes sense alone, so the slip in `#H,.#` is still shown as an unknown cell.
pub fn fields(word: &Word) -> Vec<&Word> {
    let sides: Vec<&Word> = word.split(is_times).collect();
    if sides.len() == 2 && sides.iter().all(|side| !side.is_empty() && number(side).is_some()) {
        return sides;
    }
    let fields =
        word.split(|letter| SEPARATORS.contains(letter.plain)).filter(|field| !field.is_empty());
    let stands_alone = |field: &Word| {
        let is_row = is_wall(field[0].plain) && is_wall(field[field.len() - 1].plain);
        field.len() == 1 || is_row || number(field).is_some() || is_directions(field)
    };
    if fields.clone().all(stands_alone) { fields.collect() } else { vec![word] }
}

pub fn is_times(letter: &Letter) -> bool {
    matches!(letter.plain, 'X' | '×' | '*')
}

pub fn is_directions(word: &Word) -> bool {
    word.iter().all(|letter| Direction::from_letter(letter.plain).is_some())
}
