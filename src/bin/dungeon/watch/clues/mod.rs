//! From a fault to the lines that may cause it. Each kind of fault has its own evidence.

mod choices;
mod counting;
mod moves;
mod roles;

use std::cell::OnceCell;
use std::iter::successors;
use std::ops::Range;

use itertools::Itertools;

use super::blame::Blame;
use super::divergence::Fault;
use super::instrument::Instrumented;
use super::rhythm::Rhythm;
use super::search::{Outcome, Search, Step};
use super::slice::{Slice, Slicer};
use super::statement::{Role, Statement};
use super::suspects::Suspicion;
use crate::program::syntax::{Kind, Node};
use crate::program::variables::{Variable, definition};

/// The evidence is averaged over this many wrong steps, and compared with as many right ones.
const SAMPLE: usize = 24;

/// `blames` all have the same kind of fault.
pub fn for_blames<'a>(
    blames: &[&'a Blame<'a>],
    searches: &'a [Search<'a>],
    rhythm: &'a Rhythm,
    copy: &'a Instrumented<'a>,
) -> Suspicion {
    // The nearer a step is to the start of its log, the less there is to trace.
    let earliest =
        blames.iter().copied().k_smallest_by_key(2 * SAMPLE, |blame| blame.moments().start);
    let clues = Clues { blames: sample(earliest.collect()), ..Clues::new(copy, searches, rhythm) };
    if let Some(left_over) = clues.left_over() {
        return left_over;
    }
    match clues.blames[0].fault {
        Fault::StartMisread(_) => clues.wrong_start(),
        Fault::MagnetMisread { .. } => clues.wrong_magnet(),
        Fault::MapMisread { .. } => clues.wrong_map(),
        Fault::WrongPlace(_) => clues.wrong_place(),
        Fault::ForbiddenKept(..) => clues.forbidden_step(),
        Fault::Dropped => clues.dropped_step(),
        Fault::ExpandedTwice => clues.repetition(),
        Fault::MissedMeeting(_) => clues.missed_meeting(),
        Fault::FalseMeeting => clues.false_meeting(),
        Fault::WrongCount { .. } => clues.wrong_count(),
        Fault::OutOfOrder { .. } => clues.wrong_order(),
        Fault::StopsEarly => clues.early_stop(),
    }
}

/// The lines that make up the seen set, for a mistake that is known to be there.
pub fn for_the_seen_set<'a>(
    searches: &'a [Search<'a>],
    rhythm: &'a Rhythm,
    copy: &'a Instrumented<'a>,
) -> Suspicion {
    Clues::new(copy, searches, rhythm).seen_set()
}

fn sample<T>(all: Vec<T>) -> Vec<T> {
    let stride = all.len().div_ceil(SAMPLE).max(1);
    all.into_iter().step_by(stride).collect()
}

struct Clues<'a> {
    copy: &'a Instrumented<'a>,
    searches: &'a [Search<'a>],
    rhythm: &'a Rhythm,
    blames: Vec<&'a Blame<'a>>,
    searching: OnceCell<Vec<roles::Sample<'a>>>,
    known_seen_tests: OnceCell<Vec<&'a Statement<'a>>>,
}

/// A step, and the search that took it.
type Taken<'a> = (&'a Search<'a>, &'a Step);

