//! What a watched copy did in one run.
//!
//! The file is a series of 32-bit words. Each record starts with `site << 4 | tag`. The tag is 0
//! when a statement begins, `IS_FALSE` or `IS_TRUE` when a test ends, `BRANCH` when the `if` on
//! line `site` decides, and otherwise the count of the numbers that follow, which make up the value
//! of an expression.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::instrument::Instrumented;
use super::statement::Statement;

/// A copy ends itself when it has logged this much.
const MOST_WORDS: usize = 1 << 18;
/// Such a log is of a search that runs away, and its start tells all.
const WORDS_READ_WHEN_FULL: usize = 60_000;
const BRANCH: usize = 13;
const IS_FALSE: usize = 14;
const IS_TRUE: usize = 15;

/// One execution of a statement.
pub struct Moment {
    pub statement: usize,
    /// How it came out, if it is a test.
    pub outcome: Option<bool>,
    /// The moment that called its function.
    pub caller: Option<usize>,
    /// The index of the first value that was logged after it began.
    first_value: usize,
}

/// One of the numbers that make up the value of an expression.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Channel {
    pub expression: usize,
    pub part: usize,
}

pub struct Value {
    pub channel: Channel,
    pub number: i32,
    /// The latest moment that had begun.
    pub moment: usize,
}

#[derive(Default)]
pub struct Log {
    pub moments: Vec<Moment>,
    pub values: Vec<Value>,
    /// Each decision of an `if`: its line, and the latest moment that had begun.
    pub branches: Vec<(usize, usize)>,
    /// Whether the copy was ended early, for lack of room.
    pub is_full: bool,
    /// The indices of each channel's values.
    channels: FxHashMap<Channel, Vec<usize>>,
    /// The moments of each statement.
    executions: FxHashMap<usize, Vec<usize>>,
}

impl Log {
    /// The program could have written anything to the file, so reading stops at what makes no sense.
    pub fn read(bytes: &[u8], copy: &Instrumented) -> Self {
        Self::within(bytes, &copy.statements, copy.expressions.len())
    }

    /// Reads the log of a copy that marks no statement.
    pub fn of_values(bytes: &[u8]) -> Self {
        Self::within(bytes, &[], usize::MAX)
    }

    fn within(bytes: &[u8], statements: &[Statement], expressions: usize) -> Self {
        let words = bytes.as_chunks().0;
        let mut log = Self { is_full: words.len() >= MOST_WORDS, ..Self::default() };
        let most = if log.is_full { WORDS_READ_WHEN_FULL } else { MOST_WORDS };
        let mut words = words.iter().take(most).map(|&word| i32::from_le_bytes(word));
        let mut calls = Calls::default();
        while let Some(header) = words.next() {
            let (site, tag) = (header as usize >> 4, header as usize & 15);
            match (tag, statements.get(site)) {
                (0, Some(statement)) => {
                    let caller = calls.begin(statement.function, log.moments.len());
                    let first_value = log.values.len();
                    log.executions.entry(site).or_default().push(log.moments.len());
                    log.moments.push(Moment {
                        statement: site,
                        outcome: None,
                        caller,
                        first_value,
                    });
                }
                (IS_FALSE | IS_TRUE, Some(_)) => {
                    let Some(&test) = log.executions(site).last() else { break };
                    log.moments[test].outcome = Some(tag == IS_TRUE);
                }
                (BRANCH, _) => log.branches.push((site, log.moments.len().saturating_sub(1))),
                (1..BRANCH, _) if site < expressions => {
                    for (part, number) in words.by_ref().take(tag).enumerate() {
                        log.add(Channel { expression: site, part }, number);
                    }
                }
                _ => break,
            }
        }
        log
    }

    fn add(&mut self, channel: Channel, number: i32) {
        self.channels.entry(channel).or_default().push(self.values.len());
        self.values.push(Value { channel, number, moment: self.moments.len().saturating_sub(1) });
    }

    /// The moment at which this log goes on to another dungeon, where `earlier` comes to its end.
    pub fn start_after(&self, earlier: &Self) -> usize {
        let pairs = self.moments.iter().zip(&earlier.moments);
        pairs.take_while(|(own, earlier)| own.statement == earlier.statement).count()
    }

