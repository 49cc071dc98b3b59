//! Evidence for a right route with a wrong length, and for states taken in the wrong order.

use itertools::Itertools;

use super::Clues;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, is_a_print};
use crate::watch::divergence::Fault;
use crate::watch::search::Search;
use crate::watch::statement::{Role, Statement};
use crate::watch::suspects::Suspicion;

const TAKERS: &str =
    "pop popleft poll pollLast pollFirst pop_back pop_front top back remove removeLast get heappop";

/// The names that the count of steps goes by. It keeps its last name, as in `next.steps`, when it
/// moves from state to state.
struct Counter<'a>(Vec<&'a str>);

impl Counter<'_> {
    fn is(&self, variable: &Variable) -> bool {
        self.0.contains(&last_name(variable))
    }

    fn is_written_by(&self, statement: &Statement) -> bool {
        statement.writes.iter().any(|write| self.is(&write.variable))
    }

    fn is_raised_by(&self, statement: &Statement) -> bool {
        let mut raised = statement
            .parts()
            .filter(|part| part.adds_one())
            .filter_map(|sum| Variable::at(*sum.children().first()?));
        raised.any(|variable| self.is(&variable))
    }
}

fn last_name<'a>(variable: &Variable<'a>) -> &'a str {
    variable.field.unwrap_or(variable.name)
}

/// The last names of what a statement reads, other than as an index.
fn values_read_by<'a>(statement: &Statement<'a>) -> Vec<&'a str> {
    let is_in_an_index = |node: Node| {
        let mut nested = node.ancestors().tuple_windows();
        nested
            .any(|(inner, outer)| outer.is(Kind::Index) && outer.children().first() != Some(&inner))
    };
    let variables =
        statement.parts().filter(|&part| !is_in_an_index(part)).filter_map(Variable::at);
    variables
        .filter(|variable| statement.reads.contains(variable))
        .map(|variable| last_name(&variable))
        .collect()
}

impl<'a> Clues<'a> {
    /// The statements that the printed number has passed through since the meeting, the print first.
    fn answering(&self, search: &'a Search) -> Option<Vec<&'a Statement<'a>>> {
        let (end, claim) = (search.recording.log.moments.len(), search.claim?);
        let (print, _) = self
            .during(search, 0..end)
            .rfind(|(_, statement)| statement.parts().any(is_a_print))?;
        let slice = self.slicer(search).of_moment(print);
        let printed = search.recording.printed? as i32;
        let has_it = |moment: usize| {
            search.recording.log.numbers_during(moment..moment + 1).contains(&printed)
        };
        let since = slice.moments.iter().filter(|&(&moment, &distance)| {
            moment == print || moment >= claim && distance <= 2 && has_it(moment)
        });
        let since = since
            .sorted_by_key(|&(&moment, &distance)| (distance, moment))
            .map(|(&moment, _)| self.statement(search, moment));
        Some(since.filter(|statement| statement.role == Role::Plain).collect())
    }

    pub(super) fn wrong_count(&self) -> Suspicion {
        // A constant error is made once, at the start or at the end. Any other is made on the way.
        let (once, on_the_way) = if self.is_error_constant() { (1.0, 0.5) } else { (0.45, 1.0) };
        let lines = |statements: Vec<&Statement>, weight| {
            Suspicion::on(statements.into_iter().map(Statement::line), weight)
        };
        self.mean(|blame| {
            let search = blame.search;
            let answering = self.answering(search)?;
            let decides = |statement: &&&Statement| {
                statement.writes.is_empty() || statement.node.within(Kind::If).is_some()
            };
            let answer = *answering.iter().rfind(decides).or(answering.last())?;
            let counter = self.counter_of(answer);
            let counting = self
                .plain_in_search()
                .filter(|statement| counter.is_raised_by(statement))
                .collect_vec();
            let storing =
                self.plain_in_search().filter(|statement| counter.is_written_by(statement));
            let sums = answering
                .iter()
                .copied()
                .filter(|statement| statement.parts().any(|part| part.uses("+ -")));
            let has_searched_on =
                search.expansions.last()?.depth > search.expansions[blame.expansion].depth + 1;
            Some(Suspicion::greatest([
                lines(vec![answer], if has_searched_on { 1.2 } else { once }),
                lines(sums.collect(), once),
                lines(self.first_counts(search, &counter), 0.8 * once),
                lines(storing.collect(), 0.7 * on_the_way),
                self.level_loops(&counting) * (0.8 * on_the_way),
                lines(counting, on_the_way),
            ]))
        })
    }

