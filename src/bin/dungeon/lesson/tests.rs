use dungeon_escape::Direction;

use super::*;
use crate::diagnose::small_dungeons;
use crate::explain::replay::{Ending, Replay};
use crate::judge;
use crate::trace::Action;

fn on(dungeon: &str, id: &str) -> Option<Lesson> {
    Lesson::on(&dungeon.parse().unwrap(), Mistake::named(id), Edition::ORIGINAL)
}

/// Everything that a lesson says about the right search must agree with the library's rules.
fn assert_sound(lesson: &Lesson) {
    let Lesson { mistake, dungeon, right, mistaken, .. } = lesson;
    let context = format!("{mistake}\n{dungeon}");
    assert_eq!(right.reply, Some(Reply::Says(Edition::ORIGINAL.answer(dungeon))), "{context}");
    assert_ne!(right.reply, mistaken.reply, "{context}");
    for (node, turn) in lesson.tree.turns() {
        for hop in &turn.hops {
            let step = dungeon.step(node.at.state, hop.walk).unwrap();
            assert_eq!((step.to, step.meeting), (hop.to.state, None), "{context}");
        }
    }
    if let Some((made, _)) = right.act.step() {
        let by_the_rules = dungeon.step(made.from, made.walk).ok().map(|step| step.to);
        assert_eq!(made.lands.ok(), by_the_rules, "{context}");
    }
    if let Some(route) = &right.route {
        assert!(matches!(Replay::new(dungeon, route).ending, Ending::Met(_)), "{context}");
        assert_eq!(Edition::ORIGINAL.steps(dungeon), Some(route.len() as u32), "{context}");
    }
    assert!(lesson.tree.nodes().any(|node| node.at.number == lesson.tree.parts_at), "{context}");
}

#[test]
fn every_mistake_of_the_search_has_a_lesson() {
    for mistake in Mistake::all().filter(|mistake| mistake.is_testable()) {
        assert_sound(
            &Lesson::smallest(mistake, Edition::ORIGINAL).unwrap_or_else(|| panic!("{mistake}")),
        );
    }
}

#[test]
fn any_model_that_fails_a_dungeon_parts_from_the_right_search() {
    let dungeons = small_dungeons(7, 0).take(120).collect_vec();
    for form in Mistake::all().flat_map(|mistake| Model::forms_of(mistake, Edition::ORIGINAL)) {
        for model in form.with_textbook_habits().step_by(7) {
            for dungeon in dungeons.iter().filter(|dungeon| model.fails(dungeon)) {
                assert_sound(&Lesson::new(dungeon, &model).unwrap_or_else(|| panic!("{model:?}")));
            }
        }
    }
}

#[test]
fn a_dropped_exchange_points_to_the_earlier_visit() {
    let lesson = on("4 4 #### #.H# #P.# #### SNWE", "swap-after-seen").unwrap();
    let (made, fate) = lesson.mistaken.act.step().unwrap();
    assert_eq!((lesson.tree.parts_at, made.walk, fate), (3, Direction::North, Fate::Seen));
    assert_eq!(lesson.earlier, Some(Numbered { number: 4, state: made.to() }));
    assert_eq!((lesson.mistaken.queue, lesson.mistaken.seen), (vec![4], vec![1, 2, 3, 4]));
}

#[test]
fn a_state_that_is_marked_late_is_in_the_queue_twice() {
    let Lesson { right, mistaken, .. } =
        Lesson::smallest(Mistake::named("mark-on-pop"), Edition::ORIGINAL).unwrap();
    assert!(right.queue.iter().all_unique() && !mistaken.queue.iter().all_unique());
    assert!(mistaken.seen.iter().all(|seen| !mistaken.queue.contains(seen)));
}

#[test]
fn a_limit_is_shown_by_its_last_levels_and_the_meeting_beyond_it() {
    let lesson = Lesson::smallest(Mistake::named("limit-too-high"), Edition::ORIGINAL).unwrap();
    assert_eq!(
        lesson.tree.levels.iter().map(|level| level.steps).collect_vec(),
        [252, 253, 254, 255]
    );
    assert_eq!(lesson.right.act.action, Action::StopsAtLimit);
    assert!(matches!(lesson.mistaken.act.fate(), Some(Fate::Meets(_))));
}

#[test]
fn a_dungeon_that_hides_a_mistake_has_no_lesson() {
    assert!(on(judge::SAMPLE, "no-swap").is_none());
    assert!(on(judge::SAMPLE, "no-seen").is_none());
}
