//! Which edits are tried, and when. The most plausible come first, since a proof ends the search.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::{Itertools, chain};

use super::race::Finalists;
use super::{Clue, Effort};
use crate::edits::switch::Site;
use crate::edits::{self, Candidate, Genre, RULES, Rule};
use crate::lints::{Finding, Sort};
use crate::mistakes::{Mistake, Symptom};
use crate::order::Order;
use crate::program::Language;
use crate::program::model::Model;
use crate::program::roles::{comparisons_of_states, sizes_used_on};
use crate::program::syntax::{Code, Kind, Node};
use crate::program::variables::{Variable, writes_in};

/// A search of more states than this may have outgrown something.
const MANY_STATES: usize = 40;
/// A rule that proposes at most this many edits is served first.
const FEW_EDITS: usize = 30;
/// A longer function is the search itself.
const LONGEST_HELPER: usize = 15;
/// Clearing this many elements of a table in each run makes an edit as much dearer as one more run would.
const ELEMENTS_PER_RUN: usize = 90_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// The cures of the named mistakes, the fixes of lints, and the likely typos where clues point.
    Aimed,
    /// The typos that beginners make most, and the cures that fit a wrong step.
    Likely,
    Wild,
}

/// What a round may cost. It is counted, and not timed, so that a report can be repeated.
pub struct Budget {
    edits: usize,
    /// For edits that need a build of their own.
    builds: usize,
    pub finalists: Finalists,
    /// Whether the other edits are spared once the fix of a sure lint is proved.
    pub may_end_early: bool,
}

impl Budget {
    /// `states` is the size of the searches that each edit has to be tried on.
    pub fn new(round: Round, code: &Code, effort: Effort, states: usize) -> Self {
        // A run costs as much as searching this many states.
        let (edits, builds, states_per_run) = match code.language {
            Language::Java => (360, 1, 3000),
            Language::Python => (700, 0, 60),
            Language::C => (700, 6, 3000),
            _ => (600, 2, 1000),
        };
        let (edits, builds) = match round {
            Round::Aimed => (edits / 2, 2 * builds),
            Round::Likely => (edits, builds),
            Round::Wild if code.language == Language::Java => (2 * edits / 3, 0),
            // Few checks get this far, and the alternative is to show no line.
            Round::Wild => (5 * edits / 4, builds),
        };
        let edits =
            edits * 8 / (8 + states / states_per_run + cleared_elements(code) / ELEMENTS_PER_RUN);
        match effort {
            Effort::None | Effort::Usual | Effort::UntilAnEdit => Self {
                edits,
                builds,
                finalists: Finalists { in_all: 10, per_line: 2 },
                may_end_early: true,
            },
            Effort::Thorough => Self {
                edits: 4 * edits,
                builds: 3 * builds,
                finalists: Finalists { in_all: 24, per_line: 5 },
                may_end_early: false,
            },
        }
    }
}

/// Proposes each edit only once.
pub struct Proposer<'a> {
    model: &'a Model<'a>,
    findings: &'a [Finding],
    clues: &'a [Clue<'a>],
    /// The lines on which an edit of an earlier round has helped.
    promising: Vec<usize>,
    /// The hashes of the edited texts.
    proposed: HashSet<u64>,
}

impl<'a> Proposer<'a> {
    pub fn new(model: &'a Model, findings: &'a [Finding], clues: &'a [Clue]) -> Self {
        let proposed = HashSet::from([hash(&model.code.text)]);
        Self { model, findings, clues, promising: Vec::new(), proposed }
    }

    /// An edit that helps a little is often near the one that mends, so its line is served first.
    pub fn follow_up(&mut self, lines: Vec<usize>) {
        self.promising = lines;
    }

