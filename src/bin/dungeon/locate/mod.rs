//! From a failure to its line. `docs/locating.md` has the method.
//!
//! `rounds` proposes edits, `race` runs them on the `bench`, and `ranking` weighs what they show
//! together with the other clues.

mod bench;
mod experiment;
mod inputs;
mod likeness;
mod race;
mod ranking;
mod rounds;
mod suspect;
pub mod typical;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::diagnose::{Adapter, CheckWatcher, Examination, Witness};
use crate::edits::Candidate;
use crate::edits::switch::{Loom, Variant};
use crate::error::Result;
use crate::lints::Finding;
use crate::mistakes::Symptom;
use crate::order::Order;
use crate::program::Source;
use crate::program::edit::Edit;
use crate::program::model::Model;
use crate::run::Builder;
use crate::watch::Watched;
use bench::Bench;
pub use experiment::Experiment;
use race::Runner;
use ranking::{Case, Evidence};
use rounds::{Budget, Proposer, Round};
pub use suspect::{Proof, Suspect};

/// The first round is the last if it makes a line this likely.
const SETTLED: f64 = 0.85;
/// A wrong line is worse than none, so a line is shown only if it is this likely.
const SHOWN: f64 = 0.5;
/// The line of any other failure can wait for the next check.
const SHOWN_BESIDE: f64 = 0.9;
/// A line that is this likely gets more edits, and `--patch` tries them.
const PROMISING: f64 = 0.1;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effort {
    /// No line is looked for.
    None,
    Usual,
    /// A line is not enough: the rounds go on until an edit proves one.
    UntilAnEdit,
    /// Every round is tried, with a larger budget.
    Thorough,
}

/// What is known of one failure before any edit is tried.
pub struct Clue<'a> {
    pub witness: &'a Witness,
    /// What its name or its wrong step says of it.
    pub symptoms: Vec<Symptom>,
    /// The lines on which such a fault usually is.
    pub typical: Vec<usize>,
    /// If it misreads a part of the input, the lines that deal with that part.
    pub reading: Vec<usize>,
    /// The line at which it crashes, or makes a bad access.
    pub crash: Option<usize>,
    /// The line that sizes the array of that access.
    pub too_small: Option<usize>,
    /// For each line, the share of its wrong steps that are put right by reversing the `if` there.
    pub forced: BTreeMap<usize, f64>,
    /// The lines on which a coordinate may first go wrong.
    pub origin: Vec<usize>,
    /// The lines that run in its wrong steps, and seldom in right ones.
    pub peculiar: Vec<usize>,
}

impl Clue<'_> {
    fn is_cured_by(&self, candidate: &Candidate) -> bool {
        self.witness.mistake().is_some_and(|it| candidate.cures.contains(&it))
    }
}

pub struct Locator<'a> {
    pub source: &'a Source,
    /// Without one, no copy may be run, and the lines are guessed.
    pub builder: Option<&'a Builder<'a>>,
    pub examination: &'a Examination<'a>,
    pub findings: &'a [Finding],
    /// The lines that the compiler warns of.
    pub warned: Vec<usize>,
    pub watched: &'a Watched,
    pub seed: u64,
    pub effort: Effort,
    pub progress: &'a dyn CheckWatcher,
}

#[derive(Default)]
pub struct Located {
    /// The likeliest first. Each is for another clue.
    pub suspects: Vec<Suspect>,
    /// The edits that help, those of the likeliest line first.
    pub experiments: Vec<Experiment>,
}

