//! What a search has found, as changed lines and as a unified diff.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use encoding_rs::{Encoding, UTF_8};
use itertools::Itertools;
use similar::{DiffOp, DiffTag, TextDiff};

use crate::edits::{Candidate, Purpose};
use crate::mistakes::Mistake;
use crate::program::Source;

const MOST_CONTEXT: usize = 3;

pub struct Patch {
    pub original: Source,
    pub patched: String,
    /// Whether the patched program passes a whole check. If not, it only removes some mistakes.
    pub is_fix: bool,
    pub changes: Vec<Change>,
}

/// One edit of a patch.
#[derive(Clone)]
pub struct Change {
    pub purpose: Purpose,
    /// The first piece of code that it replaces, and what replaces that.
    pub old: String,
    pub new: String,
    /// Whether it also puts `old` in place of `new`.
    pub is_an_exchange: bool,
    /// The lines of the original that it changes.
    pub lines: BTreeSet<usize>,
    pub mends: Vec<Mistake>,
}

impl Change {
    /// The candidate has made `after` out of `before`.
    pub fn new(
        candidate: &Candidate,
        mends: Vec<Mistake>,
        [original, before, after]: [&Source; 3],
    ) -> Self {
        let earlier = differences(&original.text, &before.text);
        let lines = changed_lines(&before.text, &after.text).into_iter();
        let replacements = || candidate.edit.replacements(&before.text);
        let (old, new) = replacements().next().unwrap_or_default();
        Self {
            purpose: candidate.purpose.clone(),
            old: old.to_owned(),
            new: new.to_owned(),
            is_an_exchange: replacements().contains(&(new, old)),
            lines: lines.map(|line| in_the_original(line, &earlier)).collect(),
            mends,
        }
    }
}

fn differences(before: &str, after: &str) -> Vec<DiffOp> {
    let all = TextDiff::from_lines(before, after);
    all.ops().iter().copied().filter(|change| change.tag() != DiffTag::Equal).collect()
}

/// Where a line was before these changes. One that they wrote counts as the first that they touch.
fn in_the_original(line: usize, changes: &[DiffOp]) -> usize {
    match changes.iter().rfind(|change| change.new_range().start < line) {
        Some(change) if line <= change.new_range().end => *touched(change).start(),
        Some(change) => line - change.new_range().end + change.old_range().end,
        None => line,
    }
}

/// The number of lines removed plus the number added.
pub fn size(before: &str, after: &str) -> usize {
    differences(before, after)
        .iter()
        .map(|change| change.old_range().len() + change.new_range().len())
        .sum()
}

/// The lines of `before` that are removed or changed, or that get new lines in front of them. They
/// count from 1.
pub fn changed_lines(before: &str, after: &str) -> BTreeSet<usize> {
    let last = before.lines().count();
    differences(before, after).iter().flat_map(touched).map(|line| line.min(last)).collect()
}

fn touched(change: &DiffOp) -> RangeInclusive<usize> {
    let Range { start, end } = change.old_range();
    start + 1..=end.max(start + 1)
}

impl Patch {
    pub fn lines(&self) -> BTreeSet<usize> {
        changed_lines(&self.original.text, &self.patched)
    }

    /// The diff has only as much context as is plain ASCII, so that its encoding usually does not
    /// matter.
    pub fn unified(&self) -> String {
        let mark = if self.original.has_mark { "\u{FEFF}" } else { "" };
        let [before, after] =
            [&self.original.text, &self.patched].map(|text| [mark, text].concat());
        let diff = TextDiff::from_lines(&before, &after);
        let hunks = |context| diff.unified_diff().context_radius(context).to_string();
        let is_safe = |hunks: &String| self.original.encoding == UTF_8 || hunks.is_ascii();
        let hunks = (1..=MOST_CONTEXT).rev().map(hunks).find(is_safe).unwrap_or_else(|| hunks(0));
        // The tab ends a name that has spaces in it.
        let name = self.original.name().to_string_lossy().replace(char::is_control, "?");
        format!("--- {name}\t\n+++ {name}\t\n{hunks}")
    }

    /// The encoding in which the diff has to be saved.
    pub fn encoding(&self) -> &'static Encoding {
        let hunks_are_ascii = self.unified().lines().skip(2).all(str::is_ascii);
        if hunks_are_ascii { UTF_8 } else { self.original.encoding.output_encoding() }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let unified = self.unified();
        let (names, hunks) = unified.split_at(unified.find("\n@@").unwrap_or(0));
        [names.as_bytes(), &self.encoding().encode(hunks).0].concat()
    }
}

#[test]
fn a_later_change_is_placed_among_the_lines_of_the_original() {
    let changes = differences("a\nb\nc\nd\ne\n", "a\nc\nnew\nnewer\nd\ne\n");
    let places = (1..=6).map(|line| in_the_original(line, &changes));
    assert_eq!(places.collect_vec(), [1, 3, 4, 4, 4, 5]);
}
