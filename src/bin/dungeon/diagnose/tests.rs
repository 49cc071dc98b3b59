//! The whole check, on models and closures in place of processes.

use dungeon_escape::{Dungeon, Reader};
use itertools::Itertools;

use super::*;
use crate::generate::sketch::area;
use crate::judge;
use crate::judge::verdict::{Crash, Trouble, Verdict};
use crate::judge::{IMPOSSIBLE, Reply};
use crate::mistakes::{Flaw, Mistake, Model};
use crate::run::{Run, Trial};

const PLAN: Plan = Plan { edition: Edition::ORIGINAL, seed: 1, cases: 60, multi: false };

/// Input that is presented in some other way is taken for a dungeon without an answer.
fn read(trial: Trial) -> Dungeon {
    let exact =
        trial.input.parse().ok().filter(|dungeon: &Dungeon| dungeon.to_string() == trial.input);
    exact.unwrap_or_else(|| "3 5 ##### #P#H# ##### NSWE".parse().unwrap())
}

struct Fake<F>(F);

impl<F: Fn(&Dungeon) -> Reply + Sync> Subject for Fake<F> {
    fn run(&self, trial: Trial) -> Result<Run> {
        Ok(match self.0(&read(trial)) {
            Reply::Says(output) => Run { output: output.into(), ..Run::default() },
            Reply::Fails => {
                Run { trouble: Some(Trouble::Crash(Crash::BadAccess)), ..Run::default() }
            }
        })
    }
}

/// What an examination found, without the adapter that borrows the program.
struct Found {
    witnesses: Vec<Witness>,
}

fn found(subject: &dyn Subject, plan: &Plan) -> Found {
    Found { witnesses: examine(subject, &[], plan, &()).unwrap().witnesses }
}

impl Found {
    fn verdict(&self) -> Verdict {
        self.witnesses.first().map_or(Verdict::Accepted, Witness::verdict)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.witnesses.iter().filter_map(Witness::mistake).sorted().dedup().collect()
    }
}

fn check_fake(reply: impl Fn(&Dungeon) -> Reply + Sync) -> Found {
    let report = found(&Fake(&reply), &PLAN);
    for failure in &report.witnesses {
        let witness = &failure.dungeons[0];
        assert!(
            !reply(witness).is(&Edition::ORIGINAL.answer(witness)),
            "{witness:?} is no witness"
        );
    }
    report
}

fn check_model(model: &Model) -> Found {
    check_fake(|dungeon| model.predict(dungeon).unwrap_or(Reply::Says(IMPOSSIBLE.into())))
}

#[test]
fn a_right_program_is_accepted() {
    assert_eq!(check_model(&Model::right(Edition::ORIGINAL)).verdict(), Verdict::Accepted);
}

/// The model with the usual form of each mistake. A number after an id chooses another form.
fn model_of(forms: &[&str]) -> Model {
    forms.iter().fold(Model::right(Edition::ORIGINAL), |model, form| {
        let (id, nth) = form.split_once(' ').unwrap_or((form, "0"));
        model
            .joined(
                &Model::forms_of(Mistake::named(id), Edition::ORIGINAL)
                    .nth(nth.parse().unwrap())
                    .unwrap(),
            )
            .unwrap()
    })
}

#[test]
fn each_mistake_is_named_in_any_form_and_with_any_habits() {
    // These need a sanitizer and a clock, so the tests with real programs cover them.
    let needs_a_process = ["memory-error", "too-slow"].map(Mistake::named);
    for mistake in
        Mistake::all().filter(|mistake| mistake.is_testable() && !needs_a_process.contains(mistake))
    {
        let models = Model::forms_of(mistake, Edition::ORIGINAL)
            .flat_map(Model::with_any_habits)
            .collect_vec();
        for model in models.iter().step_by(models.len() / 4 + 1) {
            assert_eq!(check_model(model).mistakes(), [mistake], "{model:?}");
        }
    }
}

#[test]
fn several_mistakes_each_get_a_small_witness() {
    let flaws =
        model_of(&["swap-after-seen", "late-meeting", "limit-too-high", "wrong-impossible-word"]);
    let model = flaws.with_any_habits().nth(17).unwrap();
    let report = check_model(&model);
    assert_eq!((report.mistakes(), report.witnesses.len()), (model.mistakes(), 4));
    let sizes = report.witnesses.iter().map(|witness| area(&witness.dungeons[0])).collect_vec();
    assert!(sizes[..3].iter().all(|&cells| cells <= 30), "{sizes:?}");
}

