//! Which statements play each part in a search: the seen set, the queue, the tests of the map.

use dungeon_escape::{Cell, Position};
use itertools::Itertools;

use super::{Clues, Taken, reads_a_letter};
use crate::program::syntax::{Kind, Node};
use crate::program::variables::Variable;
use crate::watch::search::{Outcome, Search};
use crate::watch::statement::{Role, Statement};
use crate::watch::suspects::Suspicion;

/// A statement that runs in the search, with one of its moments.
pub type Sample<'a> = (&'a Search<'a>, usize, &'a Statement<'a>);

impl<'a> Clues<'a> {
    /// Each statement that runs in a step, as it first does.
    pub(super) fn searching(&self) -> Vec<Sample<'a>> {
        self.searching.get_or_init(|| self.first_runs()).clone()
    }

    fn first_runs(&self) -> Vec<Sample<'a>> {
        let expansions = self.searches.iter().flat_map(|search| {
            let finished = &search.expansions[..search.expansions.len().saturating_sub(1)];
            finished.iter().take(8).map(move |expansion| (search, expansion.moments.clone()))
        });
        let moments = expansions.flat_map(|(search, moments)| {
            self.during(search, moments).map(move |(moment, statement)| (search, moment, statement))
        });
        moments
            .unique_by(|&(search, moment, _)| search.recording.log.moments[moment].statement)
            .collect()
    }

    /// The test that ended a step: the last one in its turn.
    pub(super) fn decider(&self, (search, step): Taken<'a>) -> Option<usize> {
        self.rhythm.turns.as_ref()?;
        let mut tests = self
            .during(search, step.moments.clone())
            .filter(|(_, statement)| statement.role == Role::Test);
        Some(tests.rfind(|(_, test)| !test.controls_a_loop)?.0)
    }

    /// The tests of a container that the search fills, each with that container.
    pub(super) fn seen_tests(&self) -> Vec<(Sample<'a>, &'a Variable<'a>)> {
        let searching = self.searching();
        let is_filled = |variable: &Variable| {
            let writes = searching.iter().flat_map(|(_, _, statement)| &statement.writes);
            let mut writes = writes.filter(|write| write.variable == *variable);
            variable.field.is_none() && writes.any(|write| !write.is_whole)
        };
        let lookups =
            searching.iter().filter(|(_, _, test)| may_be_a_lookup(test)).filter_map(|&sample| {
                let (_, _, test) = sample;
                Some((
                    sample,
                    test.reads.iter().find(|set| is_filled(set) && looks_into(test, set))?,
                ))
            });
        // A test of the step limit may look into the same table, but never turns a step away.
        let deciders = self.steps_with(Outcome::AlreadySeen).into_iter();
        let deciders = deciders
            .filter_map(|taken| Some(self.statement(taken.0, self.decider(taken)?)))
            .collect_vec();
        let (sure, unsure): (Vec<_>, Vec<_>) =
            lookups.partition(|((_, _, test), _)| deciders.contains(test));
        if sure.is_empty() { unsure } else { sure }
    }

    pub(super) fn is_a_seen_test(&self, statement: &Statement) -> bool {
        self.known_seen_tests
            .get_or_init(|| self.seen_tests().into_iter().map(|((_, _, test), _)| test).collect())
            .iter()
            .any(|test| test.node == statement.node)
    }

    /// The seen test, what it makes its key with, the marks, and the making of the set.
    pub(super) fn seen_set(&self) -> Suspicion {
        Suspicion::greatest(self.seen_tests().into_iter().flat_map(
            |((search, moment, test), set)| {
                let writers =
                    self.copy.statements.iter().filter(|writer| writer.write_to(set).is_some());
                let is_a_mark = |writer: &&Statement| {
                    self.searching().iter().any(|(_, _, statement)| statement == writer)
                };
                let replaces_it = |writer: &Statement| {
                    writer.write_to(set).is_some_and(|write| write.is_whole)
                        || writer
                            .parts()
                            .any(|part| matches!(part.callee(), Some("clear" | "memset")))
                };
                let (marks, setting_up): (Vec<_>, Vec<_>) = writers.partition(is_a_mark);
                [
                    Suspicion::on([test.line()], 1.0),
                    Suspicion::on(self.key_lines(search, moment), 0.95),
                    Suspicion::of(
                        marks
                            .into_iter()
                            .map(|mark| (mark.line(), if replaces_it(mark) { 1.1 } else { 0.85 })),
                    ),
                    Suspicion::on(self.definition(set).map(Node::line), 0.55),
                    Suspicion::on(setting_up.into_iter().map(Statement::line), 0.25),
                ]
            },
        ))
    }

    /// Where the parts of a state are combined or compared for a lookup. A function goes through
    /// the parts in turn, so one that it leaves out belongs at its end.
    fn key_lines(&self, search: &'a Search, lookup: usize) -> Vec<usize> {
        let slice = self.slicer(search).of_moment(lookup);
        let near = slice
            .moments
            .iter()
            .filter(|&(&moment, &distance)| distance <= 2 && moment >= search.moments().start);
        let looked_up = &self.statement(search, lookup).reads;
        let is_the_key = |variable: &Variable| looked_up.len() == 2 && looked_up.contains(variable);
        let line = |statement: &Statement| match &statement.writes[..] {
            _ if statement.node.is(Kind::Return) => {
                Some(statement.node.within(Kind::Function)?.all(Kind::Return).last()?.line())
            }
            [key]
                if key.is_whole
                    && (is_the_key(&key.variable) || (4..=6).contains(&statement.reads.len())) =>
            {
                Some(statement.line())
            }
            _ => None,
        };
        near.filter_map(|(&moment, _)| line(self.statement(search, moment))).collect()
    }

    /// The statements that keep states.
    pub(super) fn pushes(&self) -> Suspicion {
        let is_a_push = |statement: &Statement| {
            let seen = self.seen_tests();
            statement.writes.iter().any(|write| {
                !write.is_whole && !seen.iter().any(|(_, set)| set.overlaps(&write.variable))
            })
        };
        Suspicion::mean(self.steps_with(Outcome::Kept).into_iter().take(4).filter_map(
            |(search, step)| {
                let kept = step.kept?.moment;
                let around =
                    self.during(search, kept.saturating_sub(1)..step.moments.end.min(kept + 12));
                Some(Suspicion::on(
                    around
                        .filter(|(_, statement)| {
                            statement.role == Role::Plain && is_a_push(statement)
                        })
                        .map(|(_, push)| push.line())
                        .take(1),
                    1.0,
                ))
            },
        ))
    }

    /// The statements of a step that name this kind of cell, or look at this place.
    pub(super) fn map_tests(
        &self,
        (search, step): Taken<'a>,
        at: Position,
        cell: Cell,
    ) -> Suspicion {
        let slicer = self.slicer_for((search, step));
        let looks = |moment: usize| {
            let own = search.recording.log.numbers_during(moment..slicer.log.called_by(moment).end);
            let index = search.numbers_for(at);
            own.windows(index.len()).any(|numbers| numbers == index)
        };
        let statements = self.during(search, step.moments.clone());
        let tests = statements.filter(|(_, statement)| {
            statement.role == Role::Test
                || statement.mentions(cell.symbol())
                || statement.mentions('.')
        });
        let tests = tests.filter(|&(_, test)| !self.is_a_seen_test(test));
        Suspicion::of(tests.filter(|(_, test)| !test.compares && !test.controls_a_loop).map(
            |(moment, test)| {
                let names_it = test.mentions(cell.symbol());
                let is_about_it = looks(moment)
                    || slicer.of_moment(moment).moments.iter().any(|(&from, &distance)| {
                        distance <= 1 && step.moments.contains(&from) && looks(from)
                    });
                let weight = match (names_it, is_about_it) {
                    (true, true) => 1.0,
                    (true, false) => 0.7,
                    (false, true) if test.reads.len() < 5 => 0.6,
                    _ => 0.0,
                };
                (test.line(), weight)
            },
        ))
    }

    /// The statements that compare one position with another.
    pub(super) fn meeting_tests(&self) -> Vec<&'a Statement<'a>> {
        let (searching, seen) = (self.searching(), self.seen_tests());
        let is_of_the_seen_set = |&(search, moment, _): &Sample<'a>| {
            let mut callers =
                self.callers(search, moment).map(|moment| self.statement(search, moment));
            callers.any(|caller| {
                seen.iter().any(|(_, set)| {
                    caller.role != Role::Iteration
                        && caller.reads.contains(set)
                        && !caller.node.is(Kind::Return)
                })
            })
        };
        let tests = searching.iter().filter(|sample| {
            sample.2.compares && !sample.2.controls_a_loop && !is_of_the_seen_set(sample)
        });
        tests
            .filter(|sample| !reads_a_letter(sample.0, sample.1))
            .map(|&(_, _, test)| test)
            .collect()
    }
}

fn may_be_a_lookup(test: &Statement) -> bool {
    let is_of_the_map = "#!.".chars().any(|symbol| test.mentions(symbol));
    let compares_cells = test.compares && !test.parts().any(|part| part.callee() == Some("end"));
    test.role == Role::Test && !test.controls_a_loop && !is_of_the_map && !compares_cells
}

/// Whether the test indexes the variable, calls a method of it, or asks what is in it.
fn looks_into(test: &Statement, set: &Variable) -> bool {
    test.parts().any(|part| {
        let children = part.children();
        let container = match part.kind() {
            Kind::Index | Kind::Member | Kind::Call => children.first(),
            _ => children
                .last()
                .filter(|_| part.tokens().iter().any(|token| token.text().ends_with("in"))),
        };
        container.is_some_and(|container| container.last_name() == Some(set.name))
    })
}
