//! The magnet, and what each shape on the map means.

use dungeon_escape::{Cell, Direction};

use super::map::badge;
use crate::explain::replay::{Ending, Replay};
use crate::show::shapes::{Person, arrow};
use crate::show::svg::{Font, INK, Picture, placed};
use crate::show::{arrows, shapes};
use crate::text::locale::Locale;
use crate::words::Label;

/// A shape and its meaning. The shape is up to 44 wide and 24 high, with its origin at the middle
/// of its left side.
pub type Key = (String, Label<'static>);

const WIDTH: f64 = 250.0;
const FONT: Font = Font::new(14.0, INK);

pub fn draw(locale: Locale, replay: &Replay) -> Picture {
    const COLUMNS: [f64; 2] = [0.0, 96.0];
    let magnet = replay.dungeon.magnet();
    let mut svg = FONT.bold().text((0.0, 12.0), &locale.label(Label::Magnet(magnet)));
    for (person, x) in Person::BOTH.into_iter().zip(COLUMNS) {
        let font = Font::new(FONT.size, person.colour()).bold();
        svg += &font.text((x, 36.0), &locale.label(Label::Goes(person.name())));
    }
    let mut y = 38.0;
    for walk in Direction::ALL {
        y += 20.0;
        for (direction, x) in [walk, magnet.pull(walk)].into_iter().zip(COLUMNS) {
            svg += &FONT.text((x, y), &arrow(direction));
        }
    }
    y += 6.0;
    for (shape, meaning) in trail_keys(replay).into_iter().chain(cell_keys(replay)) {
        y += 32.0;
        svg += &placed((0.0, y), 1.0, &(shape + &FONT.text((52.0, 5.0), &locale.label(meaning))));
    }
    Picture { width: WIDTH, height: y + 12.0, svg }
}

pub fn trail_keys(replay: &Replay) -> Vec<Key> {
    let walker =
        |person: Person| person.line("M11 0h30", 3.0) + &placed((11.0, 0.0), 10.0, &person.token());
    let walkers = Person::BOTH.map(|person| (walker(person), Label::TrailOf(person.name())));
    let badge = (badge(Person::Paris, (11.0, 0.0), 12.0, "1"), Label::StepBadge(1));
    walkers.into_iter().chain((!replay.moves.is_empty()).then_some(badge)).collect()
}

pub fn cell_keys(replay: &Replay) -> Vec<Key> {
    let square = |shape: String| placed((0.0, -11.0), 22.0, &shape);
    let ending = match replay.ending {
        Ending::Met(_) => {
            Some((placed((11.0, 0.0), 11.0, &shapes::ring(0.13)), Label::MeetingRing))
        }
        Ending::Refused(..) => Some((square(arrows::cross()), Label::Cross)),
        Ending::Apart => None,
    };
    let walls = [(Cell::Rock, Label::Rock), (Cell::Lava, Label::Lava)];
    ending
        .into_iter()
        .chain(walls.map(|(cell, label)| (square(shapes::tile(cell)), label)))
        .collect()
}
