//! Counting the inputs that a program has passed and failed.

use std::collections::HashMap;

/// Where an input has several outcomes, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It was not run, because the program was too slow on easier inputs.
    LeftOut,
    Passed,
    Failed,
}

/// Each input counts once, however many steps of a check have run it.
#[derive(Default)]
pub struct Tally(HashMap<String, Outcome>);

impl Tally {
    pub fn count(&self, outcome: Outcome) -> usize {
        self.0.values().filter(|&&known| known == outcome).count()
    }

    pub fn has_failed(&self, input: &str) -> bool {
        self.0.get(input) == Some(&Outcome::Failed)
    }

    pub fn has_passed(&self, input: &str) -> bool {
        self.0.get(input) == Some(&Outcome::Passed)
    }

    pub fn tried(&self) -> usize {
        self.0.len() - self.count(Outcome::LeftOut)
    }

    pub fn merged(self, other: Self) -> Self {
        self.0.into_iter().chain(other.0).collect()
    }
}

impl FromIterator<(String, Outcome)> for Tally {
    fn from_iter<I: IntoIterator<Item = (String, Outcome)>>(runs: I) -> Self {
        let mut outcomes = HashMap::new();
        for (input, outcome) in runs {
            let known = outcomes.entry(input).or_insert(outcome);
            *known = outcome.max(*known);
        }
        Self(outcomes)
    }
}

#[cfg(test)]
mod tests {
    use super::Outcome::*;
    use super::*;

    #[test]
    fn an_input_counts_once_and_a_failure_outweighs_a_pass() {
        let tally = |runs: &[(&str, Outcome)]| {
            runs.iter().map(|&(input, outcome)| (input.to_owned(), outcome)).collect::<Tally>()
        };
        let both = tally(&[("a", Failed), ("b", LeftOut), ("c", LeftOut)]).merged(tally(&[
            ("a", Passed),
            ("b", Failed),
            ("d", Passed),
        ]));
        assert_eq!((both.tried(), both.count(Failed), both.count(LeftOut)), (3, 2, 1));
    }
}
