//! A sort that is compiled once. The standard one is compiled again for each use, which took a
//! large part of a build.

use std::cmp::Ordering;
use std::vec;

pub trait Order: Iterator + Sized {
    /// The sort is stable, and computes each key once.
    fn ordered_by<Key: Ord>(
        self,
        mut key: impl FnMut(&Self::Item) -> Key,
    ) -> vec::IntoIter<Self::Item> {
        let (mut keyed, mut ordered) = (Vec::new(), Vec::new());
        for item in self {
            keyed.push((key(&item), Some(item)));
        }
        for index in sorted_indices(keyed.len(), &|one, other| keyed[one].0.cmp(&keyed[other].0)) {
            ordered.extend(keyed[index].1.take());
        }
        ordered.into_iter()
    }
}

impl<Items: Iterator> Order for Items {}

fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices = Vec::from_iter(0..count);
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

#[test]
fn equal_keys_keep_their_order() {
    assert!(
        ["bb", "c", "aa", "b"].into_iter().ordered_by(|it| it.len()).eq(["c", "b", "bb", "aa"])
    );
}
