//! Which edits are tried, and when. The most plausible come first, since a proof ends the search.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use itertools::{Itertools, chain};

use super::race::Finalists;
use super::{Clue, Effort};
use crate::edits::switch::Site;
use crate::edits::{self, Candidate, Genre, RULES, Rule};
use crate::lints::{Finding, Sort};
use crate::mistakes::Mistake;
use crate::program::Language;
use crate::program::model::Model;
use crate::program::roles::sizes_used_on;
use crate::program::syntax::{AND_OR, Kind, Node};

/// A search of more states than this may have outgrown something.
const MANY_STATES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Round {
    /// The cures of the named mistakes, the fixes of lints, and the likely slips where clues point.
    Aimed,
    /// The slips that beginners make most, and the cures that fit a wrong step.
    Likely,
    Wild,
}

/// What a round may cost. It is counted, and not timed, so that a report can be repeated.
pub struct Budget {
    edits: usize,
    /// For edits that need a build of their own.
    builds: usize,
    pub finalists: Finalists,
}

impl Budget {
    /// `states` is the size of the searches that each edit has to be tried on.
    pub fn new(round: Round, language: Language, effort: Effort, states: usize) -> Self {
        // A run costs as much as searching this many states.
        let (edits, builds, states_per_run) = match language {
            Language::Java => (360, 1, 3000),
            Language::Python => (700, 0, 60),
            Language::C => (700, 6, 3000),
            _ => (600, 2, 1000),
        };
        let (edits, builds) = match round {
            Round::Aimed => (edits / 3, 2 * builds),
            Round::Likely => (edits, builds),
            Round::Wild => (2 * edits / 3, 0),
        };
        let edits = edits * 8 / (8 + states / states_per_run);
        match effort {
            Effort::Usual => {
                Self { edits, builds, finalists: Finalists { in_all: 10, per_line: 2 } }
            }
            Effort::Thorough => Self {
                edits: 4 * edits,
                builds: 3 * builds,
                finalists: Finalists { in_all: 24, per_line: 5 },
            },
        }
    }
}

/// Proposes each edit only once.
pub struct Proposer<'a> {
    model: &'a Model<'a>,
    findings: &'a [Finding],
    clues: &'a [Clue<'a>],
    /// The hashes of the edited texts.
    proposed: HashSet<u64>,
}

impl<'a> Proposer<'a> {
    pub fn new(model: &'a Model, findings: &'a [Finding], clues: &'a [Clue]) -> Self {
        Self { model, findings, clues, proposed: HashSet::from([hash(&model.code.text)]) }
    }

    /// The edits of a round, each with its site if it has one.
    pub fn next(&mut self, round: Round, budget: &Budget) -> Vec<(Candidate, Option<Site>)> {
        let Self { model, findings, .. } = *self;
        let is_due =
            |finding: &&Finding| finding.lint.sort != Sort::Possible || round > Round::Aimed;
        let findings = findings.iter().filter(is_due).cloned().collect_vec();
        let hinted = self.hinted_lines();
        let is_hinted =
            |it: &Candidate| it.edit.lines(&model.code.text).any(|line| hinted.contains(&line));
        let of_rule = |rule: &'static Rule| {
            let first = self
                .first_round_of(rule)
                .filter(|&first| first <= round || first == Round::Likely && !hinted.is_empty());
            let all = first
                .into_iter()
                .flat_map(|first| rule.candidates(model).map(move |it| (first, it)));
            all.filter(|(first, it)| *first <= round || is_hinted(it))
        };
        let all = edits::of_findings(&findings)
            .map(|it| (Round::Aimed, it))
            .chain(RULES.iter().flat_map(of_rule));
        let hashed = all.map(|(first, it)| (first, hash(&it.edit.applied(&model.code.text)), it));
        let fresh = hashed
            .filter(|(_, hash, _)| !self.proposed.contains(hash))
            .unique_by(|&(_, hash, _)| hash);

