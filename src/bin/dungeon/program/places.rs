//! From the messages of compilers and runtimes to the lines that they mention.

use super::{Language, Source, java};
use crate::text::printable::{path_name, printable_lines};

/// A line of the user's source. All of it is safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub file: String,
    /// Counting from 1.
    pub line: usize,
    pub code: String,
}

impl Source {
    /// The lines of this source that a message mentions: `a.c:5`, `a.pas(5,` or `"a.py", line 5`.
    pub fn lines_named_in(&self, message: &str) -> Vec<usize> {
        let message = self.with_own_name(message);
        let name = match self.language {
            Language::Java => java::file_name(self),
            _ => path_name(self.name().as_ref()),
        };
        let lines = message.match_indices(&name).filter_map(|(at, _)| {
            let (before, after) = (&message[..at], &message[at + name.len()..]);
            let is_ours = !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
            let rest = [":", "(", "\", line "].iter().find_map(|mark| after.strip_prefix(mark))?;
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok().filter(|_| is_ours)
        });
        lines.collect()
    }

    pub fn places_in(&self, message: &str) -> impl DoubleEndedIterator<Item = Place> {
        self.lines_named_in(message).into_iter().filter_map(|line| self.place(line))
    }

    /// Python prints the innermost call last, and the others first.
    pub fn innermost_place_in(&self, trace: &str) -> Option<Place> {
        let mut places = self.places_in(trace);
        if self.language == Language::Python { places.next_back() } else { places.next() }
    }

    /// The line that this byte is on.
    pub fn line_at(&self, byte: usize) -> usize {
        self.text[..byte].matches('\n').count() + 1
    }

    pub fn place(&self, line: usize) -> Option<Place> {
        let code = printable_lines(self.text.lines().nth(line.checked_sub(1)?)?.as_bytes());
        Some(Place { file: path_name(self.name().as_ref()), line, code })
    }
}
