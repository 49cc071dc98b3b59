//! The statements that a value came from: a dynamic backward slice.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet, VecDeque};
use std::ops::Range;

use itertools::Itertools;

use super::instrument::Instrumented;
use super::log::Log;
use super::statement::{Role, Statement};
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, parameters, reads_in};

/// Values are traced back through at most this many statements.
const MOST_DISTANCE: usize = 6;
/// A longer call is the search itself, and only its end is traced.
const LONGEST_CALL: usize = 200;
/// The calls in a function's arguments come between it and its caller, for at most this many moments.
const FARTHEST_CALLER: usize = 40;

#[derive(Default)]
pub struct Slice<'a> {
    /// The moments that the value came from, each with the number of statements in between.
    pub moments: HashMap<usize, usize>,
    /// The variables that it passed through, with the same distance.
    pub variables: HashMap<Variable<'a>, usize>,
    /// Moments of `earlier` that it came from. They are not traced further.
    pub carried: Vec<(usize, Variable<'a>)>,
}

pub struct Slicer<'a> {
    pub copy: &'a Instrumented<'a>,
    pub log: &'a Log,
    /// The earlier expansions, and the earlier turns of this one. They are taken to be right.
    pub earlier: [Range<usize>; 2],
}

impl<'a> Slicer<'a> {
    pub fn statement(&self, moment: usize) -> &'a Statement<'a> {
        &self.copy.statements[self.log.moments[moment].statement]
    }

    /// Traces all that a statement has read.
    pub fn of_moment(&self, moment: usize) -> Slice<'a> {
        let mut tracing =
            Tracing { slicer: self, slice: Slice::default(), waiting: VecDeque::new() };
        tracing.include(moment, 0);
        tracing.finish()
    }

    /// Traces one expression of a statement.
    pub fn of_expression(&self, expression: Node<'a>, moment: usize) -> Slice<'a> {
        let mut tracing =
            Tracing { slicer: self, slice: Slice::default(), waiting: VecDeque::new() };
        tracing.include_part(expression, moment, 0);
        tracing.finish()
    }
}

struct Tracing<'s, 'a> {
    slicer: &'s Slicer<'a>,
    slice: Slice<'a>,
    /// Variables whose writers are yet to be found, each with the moment that read it.
    waiting: VecDeque<(Variable<'a>, usize, usize)>,
}

impl<'a> Tracing<'_, 'a> {
    fn finish(mut self) -> Slice<'a> {
        let mut traced = HashSet::new();
        while let Some((variable, reader, distance)) = self.waiting.pop_front() {
            if distance <= MOST_DISTANCE && traced.insert((variable.clone(), reader)) {
                self.slice.variables.entry(variable.clone()).or_insert(distance);
                self.trace(&variable, reader, distance);
            }
        }
        self.slice
    }

    fn include(&mut self, moment: usize, distance: usize) {
        let reads = self.slicer.statement(moment).reads.iter().cloned();
        self.waiting.extend(reads.map(|variable| (variable, moment, distance + 1)));
        self.slice.moments.entry(moment).or_insert(distance);
        self.include_calls(moment, distance);
    }

    fn include_part(&mut self, part: Node<'a>, moment: usize, distance: usize) {
        self.waiting
            .extend(reads_in(part).into_iter().map(|variable| (variable, moment, distance + 1)));
        self.slice.moments.entry(moment).or_insert(distance);
        if part
            .descendants()
            .any(|node| node.is(Kind::Call) || node.is_called("object_creation_expression"))
        {
            self.include_calls(moment, distance);
        }
    }

    /// A called function contributes what it returns, and what it writes for others to see.
    fn include_calls(&mut self, moment: usize, distance: usize) {
        for inner in self.slicer.log.called_by(moment).rev().take(LONGEST_CALL) {
            let statement = self.slicer.statement(inner);
            let is_visible = |variable: &Variable| {
                let mut entries =
                    self.slicer.copy.statements.iter().filter(|entry| entry.role == Role::Entry);
                variable.scope.is_none() || entries.any(|entry| entry.write_to(variable).is_some())
            };
            if statement.role == Role::Plain
                && (statement.node.is(Kind::Return)
                    || statement.writes.iter().any(|write| is_visible(&write.variable)))
            {
                self.slice.moments.entry(inner).or_insert(distance + 1);
                self.waiting.extend(
                    statement.reads.iter().map(|variable| (variable.clone(), inner, distance + 2)),
                );
            }
        }
    }

    /// Includes the latest execution of each statement that wrote the variable, back to one that
    /// replaced all of it.
    fn trace(&mut self, variable: &Variable<'a>, reader: usize, distance: usize) {
        let writers =
            self.slicer.copy.statements.iter().enumerate().filter_map(|(index, statement)| {
                let write = statement.write_to(variable)?;
                Some((*self.slicer.log.executions_before(index, reader).last()?, statement, write))
            });
        for (moment, statement, write) in writers.sorted_by_key(|&(moment, ..)| Reverse(moment)) {
            if self.slicer.earlier.iter().any(|earlier| earlier.contains(&moment)) {
                self.slice.carried.push((moment, variable.clone()));
            } else if statement.role == Role::Entry {
                self.include_argument(variable, moment, distance);
            } else {
                self.include(moment, distance);
            }
            if write.is_whole && (write.variable.field.is_none() || variable.field.is_some()) {
                return;
            }
        }
    }

    /// Goes from a parameter to what the caller passed for it.
    fn include_argument(
        &mut self,
        parameter: &Variable,
        entry: usize,
        distance: usize,
    ) -> Option<()> {
        let function = self.slicer.statement(entry).node;
        let position =
            parameters(function).iter().position(|name| name.text() == parameter.name)?;
        let (name, _) =
            self.slicer.copy.code.functions().find(|&(_, definition)| definition == function)?;
        let is_the_call = |part: &Node| {
            part.part("arguments").is_some()
                && (part.callee() == Some(name)
                    || part.part("type").is_some_and(|class| class.text() == name))
        };
        let (caller, call) = (0..entry).rev().take(FARTHEST_CALLER).find_map(|caller| {
            Some((caller, self.slicer.statement(caller).parts().find(is_the_call)?))
        })?;
        let argument = *call.arguments().get(position)?;
        self.waiting.extend(
            reads_in(argument).into_iter().map(|variable| (variable, caller, distance + 1)),
        );
        self.slice.moments.entry(caller).or_insert(distance);
        Some(())
    }
}
