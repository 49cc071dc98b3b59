//! A light way to watch an edited copy, once the state has been found: it logs only the states that
//! it expands. So an edit can be scored by its steps, while another fault still spoils its answers.
//!
//! ```text
//! State now = queue.front();
//! if (dungeon_is_early()) dungeon_see(0, now);
//! ```

use dungeon_escape::{Dungeon, Position, State};
use itertools::Itertools;

use super::Recording;
use super::instrument::{Instrumented, hook, saving_the_log};
use super::log::Log;
use super::probes::Probes;
use super::probes::reader::StateReader;
use crate::program::edit::Edit;
use crate::program::syntax::{Kind, Node};

pub struct Tracer {
    /// What makes a copy log its states. The copy needs the [runtime](super::runtime) too.
    pub edit: Edit,
    reader: StateReader,
    /// A dungeon, and the states that the unedited program is known to expand there.
    pub sample: (Dungeon, Vec<State>),
}

impl Tracer {
    /// A copy logs only the start of a search, which has at least this many states.
    pub const SAMPLE: usize = 20;

    /// Returns `None` unless the state can be read again with no effect on the program.
    pub(super) fn new(probes: &Probes, copy: &Instrumented, sample: &Recording) -> Option<Self> {
        let reader = probes.expanded;
        let expressions = reader.channels().into_iter().map(|it| it.expression).unique();
        let notes: Option<Vec<_>> = expressions.map(|it| note(it, copy.expressions[it])).collect();
        let saving = copy.code.root().descendants().filter_map(|node| {
            let ([before, after], tokens) = (saving_the_log(node)?, node.tokens());
            let (first, last) = tokens.first().zip(tokens.last())?;
            let opening = first.replaced([before, first.text()].concat());
            Some(opening.and(last.replaced([last.text(), after].concat())))
        });
        // What a search does beyond the map depends on the layout of the copy's memory.
        let is_on_the_map =
            |at: Position| at.row < sample.dungeon.rows() && at.col < sample.dungeon.cols();
        let states = probes.expansions(sample).into_iter().map(|it| it.state).take(Self::SAMPLE);
        let states = states.take_while(|it| is_on_the_map(it.paris) && is_on_the_map(it.helen));
        let sample = (sample.dungeon.clone(), states.collect());
        Some(Self { edit: Edit::all(notes?.into_iter().chain(saving)), reader, sample })
    }

    /// The states that a copy has expanded, in order.
    pub fn states(&self, log: &[u8], dungeon: &Dungeon) -> Vec<State> {
        let log = Log::of_values(log);
        let uses = self.reader.complete_uses(&log).iter();
        uses.map_while(|index| self.reader.read(&log, index + 1, dungeon)).dedup().collect()
    }
}

/// A statement that logs the value of the expression. It stands apart from the program's own, so
/// that any edit can be made beside it.
fn note(number: usize, expression: Node) -> Option<Edit> {
    let code = expression.code;
    let statement = expression.statement().filter(|it| it.is_in_block() && !it.is(Kind::Loop))?;
    let logging = |value: &str| {
        let see = format!("{}({number}, ({value}))", hook(code, "see"));
        let is_early = hook(code, "is_early");
        code.pick(format!("if ({is_early}()) {see};"), format!("{is_early}() and {see}"))
    };
    let has_an_effect = |node: Node| node.is(Kind::Call) || node.uses("++ -- =");
    let setting = expression.parent().filter(|it| it.is(Kind::Declarator) || it.uses("="));
    match setting.and_then(Node::sides).filter(|&(_, value)| value == expression) {
        Some((target, _)) if !target.descendants().any(has_an_effect) => {
            Some(statement.followed_by(&logging(target.text().trim_start_matches(['&', '*']))))
        }
        _ if expression.descendants().any(has_an_effect) => None,
        _ => Some(statement.preceded_by(&logging(expression.text()))),
    }
}

#[test]
fn a_state_is_logged_without_being_taken_twice() {
    let noted = |text: &str, expression: &str| {
        let code = crate::program::syntax::Code::parse(crate::program::Language::Python, text)?;
        let node = code.root().descendants().filter(|it| it.text() == expression).last()?;
        Some(note(0, node)?.applied(text).replace("dungeon_is_early() and dungeon_", ""))
    };
    assert_eq!(noted("p, h = q.pop()\n", "q.pop()").unwrap(), "p, h = q.pop()\nsee(0, (p, h))\n");
    assert_eq!(noted("go(s[0])\n", "s[0]").unwrap(), "see(0, (s[0]))\ngo(s[0])\n");
    assert_eq!(noted("go(q.pop())\n", "q.pop()"), None);
}
