//! Weighing the evidence against the lines of a source.

use std::collections::BTreeMap;

use itertools::Itertools;

const MOST_SHOWN: usize = 3;
/// No line is shown unless one weighs this much, and then none that weighs less than `WORTH_A_LOOK`.
const CONVINCING: f64 = 0.45;
pub const WORTH_A_LOOK: f64 = 0.28;

/// The weight of the evidence against each line. One sure clue weighs 1.
#[derive(Clone, Default, Debug)]
pub struct Suspicion(BTreeMap<usize, f64>);

impl Suspicion {
    /// The same clue counts once for a line, however often it is found there.
    pub fn of(clues: impl IntoIterator<Item = (usize, f64)>) -> Self {
        Self(
            clues
                .into_iter()
                .into_grouping_map()
                .max_by(|_, one, other| one.total_cmp(other))
                .into_iter()
                .collect(),
        )
    }

    pub fn on(lines: impl IntoIterator<Item = usize>, weight: f64) -> Self {
        Self::of(lines.into_iter().map(|line| (line, weight)))
    }

    /// Several views of the same evidence do not add up.
    pub fn greatest(all: impl IntoIterator<Item = Self>) -> Self {
        Self::of(all.into_iter().flat_map(|suspicion| suspicion.0))
    }

    pub fn mean(all: impl IntoIterator<Item = Self>) -> Self {
        let all = all.into_iter().collect_vec();
        let share = 1.0 / all.len().max(1) as f64;
        all.into_iter().sum::<Self>() * share
    }

    pub fn weight(&self, line: usize) -> f64 {
        self.0.get(&line).copied().unwrap_or(0.0)
    }

    pub fn map(self, change: impl Fn(usize, f64) -> f64) -> Self {
        Self(self.0.into_iter().map(|(line, weight)| (line, change(line, weight))).collect())
    }

    /// Adds lines that look wrong in themselves. They weigh more beside a line that is suspected.
    pub fn with_oddities(self, oddities: &Self) -> Self {
        let is_beside_a_suspect =
            |line: usize| (line - 1..=line + 1).any(|near| self.weight(near) >= 0.15);
        let oddities = oddities.clone().map(|line, weight| {
            if is_beside_a_suspect(line) { 1.6 * weight } else { 0.7 * weight }
        });
        self + oddities
    }

    /// The likeliest first.
    pub fn lines(&self) -> Vec<usize> {
        let ranked = self.0.iter().sorted_by(|(_, one), (_, other)| other.total_cmp(one));
        let is_convincing = self.0.values().any(|&weight| weight >= CONVINCING);
        ranked
            .filter(|&(_, &weight)| is_convincing && weight >= WORTH_A_LOOK)
            .map(|(&line, _)| line)
            .take(MOST_SHOWN)
            .collect()
    }
}

impl std::ops::Add for Suspicion {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(line, weight)| *self.0.entry(line).or_default() += weight);
        self
    }
}

impl std::ops::Mul<f64> for Suspicion {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        self.map(|_, weight| weight * factor)
    }
}

impl std::iter::Sum for Suspicion {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), std::ops::Add::add)
    }
}
