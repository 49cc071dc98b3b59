//! One self-contained page that plays a recorded trace.

use dungeon_escape::Direction;
use serde::Serialize;

use super::route_window;
use super::shapes::{self, Person, arrow};
use super::svg::escape;
use crate::explain::Explanation;
use crate::locale::Locale;
use crate::words::Label;

/// What `replay.js` reads. Cells are `[row, column]`, counting from 0.
#[derive(Serialize)]
struct Frame {
    paris: [usize; 2],
    helen: [usize; 2],
    /// Paris's direction, as a row of the magnet's table.
    walk: Option<usize>,
    sentence: String,
}

pub fn draw(locale: Locale, title: &str, explanation: &Explanation) -> String {
    let trace = &explanation.trace;
    let dungeon = &trace.dungeon;
    let frames = trace.states().enumerate().map(|(step, state)| Frame {
        paris: [state.paris.row, state.paris.col],
        helen: [state.helen.row, state.helen.col],
        walk: step.checked_sub(1).map(|index| trace.moves[index].walk as usize),
        sentence: locale.what_happens(trace, step),
    });
    let frames =
        serde_json::to_string(&frames.collect::<Vec<_>>()).expect("numbers and strings serialize");
    let pull = |walk| {
        format!("<tr><td>{}</td><td>{}</td></tr>", arrow(walk), arrow(dungeon.magnet().pull(walk)))
    };
    let (rows, cols) = route_window(trace, 4);
    let trail_width = 0.06f64.max(dungeon.rows().max(dungeon.cols()) as f64 / 400.0);
    let label = |label| locale.label(label);
    format!(
        include_str!("page.html"),
        title = escape(title),
        headline = escape(&locale.headline(explanation)),
        detail = escape(&locale.detail(explanation)),
        rows = dungeon.rows(),
        cols = dungeon.cols(),
        close_up = format_args!("{} {} {} {}", cols.start, rows.start, cols.len(), rows.len()),
        map = shapes::map(dungeon),
        trails = Person::BOTH.map(|person| person.trail(trace, trail_width)).concat(),
        paris = Person::Paris.token(),
        helen = Person::Helen.token(),
        steps = trace.moves.len(),
        language = locale.tag(),
        magnet = label(Label::Magnet(dungeon.magnet())),
        step_of =
            label(Label::StepOf { step: r#"<span id="step">0</span>"#, steps: trace.moves.len() }),
        paris_goes = label(Label::Goes(Person::Paris.name())),
        helen_goes = label(Label::Goes(Person::Helen.name())),
        map_label = label(Label::Map),
        back = label(Label::Back),
        forward = label(Label::Forward),
        play = label(Label::Play),
        pause = label(Label::Pause),
        speed = label(Label::Speed),
        slow = label(Label::Slow),
        medium = label(Label::Medium),
        fast = label(Label::Fast),
        slider = label(Label::Slider),
        zoom = label(Label::Zoom),
        rock = label(Label::Rock),
        lava = label(Label::Lava),
        keys = label(Label::Keys),
        pulls = Direction::ALL.map(pull).concat(),
        frames = frames.replace('<', "\\u003c"),
        style = include_str!("replay.css"),
        script = include_str!("replay.js"),
    )
}
