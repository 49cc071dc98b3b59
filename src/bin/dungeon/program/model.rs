//! What is known of one program, worked out once for all the rules that edit it.

use super::names::Names;
use super::step::{StepVariables, steps};
use super::syntax::Code;

pub struct Model<'a> {
    pub code: &'a Code,
    pub names: Names<'a>,
    /// The guesses at which variables hold the state before and after a step.
    pub steps: Vec<StepVariables<'a>>,
    /// The limit that it is meant to have.
    pub step_limit: u32,
}

impl<'a> Model<'a> {
    /// `kept` has the expressions that hold a new state, Paris's first, if watching has shown them.
    pub fn new(code: &'a Code, step_limit: u32, kept: &[String]) -> Self {
        let names = Names::of(code);
        Self { code, steps: steps(code, &names, kept), names, step_limit }
    }
}
