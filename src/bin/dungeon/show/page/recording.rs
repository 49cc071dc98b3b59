//! What `replay.js` reads.

use itertools::Itertools;
use serde::Serialize;

use crate::explain::replay::Replay;
use crate::show::arrows::Arrow;
use crate::show::shapes;
use crate::show::shapes::Person;
use crate::show::svg::placed;
use crate::text::locale::Locale;

#[derive(Serialize)]
struct Recording {
    frames: Vec<Frame>,
    /// All the directions that were given, which may be more than there are frames.
    letters: String,
    /// Each distinct arrow as SVG, for the cell at the origin. A long route uses the same few again
    /// and again.
    arrows: Vec<String>,
    /// The ring around the meeting in the last frame, as SVG.
    ring: String,
}

/// Each pair is for Paris and for Helen.
#[derive(Serialize)]
struct Frame {
    /// Where they stand, as x and y.
    points: [(f64, f64); 2],
    /// Indices into `Recording::arrows`. The arrows start from the cells of the previous frame.
    arrows: Vec<usize>,
    sentence: String,
}

pub fn as_json(locale: Locale, replay: &Replay) -> String {
    let arrows = replay
        .scenes()
        .filter_map(|scene| scene.made())
        .flat_map(Arrow::both)
        .unique()
        .collect_vec();
    let index = |arrow| arrows.iter().position(|&known| known == arrow);
    let frames = replay.scenes().enumerate().map(|(step, scene)| Frame {
        points: Person::BOTH.map(|person| person.lane(person.at(scene.state()))),
        arrows: scene.made().into_iter().flat_map(Arrow::both).filter_map(index).collect(),
        sentence: locale.what_happens(replay, step),
    });
    let ring = replay
        .meeting_at(replay.moves.len())
        .map(|_| placed(shapes::midway(replay.end()), shapes::RING_RADIUS, &shapes::ring(0.05)));
    let recording = Recording {
        frames: frames.collect(),
        letters: replay.directions.iter().join(""),
        arrows: arrows.iter().map(|arrow| arrow.draw()).collect(),
        ring: ring.unwrap_or_default(),
    };
    // A `<` could end the script that holds it.
    serde_json::to_string(&recording)
        .expect("numbers and strings serialize")
        .replace('<', "\\u003c")
}
