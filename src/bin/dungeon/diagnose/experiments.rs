//! Putting a diagnosis to the test. It stands only if it foresees answers that it was not made from.

use crate::error::Result;
use dungeon_escape::{Dungeon, Magnet, Solver};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::diagnosis::{Diagnosis, diagnose};
use super::interview::Interview;
use super::shrink::{clutter, shrink};
use super::{cases, choose};
use crate::generate::with_answer::shortened;
use crate::judge::MAX_STEPS;
use crate::mistakes::{Flaw, Habits, Mistake, Model, Reply, SearchEnd};
use crate::sketch::{Sketch, area};
use crate::suite::Test;

const ROUNDS: u64 = 5;
const POOL: usize = 6000;
const PER_QUESTION: usize = 8;

pub fn confirmed_diagnosis(
    interview: &Interview,
    suite: &[Test],
    seed: u64,
) -> Result<Option<Diagnosis>> {
    interview.ask_all(squared_failures(interview, &Model::RIGHT))?;
    let mut last: Option<Diagnosis> = None;
    for round in 0..=ROUNDS {
        let Some(diagnosis) = diagnose(&interview.observations()) else { break };
        if diagnosis.model.flaws.is_empty() {
            break;
        }
        if last.is_some_and(|last| last.model == diagnosis.model) {
            return Ok(Some(diagnosis));
        }
        let model = &diagnosis.model;
        let pool = cases::small(seed, round).take(POOL).collect_vec();
        let mut questions = at_the_limit(model, suite);
        questions.extend(squared_failures(interview, &model.without(Mistake::RowsColsSwapped)));
        let rivalries = diagnosis.rivals.iter().map(|rival| (model.clone(), rival.clone()));
        for (one, other) in rivalries.chain(suspicions(model)) {
            let differ = |dungeon: &&Dungeon| one.predict(dungeon) != other.predict(dungeon);
            questions.extend(pool.iter().filter(differ).take(PER_QUESTION).cloned());
        }
        for mistake in model.mistakes() {
            if mistake == Mistake::NoSeen {
                // Asked even if the time for slow failures is spent: the diagnosis hangs on it.
                if let Some(dungeon) = hopeless_without_seen_set(model, suite) {
                    interview.ask(dungeon)?;
                }
            } else {
                questions.extend(showing(model, mistake, interview, &pool)?);
            }
        }
        interview.ask_all(questions)?;
        last = Some(diagnosis);
    }
    Ok(None)
}

/// The model, and the model with one of the two mistakes that random dungeons rarely show. The
/// suite's witnesses for those are for the true rules, and may not work under the program's.
fn suspicions(model: &Model) -> Vec<(Model, Model)> {
    let model = model.without(Mistake::NoSeen);
    let mut backwards = model.habits.order;
    backwards.reverse();
    let unproven = [Flaw::SwapAfterSeen, Flaw::LateMeeting]
        .into_iter()
        .filter(|flaw| !model.flaws.contains(flaw));
    let pair = |(flaw, order)| {
        // Marking late is the habit that hides them best.
        let habits = Habits { order, marks_late: true, ..model.habits };
        let without = Model { habits, ..model.clone() };
        (without.clone().with(flaw), without)
    };
    iproduct!(unproven, [model.habits.order, backwards]).map(pair).collect()
}

/// Dungeons that the model says will show this mistake, and the smallest of them shrunk.
fn showing(
    model: &Model,
    mistake: Mistake,
    interview: &Interview,
    pool: &[Dungeon],
) -> Result<Vec<Dungeon>> {
    let shows = |dungeon: &Dungeon| {
        let is_clear = |reply| choose::blames_only(model, mistake, dungeon, &reply);
        model.predict(dungeon).is_some_and(is_clear)
    };
    let mut found =
        pool.iter().filter(|dungeon| shows(dungeon)).take(PER_QUESTION).cloned().collect_vec();
    found.extend(
        interview.observations().iter().map(|seen| &seen.dungeon).find(|it| shows(it)).cloned(),
    );
    found.sort_by_cached_key(clutter);
    let smallest =
        found.iter().take_while(|it| area(it) <= 64 || *it == &found[0]).take(4).cloned();
    let shrunk: Vec<_> = smallest.map(|it| shrink(it, |edited| Ok(shows(edited)))).try_collect()?;
    Ok([found, shrunk].concat())
}

/// Failing maps that are not square, padded with rock until they are.
fn squared_failures(interview: &Interview, model: &Model) -> Vec<Dungeon> {
    let failures = interview.observations().into_iter();
    let failures =
        failures.filter(|seen| !seen.is_square() && !seen.run.failed_slowly && !seen.fits(model));
    let squared = |dungeon: &Dungeon| {
        let side = dungeon.rows().max(dungeon.cols());
        Sketch::resized(dungeon, side, side).build()
    };
    failures.take(2 * PER_QUESTION).filter_map(|seen| squared(&seen.dungeon)).collect()
}

/// A small dungeon with an answer, which a program that is merely slow would find.
fn hopeless_without_seen_set<'a>(model: &Model, suite: &'a [Test]) -> Option<&'a Dungeon> {
    let dungeons = suite.iter().map(|test| &test.dungeon).sorted_by_key(|dungeon| area(dungeon));
    dungeons.into_iter().find(|dungeon| {
        matches!(model.outcome(dungeon), SearchEnd::Steps(_))
            && model.predict(dungeon) == Some(Reply::Fails)
    })
}

/// Dungeons that are near the step limit, or far beyond it, under the model's own rules. Those of
/// the suite may be short for a program that gets the rules wrong, which would hide its limit.
fn at_the_limit(model: &Model, suite: &[Test]) -> Vec<Dungeon> {
    let rules = model.keeping(|flaw| !flaw.depends_on_habits() && *flaw != Flaw::NoSeen);
    let mut solver = Solver::new().max_steps(None);
    let long = suite.iter().filter(|test| test.name.starts_with(Mistake::NoLimit.entry().id));
    let lengths = (MAX_STEPS - 1..=MAX_STEPS + 3).chain([MAX_STEPS + 40]);
    let ladder = iproduct!(long, lengths)
        .filter_map(|(test, steps)| shortened(&mut solver, &test.dungeon, steps));
    // Whichever way the program misreads a magnet, one of the 24 is misread as the right one.
    let misreads = [Mistake::MagnetInverted, Mistake::MagnetOrder, Mistake::NorthSouthFlipped];
    let misreads = model.mistakes().iter().any(|mistake| misreads.contains(mistake));
    let candidates = iproduct!(ladder.collect_vec(), Magnet::all())
        .filter(|(dungeon, magnet)| misreads || dungeon.magnet() == *magnet)
        .filter_map(|(dungeon, magnet)| Sketch::of(&dungeon).with_magnet(magnet).build());
    let is_long = |dungeon: &Dungeon| {
        let outcome = rules.outcome(dungeon);
        matches!(outcome, SearchEnd::Steps(steps) if steps >= MAX_STEPS - 1)
            && model.predict(dungeon) == rules.predict(dungeon)
            && model.outcome(dungeon) == outcome
    };
    candidates.collect_vec().into_par_iter().filter(is_long).collect()
}
