//! Putting a diagnosis to the test. It stands only if it foresees answers that it was not made
//! from.

use dungeon_escape::{Dungeon, Magnet, Solver};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::choose::{blames_only, shows_alone};
use super::diagnosis::{Diagnosis, diagnose};
use super::fit::{LOWEST_LIMIT, NO_LIMIT, ROWS_COLS_SWAPPED, THIN_SIDE};
use super::prediction::Outcome;
use super::shrink::{clutter, shrink};
use super::tester::Tester;
use super::{cases, prediction};
use crate::error::Result;
use crate::generate::sketch::{Sketch, area, images, squared};
use crate::generate::with_answer::shortened;
use crate::mistakes::{Flaw, Mistake, Model, SearchEnd};
use crate::order::Order;
use crate::{judge, suite};

/// A diagnosis that still changes after this many rounds is given up.
const ROUNDS: u64 = 7;
/// The number of new dungeons from which each round chooses its experiments.
const POOL: usize = 6000;
/// The number of dungeons that are run to settle one question.
const PER_QUESTION: usize = 8;
/// Up to this many of the dungeons that show a mistake are shrunk, if they are small enough for
/// that to be quick.
const MOST_SHRUNK: usize = 4;
const QUICKLY_SHRUNK_AREA: usize = 64;

/// Random dungeons rarely show these mistakes, and their usual witnesses may not work if the
/// program also has a rule wrong.
const EASILY_MISSED: [Mistake; 2] =
    [Mistake::named("swap-after-seen"), Mistake::named("late-meeting")];

/// Diagnoses, asks what would prove that wrong, and diagnoses again, until it comes out the same
/// and predicts new answers. Returns it with the mistakes that may be named.
pub fn confirmed_diagnosis(
    tester: &Tester,
    seed: u64,
) -> Result<Option<(Diagnosis, Vec<Mistake>)>> {
    tester.ask_all(squared_failures(tester, &Model::right(tester.edition())))?;
    let mut on_trial = None;
    for round in 0..ROUNDS {
        let diagnosis = diagnose(&tester.observations(), tester.edition());
        let Some(diagnosis) = diagnosis.filter(|diagnosis| !diagnosis.model.mistakes().is_empty())
        else {
            break;
        };
        // Each round may find a wrong limit more exactly. The report does not give its value, so
        // that is no change of diagnosis.
        let claim = (
            diagnosis.model.mistakes(),
            diagnosis.model.keeping(|_, flaw| !matches!(flaw, Flaw::Limit(_))),
        );
        let pool = cases::small(seed, round).take(POOL).collect_vec();
        if on_trial.as_ref() == Some(&claim) {
            let Outcome::Confirmed(mut confirmed) =
                prediction::test(tester, &diagnosis.model, &pool)?
            else {
                continue;
            };
            confirmed.retain(|mistake| diagnosis.certain().contains(mistake));
            return Ok(Some((diagnosis, confirmed)));
        }
        tester.ask_all(questions(&diagnosis, tester, &pool)?)?;
        on_trial = Some(claim);
    }
    Ok(None)
}

fn questions(
    Diagnosis { model, rivals }: &Diagnosis,
    tester: &Tester,
    pool: &[Dungeon],
) -> Result<Vec<Dungeon>> {
    let mut questions = at_the_limit(model);
    questions.extend(refused_but_shorter(tester));
    questions.extend(squared_failures(tester, &model.without(ROWS_COLS_SWAPPED)));
    let rivalries = rivals.iter().map(|rival| (model.clone(), rival.clone()));
    for (one, other) in rivalries.chain(possibly_missed(model)) {
        let differ = |dungeon: &&Dungeon| one.predict(dungeon) != other.predict(dungeon);
        questions.extend(pool.iter().filter(differ).take(PER_QUESTION).cloned());
    }
    for mistake in model.mistakes() {
        questions.extend(showing(model, mistake, tester, pool)?);
    }
    Ok(questions)
}

/// Pairs of the model with and without a mistake that may have been missed.
fn possibly_missed(model: &Model) -> impl Iterator<Item = (Model, Model)> {
    let suspects = EASILY_MISSED
        .into_iter()
        .flat_map(|mistake| Model::forms_of(mistake, model.edition))
        .collect_vec();
    let pairs = iproduct!(suspects, model.with_concealing_habits());
    pairs.filter_map(|(suspect, without)| Some((without.joined(&suspect)?, without)))
}