#[test]
fn a_limit_far_too_low_is_named() {
    let too_low = Mistake::named("limit-too-low");
    for limit in [100, 150, 200] {
        let report =
            check_model(&Model::right(Edition::ORIGINAL).with(too_low, Flaw::Limit(limit)));
        assert_eq!((report.mistakes(), report.witnesses.len()), (vec![too_low], 1), "{limit}");
    }
}

#[test]
fn mistakes_that_hide_each_other_are_both_found() {
    let pairs = [
        (["magnet-inverted", "limit-too-low"], 0),
        (["rock-cancels-step", "limit-too-low"], 0),
        (["no-swap", "limit-too-low"], 0),
        (["swap-after-seen", "magnet-order 3"], 55),
        (["swap-after-seen", "seen-per-person"], 100),
    ];
    for (forms, habits) in pairs {
        let model = model_of(&forms).with_any_habits().nth(habits).unwrap();
        assert_eq!(check_model(&model).mistakes(), model.mistakes(), "{model:?}");
    }
}

#[test]
fn mistakes_outside_the_catalog_get_a_witness_and_no_name() {
    let distortions: [fn(&Dungeon, u32) -> String; 4] = [
        |_, steps| (steps * 2).to_string(),
        |_, _| IMPOSSIBLE.to_owned(),
        |_, steps| if steps > 20 { IMPOSSIBLE.to_owned() } else { steps.to_string() },
        |dungeon, steps| {
            if dungeon.rows() == 3 { IMPOSSIBLE.to_owned() } else { steps.to_string() }
        },
    ];
    for (index, distort) in distortions.into_iter().enumerate() {
        let report = check_fake(|dungeon| {
            let right = Edition::ORIGINAL.answer(dungeon);
            Reply::Says(right.parse().map_or(right, |steps| distort(dungeon, steps)))
        });
        assert_eq!(
            (report.verdict(), report.mistakes()),
            (Verdict::WrongAnswer, vec![]),
            "{index}"
        );
    }
}

#[test]
fn a_crash_on_large_maps_does_not_hide_a_mistake_or_pass_for_one() {
    let model = model_of(&["no-swap"]);
    let report = check_fake(|dungeon| {
        if dungeon.rows() >= 19 { Reply::Fails } else { model.predict(dungeon).unwrap() }
    });
    let found =
        report.witnesses.iter().map(|witness| (witness.verdict(), witness.mistake())).collect_vec();
    assert_eq!(
        found,
        [(Verdict::WrongAnswer, Some(Mistake::named("no-swap"))), (Verdict::RuntimeError, None)]
    );
}

#[test]
fn a_time_out_is_no_evidence_about_rows_and_columns() {
    struct SlowOnOblongs;

    impl Subject for SlowOnOblongs {
        fn run(&self, trial: Trial) -> Result<Run> {
            let dungeon = read(trial);
            let trouble = (dungeon.rows() != dungeon.cols()).then_some(Trouble::Time(judge::TIME));
            Ok(Run { output: Edition::ORIGINAL.answer(&dungeon).into(), trouble, ..Run::default() })
        }
    }
    let report = found(&SlowOnOblongs, &PLAN);
    assert_eq!((report.verdict(), report.mistakes()), (Verdict::TimeLimit, vec![]));
}

#[test]
fn what_is_left_from_the_last_rows_of_an_earlier_dungeon_is_stale_state() {
    struct HalfCleared;

    impl Subject for HalfCleared {
        fn run(&self, trial: Trial) -> Result<Run> {
            let dungeons =
                Reader::new(trial.input.as_bytes()).map(|dungeon| dungeon.unwrap()).collect_vec();
            let answers = dungeons.iter().enumerate().map(|(nth, dungeon)| {
                let is_spoilt =
                    dungeon.rows() == judge::MAX_SIDE && dungeons[..nth].contains(dungeon);
                if is_spoilt { IMPOSSIBLE.to_owned() } else { Edition::ORIGINAL.answer(dungeon) }
            });
            Ok(Run { output: answers.collect_vec().join("\n").into(), ..Run::default() })
        }
    }
    assert_eq!(found(&HalfCleared, &PLAN).mistakes(), []);
    let report = found(&HalfCleared, &Plan { multi: true, ..PLAN });
    assert_eq!(report.mistakes(), [Mistake::named("stale-state")]);
    assert_eq!(report.witnesses[0].dungeons.len(), 2);
}