impl Locator<'_> {
    /// The `adapter` works around the slips that these clues are not about.
    pub fn locate(&self, clues: &[Clue], adapter: Adapter) -> Result<Located> {
        let code = self.source.code().filter(|code| code.is_modest());
        let Some(code) = code.filter(|_| self.effort != Effort::None) else {
            return Ok(Located::default());
        };
        let model = Model::new(code, adapter.edition.step_limit(), &self.watched.steps);
        // Tracing may fail, or change what the program does, and then answers have to do.
        let tracers = self.watched.tracer.iter().map(Some).chain([None]);
        let looms = tracers.filter_map(|tracer| {
            Some(Loom { source: self.source, builder: self.builder?, tracer })
        });
        let mut outcomes =
            looms.filter_map(|loom| self.experiment(&model, clues, adapter, loom).transpose());
        let (bench, experiments) = outcomes.next().transpose()?.unzip();
        let experiments = experiments.unwrap_or_default();
        let cases = self.evidence(clues, &experiments).ranked();
        for Case { line, likelihood, features, experiment, .. } in &cases {
            let features = features.iter().map(|(name, value)| format!("{name}\t{value:.3}"));
            let edit = experiment.map(|it| {
                (
                    it.for_the_better(),
                    it.for_the_worse(),
                    it.candidate.edit.replacements(&code.text).next(),
                )
            });
            log::info!("locate: line {line}\t{likelihood:.3} {edit:?}\t{}", features.format("\t"));
        }
        let suspects = cases.iter().filter_map(|case| {
            Suspect::new(case, clues, bench.as_ref(), &experiments, self.source)
        });
        // A line that has nothing to do with a named mistake is usually a way round it. The name of a
        // crash tells no cause, so there is nothing to go round.
        let only_crashes = clues.iter().all(|clue| clue.crash.is_some());
        let suspects = suspects
            .filter(|it| it.clue.is_some() || only_crashes || it.likelihood >= SHOWN_BESIDE);
        let suspects = suspects.unique_by(|suspect| suspect.clue).enumerate();
        // A crash is shown with a line in any case, so its cause need not wait.
        let suspects = suspects.filter(|(nth, it)| {
            let is_pressing = *nth == 0 || it.clue.is_some_and(|it| clues[it].crash.is_some());
            it.likelihood >= if is_pressing { SHOWN } else { SHOWN_BESIDE }
        });

        let likely = cases.iter().filter(|case| case.likelihood >= PROMISING).collect_vec();
        let rank = |experiment: &Experiment| {
            likely.iter().position(|case| experiment.lines.contains(&case.line))
        };
        let ranked = experiments
            .iter()
            .filter_map(|it| Some((rank(it)?, it)))
            .ordered_by(|(rank, it)| (*rank, it.order()));
        Ok(Located {
            suspects: suspects.map(|(_, suspect)| suspect).collect(),
            experiments: ranked.map(|(_, experiment)| experiment.clone()).collect(),
        })
    }

    fn evidence<'e>(&'e self, clues: &'e [Clue], experiments: &'e [Experiment]) -> Evidence<'e> {
        Evidence { clues, findings: self.findings, warned: &self.warned, experiments }
    }

    /// Returns `None` if no copy can be built that does what the program does.
    fn experiment<'b>(
        &self,
        model: &Model,
        clues: &[Clue],
        adapter: Adapter<'b>,
        loom: Loom<'b>,
    ) -> Result<Option<(Bench<'b>, Vec<Experiment>)>> {
        let (mut bench, mut experiments) = (None, Vec::new());
        let states =
            self.examination.failed.iter().take(2).map(|it| adapter.edition.states(it)).sum();
        let mut proposer = Proposer::new(model, self.findings, clues);
        for round in [Round::Aimed, Round::Likely, Round::Wild] {
            let budget = Budget::new(round, model.code, self.effort, states);
            let candidates = proposer.next(round, &budget);
            log::info!("locate: {} edits in the round {round:?}", candidates.len());
            let edits = candidates.iter().map(|(it, site)| (&it.edit, site.clone())).collect_vec();
            let built = loom.build_all(&edits)?;
            if bench.is_none() && !edits.is_empty() {
                let woven = built.iter().find(|&&(index, _)| edits[index].1.is_some());
                let woven = woven.map(|(_, variant)| variant.original());
                let Some(made) = self.bench(woven, clues, adapter, loom)? else { return Ok(None) };
                bench = Some(made);
            }
            let Some(bench) = &bench else { continue };
            let runner = |(index, variant): (usize, _)| {
                Runner::new(candidates[index].0.clone(), &model.code.text, variant, clues)
            };
            let runners = built.into_iter().map(runner).collect();
            experiments.extend(race::race(runners, bench, clues.len(), budget, self.progress)?);

            let telling =
                experiments.into_iter().filter(|it| !it.disables_the_seen_set(model.code));
            experiments = telling.unique_by(Experiment::effect).collect();

            let cases = self.evidence(clues, &experiments).ranked();
            let helped =
                cases.iter().filter(|it| it.experiment.is_some() && it.likelihood >= PROMISING);
            let helped = helped.map(|it| it.line).collect_vec();
            let an_edit_helps = !helped.is_empty();
            proposer.follow_up(helped);
            // Other edits would mend a slip of input or output only by chance.
            let is_a_slip = clues.iter().all(|clue| clue.witness.is_slip());
            let enough = if round == Round::Aimed && !is_a_slip { SETTLED } else { SHOWN };
            let is_settled = |case: &Case| {
                let may_lose = case.experiment.is_some_and(Experiment::may_yet_lose);
                // A right test can be forced too, so an edit that helps elsewhere casts doubt on it.
                let is_doubtful = match case.experiment {
                    Some(experiment) => experiment.is_doubtful(),
                    None => case.finding.is_none() && an_edit_helps,
                };
                let has_a_fix = case.experiment.is_some()
                    || case.finding.is_some_and(|it| !it.fixes.is_empty());
                case.likelihood >= enough
                    && !(round == Round::Aimed && may_lose || is_doubtful)
                    && (has_a_fix || self.effort == Effort::Usual)
            };
            if self.effort != Effort::Thorough && cases.first().is_some_and(is_settled) {
                break;
            }
        }
        Ok(bench.map(|bench| (bench, experiments)))
    }

    /// The `woven` original saves a build, unless weaving has changed what the program does.
    fn bench<'b>(
        &self,
        woven: Option<Variant>,
        clues: &[Clue],
        adapter: Adapter<'b>,
        loom: Loom<'b>,
    ) -> Result<Option<Bench<'b>>> {
        let witnesses = clues.iter().map(|clue| clue.witness).collect_vec();
        let bench_of = |it| Bench::new(it, loom, adapter, self.examination, &witnesses, self.seed);
        if let Some(woven) = &woven {
            let bench = bench_of(woven)?;
            if bench.agrees_with(self.examination) && bench.is_traced_truly(woven)? {
                return Ok(Some(bench));
            }
        }
        if loom.tracer.is_some() {
            log::info!("locate: the search cannot be traced");
            return Ok(None);
        }
        loom.build_alone(&Edit::default())?.as_ref().map(bench_of).transpose()
    }
}
