//! A lesson in the terminal, as a slide and as a page.

pub mod inline;
pub mod page;
pub mod slide;
pub mod terminal;

use dungeon_escape::Dungeon;

use super::board::Board;
use super::svg::Picture;
use crate::explain::replay::Scene;
use crate::lesson::{Branch, Lesson};
use crate::text::locale::Locale;
use crate::trace::Fate;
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
        Board::fitted(dungeon, room).scene(self.scene, self.meets)
    }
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
