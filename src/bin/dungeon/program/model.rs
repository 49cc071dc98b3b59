//! What is known of one program, worked out once for all the rules that edit it.

use super::names::Names;
use super::step::{ObservedStep, StepVariables, guessed};
use super::syntax::Code;

pub struct Model<'a> {
    pub code: &'a Code,
    pub names: Names<'a>,
    /// The variables that hold the state before and after a step. There may be several sets of them.
    pub steps: Vec<StepVariables<'a>>,
    /// The limit that it is meant to have.
    pub step_limit: u32,
}

impl<'a> Model<'a> {
    /// The variables of a step are guessed from the source only where none have been `observed`.
    pub fn new(code: &'a Code, step_limit: u32, observed: &[ObservedStep]) -> Self {
        let mut steps = Vec::from_iter(observed.iter().filter_map(|step| step.in_code(code)));
        let in_tuples = steps.iter().filter_map(StepVariables::in_tuples);
        steps.extend(Vec::from_iter(
            in_tuples.filter(|it| steps.iter().all(|own| own.new != it.new)),
        ));
        let mut guesses = guessed(code);
        guesses.retain(|guess| {
            !steps
                .iter()
                .any(|it| it.around.contains(guess.around) || guess.around.contains(it.around))
        });
        steps.extend(guesses);
        Self { code, steps, names: Names::of(code), step_limit }
    }
}
