//! A line of input, and its words in plain characters.

use super::markup;

/// A line, or a piece of a very long one.
#[derive(Default)]
pub struct Line {
    pub text: String,
    pub number: u64,
    /// The characters of the same line that come before this piece.
    pub columns_before: u64,
    /// The line goes on in another piece.
    pub is_cut: bool,
}

/// A visible character, made plain, and its index among the characters of its line.
#[derive(Clone, Copy)]
pub struct Letter {
    pub plain: char,
    pub index: usize,
}

/// A run of visible characters. It is never empty.
pub type Word = [Letter];

impl Line {
    /// The runs between spaces, from a character on. Invisible characters do not end a word.
    pub fn words_as_written(&self, from: usize) -> Vec<Vec<Letter>> {
        runs(&self.letters(from)).map(Vec::from).collect()
    }

    /// The words that are left without markup and separators.
    pub fn words(&self) -> Vec<Vec<Letter>> {
        let letters = markup::strip(&self.letters(0), self.columns_before == 0);
        let mut words: Vec<_> = runs(&letters).flat_map(markup::fields).map(Vec::from).collect();
        if let [rows, times, cols, ..] = &words[..]
            && matches!(&times[..], [letter] if markup::is_times(letter))
            && number(rows).and(number(cols)).is_some()
        {
            words.remove(1);
        }
        words
    }

    fn letters(&self, from: usize) -> Vec<Letter> {
        let visible = self.text.chars().enumerate().skip(from).filter(|&(_, c)| !is_invisible(c));
        visible.map(|(index, c)| Letter { plain: plain(c), index }).collect()
    }

    /// The number that the line starts with, as if an editor had numbered it.
    pub fn leading_number(&self) -> Option<u64> {
        self.text.trim_start().split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    }
}

fn runs(letters: &[Letter]) -> impl Iterator<Item = &Word> {
    letters.split(|letter| letter.plain == ' ').filter(|word| !word.is_empty())
}

pub fn is_wall(c: char) -> bool {
    u8::try_from(c).is_ok_and(crate::dungeon::is_wall)
}

/// The value of a word of digits. One too large to count is as large as can be.
pub fn number(word: &Word) -> Option<usize> {
    word.iter().try_fold(0usize, |value, letter| {
        Some(value.saturating_mul(10).saturating_add(letter.plain.to_digit(10)? as usize))
    })
}

/// The ASCII character that a full-width, lower-case or blank one stands for.
pub fn plain(c: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    const CTRL_Z: char = '\u{1A}';
    match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8).to_ascii_uppercase(),
        // A Chinese keyboard types the first of these for a full stop.
        '。' | '｡' | '﹒' => '.',
        '﹟' => '#',
        '﹗' => '!',
        CTRL_Z | '\u{2800}' | '\u{3164}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c.to_ascii_uppercase(),
    }
}

/// Zero-width spaces and joiners, direction marks, the soft hyphen, variation selectors, the BOM.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}'
        | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}
