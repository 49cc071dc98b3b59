//! An explanation as text.

use super::ink::{BOLD, paint, paragraph, wrap};
use super::{frames, overview};
use crate::explain::Explanation;
use crate::explain::replay::Replay;
use crate::text::locale::Locale;

pub fn summary(locale: Locale, explanation: &Explanation, width: usize) -> String {
    let headline = wrap(&locale.headline(explanation), width);
    let headline: String = headline.iter().map(|line| paint(BOLD, line) + "\n").collect();
    headline + &paragraph(&locale.detail(explanation), width)
}

pub fn explanation(locale: Locale, explanation: &Explanation, width: usize) -> String {
    summary(locale, explanation, width) + &route(locale, &explanation.replay, width)
}

/// The magnet, then a frame for each step if they fit a screen or two, or else an overview.
pub fn route(locale: Locale, replay: &Replay, width: usize) -> String {
    let magnet = paragraph(&locale.magnet_meaning(replay.dungeon.magnet()), width);
    let picture = frames::draw(locale, replay, width);
    format!("{magnet}\n{}", picture.unwrap_or_else(|| overview::draw(locale, replay, width)))
}
