//! A short route as a comic strip.

use dungeon_escape::{Meeting, State};
use itertools::Itertools;

use super::grid;
use super::grid::{Block, GAP};
use super::ink::{BARRED, BOLD, BOTH, HELEN, PARIS, paint};
use crate::explain::replay::{Replay, Scene};
use crate::text::locale::Locale;
use crate::words::Label;

const MAX_LINES: usize = 100;

/// Returns `None` if the frames are too wide or too many.
pub fn draw(locale: Locale, replay: &Replay, width: usize) -> Option<String> {
    let start = frame(locale, replay, 0, Scene::Still(replay.dungeon.start()));
    // A later frame may have one more caption, and a blank line follows each strip.
    let lines = |abreast: usize| replay.scenes().count().div_ceil(abreast) * (start.len() + 2);
    let abreast = |each: usize| {
        Some((width + GAP) / (each + GAP))
            .filter(|&across| across > 0 && lines(across) <= MAX_LINES)
    };
    // No frame is narrower than the first, so this rejects a long route before all its frames are
    // drawn.
    abreast(grid::width(&start))?;

    let frames =
        replay.scenes().enumerate().map(|(step, scene)| frame(locale, replay, step, scene));
    let frames = frames.collect_vec();
    let each = frames.iter().map(grid::width).max()?;
    Some(frames.chunks(abreast(each)?).map(|strip| grid::abreast(strip, each)).join("\n"))
}

fn frame(locale: Locale, replay: &Replay, step: usize, scene: Scene) -> Block {
    let made = scene.made();
    let State { paris, helen } =
        made.map_or(scene.state(), |made| made.lands.unwrap_or(made.aimed()));
    let (walk, pull) =
        made.map(|made| (format!("{} ", made.walk), format!("{} ", made.pull))).unwrap_or_default();

    let mut lines = vec![paint(BOLD, locale.label(Label::Frame(step)))];
    lines.extend(grid::map(&replay.dungeon, scene));
    lines.push(paint(PARIS, format!("Paris {walk}{paris}")));
    lines.push(paint(HELEN, format!("Helen {pull}{helen}")));
    if made.is_some_and(|made| made.rock_stops_helen()) {
        lines.push(locale.label(Label::RockStopsHer));
    }
    if made.is_some_and(|made| made.lands.is_err()) {
        lines.push(paint(BARRED, locale.label(Label::ForbiddenAtMark)));
    }
    lines.extend(replay.meeting_at(step).map(|meeting| match meeting {
        Meeting::SameCell => paint(BOTH, locale.label(Label::MeetAtMark)),
        Meeting::Exchange => paint(BOTH, locale.label(Label::Exchange)),
    }));
    lines
}
