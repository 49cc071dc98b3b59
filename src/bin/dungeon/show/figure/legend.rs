//! The magnet, and what each shape on the map means.

use dungeon_escape::{Direction, Position};

use super::map::{badge, ring};
use crate::locale::Locale;
use crate::show::shapes::{self, LAVA, Person, ROCK, arrow};
use crate::show::svg::{INK, placed, text};
use crate::trace::{Ending, Trace};
use crate::words::Label;

pub fn draw(locale: Locale, trace: &Trace) -> String {
    let bold = |colour: &str| format!(r#"font-weight="700" fill="{colour}""#);
    let magnet = trace.dungeon.magnet();
    let mut svg = text((0.0, 12.0), &bold(INK), &locale.label(Label::Magnet(magnet)));
    for (person, x) in Person::BOTH.into_iter().zip([0.0, 96.0]) {
        svg += &text((x, 36.0), &bold(person.colour()), &locale.label(Label::Goes(person.name())));
    }
    for (walk, y) in Direction::ALL.into_iter().zip([58.0, 78.0, 98.0, 118.0]) {
        svg += &text((0.0, y), "", &arrow(walk));
        svg += &text((96.0, y), "", &arrow(magnet.pull(walk)));
    }

    let tile = |fill: &str, detail: &str| {
        placed(
            (0.0, -11.0),
            22.0,
            &format!(r#"<rect width="1" height="1" fill="{fill}"/>{detail}"#),
        )
    };
    let walker =
        |person: Person| person.line("M11 0h30", 3.0) + &placed((11.0, 0.0), 10.0, &person.token());
    let mut keys =
        Person::BOTH.map(|person| (walker(person), Label::TrailOf(person.name()))).to_vec();
    if !trace.moves.is_empty() {
        keys.push((badge(Person::Paris, (11.0, 0.0), 12.0, "3"), Label::StepBadge(3)));
    }
    if matches!(trace.ending, Ending::Met(_)) {
        keys.push((placed((11.0, 0.0), 11.0, &ring(0.13)), Label::MeetingRing));
    }
    keys.push((tile(ROCK, ""), Label::Rock));
    keys.push((tile(LAVA, &shapes::waves_path(&shapes::waves(Position::new(0, 0)))), Label::Lava));
    for (index, (picture, meaning)) in keys.into_iter().enumerate() {
        let row = picture + &text((52.0, 5.0), "", &locale.label(meaning));
        svg += &placed((0.0, 156.0 + 32.0 * index as f64), 1.0, &row);
    }
    svg
}
