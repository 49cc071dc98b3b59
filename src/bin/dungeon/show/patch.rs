//! A patch for people: each changed line among its neighbours.

use std::ops::Range;

use itertools::Itertools;
use similar::{ChangeTag, TextDiff};

use super::code::{Line, dedented};
use super::ink::paragraph;
use crate::repair::{Change, Patch, Repair};
use crate::text::locale::Locale;

const CONTEXT: usize = 2;

pub struct Hunk {
    pub heading: String,
    pub lines: Vec<Line>,
}

/// Pairs each run of removed lines with the added lines after it, if there are as many.
fn with_changes_marked(mut lines: Vec<Line>) -> Vec<Line> {
    for changed in lines.split_mut(|line| line.tag == ChangeTag::Equal) {
        let removed = changed.partition_point(|line| line.tag == ChangeTag::Delete);
        let (old, new) = changed.split_at_mut(removed);
        if old.len() == new.len() {
            for (old, new) in old.iter_mut().zip(new) {
                [old.changed, new.changed] = differing(&old.code, &new.code);
            }
        }
    }
    lines
}

/// What is left of each text without the start and the end that they share.
fn differing(old: &str, new: &str) -> [Range<usize>; 2] {
    fn shared(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
        one.zip(other)
            .take_while(|(one, other)| one == other)
            .map(|(same, _)| same.len_utf8())
            .sum()
    }
    let start = shared(old.chars(), new.chars());
    let end = shared(old[start..].chars().rev(), new[start..].chars().rev());
    [old, new].map(|text| start..text.len() - end)
}

pub fn hunks(patch: &Patch, locale: Locale) -> Vec<Hunk> {
    let (diff, changed) =
        (TextDiff::from_lines(&patch.original.text, &patch.patched), patch.lines());
    // A later change may have put back some of the lines of an earlier one.
    let start_of = |change: &Change| {
        changed.iter().min_by_key(|&&line| change.lines.iter().map(|it| it.abs_diff(line)).min())
    };
    let hunk = |operations: Vec<_>| {
        let changes = operations.iter().flat_map(|operation| diff.iter_changes(operation));
        let lines = changes.map(|change| {
            Line::new(change.old_index().map(|index| index + 1), change.tag(), change.value())
        });
        let lines = with_changes_marked(dedented(lines.collect()));
        let own = lines
            .iter()
            .filter_map(|line| line.number)
            .filter(|number| changed.contains(number))
            .collect_vec();
        let begins_here =
            |change: &&Change| start_of(change).is_some_and(|first| own.contains(first));
        let beginning = patch.changes.iter().filter(begins_here);
        let beginning = beginning.sorted_by_key(|change| start_of(change)).collect_vec();
        let first = lines.iter().position(|line| line.tag != ChangeTag::Equal).unwrap_or(0);
        let after = first
            .checked_sub(1)
            .filter(|_| lines[first].tag == ChangeTag::Insert)
            .and_then(|it| lines[it].number);
        let heading = locale.hunk_heading(own.first().copied().unwrap_or(1), after, &beginning);
        Hunk { heading, lines }
    };
    diff.grouped_ops(CONTEXT).into_iter().map(hunk).collect()
}

pub fn render(repair: &Repair, locale: Locale, width: usize) -> String {
    let said =
        locale.sentences([locale.repair(repair)].into_iter().chain(locale.more_time_for(repair)));
    let mut text = format!("\n{}", paragraph(&said, width));
    for Hunk { heading, lines } in repair.patch().into_iter().flat_map(|patch| hunks(patch, locale))
    {
        text += &paragraph(&heading, width);
        text.extend(lines.iter().map(|line| line.for_a_terminal(width)));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_characters_that_change_are_marked() {
        let lines = [
            (ChangeTag::Delete, "\t\tif (步 > 255) break;"),
            (ChangeTag::Insert, "\t\tif (步 >= 255) break;"),
        ];
        let lines = with_changes_marked(dedented(
            lines.map(|(tag, code)| Line::new(None, tag, code)).into(),
        ));
        assert_eq!(lines[0].parts(), ["if (步 >", "", " 255) break;"]);
        assert_eq!(lines[1].parts(), ["if (步 >", "=", " 255) break;"]);
    }
}
