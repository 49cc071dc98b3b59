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
        let lines_of = |source: &Source| changed_lines(&original.text, &source.text);
        let new_lines = &lines_of(after) - &lines_of(before);
        let replacements = || candidate.edit.replacements(&before.text);
        let (old, new) = replacements().next().unwrap_or_default();
        Self {
            purpose: candidate.purpose.clone(),
            old: old.to_owned(),
            new: new.to_owned(),
            is_an_exchange: replacements().contains(&(new, old)),
            lines: if new_lines.is_empty() { lines_of(after) } else { new_lines },
            mends,
        }
    }
}

fn differences(before: &str, after: &str) -> Vec<DiffOp> {
    let all = TextDiff::from_lines(before, after);
    all.ops().iter().copied().filter(|change| change.tag() != DiffTag::Equal).collect()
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
