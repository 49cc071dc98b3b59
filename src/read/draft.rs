//! A map that is being read, and where each of its cells was written.
//!
//! The shape is judged only once all rows are in, since only then can a wrong header be told from
//! a wrong row.

use std::sync::Arc;

use super::error::{Fault, ParseError};
use super::line::{Line, Word};
use crate::dungeon::is_map_byte;
use crate::{Dungeon, DungeonError, Magnet, Position};

/// A character of the input, for an error to point at.
#[derive(Clone, Default)]
pub struct Place {
    line: Arc<Line>,
    index: usize,
}

impl Place {
    pub fn new(line: &Arc<Line>, index: usize) -> Self {
        Self { line: Arc::clone(line), index }
    }

    pub fn error(&self, fault: Fault) -> ParseError {
        ParseError::new(fault, &self.line, self.index)
    }
}

struct Row {
    cells: String,
    line: Arc<Line>,
    /// Where the cells are in `line`. A row that runs on into another piece has fewer of these.
    indices: Vec<usize>,
}

impl Row {
    /// The place of a cell, or the place just after the row.
    fn place(&self, col: usize) -> Place {
        let after = self.indices.last().map_or(0, |last| last + 1);
        Place::new(&self.line, self.indices.get(col).copied().unwrap_or(after))
    }
}

pub struct Draft {
    /// The rows and columns that the header promises.
    size: (usize, usize),
    header: Place,
    rows: Vec<Row>,
    is_in_row: bool,
}

impl Draft {
    pub fn new(rows: usize, cols: usize, header: Place) -> Self {
        Self { size: (rows, cols), header, rows: Vec::new(), is_in_row: false }
    }

    pub fn has_rows(&self) -> bool {
        !self.rows.is_empty()
    }

    pub fn is_in_row(&self) -> bool {
        self.is_in_row
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() >= self.size.0 && !self.is_in_row
    }

    pub fn cols(&self) -> usize {
        self.size.1
    }

    pub fn end_row(&mut self) {
        self.is_in_row = false;
    }

    /// Adds a word of cells. A row is made of whole words from one line.
    pub fn add_cells(
        &mut self,
        line: &Arc<Line>,
        word: &Word,
        line_is_one_row: bool,
    ) -> Result<(), ParseError> {
        let cols = self.size.1;
        let overflows = self.rows.last().is_some_and(|row| row.cells.len() + word.len() > cols);
        if !self.is_in_row || overflows && !line_is_one_row {
            self.rows.push(Row { cells: String::new(), line: Arc::clone(line), indices: vec![] });
        }
        let row_index = self.rows.len() - 1;
        let row = &mut self.rows[row_index];
        for letter in word {
            if !u8::try_from(letter.plain).is_ok_and(is_map_byte) {
                let written = line.text.chars().nth(letter.index).unwrap_or(letter.plain);
                let at = Position::new(row_index, row.cells.len());
                let fault = DungeonError::UnknownCell(written, at).into();
                return Err(Place::new(line, letter.index).error(fault));
            }
            row.cells.push(letter.plain);
            row.indices.extend(Arc::ptr_eq(line, &row.line).then_some(letter.index));
        }
        self.is_in_row = line_is_one_row || row.cells.len() < cols;
        if row_index.max(row.cells.len() / 2) > Dungeon::MAX_SIDE {
            // Far past any valid size: stop here rather than store an endless map.
            return self.check_row_lengths().and(self.check_shape());
        }
        Ok(())
    }

    /// Fails unless the rows are as many and as long as the header says.
    pub fn check_shape(&self) -> Result<(), ParseError> {
        let width = self.rows.first().map_or(0, |row| row.cells.len());
        let map = (self.rows.len(), width);
        if map != self.size && self.rows.iter().all(|row| row.cells.len() == width) {
            return Err(self.header.error(Fault::WrongSize { header: self.size, map }));
        }
        self.check_row_lengths()
    }

    fn check_row_lengths(&self) -> Result<(), ParseError> {
        let expected = self.size.1;
        match self.rows.iter().position(|row| row.cells.len() != expected) {
            Some(row) => {
                let found = self.rows[row].cells.len();
                let fault = DungeonError::RowLength { row, found, expected }.into();
                Err(self.rows[row].place(found.min(expected)).error(fault))
            }
            None => Ok(()),
        }
    }

    /// The error for a dungeon that stops at `end`, before its magnet.
    pub fn cut_off(&self, end: &Place) -> ParseError {
        let (found, expected) = (self.rows.len(), self.size.0);
        if found < expected {
            let cut_off = || end.error(Fault::CutOff { found, expected });
            self.check_row_lengths().err().unwrap_or_else(cut_off)
        } else {
            self.check_shape().err().unwrap_or_else(|| end.error(Fault::NoMagnet))
        }
    }

    pub fn build(self, magnet: Magnet) -> Result<Dungeon, ParseError> {
        let rows: Vec<&str> = self.rows.iter().map(|row| row.cells.as_str()).collect();
        Dungeon::from_rows(&rows, magnet).map_err(|error| match error {
            DungeonError::OpenBorder(at)
            | DungeonError::SecondParis(at)
            | DungeonError::SecondHelen(at) => self.rows[at.row].place(at.col).error(error.into()),
            _ => self.header.error(error.into()),
        })
    }
}