        // If the budget runs out, each place has had its likeliest edits.
        let mut at_place = HashMap::<_, usize>::new();
        let ranked = fresh.map(|(first, hash, candidate)| {
            let nth = at_place.entry((candidate.genre, candidate.edit.span())).or_default();
            *nth += 1;
            (
                (first != Round::Aimed, *nth * if is_hinted(&candidate) { 1 } else { 2 }, first),
                hash,
                candidate,
            )
        });
        let ordered = ranked
            .sorted_by_key(|&(rank, ..)| rank)
            .map(|(_, hash, candidate)| (hash, candidate))
            .collect_vec();

        let (mut chosen, mut builds) = (Vec::new(), 0);
        for (hash, candidate) in ordered {
            let site = Site::of(&candidate.edit, model.code);
            // A build of its own is too dear for a guess.
            if site.is_none() && candidate.genre > Genre::Typo && candidate.cures.is_empty() {
                continue;
            }
            builds += usize::from(site.is_none());
            if chosen.len() < budget.edits && (site.is_some() || builds <= budget.builds) {
                self.proposed.insert(hash);
                chosen.push((candidate, site));
            }
        }
        chosen
    }

    /// The lines that the clues point at, with those that set the variables or are the functions which
    /// a forced test uses.
    fn hinted_lines(&self) -> HashSet<usize> {
        let code = self.model.code;
        let crashes = self.clues.iter().filter_map(|clue| clue.crash);
        let sizes =
            crashes.clone().flat_map(|line| sizes_used_on(code, line)).map(|(size, _)| size.line());
        let forced =
            self.clues.iter().flat_map(|clue| &clue.forced).filter(|&(_, &share)| share > 0.5);
        let forced = forced.map(|(&line, _)| line).collect_vec();
        let tests = code
            .all(Kind::If)
            .filter_map(Node::condition)
            .filter(|test| forced.contains(&test.line()))
            .collect_vec();
        let flags = tests.iter().flat_map(|test| test.terms(AND_OR)).filter_map(Node::only_setting);
        let called = tests
            .iter()
            .flat_map(|test| test.all(Kind::Call))
            .filter_map(Node::callee)
            .collect_vec();
        let helpers = code
            .functions()
            .filter(|(name, _)| called.contains(name))
            .map(|(_, function)| function);
        let used =
            chain!(tests.clone(), flags, helpers).flat_map(Node::descendants).map(Node::line);
        let sure = self.findings.iter().filter(|it| it.lint.sort == Sort::Sure).map(|it| it.line);
        chain!(crashes, sizes, used, sure).collect()
    }

    fn first_round_of(&self, rule: &Rule) -> Option<Round> {
        let is_named = self
            .clues
            .iter()
            .filter_map(|clue| clue.witness.mistake())
            .any(|it| rule.cures.contains(&it));
        let expected = rule.cures.iter().copied().flat_map(Mistake::symptoms).collect_vec();
        let may_fit = |clue: &Clue| match &clue.symptoms[..] {
            [] => clue.witness.cause.is_none() && !expected.is_empty(),
            seen => seen.iter().any(|symptom| expected.contains(symptom)),
        };
        let may_need_room = |clue: &Clue| {
            let states = clue.witness.dungeons.iter().map(|it| clue.witness.edition.states(it));
            clue.crash.is_some()
                || !clue.witness.is_trivial()
                    && (clue.witness.cause.is_none() || states.sum::<usize>() > MANY_STATES)
        };
        match rule.genre {
            Genre::Cure | Genre::MissingPart | Genre::Widening if is_named => Some(Round::Aimed),
            Genre::Widening => self.clues.iter().any(may_need_room).then_some(Round::Likely),
            Genre::Removal | Genre::Typo | Genre::Structure => Some(Round::Likely),
            Genre::Wild => Some(Round::Wild),
            _ => (is_named || self.clues.iter().any(may_fit)).then_some(Round::Likely),
        }
    }
}

fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
