//! Words to dungeons: a size, then rows, then a magnet.

use std::mem::take;
use std::sync::Arc;

use super::draft::{Draft, Place};
use super::error::{Fault, ParseError};
use super::line::{Letter, Line, Word, is_wall, number};
use super::markup::is_directions;
use super::title;
use crate::Dungeon;
use crate::dungeon::check_size;

type OnSkip = Box<dyn FnMut(u64, &str) + Send>;

/// The number of a line, and its text.
type Title = (u64, String);

#[derive(Default)]
enum Expecting {
    #[default]
    Rows,
    /// A title has named a size, as in `Input: 5 5`. It is a header if a map follows.
    MapOrRows {
        size: (usize, usize),
        header: Place,
        title: Title,
    },
    /// Three numbers stood on a line. The next line tells whether the first is a line number.
    NumberedLine(u64, Place, ParseError),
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
    /// A title has said that answers follow, so a lone number is no size.
    pub expects_answers: bool,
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
        let cols = match &self.expecting {
            Expecting::Map(draft) => draft.cols(),
            Expecting::MapOrRows { size, .. } => size.1,
            _ => 0,
        };
        // Too short to be two rows, or a row and the magnet.
        let fits_one_row = letters < cols.saturating_add(cols.min(4));
        self.line_is_one_row = !line.is_cut && line.columns_before == 0 && fits_one_row;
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
            self.settle_last_line()?;
            if self.is_between_dungeons() && self.skip_title() {
                break;
            }
            let word = take(&mut self.words[self.next_word]);
            self.next_word += 1;
            let expecting = take(&mut self.expecting);
            self.expects_answers = false;
            self.expecting = self.accept(expecting, &word).or_else(|error| self.doubt(error))?;
        }
        if take(&mut self.line_is_open) && !self.line.is_cut {
            match &mut self.expecting {
                Expecting::Map(draft) => draft.end_row(),
                Expecting::Magnet(..) => return self.complete(),
                _ => {}
            }
        }
        Ok(None)
    }

    /// What the end of the input completes, or leaves incomplete.
    pub fn finish(&mut self, found_any: bool) -> Result<Option<Dungeon>, ParseError> {
        match &self.expecting {
            Expecting::MapOrRows { title, .. } => {
                self.note(&title.clone());
                self.expecting = Expecting::Rows;
                self.finish(found_any)
            }
            Expecting::NumberedLine(.., error) => Err(error.clone()),
            Expecting::Rows if found_any => Ok(None),
            Expecting::Rows => Err(self.end.error(Fault::NoDungeon)),
            Expecting::Cols(_, place) => Err(place.error(Fault::LoneNumber)),
            Expecting::Map(draft) => Err(draft.cut_off(&self.end)),
            Expecting::Magnet(..) => self.complete(),
        }
    }

    /// Decides what the line before was, now that there is a word after it.
    fn settle_last_line(&mut self) -> Result<(), ParseError> {
        self.expecting = match take(&mut self.expecting) {
            Expecting::MapOrRows { size, header, .. }
                if is_wall(self.words[self.next_word][0].plain) && !self.rest_is_title() =>
            {
                begin_map(size, header)?
            }
            Expecting::MapOrRows { title, .. } => {
                self.note(&title);
                self.line_is_one_row = false;
                Expecting::Rows
            }
            Expecting::NumberedLine(number, place, error) => {
                let counts_on = self.line.leading_number() == number.checked_add(1);
                return Err(if counts_on { place.error(Fault::LineNumbers) } else { error });
            }
            settled => settled,
        };
        Ok(())
    }

    /// Holds back the error for a line such as `1 5 5` or `1: 5 5`, until the next is in.
    fn doubt(&mut self, error: ParseError) -> Result<Expecting, ParseError> {
        let is_before_size = matches!(error.fault(), Fault::CaseCount | Fault::NoSize)
            && title::size_in(&self.line.words()).is_some();
        let number = self.line.leading_number().filter(|_| is_before_size && !self.line.is_cut);
        let Some(number) = number else { return Err(error) };
        self.next_word = self.words.len();
        Ok(Expecting::NumberedLine(number, Place::new(&self.line, 0), error))
    }

    fn rest_is_title(&self) -> bool {
        let rest = &self.words[self.next_word..];
        let from = if self.next_word == 0 { 0 } else { rest[0][0].index };
        let is_whole = !self.line.is_cut && self.line.columns_before == 0;
        let is_answer = self.expects_answers && matches!(rest, [word] if number(word).is_some());
        is_whole && (is_answer || title::is_title(&self.line.words_as_written(from), rest))
    }

    /// Skips the rest of the line if it is a title, and otherwise any label before a dungeon.
    fn skip_title(&mut self) -> bool {
        let rest = &self.words[self.next_word..];
        if !self.rest_is_title() {
            if number(&rest[0]).is_none() {
                self.next_word += title::label_length(rest).unwrap_or(0);
            }
            return false;
        }
        let text: String = self.line.text.chars().skip(rest[0][0].index).collect();
        let title = (self.line.number, text);
        self.expects_answers |= title::announces_answers(rest);
        match title::size_in(rest).filter(|_| !self.has_enough) {
            Some((rows, cols, index)) => {
                let header = Place::new(&self.line, index);
                self.expecting = Expecting::MapOrRows { size: (rows, cols), header, title };
            }
            None => self.note(&title),
        }
        self.next_word = self.words.len();
        true
    }

    fn note(&mut self, (line, text): &Title) {
        if let Some(note) = &mut self.on_skip {
            note(*line, text.trim_end());
        }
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
            (Expecting::Cols(1, first), Some(2)) if self.words.len() == 1 => {
                Err(first.error(Fault::LineNumbers))
            }
            (Expecting::Cols(rows, header), Some(cols)) => begin_map((rows, cols), header),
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
            (unsettled @ (Expecting::MapOrRows { .. } | Expecting::NumberedLine(..)), _) => {
                Ok(unsettled)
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

fn begin_map((rows, cols): (usize, usize), header: Place) -> Result<Expecting, ParseError> {
    match check_size(rows, cols) {
        Ok(()) => Ok(Expecting::Map(Draft::new(rows, cols, header))),
        Err(error) => Err(header.error(error.into())),
    }
}