/// Dungeons that the model says will show this mistake, and the smallest of them shrunk.
fn showing(
    model: &Model,
    mistake: Mistake,
    tester: &Tester,
    pool: &[Dungeon],
) -> Result<Vec<Dungeon>> {
    let is_clear = |dungeon: &Dungeon| {
        model.predict(dungeon).is_some_and(|reply| blames_only(model, mistake, dungeon, &reply))
    };
    let is_ideal = |dungeon: &Dungeon| shows_alone(model, mistake, dungeon) && is_clear(dungeon);
    let known = tester.observations();
    let has_ideal = known.iter().map(|observed| &observed.dungeon).chain(pool).any(is_ideal);
    let shows = |dungeon: &Dungeon| if has_ideal { is_ideal(dungeon) } else { is_clear(dungeon) };
    let mut found =
        pool.iter().filter(|dungeon| shows(dungeon)).take(PER_QUESTION).cloned().collect_vec();
    if let Some(known) = known.iter().find(|observed| shows(&observed.dungeon)) {
        found.extend(images(&known.dungeon).into_iter().filter(shows));
    }
    found.sort_by_cached_key(clutter);
    let quick = found.iter().take_while(|dungeon| area(dungeon) <= QUICKLY_SHRUNK_AREA).count();
    let smallest = found.iter().take(quick.clamp(1, MOST_SHRUNK)).cloned();
    let shrunk: Vec<_> =
        smallest.map(|dungeon| shrink(dungeon, |edited| Ok(shows(edited)))).try_collect()?;
    Ok([found, shrunk].concat())
}

/// Pads failing maps with rock until they are square. If they still fail, the cause is not a mix-up
/// of rows and columns.
fn squared_failures(tester: &Tester, model: &Model) -> Vec<Dungeon> {
    let oblongs = tester.observations().into_iter().filter(|observed| !observed.is_square());
    let failures = oblongs.filter(|observed| !observed.run.failed_slowly && !observed.fits(model));
    let (thin, thick): (Vec<_>, Vec<_>) = failures
        .partition(|observed| observed.dungeon.rows().min(observed.dungeon.cols()) < THIN_SIDE);
    let some_of_each = thin.iter().take(PER_QUESTION).chain(thick.iter().take(PER_QUESTION));
    some_of_each.filter_map(|observed| squared(&observed.dungeon)).collect()
}

/// Shortens the long routes that the program gives up on. If it gives up on these too, but finds
/// longer ones elsewhere, then its step limit is not the cause.
fn refused_but_shorter(tester: &Tester) -> Vec<Dungeon> {
    let refused = tester
        .observations()
        .into_iter()
        .filter(|observed| observed.is_wrong() && observed.is_answered());
    let long = refused.filter_map(|observed| {
        Some((
            tester.edition().steps(&observed.dungeon).filter(|&steps| steps > LOWEST_LIMIT)?,
            observed,
        ))
    });
    let shortest = long.ordered_by(|&(steps, _)| steps).take(2);
    shortest
        .filter_map(|(steps, observed)| {
            squared(&shortened(&mut Solver::new(), &observed.dungeon, steps - 2)?)
        })
        .collect()
}

/// Dungeons that are near the step limit, or well beyond it, under the model's own rules. Those of
/// the suite may be short for a program that gets the rules wrong, which would hide its limit.
fn at_the_limit(model: &Model) -> Vec<Dungeon> {
    const WELL_BEYOND: u32 = 40;
    let limit = model.edition.step_limit();
    let mut solver = Solver::new().max_steps(None);
    let lengths = (limit.max(2) - 1..=limit + 3).chain([limit + WELL_BEYOND]);
    let ladder = iproduct!(
        NO_LIMIT.witnesses().chain((limit > judge::MAX_STEPS).then(suite::longest)),
        lengths
    )
    .filter_map(|(long, steps)| shortened(&mut solver, &long, steps));

    let rules = model.keeping(|_, flaw| !flaw.depends_on_habits());
    let is_long = |dungeon: &Dungeon| {
        let end = rules.search(dungeon);
        matches!(end, SearchEnd::Steps(steps) if steps + 2 >= limit) && model.search(dungeon) == end
    };
    let ladder = ladder.collect_vec().into_par_iter();
    ladder.filter_map(|rung| with_any_magnet(&rung).find(is_long)).collect()
}

/// The dungeon, and then its map with each of the 24 magnets. However a program misreads magnets,
/// it reads one of these as the original.
pub fn with_any_magnet(dungeon: &Dungeon) -> impl Iterator<Item = Dungeon> + use<> {
    let sketch = Sketch::of(dungeon);
    let magnets = [dungeon.magnet()].into_iter().chain(Magnet::all());
    magnets.filter_map(move |magnet| sketch.clone().with_magnet(magnet).build())
}