    /// Whether the meetings that are miscounted are nearly always so, and all by the same amount.
    fn is_error_constant(&self) -> bool {
        let errors = self.blames.iter().filter_map(|blame| match blame.fault {
            Fault::WrongCount { steps, printed } => Some(i64::from(printed) - i64::from(steps)),
            _ => None,
        });
        let meetings =
            self.wrong_steps().into_iter().filter_map(|(_, step)| step.meeting()).collect_vec();
        let right = self
            .searches
            .iter()
            .map(|search| search.recording)
            .filter(|recording| !recording.is_wrong);
        let counted = right.filter(|recording| {
            recording.right.answer.is_some_and(|(_, meeting)| meetings.contains(&meeting))
        });
        errors.clone().all_equal() && 2 * counted.count() < errors.count()
    }

    fn plain_in_search(&self) -> impl Iterator<Item = &'a Statement<'a>> + use<'a> {
        let statements = self.searching().into_iter().map(|(_, _, statement)| statement);
        statements.filter(|statement| statement.role == Role::Plain)
    }

    /// The variables that the answer reads, and those that they are copied from.
    fn counter_of(&self, answer: &'a Statement<'a>) -> Counter<'a> {
        let read = Counter(values_read_by(answer));
        let copies = self
            .plain_in_search()
            .filter(|copy| copy.writes.len() == 1 && read.is_written_by(copy));
        Counter([copies.flat_map(values_read_by).collect(), read.0.clone()].concat())
    }

    /// Where the count gets its first value: by its name, or in the first state.
    fn first_counts(&self, search: &'a Search, counter: &Counter) -> Vec<&'a Statement<'a>> {
        let is_a_start = |node: Node| matches!(node.number(), Some(0 | 1));
        let is_a_state = |list: Node| {
            list.is(Kind::List)
                && list.children().len() >= 2
                && list.children().into_iter().any(is_a_start)
        };
        let set_up = self.during(search, 0..search.moments().start).map(|(_, statement)| statement);
        let mut set_up = set_up.filter(|statement| statement.role == Role::Plain);
        let by_name = set_up.clone().filter(|statement| {
            counter.is_written_by(statement) && statement.parts().any(is_a_start)
        });
        by_name.chain(set_up.rfind(|statement| statement.parts().any(is_a_state))).collect()
    }

    /// The loops that stand beside a count of levels, and so decide how long a level is.
    fn level_loops(&self, counting: &[&Statement]) -> Suspicion {
        let beside = counting
            .iter()
            .filter_map(|statement| statement.node.parent())
            .flat_map(Node::children);
        Suspicion::on(beside.filter(|sibling| sibling.is(Kind::Loop)).map(Node::line), 1.0)
    }

    /// Where states leave the queue and enter it, and how a heap compares them.
    pub(super) fn wrong_order(&self) -> Suspicion {
        let searching = self.searching();
        let takes = |statement: &Statement| {
            statement.parts().any(|part| {
                part.callee().is_some_and(|name| TAKERS.split(' ').any(|taker| taker == name))
                    || part.uses("--")
            })
        };
        let is_in_a_turn = |statement: &Statement| {
            self.rhythm.turns.as_ref().is_some_and(|turns| {
                let turns = &self.copy.statements[turns.statement];
                turns.node.contains(statement.node)
                    || turns.function != statement.function
                        && statement.function.is_some()
                        && !statement.node.text().contains("pop")
            })
        };
        let pops = searching
            .iter()
            .map(|&(_, _, statement)| statement)
            .filter(|statement| {
                statement.role == Role::Plain && takes(statement) && !is_in_a_turn(statement)
            })
            .collect_vec();
        let queues =
            pops.iter().flat_map(|pop| &pop.reads).filter_map(|queue| self.definition(queue));
        let orders = searching.iter().map(|&(_, _, statement)| statement).filter(|statement| {
            statement.node.is(Kind::Return)
                && statement.parts().any(|part| part.uses("< > <= >= -"))
        });
        let orders = orders.filter(|order| {
            order.node.within(Kind::Function).is_some_and(|function| {
                ["operator", "compare", "__lt__"].iter().any(|name| function.text().contains(name))
            })
        });
        Suspicion::greatest([
            Suspicion::on(orders.map(Statement::line), 1.1),
            Suspicion::on(pops.iter().map(|pop| pop.line()).take(1), 1.0),
            self.pushes() * 0.8,
            Suspicion::on(queues.map(Node::line), 0.7),
        ])
    }
}
