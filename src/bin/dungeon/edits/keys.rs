//! The one value by which a state is looked up.

use itertools::Itertools;

use super::equality::mentions_all;
use super::places::is_streaming;
use crate::judge::MAX_SIDE;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::records::Record;
use crate::program::step::StepVariables;
use crate::program::syntax::{AND, Kind, Node};

const MIXING: &str = "+ * ^ | <<";

/// Writes a key in which each coordinate is a digit: in place of every sum that mixes a whole state, or
/// where the variable is set that a step looks up.
pub fn restate_key(Model { code, steps, .. }: &Model) -> Vec<Edit> {
    // Nobody stands on the border, so the side of the map is enough even if it is counted from 1.
    let number = |digits: &[&str]| match digits.len() {
        4 => code.number_of_digits(digits.iter().copied(), MAX_SIDE),
        _ => code.number_of_digits(digits.iter().copied(), (MAX_SIDE + 1).pow(2)),
    };
    let is_whole = |sum: &Node| {
        let outer = sum.ancestors().skip(1).find(|outer| !outer.is(Kind::Parentheses));
        sum.uses(MIXING) && !is_streaming(*sum) && !outer.is_some_and(|outer| outer.uses(MIXING))
    };
    let key_of = |step: &StepVariables| {
        let digits = step.new.iter().map(String::as_str).collect_vec();
        code.pick(number(&digits), format!("({})", digits.join(", ")))
    };
    let rebased = |sum: Node| {
        let terms = sum.terms(MIXING).into_iter().filter(|term| term.value().is_none());
        let digits = terms.map(Node::text).collect_vec();
        let is_mixed = |step: &&StepVariables| step.new.iter().all(|it| digits.contains(&&**it));
        let is_plain = !sum.descendants().any(|it| matches!(it.kind(), Kind::Text | Kind::Call));
        let own = (digits.len() == 4 && is_plain).then(|| number(&digits));
        Some(sum.replaced(own.or_else(|| steps.iter().find(is_mixed).map(key_of))?))
    };
    let mut edits = vec![Edit::all(code.all(Kind::Binary).filter(is_whole).filter_map(rebased))];
    for step in steps {
        let keys = step.names_looked_up().map(|(_, name)| name).collect_vec();
        let settings =
            step.around.descendants().filter(|it| it.is(Kind::Declarator) || it.uses("="));
        let of_keys =
            settings.filter_map(Node::sides).filter(|(set, _)| keys.contains(&set.text()));
        edits.extend(of_keys.map(|(_, value)| value.replaced(key_of(step))));
    }
    edits
}

/// Adds the fourth coordinate to a key that a function makes of only three.
pub fn complete_key(Model { code, .. }: &Model) -> Vec<Edit> {
    let completed = |key: Node, fields: &[Node]| {
        let missing = fields.iter().filter(|&&it| !mentions_all(key, &[it])).exactly_one().ok()?;
        let parts = if key.is(Kind::List) { key.children() } else { key.terms("&& and +") };
        let last = *parts.last().filter(|_| fields.len() == 4 && parts.len() > 1)?;
        let own =
            last.all(Kind::Name).filter(|it| fields.iter().any(|field| field.text() == it.text()));
        let twin = Edit::all(own.map(|it| it.replaced(missing.text())))
            .applied_to(&code.text, last.span());
        Some(match () {
            _ if key.is(Kind::List) => Edit::insert(last.span().end, format!(", {twin}")),
            _ if key.uses(AND) => last.joined_with("&&", &twin),
            _ if key.all(Kind::Text).next().is_some() => {
                last.joined_with("+", &code.joined("+", ["\",\"", &twin]))
            }
            _ => key.replaced(code.number_of_digits([key.text(), &twin], MAX_SIDE + 1)),
        })
    };
    let keys = code.all(Kind::Return).filter_map(|it| it.children().pop()).collect_vec();
    let mut edits = Vec::new();
    for record in Record::all(code) {
        for fields in record.positions() {
            edits.extend(keys.iter().filter_map(|&key| completed(key, fields)));
        }
    }
    edits
}
