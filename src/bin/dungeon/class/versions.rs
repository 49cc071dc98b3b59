//! Which of several files or uploads of one student is the latest.
//!
//! The time at which each was saved decides. Where the times are equal or unknown, the names do:
//! `a(1)` and `a-补交` come after `a`, and `a_old` before it.

use std::cmp::Ordering;
use std::sync::LazyLock;

use regex::Regex;

use crate::files::tree::Stamp;
use crate::order::Order;

/// Comparing each with all others takes quadratic time, and nobody hands in more than this.
const MOST_COMPARED: usize = 50;
/// A word outweighs any number.
const WORD: i32 = 100;

/// The end of a name that marks a version. A short word needs a separator, since 王新 is a name.
static MARK: LazyLock<Regex> = LazyLock::new(|| {
    let gap = r"[-_. (（\[【]";
    let later = format!(
        "{gap}*(补交|重交|重新提交|最终版?|终版|最新版?|修改版?|修正版?|改正版?|更正版?)|\
         {gap}+(补|改|新版?|final|new|late|latest|fix|fixed|resubmit)"
    );
    let earlier = format!("{gap}*(旧版|备份)|{gap}+(旧|old|bak|backup)");
    let pattern = format!(
        r"^(?<base>.+?)((?<later>{later})|(?<earlier>{earlier})|{gap}+(副本|copy)|{gap}*[(（](?<copy>[0-9]{{1,2}})|{gap}*v?(?<number>[1-9]))[)）\]】]?$"
    );
    Regex::new(&pattern).expect("the pattern is valid")
});

/// A name, less what marks it as a version of another.
pub struct Version {
    /// It is in lower case.
    pub base: String,
    /// A later version has a higher one.
    pub rank: i32,
}

impl Version {
    /// A plain number may just as well tell two students or two problems apart, so it is a mark only
    /// if `is_taken` knows the name without it.
    pub fn of(name: &str, is_taken: &impl Fn(&str) -> bool) -> Self {
        let name = name.to_lowercase();
        let marked = MARK.captures(&name).and_then(|parts| {
            let (base, number) = (&parts["base"], |group| parts.name(group)?.as_str().parse().ok());
            let ends_a_longer_number =
                base.ends_with(|c: char| c.is_ascii_digit()) && name.len() == base.len() + 1;
            if parts.name("number").is_some() && (ends_a_longer_number || !is_taken(base)) {
                return None;
            }
            let weight = |group| WORD * i32::from(parts.name(group).is_some());
            let rank =
                number("copy").or(number("number")).unwrap_or(weight("later") - weight("earlier"));
            let inner = Self::of(base, is_taken);
            Some(Self { rank: inner.rank + rank, ..inner })
        });
        marked.unwrap_or(Self { base: name, rank: 0 })
    }
}

/// What is known of the age of one version.
#[derive(Clone, Copy)]
pub struct Age {
    pub stamp: Stamp,
    pub rank: i32,
}

impl Age {
    fn compare(self, other: Self) -> Ordering {
        self.stamp.compare_times(other.stamp).then(self.rank.cmp(&other.rank))
    }
}

/// Returns `None` unless one version is later than all others.
pub fn latest(ages: &[Age]) -> Option<usize> {
    let is_latest = |&one: &usize| {
        (0..ages.len()).all(|other| other == one || ages[one].compare(ages[other]).is_gt())
    };
    (0..ages.len()).take_while(|_| ages.len() <= MOST_COMPARED).find(is_latest)
}

/// The indices of all versions, the `latest` first, and the others as their names order them.
pub fn latest_first(ages: &[Age], latest: usize) -> impl Iterator<Item = usize> + use<> {
    (0..ages.len()).ordered_by(|&nth| (nth != latest, -ages[nth].rank))
}

/// A version whose name says that it is later than the one that was saved last.
pub fn later_by_name(ages: &[Age], latest: usize) -> Option<usize> {
    ages.iter().position(|age| age.rank > ages[latest].rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_is_taken_off_a_name_and_a_part_of_the_name_is_not() {
        let cases = [
            ("学生甲(1)", "学生甲", 1),
            ("20260101-1", "20260101", 1),
            ("20260101-学生甲-补交 (2)", "20260101-学生甲", WORD + 2),
            ("Main（最终版）", "main", WORD),
            ("main_v2", "main", 2),
            ("main_old", "main", -WORD),
            ("main - 副本", "main", 0),
            ("王新", "王新", 0),
            ("student-1", "student-1", 0),
            ("202601011", "202601011", 0),
            ("arnold", "arnold", 0),
        ];
        for (name, base, rank) in cases {
            let version = Version::of(name, &|base| ["20260101", "main"].contains(&base));
            assert_eq!((&*version.base, version.rank), (base, rank), "{name}");
        }
    }
}
