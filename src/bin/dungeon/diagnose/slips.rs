//! Slips of input and output. If a program turns right when the input is presented another way, or
//! when its output is read another way, that is its mistake.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use dungeon_escape::{Dungeon, Position, Solver};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::adapter::{
    Adapter, CASE_COUNT, Correction, EXTRA_OUTPUT, Layout, NEWLINE_MISREAD, NO_EOF_TEST, Reading,
    answers_in,
};
use super::witness::{Cause, Evidence, Witness};
use crate::error::Result;
use crate::generate::sketch::Sketch;
use crate::generate::with_answer::shortened;
use crate::judge;
use crate::judge::Edition;
use crate::mistakes::Mistake;
use crate::order::Order;
use crate::run::{OutputMode, Run, Subject, Trial};

/// Easy dungeons with different answers, on which few mistakes of search show. In the corridors
/// Paris can never go north.
const PROBES: [&str; 12] = [
    "6 6 ###### #P..H# ###### ###### ###### ###### NSWE",
    "7 7 ####### ####### ####### #H...P# ####### ####### ####### NSWE",
    judge::SAMPLE,
    "5 5 ##### ##### ##### #P.H# ##### NSWE",
    "8 8 ######## ######## #P....H# ######## ######## ######## ######## ######## SNWE",
    "9 9 ######### #H.....P# ######### ######### ######### ######### ######### ######### ######### ESWN",
    "3 7 ####### #P...H# ####### NSEW",
    "3 9 ######### #P.....H# ######### SNEW",
    "3 11 ########### #P.......H# ########### NSEW",
    "4 4 #### #PH# #### #### WSNE",
    "6 6 ###### #P#### #.#### #.#### #H#### ###### NSEW",
    "6 6 ###### #..P.# #.##.# #.##.# #H#### ###### NSWE",
];
/// The probes on which every presentation is tried first.
const FIRST_PROBES: usize = 2;
/// The fewest probes that an adapter must fix before we believe it.
pub const LEAST_MENDED: usize = 3;
/// An adapter is then tried on up to this many variations of the probes that it mends.
const MOST_VARIATIONS: usize = 16;
/// Probes are tiny, so an experiment gets this share of the time limit.
pub const SHORT_TIME: f64 = 0.4;
/// A program may hang on input that it does not expect. We try no more adapters after this many
/// slow runs.
const MOST_SLOW_RUNS: usize = 12;

pub struct Slips<'a> {
    pub adapter: Adapter<'a>,
    /// One for each slip that the adapter works around.
    pub witnesses: Vec<Witness>,
    /// Whether the program as written fails every probe, or does not finish the first ones in a
    /// short time.
    pub fails_everything: bool,
}

pub fn probes() -> [Dungeon; PROBES.len()] {
    PROBES.map(|text| text.parse().expect("the probes are valid"))
}

pub fn find<'a>(
    program: &'a dyn Subject,
    corrections: &'a [Correction<'a>],
    edition: Edition,
) -> Result<Slips<'a>> {
    let mut experiments = Experiments {
        probes: probes(),
        right_as_written: Vec::new(),
        slow_runs: AtomicUsize::new(0),
    };
    let plain = Adapter::none(program, edition);
    let (first, rest) = experiments.probes.split_at(FIRST_PROBES);
    let mut runs = experiments.run_each(&plain, first)?;
    let never_ends = runs.iter().all(|run| run.failed_slowly);
    if !never_ends {
        runs.extend(experiments.run_each(&plain, rest)?);
        experiments.right_as_written =
            experiments.right(&plain, &runs).into_iter().cloned().collect();
    }
    let right = experiments.right_as_written.len();
    let mut slips = Slips { adapter: plain, witnesses: Vec::new(), fails_everything: right == 0 };

    let corrections = [None].into_iter().chain(corrections.iter().map(Some));
    let presentations = iproduct!(corrections, [false, true], Layout::all())
        .map(|(correction, counts, layout)| Adapter {
            correction,
            counts,
            layout,
            first_line_only: never_ends,
            ..plain
        })
        .ordered_by(|adapter| (adapter.slips().len(), adapter.layout != Layout::USUAL));
    let mut best = right;
    for presented in presentations {
        // A layout can be partly right, so another layout replaces it if it fixes just one more
        // probe.
        let is_rival = slips.adapter.layout != Layout::USUAL
            && (presented.counts, presented.correction.map(|correction| &correction.mends))
                == (
                    slips.adapter.counts,
                    slips.adapter.correction.map(|correction| &correction.mends),
                );
        let enough = best + if is_rival { 1 } else { LEAST_MENDED };
        if enough <= PROBES.len()
            && let Some(found) = experiments.complete(presented, enough)?
        {
            (slips.adapter, best) = found;
        }
    }
    if best > right {
        slips.witnesses = experiments.witnesses(slips.adapter, plain)?;
    }
    if slips.witnesses.is_empty() {
        // With its full time limit the program needs no adapter, so it was only slow.
        slips.adapter = plain;
    }
    Ok(slips)
}

