//! Reading what a sanitizer has reported.

use itertools::Itertools;

use super::source::{Place, Source};

/// Words in a report that mean an access outside an object.
const BAD_ACCESSES: [&str; 6] = [
    "buffer-overflow",
    "buffer-underflow",
    "use-after",
    "out of bounds",
    "insufficient space",
    "SEGV",
];

#[derive(Clone, PartialEq, Eq)]
pub struct Finding {
    pub kind: FindingKind,
    /// In the sanitizer's own words.
    pub quote: String,
    pub place: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    BadAccess,
    /// Such as an overflow or a shift that is too wide.
    OtherUndefined,
}

impl Finding {
    /// The first of those in a run's stderr.
    pub fn first_in(stderr: &str, source: &Source) -> Option<Self> {
        let markers = ["runtime error: ", "ERROR: AddressSanitizer: "];
        let (at, marker) = markers.iter().filter_map(|&it| Some((stderr.find(it)?, it))).min()?;
        let report = &stderr[stderr[..at].rfind('\n').unwrap_or(0)..];
        let words = stderr[at + marker.len()..].lines().next()?.split(' ');
        // Addresses differ from run to run, and tell a student nothing.
        let most_words = if marker == markers[0] { usize::MAX } else { 1 };
        let quote = words.take(most_words).filter(|word| !word.starts_with("0x")).join(" ");
        let kind = match BAD_ACCESSES.iter().any(|sign| quote.contains(sign)) {
            true => FindingKind::BadAccess,
            false => FindingKind::OtherUndefined,
        };
        Some(Self { kind, quote, place: source.places_in(report).next() })
    }
}
