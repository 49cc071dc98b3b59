//! Which statements run: `break`, `else`, and where a loop ends.

use std::iter::successors;

use itertools::{Itertools, iproduct};

use crate::program::Language;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::program::syntax::{Kind, Node};

/// Turns an `else if` into an `if` of its own.
pub fn remove_else(Model { code, .. }: &Model) -> Vec<Edit> {
    let separated = |branch: Node| {
        if branch.is_called("elif_clause") {
            return Some(branch.tokens().first()?.replaced("if"));
        }
        let (before, outer) = branch
            .parent()?
            .tokens()
            .into_iter()
            .tuple_windows()
            .find(|&(_, own)| own == branch)
            .zip(branch.within(Kind::If))?;
        let word = Some(before.0).filter(|word| word.text() == "else")?;
        let start = word.span().start;
        Some(match word.starts_its_line() {
            true => Edit::splice(start..branch.span().start, ""),
            false => Edit::splice(
                code.text[..start].trim_end().len()..branch.span().start,
                outer.new_line(),
            ),
        })
    };
    code.all(Kind::If).filter_map(separated).collect()
}

/// Joins an `if`, or all of a run of them, to the one before with `else`.
pub fn add_else(Model { code, .. }: &Model) -> Vec<Edit> {
    let follower = |branch: Node<'_>| {
        lacks_a_last_else(branch) && branch.next_sibling().is_some_and(|next| next.is(Kind::If))
    };
    let mut edits = Vec::new();
    for first in code.all(Kind::If) {
        let run =
            successors(Some(first), |&branch| branch.next_sibling().filter(|_| follower(branch)));
        let joints =
            run.skip(1).map(|next| Edit::insert(next.span().start, code.pick("else ", "el")));
        let joints = joints.collect_vec();
        edits.extend(joints.first().cloned());
        edits.push(Edit::all(joints));
    }
    edits
}

fn lacks_a_last_else(branch: Node) -> bool {
    let Some(other) = branch.children().pop().filter(|last| last.is_the("alternative")) else {
        return true;
    };
    let chained =
        [Some(other), other.children().pop()].into_iter().flatten().find(|next| next.is(Kind::If));
    chained.filter(|_| !other.is(Kind::Block)).is_some_and(lacks_a_last_else)
}

/// Puts `continue` or `break` in place of another way to leave a pass of a loop, or of `pass`. A helper
/// has no loop to leave, and returns a constant that the program returns elsewhere.
pub fn change_jump(Model { code, .. }: &Model) -> Vec<Edit> {
    let is_a_jump = |node: &Node| {
        matches!(node.kind(), Kind::Jump | Kind::Return) || node.is_called("pass_statement")
    };
    let (in_loops, others): (Vec<_>, Vec<_>) =
        code.root().descendants().filter(is_a_jump).partition(|it| it.within(Kind::Loop).is_some());
    let is_a_refusal =
        |exit: &&Node| exit.children().iter().any(|it| ["None", "null", "-1"].contains(&it.text()));
    let refusals = others.iter().filter(is_a_refusal).map(|it| it.text()).unique().collect_vec();
    let early = others.iter().filter(|it| it.within(Kind::If).is_some());
    let words = iproduct!(in_loops, ["continue", "break"])
        .map(|(jump, word)| jump.replaced(code.ended(word)));
    words.chain(iproduct!(early, refusals).map(|(exit, refusal)| exit.replaced(refusal))).collect()
}

/// Where an answer is noted in the inner loop, ends the outer one.
pub fn leave_both_loops(Model { code, .. }: &Model) -> Vec<Edit> {
    let ended = |Note { setting, answer, initial, search }: Note| {
        let jump = setting.statement()?.next_sibling().filter(|it| it.key() == "break;");
        if let Some(jump) = jump.filter(|_| code.language == Language::Java) {
            let own = search.parent().filter(|it| it.is_called("labeled_statement"));
            let own = own.and_then(|it| it.children().first().map(|label| label.text().to_owned()));
            let label = own.clone().unwrap_or_else(|| code.fresh_name("search"));
            let labelling =
                own.is_none().then(|| Edit::insert(search.span().start, format!("{label}: ")));
            return Some(
                jump.replaced(format!("break {label};")).and(labelling.unwrap_or_default()),
            );
        }
        let is_unset = code.joined("==", [answer.text(), initial.text()]);
        Some(search.condition()?.joined_with("&&", &is_unset))
    };
    let notes = code.all(Kind::Assignment).filter_map(Note::new);
    notes.filter(|note| !note.starts_high()).filter_map(ended).collect()
}

/// Where an answer that starts as a large number is noted, lets only a smaller one replace it.
pub fn keep_the_best(Model { code, .. }: &Model) -> Vec<Edit> {
    let guarded = |Note { setting, answer, .. }: Note| {
        let (statement, (_, steps)) = setting.statement().zip(setting.sides())?;
        let is_better = code.joined("<", [steps.text(), answer.text()]);
        let guarded = code.if_then(&is_better, statement.text());
        Some(statement.replaced(if statement.is_in_block() {
            guarded
        } else {
            format!("{{ {guarded} }}")
        }))
    };
    let notes = code.all(Kind::Assignment).filter_map(Note::new);
    notes.filter(Note::starts_high).filter_map(guarded).collect()
}

/// A setting of a variable that may be the answer, under a test in a search.
struct Note<'a> {
    setting: Node<'a>,
    answer: Node<'a>,
    initial: Node<'a>,
    search: Node<'a>,
}

impl<'a> Note<'a> {
    fn new(setting: Node<'a>) -> Option<Self> {
        let (answer, _) = setting.sides().filter(|_| setting.uses("="))?;
        setting.within(Kind::If).filter(|_| answer.is(Kind::Name))?;
        let recursion = || setting.code.recursions().find(|it| it.contains(setting));
        // It may be in a helper that the search calls for each direction.
        let around_a_call = || {
            let (helper, _) = setting.code.functions().find(|(_, it)| it.contains(setting))?;
            let inner = setting.code.calls(&[helper]).next()?.within(Kind::Loop)?;
            Some(inner.within(Kind::Loop).unwrap_or(inner))
        };
        let around = setting.within(Kind::Loop).and_then(|it| it.within(Kind::Loop));
        let search = around.or_else(recursion).or_else(around_a_call)?;
        let earlier = setting.code.root().descendants().filter(|node| {
            node.precedes(search) && !node.is(Kind::Binary) && node.within(Kind::If).is_none()
        });
        let (_, initial) =
            earlier.filter_map(Node::sides).filter(|(set, _)| set.key() == answer.key()).last()?;
        Some(Self { setting, answer, initial, search })
    }

    /// Whether it starts as something like infinity, and not as 0, -1 or false.
    fn starts_high(&self) -> bool {
        let text = self.initial.text().to_lowercase();
        self.initial
            .value()
            .map_or(["inf", "max", "1e"].iter().any(|it| text.contains(it)), |it| it > 1)
    }
}