struct Experiments {
    probes: [Dungeon; PROBES.len()],
    right_as_written: Vec<Dungeon>,
    slow_runs: AtomicUsize,
}

impl Experiments {
    fn run(&self, adapter: &Adapter, dungeons: &[Dungeon]) -> Result<Run> {
        adapter.run(dungeons, SHORT_TIME, Duration::ZERO)
    }

    fn run_all(&self, adapter: &Adapter) -> Result<Vec<Run>> {
        self.run_each(adapter, &self.probes)
    }

    fn run_each(&self, adapter: &Adapter, probes: &[Dungeon]) -> Result<Vec<Run>> {
        probes.par_chunks(1).map(|probe| self.run(adapter, probe)).collect()
    }

    /// The probes whose runs gave the right answer.
    fn right(&self, adapter: &Adapter, runs: &[Run]) -> Vec<&Dungeon> {
        let pairs = self.probes.iter().zip(runs);
        pairs.filter(|(probe, run)| adapter.is_right(run, probe)).map(|(probe, _)| probe).collect()
    }

    /// Takes a way of presenting the input, and finds the simplest way of reading the output that
    /// makes `enough` probes right. Returns that adapter, and how many probes it makes right.
    fn complete<'a>(
        &self,
        presented: Adapter<'a>,
        enough: usize,
    ) -> Result<Option<(Adapter<'a>, usize)>> {
        if !self.is_promising(&presented)? {
            return Ok(None);
        }
        for first_line_only in [false, true] {
            let output_mode = Adapter { first_line_only, reading: Reading::Last, ..presented };
            // Waiting for an endless program once is enough.
            if !first_line_only && self.run(&output_mode, &self.probes[..1])?.failed_slowly {
                continue;
            }
            // Each run that is stopped early takes a process of its own, so one run rules that out.
            if first_line_only && !presented.first_line_only && !self.answers_twice(&presented)? {
                continue;
            }
            let runs = self.run_all(&output_mode)?;
            for reading in [Reading::Whole, Reading::Last, Reading::First] {
                let adapter = Adapter { reading, ..output_mode };
                let right = self.right(&adapter, &runs);
                if right.len() >= enough
                    && self.follows_the_dungeon(&adapter, &right)?
                    && self.is_fairly_named(&adapter, &right, &runs)?
                {
                    return Ok(Some((adapter, right.len())));
                }
            }
        }
        Ok(None)
    }

    /// Whether two dungeons in one input get more than one line.
    fn answers_twice(&self, presented: &Adapter) -> Result<bool> {
        let input = presented.input(&self.probes[..FIRST_PROBES]);
        let run = presented.subject().run(short_trial(&input, OutputMode::Unlimited))?;
        Ok(run.output.trim_ascii().contains(&b'\n'))
    }

    /// Whether the right answer is anywhere in what it prints for one of the first probes.
    fn is_promising(&self, presented: &Adapter) -> Result<bool> {
        if self.slow_runs.load(Ordering::Relaxed) >= MOST_SLOW_RUNS {
            return Ok(false);
        }
        let shows_answer = |probe: &[Dungeon]| {
            let run = self.run(presented, probe)?;
            self.slow_runs.fetch_add(run.failed_slowly.into(), Ordering::Relaxed);
            let (printed, answer) =
                (String::from_utf8_lossy(&run.output), presented.edition.answer(&probe[0]));
            Ok(answers_in(&printed).any(|word| word == answer))
        };
        let shown: Vec<bool> =
            self.probes[..FIRST_PROBES].par_chunks(1).map(shows_answer).collect::<Result<_>>()?;
        Ok(shown.contains(&true))
    }

    /// Whether the answers stay right when the probes are changed a little. A program that misreads
    /// its input prints something all the same, and that can be right for a few easy dungeons.
    fn follows_the_dungeon(&self, adapter: &Adapter, right: &[&Dungeon]) -> Result<bool> {
        let newly_right = right.iter().filter(|probe| !self.right_as_written.contains(probe));
        let changed =
            newly_right.flat_map(|probe| variations(probe)).take(MOST_VARIATIONS).collect_vec();
        let runs = self.run_each(adapter, &changed)?;
        let wrong =
            runs.iter().zip(&changed).filter(|(run, dungeon)| !adapter.is_right(run, dungeon));
        // Some mistake of the search may show on a few of them.
        Ok(wrong.count() <= changed.len() / 4)
    }

    /// Whether the adapter helps for the reason that it is named after. It can also work around
    /// some other fault by accident.
    fn is_fairly_named(&self, adapter: &Adapter, right: &[&Dungeon], runs: &[Run]) -> Result<bool> {
        if adapter.layout != Layout::USUAL && self.ignores_spacing(adapter, right)? {
            return Ok(false);
        }
        // If more answers follow the right one, the program may be reading past the end of the
        // input, and not printing extra output.
        let only_answers = |run: &Run| answers_in(&run.words()).join(" ") == run.words();
        let may_read_on = adapter.reading != Reading::Whole && runs.iter().all(only_answers);
        Ok(match adapter.first_line_only {
            true => self.reads_on(adapter, right)?,
            false => !may_read_on || !self.reads_on(adapter, right)?,
        })
    }

    /// Whether the program is just as right with every space and line break doubled. If so it skips
    /// whitespace correctly, and the layout has fixed something else, such as an index that is off
    /// by one.
    fn ignores_spacing(&self, adapter: &Adapter, right: &[&Dungeon]) -> Result<bool> {
        for &probe in right {
            let input =
                adapter.input(std::slice::from_ref(probe)).replace(' ', "  ").replace('\n', "\n\n");
            let run = adapter.subject().run(short_trial(&input, adapter.output_mode()))?;
            if !adapter.is_right(&run, probe) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the program answers a second dungeon in the same input. The shortest probe comes
    /// second, since marks left by the first cannot spoil it.
    fn reads_on(&self, adapter: &Adapter, right: &[&Dungeon]) -> Result<bool> {
        let by_steps = right
            .iter()
            .copied()
            .cloned()
            .ordered_by(|probe| adapter.edition.steps(probe))
            .collect_vec();
        let pair = [by_steps[by_steps.len() - 1].clone(), by_steps[0].clone()];
        let run =
            adapter.subject().run(short_trial(&adapter.input(&pair), OutputMode::Unlimited))?;
        let mut lines = run.output.split(|&byte| byte == b'\n');
        Ok(pair.iter().all(|probe| {
            lines.next().is_some_and(|line| {
                adapter.is_right(&Run { output: line.to_vec(), ..Run::default() }, probe)
            })
        }))
    }

    /// Finds a witness for each slip: a probe that fails when only the earlier slips are worked
    /// around. The first is thus a failure of the program as written. The statement's example is
    /// preferred.
    fn witnesses(&self, adapter: Adapter, plain: Adapter) -> Result<Vec<Witness>> {
        let mended = self.right(&adapter, &self.run_all(&adapter)?);
        let sample = self.probes.iter().filter(|probe| probe.to_string() == judge::SAMPLE);
        let (mut so_far, mut witnesses) = (plain, Vec::new());
        for mistake in adapter.slips() {
            for probe in sample.clone().chain(mended.iter().copied()) {
                let dungeons = vec![probe.clone()];
                let run = so_far.run(&dungeons, 1.0, Duration::ZERO)?;
                if !so_far.is_right(&run, probe) {
                    let cause = Cause { mistake, evidence: Evidence::Adapter(mended.len()) };
                    witnesses.push(Witness::through(&so_far, dungeons, run, Some(cause)));
                    break;
                }
            }
            so_far = with_part(so_far, &adapter, mistake);
        }
        Ok(witnesses)
    }
}

/// The dungeon with the two starting one and two steps further along their route, and the dungeon
/// inside a larger map.
fn variations(probe: &Dungeon) -> impl Iterator<Item = Dungeon> {
    let steps = Edition::ORIGINAL.steps(probe).unwrap_or(0);
    let shorter = (steps.saturating_sub(2).max(1)..steps)
        .filter_map(|steps| shortened(&mut Solver::new(), probe, steps));
    let padded = Sketch::placed(probe, Position::new(1, 1), probe.rows() + 2, probe.cols() + 2);
    shorter.chain(padded.build())
}

fn short_trial(input: &str, output_mode: OutputMode) -> Trial<'_> {
    Trial { time_limits: SHORT_TIME, output_mode, ..Trial::of(input) }
}

/// Adds to `adapter` the part of `whole` that works around one slip.
fn with_part<'a>(mut adapter: Adapter<'a>, whole: &Adapter<'a>, slip: Mistake) -> Adapter<'a> {
    match slip {
        CASE_COUNT => adapter.counts = whole.counts,
        NEWLINE_MISREAD => adapter.layout = whole.layout,
        NO_EOF_TEST => adapter.first_line_only = whole.first_line_only,
        EXTRA_OUTPUT => adapter.reading = whole.reading,
        _ if whole.correction.is_some_and(|correction| correction.mends.last() == Some(&slip)) => {
            adapter.correction = whole.correction
        }
        _ => {}
    }
    adapter
}
