//! A wrong step of a program's search, as a strip of maps.

use dungeon_escape::{Dungeon, State};
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::board::Board;
use super::grid;
use super::ink::{BOLD, HELEN, PARIS, paint};
use crate::explain::replay::{Replay, Scene};
use crate::text::locale::Locale;
use crate::watch::{Divergence, Fault};
use crate::words::{Label, Panel};

/// Of a longer route, only the end is drawn.
const MOST_PANELS: usize = 8;
/// In pixels, which a phone has room for.
const CELL: f64 = 32.0;
const LARGEST_MAP: f64 = 310.0;

fn panels(divergence: &Divergence, locale: Locale) -> Vec<(String, Scene)> {
    let Divergence { dungeon, route, from, walk, fault, .. } = divergence;
    let replay = Replay::new(dungeon, &route.iter().chain(walk).copied().collect_vec());
    let still = |panel, state| (locale.panel(panel), Scene::Still(state));
    match *fault {
        Fault::FalseMeeting | Fault::WrongCount { .. } => {
            let frames = replay
                .scenes()
                .enumerate()
                .map(|(step, scene)| (locale.label(Label::Frame(step)), scene));
            frames.tail(MOST_PANELS).collect()
        }
        Fault::StartMisread(actual) => {
            vec![still(Panel::Right, *from), still(Panel::Yours, actual)]
        }
        Fault::OutOfOrder { waiting, .. } => {
            vec![still(Panel::Waiting, waiting), still(Panel::Taken, *from)]
        }
        Fault::ExpandedTwice => vec![still(Panel::Taken, *from)],
        Fault::StopsEarly => vec![still(Panel::Waiting, *from)],
        _ => {
            let panel = if replay.refused().is_some() { Panel::Forbidden } else { Panel::Right };
            let right =
                replay.scenes().nth(route.len() + 1).map(|scene| (locale.panel(panel), scene));
            let actual = fault.actual().map(|actual| still(Panel::Yours, actual));
            [Some(still(Panel::Before, *from)), right, actual].into_iter().flatten().collect()
        }
    }
}

pub fn for_a_terminal(divergence: &Divergence, locale: Locale, width: usize) -> String {
    let block = |(title, scene): (String, Scene)| {
        let State { paris, helen } = scene.state();
        let places =
            [paint(PARIS, format!("Paris {paris}")), paint(HELEN, format!("Helen {helen}"))];
        [paint(BOLD, title)]
            .into_iter()
            .chain(grid::map(&divergence.dungeon, scene))
            .chain(places)
            .collect_vec()
    };
    grid::strips(&panels(divergence, locale).into_iter().map(block).collect_vec(), width)
}

pub fn for_a_page(divergence: &Divergence, locale: Locale) -> Markup {
    html! {
        div.panels {
            @for (title, scene) in panels(divergence, locale) {
                (map(&divergence.dungeon, scene, &title))
            }
        }
    }
}

fn map(dungeon: &Dungeon, scene: Scene, title: &str) -> Markup {
    let longer_side = dungeon.rows().max(dungeon.cols());
    let board = Board { dungeon, cell: CELL.min(LARGEST_MAP / longer_side as f64) };
    let (State { paris, helen }, picture) = (scene.state(), board.scene(scene, false));
    html! {
        figure style={ "width:" (picture.width) "px" } {
            b { (title) }
            (PreEscaped(picture.inline(title)))
            figcaption { span.Paris { "Paris " (paris) } " " span.Helen { "Helen " (helen) } }
        }
    }
}
