//! Bytes to lines: buffering, encodings and line ends.

use std::borrow::Cow;
use std::io::{self, ErrorKind, Read};

use encoding_rs::{Decoder, GB18030, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::line::Line;

const READ_SIZE: usize = 64 << 10;
/// Longer lines are handed on in pieces, so that memory stays constant.
const PIECE_SIZE: usize = 8 << 10;

enum Encoding {
    Undecided,
    /// UTF-8 or GBK, which agree on ASCII and are told apart line by line.
    Bytes,
    Utf16(Decoder),
}

pub struct Source<R> {
    input: R,
    encoding: Encoding,
    /// `buffer[start..end]` is unread text. UTF-16 has already become UTF-8.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    at_end_of_input: bool,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
    line_number: u64,
    /// The characters of the current line that earlier pieces took.
    columns_before: u64,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: Encoding::Undecided,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            at_end_of_input: false,
            after_return: false,
            line_number: 1,
            columns_before: 0,
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.at_end_of_input && self.start == self.end
    }

    /// The unread text if it begins a line, and otherwise nothing.
    pub fn whole_lines(&mut self) -> &[u8] {
        if self.columns_before == 0 { self.unread() } else { &[] }
    }

    /// Passes over `length` bytes that hold `lines` whole lines.
    pub fn skip(&mut self, length: usize, lines: usize) {
        self.start += length;
        self.line_number += lines as u64;
    }

    /// The next line, or piece of a long line, that has arrived in full.
    pub fn next_line(&mut self) -> Option<Line> {
        let at_end_of_input = self.at_end_of_input;
        let unread = self.unread();
        let window = &unread[..unread.len().min(PIECE_SIZE)];
        let (length, line_end, is_cut) = match find_line_end(window) {
            Some((length, line_end)) => (length, line_end, false),
            None if unread.len() > PIECE_SIZE => (cut_point(window), 0, true),
            None if at_end_of_input && !unread.is_empty() => (unread.len(), 0, false),
            None => return None,
        };
        let text = decode(&window[..length]).into_owned();
        self.after_return = !is_cut && window.get(length) == Some(&b'\r');
        self.start += length + line_end;

        let (number, columns_before) = (self.line_number, self.columns_before);
        if is_cut {
            self.columns_before += text.chars().count() as u64;
        } else {
            (self.line_number, self.columns_before) = (number + 1, 0);
        }
        Some(Line { text, number, columns_before, is_cut })
    }

    fn unread(&mut self) -> &[u8] {
        if matches!(self.encoding, Encoding::Undecided) {
            return &[];
        }
        if self.start < self.end && std::mem::take(&mut self.after_return) {
            self.start += usize::from(self.buffer[self.start] == b'\n');
        }
        &self.buffer[self.start..self.end]
    }

    /// Reads once, waiting if need be.
    pub fn refill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        // The buffer starts small, since most inputs are a single dungeon.
        let room = (self.buffer.len() * 4).clamp(1 << 10, READ_SIZE);
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);

        let mut fresh = self.end;
        let length = loop {
            match self.input.read(&mut self.buffer[fresh..][..room]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.end += length;
        self.at_end_of_input = length == 0;

        if matches!(self.encoding, Encoding::Undecided) && (self.end >= 4 || length == 0) {
            self.encoding = sniff(&self.buffer[..self.end]);
            fresh = 0;
        }
        if let Encoding::Utf16(decoder) = &mut self.encoding {
            let units = self.buffer[fresh..self.end].to_vec();
            // Two bytes become at most three, and the decoder may hold a few more.
            self.buffer.resize(self.buffer.len().max(fresh + units.len() * 2 + 16), 0);
            let text = &mut self.buffer[fresh..];
            self.end = fresh + decoder.decode_to_utf8(&units, text, length == 0).2;
        }
        Ok(())
    }
}

/// Knows UTF-16 by its byte order mark or, without one, by the zero beside each ASCII character.
fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, _, _, ..] => Encoding::Utf16(UTF_16LE.new_decoder()),
        [0xFE, 0xFF, ..] | [0, 1..=255, _, _, ..] => Encoding::Utf16(UTF_16BE.new_decoder()),
        _ => Encoding::Bytes,
    }
}

/// Where the first line end is, and its length: CR, LF, or Unicode's next-line and separators.
fn find_line_end(text: &[u8]) -> Option<(usize, usize)> {
    let is_utf8 = |length: usize| str::from_utf8(&text[..length]).is_ok();
    (0..text.len()).find_map(|at| match text[at..] {
        [b'\n' | b'\r', ..] => Some((at, 1)),
        [0xC2, 0x85, ..] if is_utf8(at) => Some((at, 2)),
        [0xE2, 0x80, 0xA8 | 0xA9, ..] if is_utf8(at) => Some((at, 3)),
        _ => None,
    })
}

/// Where to cut a long line: after its last space, so that no word is split.
fn cut_point(window: &[u8]) -> usize {
    let after_ascii_space = window.iter().rposition(u8::is_ascii_whitespace).map(|at| at + 1);
    let after_other_space = || {
        let valid = window.utf8_chunks().next()?.valid();
        let (at, space) = valid.char_indices().rfind(|(_, c)| c.is_whitespace())?;
        Some(at + space.len_utf8())
    };
    let after_gbk_space = || window.windows(2).rposition(|c| c == b"\xA1\xA1").map(|at| at + 2);
    after_ascii_space.or_else(after_other_space).or_else(after_gbk_space).unwrap_or(window.len())
}

fn decode(line: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(line) {
        return text.into();
    }
    // A Western no-break space would swallow the next cell if it were read as GBK.
    let is_western = line.iter().all(|&byte| byte.is_ascii() || byte == 0xA0);
    let encoding = if is_western { WINDOWS_1252 } else { GB18030 };
    encoding.decode_without_bom_handling(line).0
}