    /// The edits of a round, each with its site if it has one.
    pub fn next(&mut self, round: Round, budget: &Budget) -> Vec<(Candidate, Option<Site>)> {
        let Self { model, findings, .. } = *self;
        // A fix that needs a build of its own waits, unless its lint is sure.
        let is_due = |finding: &&Finding| {
            let is_cheap = finding.fixes.iter().all(|fix| Site::of(fix, model.code).is_some());
            finding.lint.sort != Sort::Possible || is_cheap || round > Round::Aimed
        };
        let findings = findings.iter().filter(is_due).cloned().collect_vec();
        let (pointed_at, hinted) = (self.pointed_at(), self.hinted_lines());
        let is_among = |it: &Candidate, lines: &HashSet<usize>| {
            it.edit.lines(&model.code.text).iter().any(|line| lines.contains(line))
        };
        let is_hinted = |it: &Candidate| is_among(it, &hinted);
        // Where the clues point, an edit is tried one or two rounds early.
        let is_due = |(first, it): &(Round, Candidate)| match *first {
            first if first <= round => true,
            Round::Likely => is_hinted(it),
            _ => is_among(it, if round == Round::Aimed { &pointed_at } else { &hinted }),
        };
        // In a large search almost any typo may move a lost state, and mend the witness by chance.
        let takes_wrong_steps = |clue: &Clue| {
            clue.symptoms.iter().any(|it| matches!(it, Symptom::IllegalStep | Symptom::LostStep))
                && !needs_many_states(clue)
        };
        let has_wrong_steps = self.clues.iter().any(takes_wrong_steps);
        let of_rule = |rule: &'static Rule| {
            let may_be_due =
                |&first: &Round| first <= round || has_wrong_steps || !hinted.is_empty();
            let Some(first) = self.first_round_of(rule).filter(may_be_due) else {
                return Vec::new();
            };
            let all = rule.candidates(model).collect_vec();
            // A cure may only cover for a typo elsewhere, so the typos that cost little run beside it.
            let is_cheap = has_wrong_steps && rule.genre == Genre::Typo && all.len() <= FEW_EDITS;
            let first = if is_cheap { Round::Aimed } else { first };
            all.into_iter().map(|it| (first, it)).filter(is_due).collect_vec()
        };
        // A rule that proposes little knows what it is looking for, so the budget goes to it first.
        let of_rules = RULES.iter().map(of_rule).ordered_by(|all| all.len() > FEW_EDITS).flatten();
        let all = edits::of_findings(&findings).map(|it| (Round::Aimed, it)).chain(of_rules);
        let mut all = all.collect_vec();
        // An edit may only keep a harmful statement from doing harm, so its removal runs beside it.
        let aimed = all.iter().filter(|(first, _)| *first == Round::Aimed);
        let changed = aimed.flat_map(|(_, it)| it.edit.lines(&model.code.text)).collect();
        let removals = RULES.iter().filter(|rule| rule.genre == Genre::Removal);
        let removals = removals.flat_map(|rule| rule.candidates(model));
        all.extend(removals.filter(|it| is_among(it, &changed)).map(|it| (Round::Aimed, it)));
        let hashed = all
            .into_iter()
            .map(|(first, it)| (first, hash(&it.edit.applied(&model.code.text)), it));
        let fresh = hashed.filter(|(_, hash, _)| !self.proposed.contains(hash)).collect_vec();
        // Where two rules make the same program, it counts as an edit of the likelier genre.
        let genres = fresh.iter().map(|(_, hash, it)| (*hash, it.genre)).into_grouping_map().min();
        let fresh = fresh.into_iter().filter(|(_, hash, it)| genres[hash] == it.genre);
        let fresh = fresh.unique_by(|&(_, hash, _)| hash);

        // If the budget runs out, each place has had its likeliest edits.
        let mut at_place = HashMap::<_, usize>::new();
        let ranked = fresh.map(|(first, hash, candidate)| {
            let nth = at_place.entry((candidate.genre, candidate.edit.span())).or_default();
            *nth += 1;
            let remoteness = 1
                + usize::from(!is_among(&candidate, &pointed_at))
                + usize::from(!is_hinted(&candidate));
            let is_a_guess =
                first != Round::Aimed && (first != Round::Wild || candidate.genre == Genre::Wild);
            ((is_a_guess, *nth * remoteness, first), hash, candidate)
        });
        let ordered = ranked
            .ordered_by(|&(rank, ..)| rank)
            .map(|(_, hash, candidate)| (hash, candidate))
            .collect_vec();

