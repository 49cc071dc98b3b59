//! Words to dungeons: a size, then rows, then a magnet.

use std::mem::take;
use std::sync::Arc;

use super::draft::{Draft, Place};
use super::error::{Fault, ParseError};
use super::line::{Letter, Line, Word, number};
use super::title::is_title;
use crate::dungeon::check_size;
use crate::{Direction, Dungeon};

type OnSkip = Box<dyn FnMut(u64, &str) + Send>;

#[derive(Default)]
enum Expecting {
    #[default]
    Rows,
    Cols(usize, Place),
    Map(Draft),
    Magnet(Draft, String, Place),
}

/// Is fed a line at a time, and stops after each dungeon, which may be in the middle of a line.
#[derive(Default)]
pub struct Grammar {
    pub on_skip: Option<OnSkip>,
    /// Another dungeon would be an error.
    pub has_enough: bool,
    expecting: Expecting,
    line: Arc<Line>,
    words: Vec<Vec<Letter>>,
    next_word: usize,
    /// The current line has not been dealt with to its end.
    line_is_open: bool,
    /// The line is a single row, however it is spaced.
    line_is_one_row: bool,
    /// Just after the last word so far, where something missing should have come.
    end: Place,
}

impl Grammar {
    pub fn is_between_dungeons(&self) -> bool {
        matches!(self.expecting, Expecting::Rows)
    }

    pub fn feed(&mut self, line: Line) {
        self.words = line.words();
        self.next_word = 0;
        self.line_is_open = true;
        let letters: usize = self.words.iter().map(Vec::len).sum();
        self.line_is_one_row = !line.is_cut
            && line.columns_before == 0
            && matches!(&self.expecting, Expecting::Map(draft) if draft.fits_one_row(letters));
        self.line = Arc::new(line);
        if let Some(last) = self.words.iter().flatten().next_back() {
            self.end = Place::new(&self.line, last.index + 1);
        }
    }

    /// Goes on through the line, up to the end of a dungeon.
    pub fn advance(&mut self) -> Result<Option<Dungeon>, ParseError> {
        while self.next_word < self.words.len() {
            if let Expecting::Magnet(_, letters, _) = &self.expecting {
                let word = &self.words[self.next_word];
                if letters.chars().count() > 4 || letters.len() == 4 && !is_directions(word) {
                    return self.complete();
                }
            }
            if self.is_between_dungeons() && self.skip_title() {
                break;
            }
            let word = take(&mut self.words[self.next_word]);
            self.next_word += 1;
            let expecting = take(&mut self.expecting);
            self.expecting = self.accept(expecting, &word)?;
        }
        if take(&mut self.line_is_open) && !self.line.is_cut {
            match &mut self.expecting {
                Expecting::Map(draft) => draft.end_row(),
                Expecting::Magnet(..) => return self.complete(),
                Expecting::Rows | Expecting::Cols(..) => {}
            }
        }
        Ok(None)
    }

    /// What the end of the input completes, or leaves incomplete.
    pub fn finish(&mut self, found_any: bool) -> Result<Option<Dungeon>, ParseError> {
        match &self.expecting {
            Expecting::Rows if found_any => Ok(None),
            Expecting::Rows => Err(self.end.error(Fault::NoDungeon)),
            Expecting::Cols(_, place) => Err(place.error(Fault::LoneNumber)),
            Expecting::Map(draft) => Err(draft.cut_off(&self.end)),
            Expecting::Magnet(..) => self.complete(),
        }
    }

    fn skip_title(&mut self) -> bool {
        let is_whole = !self.line.is_cut && self.line.columns_before == 0;
        let rest = &self.words[self.next_word..];
        if !is_whole || !is_title(rest) {
            return false;
        }
        if let Some(note) = &mut self.on_skip {
            let title: String = self.line.text.chars().skip(rest[0][0].index).collect();
            note(self.line.number, title.trim_end());
        }
        self.next_word = self.words.len();
        true
    }

    fn accept(&self, expecting: Expecting, word: &Word) -> Result<Expecting, ParseError> {
        let place = || Place::new(&self.line, word[0].index);
        let letters = word.iter().map(|letter| letter.plain);
        let number_follows = || self.words.get(self.next_word).and_then(|w| number(w)).is_some();
        match (expecting, number(word)) {
            (Expecting::Rows, Some(_)) if self.has_enough => {
                Err(place().error(Fault::SecondDungeon))
            }
            (Expecting::Rows, Some(rows)) => Ok(Expecting::Cols(rows, place())),
            (Expecting::Rows, None) => Err(place().error(Fault::NoSize)),
            (Expecting::Cols(_, first), Some(_)) if number_follows() => {
                Err(first.error(Fault::CaseCount))
            }
            (Expecting::Cols(rows, header), Some(cols)) => match check_size(rows, cols) {
                Ok(()) => Ok(Expecting::Map(Draft::new(rows, cols, header))),
                Err(error) => Err(header.error(error.into())),
            },
            (Expecting::Cols(_, first), None) => Err(first.error(Fault::LoneNumber)),
            (Expecting::Map(draft), Some(_)) if draft.has_rows() && number_follows() => {
                Err(draft.cut_off(&place()))
            }
            (Expecting::Map(draft), _) if self.starts_magnet(&draft, word) => {
                draft.check_shape()?;
                Ok(Expecting::Magnet(draft, letters.collect(), place()))
            }
            (Expecting::Map(mut draft), _) => {
                draft.add_cells(&self.line, word, self.line_is_one_row)?;
                Ok(Expecting::Map(draft))
            }
            (Expecting::Magnet(draft, mut so_far, first), _) => {
                so_far.extend(letters);
                Ok(Expecting::Magnet(draft, so_far, first))
            }
        }
    }

    fn starts_magnet(&self, draft: &Draft, word: &Word) -> bool {
        let is_due = draft.is_full() && !"#!.PH".contains(word[0].plain);
        let is_unmistakable = is_directions(word) && (word.len() > 1 || !draft.is_in_row());
        is_due || is_unmistakable
    }

    fn complete(&mut self) -> Result<Option<Dungeon>, ParseError> {
        let Expecting::Magnet(draft, letters, place) = take(&mut self.expecting) else {
            return Ok(None);
        };
        let magnet = letters.parse().map_err(|error| place.error(Fault::Magnet(error)))?;
        draft.build(magnet).map(Some)
    }
}

fn is_directions(word: &Word) -> bool {
    word.iter().all(|letter| Direction::from_letter(letter.plain).is_some())
}
