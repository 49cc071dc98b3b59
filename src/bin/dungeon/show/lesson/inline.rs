//! The parts of a lesson as HTML, which wraps to any width and follows the page's colours.

use maud::{Markup, PreEscaped, html};

use super::{Panel, panels};
use crate::explain::replay::Scene;
use crate::lesson::Lesson;
use crate::mistakes::Flaw;
use crate::show::board::Board;
use crate::show::tree;
use crate::text::locale::Locale;
use crate::words::{Caption, Label};

const MAP_SIZE: (f64, f64) = (260.0, 260.0);
/// A wide map goes above its text, and not beside it.
const WIDE_MAP_SIZE: (f64, f64) = (360.0, 180.0);

/// What a slide shows, for a place inside a longer page.
pub fn draw(locale: Locale, lesson: &Lesson) -> Markup {
    html! {
        div.slide {
            (tree::for_a_page(locale, &lesson.dungeon, &lesson.tree))
            div.searches { (searches(locale, lesson, &panels(locale, lesson))) }
            p.parting { (locale.parting(lesson)) " " b { (locale.how_both_end(lesson)) } }
            (other_state(locale, lesson))
            p.faint { (locale.sentences([locale.lesson_key(lesson.order, &[]), locale.magnet_meaning(lesson.dungeon.magnet())])) }
        }
    }
}

fn is_wide(lesson: &Lesson) -> bool {
    2 * lesson.dungeon.cols() > 3 * lesson.dungeon.rows()
}

fn room(lesson: &Lesson) -> (f64, f64) {
    if is_wide(lesson) { WIDE_MAP_SIZE } else { MAP_SIZE }
}

pub(super) fn searches(locale: Locale, lesson: &Lesson, panels: &[Panel; 2]) -> Markup {
    html! {
        @for (panel, side) in panels.iter().zip(["right", "wrong"]) {
            section class={ (side) @if is_wide(lesson) { " wide-map" } } {
                h2 { (panel.heading) }
                (PreEscaped(panel.map(&lesson.dungeon, room(lesson)).inline(&locale.label(Label::Map))))
                div {
                    p { (panel.choice) }
                    h2 { (panel.action) }
                    @for line in &panel.holdings { p { (line) } }
                    p { b { (panel.end) } }
                }
            }
        }
    }
}

/// A state that is the reason for the wrong answer, though neither search is there when they part.
pub(super) fn other_state(locale: Locale, lesson: &Lesson) -> Markup {
    let overtaking =
        lesson.overtaking_exchange().map(|made| (Caption::FoundFirst, Scene::After(made)));
    let confused = lesson.earlier.filter(|_| matches!(lesson.flaw, Flaw::Marks(_)));
    let confused =
        confused.map(|earlier| (Caption::TakenFor(earlier.number), Scene::Still(earlier.state)));
    html! {
        @if let Some((caption, scene)) = overtaking.or(confused) {
            @let map = Board::fitted(&lesson.dungeon, room(lesson)).scene(scene, scene.made().is_some());
            figure.other-state style={ "max-width:" (map.width) "px" } {
                figcaption { (locale.caption(caption)) }
                (PreEscaped(map.inline(&locale.label(Label::Map))))
            }
        }
    }
}
