//! The whole check, on models and closures in place of processes.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::subject::Run;
use super::*;
use crate::judge::{self, IMPOSSIBLE};
use crate::mistakes::{Flaw, Mistake, Model, Reply};
use crate::sketch::area;
use crate::verdict::{Crash, Trouble, Verdict};

struct Fake<F>(F);

impl<F: Fn(&Dungeon) -> Reply + Sync> Subject for Fake<F> {
    fn run(&self, trial: Trial) -> Result<Run> {
        Ok(match self.0(&trial.input.parse().unwrap()) {
            Reply::Says(output) => Run { output: output.into(), ..Run::default() },
            Reply::Fails => {
                Run { trouble: Some(Trouble::Crash(Crash::BadAccess)), ..Run::default() }
            }
        })
    }
}

impl Findings {
    fn verdict(&self) -> Verdict {
        self.witnesses.first().map_or(Verdict::Accepted, Witness::verdict)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        self.witnesses.iter().filter_map(Witness::mistake).sorted().dedup().collect()
    }
}

fn check_fake(reply: impl Fn(&Dungeon) -> Reply + Sync) -> Findings {
    let plan = Plan { seed: 1, cases: 60, multi: false };
    let report = examine(&Fake(&reply), &plan, &()).unwrap();
    for failure in &report.witnesses {
        let witness = &failure.dungeons[0];
        assert!(!reply(witness).is(&judge::answer(witness)), "{witness:?} is no witness");
    }
    report
}

fn check_model(model: &Model) -> Findings {
    check_fake(|dungeon| model.predict(dungeon).unwrap_or(Reply::Says(IMPOSSIBLE.into())))
}

#[test]
fn a_right_program_is_accepted() {
    assert_eq!(check_model(&Model::RIGHT).verdict(), Verdict::Accepted);
}

#[test]
fn each_mistake_is_named_in_any_form_and_with_any_habits() {
    // Only a sanitizer can tell a memory error from another crash.
    for &mistake in Mistake::ALL.iter().filter(|&&mistake| mistake != Mistake::MemoryError) {
        let models =
            mistake.flaws().into_iter().flat_map(|flaw| Model::all_with(vec![flaw])).collect_vec();
        for model in models.iter().step_by(models.len() / 4 + 1) {
            assert_eq!(check_model(model).mistakes(), [mistake], "{model:?}");
        }
    }
}

#[test]
fn several_mistakes_each_get_a_small_witness() {
    let flaws = vec![
        Flaw::SwapAfterSeen,
        Flaw::LateMeeting,
        Flaw::Limit(256),
        Flaw::Words(vec![String::new()]),
    ];
    let model = Model::all_with(flaws).nth(17).unwrap();
    let report = check_model(&model);
    assert_eq!((report.mistakes(), report.witnesses.len()), (model.mistakes(), 4));
    let sizes = report.witnesses.iter().map(|failure| area(&failure.dungeons[0])).collect_vec();
    assert!(sizes[..3].iter().all(|&cells| cells <= 30), "{sizes:?}");
}

#[test]
fn a_wrong_limit_is_found_behind_wrong_rules() {
    for rule in [Flaw::MagnetInverted, Flaw::RockCancelsStep, Flaw::NoSwap] {
        let model = Model { flaws: vec![rule, Flaw::Limit(254)], ..Model::RIGHT };
        assert_eq!(check_model(&model).mistakes(), model.mistakes());
    }
}

#[test]
fn mistakes_that_hide_each_other_are_both_found() {
    let hidden = [
        (vec![Flaw::SwapAfterSeen, Mistake::MagnetOrder.flaws()[3].clone()], 55),
        (vec![Flaw::SwapAfterSeen, Mistake::SeenPerPerson.flaws()[0].clone()], 100),
    ];
    for (flaws, habits) in hidden {
        let model = Model::all_with(flaws).nth(habits).unwrap();
        assert_eq!(check_model(&model).mistakes(), model.mistakes(), "{model:?}");
    }
}

#[test]
fn mistakes_outside_the_catalog_get_a_witness_and_no_name() {
    let distortions: [fn(&Dungeon, u32) -> String; 5] = [
        |_, steps| (steps + 1).to_string(),
        |_, steps| (steps as i8).to_string(),
        |_, _| IMPOSSIBLE.to_owned(),
        |_, steps| if steps > 20 { IMPOSSIBLE.to_owned() } else { steps.to_string() },
        |dungeon, steps| {
            if dungeon.rows() == 3 { IMPOSSIBLE.to_owned() } else { steps.to_string() }
        },
    ];
    for (index, distort) in distortions.into_iter().enumerate() {
        let report = check_fake(|dungeon| {
            let right = judge::answer(dungeon);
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
    let model = Model { flaws: vec![Flaw::NoSwap], ..Model::RIGHT };
    let report =
        check_fake(|it| if it.rows() >= 19 { Reply::Fails } else { model.predict(it).unwrap() });
    let found = report.witnesses.iter().map(|it| (it.verdict(), it.mistake())).collect_vec();
    assert_eq!(
        found,
        [(Verdict::WrongAnswer, Some(Mistake::NoSwap)), (Verdict::RuntimeError, None)]
    );
}

#[test]
fn a_wrong_program_has_a_witness_even_when_no_mistake_can_be_singled_out() {
    let [model, rival] = [Flaw::NoSwap, Flaw::SwapAfterSeen].map(|flaw| Model::RIGHT.with(flaw));
    let (subject, progress) = (Fake(|it: &Dungeon| model.predict(it).unwrap()), ());
    let interview = Interview::new(&subject, &progress);
    assert!(interview.ask(&"4 4 #### #P.# #.H# #### SNWE".parse().unwrap()).unwrap().is_wrong());
    let tie = diagnosis::Diagnosis { model: model.clone(), rivals: vec![rival] };
    let failures = choose::for_all(&interview, Some(&tie)).unwrap();
    let found = failures.iter().map(|it| (it.verdict(), it.mistake())).collect_vec();
    assert_eq!(found, [(Verdict::WrongAnswer, None)]);
}
