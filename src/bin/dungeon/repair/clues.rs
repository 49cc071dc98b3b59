//! What a check tells of where to edit, and how.

use crate::check::report::{Failure, Report};
use crate::mistakes::{Mistake, Symptom};
use crate::program::edit::Edit;
use crate::watch::suspects::{Suspicion, WORTH_A_LOOK};

pub struct Clues {
    pub mistakes: Vec<Mistake>,
    /// How the search goes wrong. This is `None` if a failure has neither a name nor a wrong step.
    symptoms: Option<Vec<Symptom>>,
    suspicion: Suspicion,
    /// Whether every failure was traced to a step.
    pub is_traced: bool,
    pub wrong_steps: Option<f64>,
}

impl Clues {
    pub fn of(report: &Report) -> Self {
        let failures = report.failures.iter();
        let symptoms = |failure: &Failure| match &failure.divergence {
            Some(divergence) => Some(vec![divergence.fault.symptom()]),
            None => failure.witness.mistake().map(Mistake::symptoms),
        };
        let symptoms: Option<Vec<_>> = failures.clone().map(symptoms).collect();
        Self {
            mistakes: report.mistakes(),
            wrong_steps: report.search.wrong_steps,
            symptoms: symptoms.map(|each| each.concat()),
            suspicion: Suspicion::greatest(
                failures.clone().map(|failure| failure.suspicion.clone()),
            ),
            is_traced: failures.clone().all(|failure| failure.divergence.is_some()),
        }
    }

    pub fn name_any_of(&self, mistakes: &[Mistake]) -> bool {
        mistakes.iter().any(|mistake| self.mistakes.contains(mistake))
    }

    /// Whether the program may be going wrong as it would with one of these mistakes.
    pub fn fit_any_of(&self, mistakes: &[Mistake]) -> bool {
        let mut expected = mistakes.iter().flat_map(|mistake| mistake.symptoms());
        self.symptoms.as_ref().is_none_or(|seen| expected.any(|symptom| seen.contains(&symptom)))
    }

    pub fn point_at(&self, line: usize) -> bool {
        self.suspicion.weight(line) >= WORTH_A_LOOK
    }

    /// The weight of the evidence against the most suspect line of an edit.
    pub fn against(&self, edit: &Edit, text: &str) -> f64 {
        edit.lines(text).map(|line| self.suspicion.weight(line)).fold(0.0, f64::max)
    }
}
