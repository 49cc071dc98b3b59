//! Which statements to suspect first: those that failing runs reach, and passing runs do not.

use std::ops::Range;

use itertools::Itertools;

use super::builder::{BuiltCandidate, build_with_switch};
use super::switch;
use super::test_set::{TestSet, Tests};
use crate::check::Builder;
use crate::error::Result;
use crate::source::Source;
use crate::source::edit::Edit;
use crate::source::syntax::{Code, Kind, Node};

/// This many of the easiest failing tests are run, and as many passing ones.
const RUNS: usize = 8;

/// Each statement's span and its Ochiai coefficient, from 0 to 1. Outer statements come first.
#[derive(Default)]
pub struct Suspiciousness(Vec<(Range<usize>, f64)>);

impl Suspiciousness {
    pub fn measure(
        source: &Source,
        code: &Code,
        builder: &Builder,
        test_set: &TestSet,
        failing: &Tests,
    ) -> Result<Self> {
        let is_code =
            |statement: &Node| code.is_python() || statement.within(Kind::Function).is_some();
        // A macro may hide a loop, and a statement inserted after it would become the loop's body.
        let is_plain =
            |statement: &Node| statement.parent().is_some_and(|parent| !parent.is_garbled());
        let statements = code.statements().filter(is_code).filter(is_plain).collect_vec();
        let notes = statements.iter().enumerate().map(|(number, statement)| {
            statement.preceded_by(&code.ended(&switch::call(code.language, "reach", &[number])))
        });
        let text = switch::with_switch(code.language, &[Edit::all(notes).applied(&code.text)]);
        let Ok(program) = build_with_switch(builder, &source.with_text(text))? else {
            return Ok(Self::default());
        };

        let built_candidate = BuiltCandidate { program, variant: 1 };
        let (failed, passed): (Vec<_>, Vec<_>) =
            test_set.all().partition(|test| failing.contains(test));
        let reached_by = |tests: &[usize]| -> Result<Vec<f64>> {
            let mut runs = vec![0.0; statements.len()];
            for &test in tests.iter().take(RUNS) {
                let notes = test_set.run(&built_candidate, test)?.stderr;
                for number in notes
                    .lines()
                    .filter_map(|line| line.rsplit_once("reached ")?.1.parse::<usize>().ok())
                {
                    runs.get_mut(number).into_iter().for_each(|runs| *runs += 1.0);
                }
            }
            Ok(runs)
        };
        let ochiai = |(failing, passing): (f64, f64)| {
            failing / (failed.len().min(RUNS) as f64 * (failing + passing)).sqrt().max(1.0)
        };
        let scores = reached_by(&failed)?.into_iter().zip(reached_by(&passed)?).map(ochiai);
        Ok(Self(statements.into_iter().map(Node::span).zip(scores).collect()))
    }

    /// How suspect the edited statement is. Tables and constants outside all functions get the
    /// highest score.
    pub fn of(&self, edit: &Edit) -> f64 {
        let innermost = self.0.iter().rfind(|(span, _)| span.contains(&edit.span().start));
        innermost.map_or(1.0, |&(_, score)| score)
    }
}
