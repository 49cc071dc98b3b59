//! A lesson in the terminal, as a slide and as a page.

pub mod inline;
pub mod page;
pub mod slide;
pub mod terminal;

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::arrows;
use super::board::{Board, RULER};
use super::svg::Picture;
use crate::explain::replay::Scene;
use crate::lesson::{Branch, Lesson};
use crate::text::locale::Locale;
use crate::trace::{Fate, Level, Node};
use crate::words::Caption;

/// One search at some moment: a map, with lines of text around it.
struct Panel {
    heading: String,
    scene: Scene,
    meets: bool,
    choice: String,
    action: String,
    /// Its queue and its seen states.
    holdings: [String; 2],
    end: String,
}

impl Panel {
    fn map(&self, dungeon: &Dungeon, room: (f64, f64)) -> Picture {
        fitted_map(dungeon, self.scene, self.meets, room)
    }
}

/// Draws the map as large as fits.
fn fitted_map(
    dungeon: &Dungeon,
    scene: Scene,
    meets: bool,
    (width, height): (f64, f64),
) -> Picture {
    const LARGEST_CELL: f64 = 72.0;
    let fitting = |room: f64, cells: usize| ((room - RULER) / cells as f64).floor();
    let cell = fitting(width, dungeon.cols()).min(fitting(height, dungeon.rows()));
    let board = Board { dungeon, cell: cell.min(LARGEST_CELL) };
    let layers = [
        meets.then(|| board.meeting(scene.state())),
        scene.made().map(|made| board.in_cells(&arrows::of_move(made))),
        Some(board.tokens(scene.state(), (board.cell * 0.21).max(6.0))),
    ];
    board.with(&layers.into_iter().flatten().join(""))
}

/// The right search and the mistaken one, where they first differ.
fn panels(locale: Locale, lesson: &Lesson) -> [Panel; 2] {
    let panel = |heading, branch: &Branch| Panel {
        heading: locale.caption(heading),
        scene: branch
            .act
            .step()
            .map_or(Scene::Still(branch.act.from), |(made, _)| Scene::After(made)),
        meets: matches!(branch.act.fate(), Some(Fate::Meets(_))),
        choice: locale.caption(Caption::Choice(branch)),
        action: locale.caption(Caption::Action(branch)),
        holdings: [Caption::Queue(&branch.queue), Caption::Seen(&branch.seen)]
            .map(|caption| locale.caption(caption)),
        end: locale.caption(Caption::End(branch)),
    };
    [panel(Caption::RightSearch, &lesson.right), panel(Caption::MistakenSearch, &lesson.mistaken)]
}

/// The queue and the seen states of the right search, just before it expands the state `next`.
fn holdings(locale: Locale, next: usize, found: usize) -> [String; 2] {
    let seen = (1..=found).collect_vec();
    [Caption::Queue(&seen[next - 1..]), Caption::Seen(&seen)].map(|caption| locale.caption(caption))
}

/// The same at the start of a level, if that is before the searches differ.
pub(super) fn holdings_at(locale: Locale, lesson: &Lesson, level: &Level) -> Option<[String; 2]> {
    let begins = level.steps <= lesson.right.act.level;
    begins.then(|| holdings(locale, *level.numbers.start(), *level.numbers.end()))
}

/// A remark on a state that plays a part in the mistake.
pub(super) fn remark(lesson: &Lesson, node: &Node) -> Option<Caption<'static>> {
    match node.at.number {
        number if number == lesson.parts_at => Some(Caption::PartHere),
        number if number == lesson.right.from => Some(Caption::RightGoesOn),
        number if number == lesson.mistaken.from => Some(Caption::MistakenGoesOn),
        _ => (lesson.earlier == Some(node.at)).then_some(Caption::EarlierVisit),
    }
}
