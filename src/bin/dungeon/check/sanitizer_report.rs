//! Reading what a sanitizer has reported.

use itertools::Itertools;

use crate::judge::MAX_SIDE;
use crate::program::roles::sizes_used_on;
use crate::program::{Place, Source};

const UNDEFINED: &str = "runtime error: ";
const ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// The sanitized copy fills unset variables with this byte.
const UNSET_BOOL: &str = "load of value 254,";
/// No key of a state is this large, so such an index comes from garbage.
const WILD_INDEX: i64 = 100_000_000;
/// The longest array that is taken for the magnet: four letters, and one more if they are counted
/// from 1.
const MOST_FOR_THE_MAGNET: i64 = 5;
/// An array of at least this length holds states, and not a row or a column.
const LEAST_FOR_STATES: i64 = 100;
/// The size in bytes of the largest array that is taken for a map.
const LARGEST_MAP: i64 = 1000;

#[derive(Clone, PartialEq, Eq)]
pub struct SanitizerReport {
    pub kind: Violation,
    /// In the sanitizer's own words.
    pub quote: String,
    pub place: Option<Place>,
    /// Where the size is set of the array that is too small, if that is clear.
    pub size: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Violation {
    BadAccess(Culprit),
    Unset,
    MissingReturn,
    /// Such as an overflow, or a shift that is too wide.
    OtherUndefined,
}

/// The likely cause of a bad access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Culprit {
    /// An index is negative or far too large, so the search starts from a wrong place or leaves the map.
    Position,
    Magnet,
    /// An array for the map or the seen set is too small for 20 rows or columns.
    Sides,
    /// An index is just past the end of a long array, as when a queue is full.
    Queue,
    /// An index lands well past the end of a long array.
    Key,
    /// A pointer or a reference outlives what it points at.
    Dangling,
    /// Some other array or container is overrun.
    Overrun,
    /// An address is null or wild.
    Unknown,
}

impl SanitizerReport {
    /// Reads the first report in a run's stderr.
    pub fn first_in(stderr: &str, source: &Source) -> Option<Self> {
        let (at, marker) = [UNDEFINED, ADDRESS]
            .into_iter()
            .filter_map(|marker| Some((stderr.find(marker)?, marker)))
            .min()?;
        let report = &stderr[stderr[..at].rfind('\n').unwrap_or(0)..];
        let words = stderr[at + marker.len()..].lines().next()?.split(' ');
        // Addresses differ from run to run, and tell a student nothing.
        let most_words = if marker == ADDRESS { 1 } else { usize::MAX };
        let quote = words.take(most_words).filter(|word| !word.starts_with("0x")).join(" ");
        let (kind, place) = (kind(&quote, report), source.places_in(report).next());
        let size = place.as_ref().and_then(|place| size_at_fault(kind, &quote, place.line, source));
        Some(Self { kind, quote, place, size })
    }
}

/// The line uses one array of the length that the sanitizer names, or of the length that a magnet
/// outgrows.
fn size_at_fault(kind: Violation, quote: &str, line: usize, source: &Source) -> Option<Place> {
    use Culprit::*;
    let Violation::BadAccess(culprit @ (Magnet | Sides | Queue | Key)) = kind else { return None };
    let is_overrun = |length: i64| match (number_after(quote, "["), culprit) {
        (Some(named), _) => length == named,
        (None, Magnet) => length <= MOST_FOR_THE_MAGNET,
        (None, Sides) => length <= MAX_SIDE as i64 + 1,
        (None, _) => length >= LEAST_FOR_STATES,
    };
    let sizes =
        sizes_used_on(source.code()?, line).into_iter().filter(|&(_, length)| is_overrun(length));
    source.place(sizes.map(|(size, _)| size.line()).all_equal_value().ok()?)
}

fn kind(quote: &str, report: &str) -> Violation {
    let says = |signs: &[&str]| signs.iter().any(|sign| quote.contains(sign));
    if says(&["without returning a value"]) {
        Violation::MissingReturn
    } else if says(&[UNSET_BOOL]) {
        Violation::Unset
    } else if let Some(index) = number_after(quote, "index ") {
        let length = number_after(quote, "[").unwrap_or(0);
        Violation::BadAccess(by_index(
            index,
            length,
            quote.contains("char [") && !quote.contains("]["),
        ))
    } else if says(&["buffer-overflow", "buffer-underflow"]) {
        Violation::BadAccess(by_object(report))
    } else if says(&["use-after", "double-free"]) {
        Violation::BadAccess(Culprit::Dangling)
    } else if says(&["insufficient space"]) {
        Violation::BadAccess(Culprit::Overrun)
    } else if says(&["SEGV", "null pointer"]) {
        Violation::BadAccess(Culprit::Unknown)
    } else {
        Violation::OtherUndefined
    }
}

fn by_index(index: i64, length: i64, is_text: bool) -> Culprit {
    match index {
        ..0 | WILD_INDEX.. => Culprit::Position,
        _ if length <= MOST_FOR_THE_MAGNET && is_text => Culprit::Magnet,
        _ if length <= MOST_FOR_THE_MAGNET => Culprit::Overrun,
        _ if length < LEAST_FOR_STATES => Culprit::Sides,
        _ if index == length && !is_text => Culprit::Queue,
        _ => Culprit::Key,
    }
}

/// The address sanitizer knows only the size in bytes of what was overrun.
fn by_object(report: &str) -> Culprit {
    let report = report.split("SUMMARY").next().unwrap_or(report);
    // A local array is given as `[32, 36) 'name' <== Memory access at offset 36`.
    let on_stack = || {
        let line = report.lines().find(|line| line.contains("<== Memory access"))?;
        let end = number_after(line, ", ")?;
        Some((end - number_after(line, "[")?, number_after(line, "offset ")? - end))
    };
    let elsewhere = || {
        let (_, location) = report.split_once(" is located ")?;
        let size = number_after(location, " of size ")
            .or_else(|| location.split_once("-byte region")?.0.rsplit(' ').next()?.parse().ok());
        Some((size?, number_after(report, " is located ")?))
    };
    let is_write = report.contains("WRITE");
    match on_stack().or_else(elsewhere) {
        Some((..=MOST_FOR_THE_MAGNET, _)) => Culprit::Magnet,
        Some((size, _)) if is_write && size <= LARGEST_MAP => Culprit::Sides,
        Some((_, past_the_end)) if is_write && past_the_end == 0 => Culprit::Queue,
        _ => Culprit::Overrun,
    }
}

fn number_after(text: &str, marker: &str) -> Option<i64> {
    text.split_once(marker)?.1.split(|c: char| !c.is_ascii_digit() && c != '-').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_index_points_at_its_likely_cause() {
        let cases = [
            ("-1", "char [25][25]", Culprit::Position),
            ("4", "char [4]", Culprit::Magnet),
            ("20", "char [20]", Culprit::Sides),
            ("10005", "int [10005][5]", Culprit::Queue),
            ("131072", "bool [100000]", Culprit::Key),
        ];
        for (index, array, culprit) in cases {
            let quote = format!("index {index} out of bounds for type '{array}'");
            assert_eq!(kind(&quote, ""), Violation::BadAccess(culprit), "{quote}");
        }
    }
}