        let (mut chosen, mut builds) = (Vec::new(), 0);
        for (hash, candidate) in ordered {
            if chosen.len() == budget.edits {
                break;
            }
            if model.names.is_out_of_scope(&candidate.edit, model.code) {
                continue;
            }
            let site = Site::of(&candidate.edit, model.code);
            // A build of its own is too dear for a guess.
            if site.is_none() && candidate.genre > Genre::Typo && candidate.cures.is_empty() {
                continue;
            }
            builds += usize::from(site.is_none());
            if site.is_some() || builds <= budget.builds {
                self.proposed.insert(hash);
                chosen.push((candidate, site));
            }
        }
        chosen
    }

    /// The lines that the clues point at directly.
    fn pointed_at(&self) -> HashSet<usize> {
        let forced =
            self.clues.iter().flat_map(|clue| &clue.forced).filter(|&(_, &share)| share > 0.5);
        let sure = self.findings.iter().filter(|it| it.lint.sort == Sort::Sure).map(|it| it.line);
        let others = self.clues.iter().flat_map(|clue| {
            chain!(clue.crash, clue.origin.clone(), clue.reading.clone(), clue.peculiar.clone())
        });
        let typical =
            self.clues.iter().filter_map(|clue| clue.typical.iter().copied().exactly_one().ok());
        chain!(forced.map(|(&line, _)| line), sure, others, typical, self.promising.clone())
            .collect()
    }

    /// Those lines, the functions that they call, whatever sets the variables that they read, and the
    /// tables that those are set from. If the seen set is in doubt, the methods that compare states
    /// count too, since only the library calls them.
    fn hinted_lines(&self) -> HashSet<usize> {
        let (code, lines) = (self.model.code, self.pointed_at());
        let there =
            || code.root().descendants().skip(1).filter(|node| lines.contains(&node.line()));
        let settings = settings_for(there(), code);
        let tables = settings_for(settings.iter().flat_map(|it| it.descendants()), code);
        let tables = tables.into_iter().filter(|it| it.all(Kind::List).next().is_some());
        let called = there().filter_map(Node::callee).collect_vec();
        let helpers = code
            .functions()
            .filter(|(name, _)| called.contains(name))
            .map(|(_, function)| function);
        let helpers = helpers.filter(|helper| helper.text().lines().count() <= LONGEST_HELPER);
        let sizes = lines.iter().flat_map(|&line| sizes_used_on(code, line)).map(|(size, _)| size);
        let doubts_the_seen_set =
            self.clues.iter().any(|it| it.symptoms.contains(&Symptom::FaultySeenSet));
        let comparisons = comparisons_of_states(code).filter(|_| doubts_the_seen_set);
        let used = chain!(settings.iter().copied(), tables, helpers, sizes, comparisons);
        used.flat_map(Node::descendants).map(Node::line).chain(lines.iter().copied()).collect()
    }

    fn first_round_of(&self, rule: &Rule) -> Option<Round> {
        let is_named = self
            .clues
            .iter()
            .filter_map(|clue| clue.witness.mistake())
            .any(|it| rule.cures.contains(&it));
        let expected = rule.cures.iter().copied().flat_map(Mistake::symptoms).collect_vec();
        let shows_its_symptom = |clue: &Clue| {
            clue.witness.cause.is_none() && clue.symptoms.iter().any(|it| expected.contains(it))
        };
        let may_fit = |clue: &Clue| match &clue.symptoms[..] {
            // A slip of input or output gets no name while a second fault spoils the easy dungeons too.
            [] if expected.is_empty() => clue.witness.cause.is_none() && clue.witness.is_trivial(),
            [] => clue.witness.cause.is_none(),
            seen => seen.iter().any(|symptom| expected.contains(symptom)),
        };
        let may_need_room = |clue: &Clue| {
            let is_large = !clue.witness.is_trivial()
                && (clue.witness.cause.is_none() || needs_many_states(clue));
            // A search that repeats itself fills any queue.
            (clue.crash.is_some() || is_large) && !clue.symptoms.contains(&Symptom::Repetition)
        };
        let is_for_speed = expected.contains(&Symptom::Repetition)
            && !expected.contains(&Symptom::LostStep)
            && !expected.contains(&Symptom::WrongOrder);
        let ends_badly = |clue: &Clue| clue.witness.run.trouble.is_some();
        match rule.genre {
            _ if is_named && rule.genre <= Genre::Restatement => Some(Round::Aimed),
            _ if is_for_speed && !is_named && !self.clues.iter().any(ends_badly) => None,
            Genre::Cure if self.clues.iter().any(shows_its_symptom) => Some(Round::Aimed),
            Genre::Widening => self.clues.iter().any(may_need_room).then_some(Round::Likely),
            Genre::Removal | Genre::Typo | Genre::Structure => Some(Round::Likely),
            Genre::Wild => Some(Round::Wild),
            _ if is_named || self.clues.iter().any(may_fit) => Some(Round::Likely),
            // One fault can give another a symptom that is not its own.
            _ => (!expected.is_empty()).then_some(Round::Wild),
        }
    }
}

fn needs_many_states(Clue { witness, .. }: &Clue) -> bool {
    witness.dungeons.iter().map(|it| witness.edition.states(it)).sum::<usize>() > MANY_STATES
}

/// The statements that set a variable among these nodes.
fn settings_for<'a>(nodes: impl Iterator<Item = Node<'a>>, code: &'a Code) -> Vec<Node<'a>> {
    let read = nodes.filter(|node| node.is(Kind::Name)).filter_map(Variable::at).collect_vec();
    let sets_one = |node: &Node| {
        matches!(node.kind(), Kind::Declaration | Kind::Simple)
            && writes_in(*node)
                .iter()
                .any(|write| read.iter().any(|it| it.overlaps(&write.variable)))
    };
    code.root().descendants().filter(sets_one).collect()
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

/// The size of the largest table that the program clears.
fn cleared_elements(code: &Code) -> usize {
    let elements = |call: Node| {
        let sizes = sizes_used_on(code, call.line()).into_iter().map(|(_, size)| size);
        sizes.fold(1, i64::saturating_mul).clamp(0, 1 << 24) as usize
    };
    code.calls(&["memset", "fill"]).map(elements).max().unwrap_or(0)
}