impl<'a> Clues<'a> {
    fn new(copy: &'a Instrumented<'a>, searches: &'a [Search<'a>], rhythm: &'a Rhythm) -> Self {
        Self {
            copy,
            searches,
            rhythm,
            blames: Vec::new(),
            searching: OnceCell::new(),
            known_seen_tests: OnceCell::new(),
        }
    }

    fn mean(&self, clue: impl Fn(&'a Blame<'a>) -> Option<Suspicion>) -> Suspicion {
        Suspicion::mean(self.blames.iter().map(|blame| clue(blame).unwrap_or_default()))
    }

    fn wrong_steps(&self) -> Vec<Taken<'a>> {
        self.blames.iter().filter_map(|blame| Some((blame.search, blame.step?))).collect()
    }

    fn steps_where(&self, is_wanted: impl Fn(&Step) -> bool) -> Vec<Taken<'a>> {
        let small = self.searches.iter().filter(|search| search.recording.is_of_the_survey);
        let steps = small.flat_map(|search| search.steps.iter().map(move |step| (search, step)));
        sample(steps.filter(|(_, step)| is_wanted(step)).collect())
    }

    fn steps_with(&self, outcome: Outcome) -> Vec<Taken<'a>> {
        self.steps_where(|step| step.outcome == outcome)
    }

    fn statement(&self, search: &Search, moment: usize) -> &'a Statement<'a> {
        &self.copy.statements[search.recording.log.moments[moment].statement]
    }

    /// The statements that run in these moments, each with its moment.
    fn during(
        &self,
        search: &'a Search,
        moments: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = (usize, &'a Statement<'a>)> + Clone + use<'a> {
        let (copy, log) = (self.copy, &search.recording.log);
        moments.map(move |moment| (moment, &copy.statements[log.moments[moment].statement]))
    }

    /// A moment, the one that called its function, and so on.
    fn callers(&self, search: &'a Search, moment: usize) -> impl Iterator<Item = usize> + use<'a> {
        successors(Some(moment), |&moment| search.recording.log.moments[moment].caller)
    }

    /// Traces values through the whole run.
    fn slicer(&self, search: &'a Search) -> Slicer<'a> {
        Slicer { copy: self.copy, log: &search.recording.log, earlier: Default::default() }
    }

    /// Traces values through one step, and through what the program did before its search.
    fn slicer_for(&self, (search, step): Taken<'a>) -> Slicer<'a> {
        let expansion = &search.expansions[step.expansion].moments;
        let first_turn = search
            .steps
            .iter()
            .find(|other| other.expansion == step.expansion)
            .map_or(step.moments.start, |first| first.moments.start);
        Slicer {
            earlier: [search.moments().start..expansion.start, first_turn..step.moments.start],
            ..self.slicer(search)
        }
    }

    /// The lines of a slice, the nearest weighing most.
    fn lines_of(
        &self,
        search: &Search,
        slice: &Slice,
        weight: impl Fn(usize, &Statement) -> f64,
    ) -> Suspicion {
        Suspicion::of(slice.moments.iter().map(|(&moment, &distance)| {
            let statement = self.statement(search, moment);
            (statement.line(), weight(moment, statement) * nearness(distance))
        }))
    }

    fn definition(&self, variable: &Variable) -> Option<Node<'a>> {
        definition(self.copy.code, variable)
    }

    /// The tests whose outcome sets the wrong steps apart from the right ones. The first to do so
    /// weighs most, since the others may follow from it.
    fn contrast(&self, wrong: &[Taken<'a>], right: &[Taken<'a>]) -> Suspicion {
        let tests_in = |&(search, step): &Taken<'a>| {
            let moments = search.recording.log.moments[step.moments.clone()].iter();
            let tests =
                moments.filter(|moment| !self.copy.statements[moment.statement].controls_a_loop);
            tests
                .filter_map(|moment| Some((moment.statement, moment.outcome?)))
                .unique()
                .collect_vec()
        };
        let (wrong, right) =
            (wrong.iter().map(tests_in).collect_vec(), right.iter().map(tests_in).collect_vec());
        let share = |steps: &[Vec<_>], test| {
            steps.iter().filter(|tests| tests.contains(test)).count() as f64
                / steps.len().max(1) as f64
        };
        let evaluated = right.iter().flatten().counts_by(|&(statement, _)| statement);
        let is_usual =
            |statement| evaluated.get(&statement).is_some_and(|&steps| 4 * steps >= right.len());
        Suspicion::mean(wrong.iter().map(|tests| {
            let telling = tests
                .iter()
                .filter(|&&(statement, _)| is_usual(statement))
                .map(|test| (test, share(&wrong, test) - 2.0 * share(&right, test)));
            let telling = telling.filter(|&(_, difference)| difference > 0.3).zip([1.0, 0.6, 0.4]);
            Suspicion::of(telling.map(|((&(statement, _), difference), rank)| {
                (self.copy.statements[statement].line(), difference.sqrt() * rank)
            }))
        }))
    }

    /// A single value that was set for another step, and not set again for this one. The reset is
    /// missing where the variable is first set, or at the start of the turn.
    fn stale(&self, search: &'a Search, slice: &Slice<'a>) -> Suspicion {
        let is_single = |&&(moment, ref variable): &&(usize, Variable)| {
            let writer = self.statement(search, moment);
            let write = writer.write_to(variable).filter(|_| writer.role == Role::Plain);
            write.is_some_and(|write| {
                write.is_whole || write.variable.field.is_some() && !self.is_a_container(variable)
            })
        };
        let lines = slice.carried.iter().filter(is_single).flat_map(|(moment, variable)| {
            let turn = self
                .rhythm
                .turns
                .as_ref()
                .map(|turns| (self.copy.statements[turns.statement].line(), 0.7));
            let definition = self.definition(variable).map(|name| (name.line(), 1.0));
            [Some((self.statement(search, *moment).line(), 0.6)), definition, turn]
        });
        Suspicion::of(lines.flatten())
    }

    /// Whether some statement stores into it at an index that varies.
    fn is_a_container(&self, variable: &Variable) -> bool {
        let has_varying_index = |place: Node| {
            place
                .all(Kind::Index)
                .any(|index| index.indexed().1.iter().any(|index| index.number().is_none()))
        };
        let targets =
            self.copy.code.all(Kind::Assignment).filter_map(|assignment| assignment.part("left"));
        targets
            .filter(|&target| has_varying_index(target))
            .any(|target| Variable::at(target).is_some_and(|own| own.name == variable.name))
    }

    /// In a dungeon that follows another: what the first test that comes out differently has read
    /// from the earlier dungeon.
    fn left_over(&self) -> Option<Suspicion> {
        let search = self.blames[0].search;
        let (start, alone) = search.recording.follows_another.as_ref()?;
        let own = &search.recording.log.moments[*start..];
        let same_place = alone.moments.iter().position(|moment| {
            Some(moment.statement) == own.first().map(|first| first.statement)
        })?;
        let pairs = own.iter().zip(&alone.moments[same_place..]);
        let parting = start
            + pairs
                .take_while(|(own, alone)| {
                    (own.statement, own.outcome) == (alone.statement, alone.outcome)
                })
                .count();
        let slicer = Slicer { earlier: [0..*start, 0..0], ..self.slicer(search) };
        let slice = slicer.of_moment(parting.min(search.recording.log.moments.len() - 1));
        let is_from_the_search = |moment: usize| {
            self.copy.statements.iter().any(|other| {
                other.role == Role::Iteration
                    && other.node.contains(self.statement(search, moment).node)
            })
        };
        let stale = slice
            .carried
            .iter()
            .filter(|&&(moment, _)| is_from_the_search(moment))
            .map(|(_, variable)| variable);
        let nearest = stale.min_by_key(|variable| slice.variables.get(variable))?;
        let first_write = self.during(search, *start..search.recording.log.moments.len()).find(
            |(_, statement)| statement.writes.iter().any(|write| write.variable.overlaps(nearest)),
        );
        let lines = [
            self.definition(nearest).map(|name| (name.line(), 1.0)),
            first_write.map(|(_, statement)| (statement.line(), 0.9)),
        ];
        let resets =
            self.during(search, *start..search.moments().start).filter(|(_, statement)| {
                statement
                    .parts()
                    .any(|part| matches!(part.callee(), Some("memset" | "fill" | "clear")))
            });
        Some(
            Suspicion::of(lines.into_iter().flatten())
                + Suspicion::on(resets.map(|(_, reset)| reset.line()), 0.5),
        )
    }
}

fn nearness(distance: usize) -> f64 {
    1.0 / (1.0 + 0.1 * distance as f64)
}

fn reads_a_letter(search: &Search, moment: usize) -> bool {
    let numbers = search.recording.log.numbers_during(moment..moment + 1);
    b"NSWE".iter().any(|&letter| numbers.contains(&letter.into()))
}