    /// Hides the states of earlier dungeons from the probes. The moments stay, since a value may be
    /// left over from them.
    pub fn without_values_before(mut self, moment: usize) -> Self {
        let first = self.values_during(moment..moment).start;
        self.channels.values_mut().for_each(|uses| uses.retain(|&index| index >= first));
        self
    }

    pub fn executions(&self, statement: usize) -> &[usize] {
        self.executions.get(&statement).map_or(&[], Vec::as_slice)
    }

    pub fn channels(&self) -> impl Iterator<Item = Channel> {
        self.channels.keys().copied()
    }

    /// The indices of a channel's values, in order.
    pub fn uses(&self, channel: Channel) -> &[usize] {
        self.channels.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// The index of the channel's latest value before `end`.
    pub fn latest(&self, channel: Channel, end: usize) -> Option<usize> {
        let uses = self.uses(channel);
        uses[..uses.partition_point(|&index| index < end)].last().copied()
    }

    /// The indices of the values that were logged during these moments.
    pub fn values_during(&self, moments: Range<usize>) -> Range<usize> {
        let first_of = |moment: usize| {
            self.moments.get(moment).map_or(self.values.len(), |moment| moment.first_value)
        };
        first_of(moments.start)..first_of(moments.end)
    }

    /// The moments inside the functions that this one has called.
    pub fn called_by(&self, moment: usize) -> Range<usize> {
        let inside =
            self.moments[moment + 1..].iter().take_while(|later| later.caller >= Some(moment));
        moment + 1..moment + 1 + inside.count()
    }

    /// The index after the last value of a statement, and of the helpers that it calls.
    pub fn end_of_values(&self, moment: usize) -> usize {
        const LONGEST_HELPER: usize = 40;
        let is_a_helper = self
            .moments
            .get(moment + LONGEST_HELPER)
            .is_none_or(|later| later.caller < Some(moment));
        let end = if is_a_helper { self.called_by(moment).end } else { moment + 1 };
        self.values_during(moment..end).end
    }

    pub fn numbers_during(&self, moments: Range<usize>) -> Vec<i32> {
        self.values[self.values_during(moments)].iter().map(|value| value.number).collect()
    }
}

/// The functions that are running, each with its latest moment. Returns are not logged, so a
/// function counts as running until a statement of one of its callers begins.
#[derive(Default)]
struct Calls(Vec<(Option<usize>, usize)>);

impl Calls {
    /// Returns the moment that called the function.
    fn begin(&mut self, function: Option<usize>, moment: usize) -> Option<usize> {
        if let Some(depth) = self.0.iter().rposition(|&(running, _)| running == function) {
            self.0.truncate(depth);
        }
        let caller = self.0.last().map(|&(_, moment)| moment);
        self.0.push((function, moment));
        caller
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;
    use crate::program::syntax::Code;

    fn read(words: &[usize]) -> Log {
        let code = Code::parse(Language::C, "void f(int a) { if (a > 0) g(a); }").unwrap();
        let bytes: Vec<_> = words.iter().flat_map(|&word| (word as i32).to_le_bytes()).collect();
        Log::read(&bytes, &Instrumented::new(&code, Vec::new()))
    }

    #[test]
    fn a_value_and_an_outcome_belong_to_the_latest_moment() {
        let log = read(&[1 << 4, 0, 2, 7, 8, IS_TRUE, 5 << 4 | BRANCH]);
        let outcomes: Vec<_> = log.moments.iter().map(|it| (it.statement, it.outcome)).collect();
        assert_eq!(outcomes, [(1, None), (0, Some(true))]);
        let values = log.values.iter().map(|it| (it.channel.part, it.number, it.moment));
        assert_eq!(values.collect::<Vec<_>>(), [(0, 7, 1), (1, 8, 1)]);
        assert_eq!(log.branches, [(5, 1)]);
    }

    #[test]
    fn reading_stops_at_a_statement_that_the_copy_does_not_have() {
        assert_eq!(read(&[0, 999 << 4, 0]).moments.len(), 1);
    }
}
