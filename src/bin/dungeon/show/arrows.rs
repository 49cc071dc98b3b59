//! One step on the map: where each aims, and what stops them. One unit is one cell.

use dungeon_escape::{Direction, Position};

use super::shapes::Person;
use super::svg::{WRONG, placed};
use crate::explain::replay::Move;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub person: Person,
    pub direction: Direction,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum End {
    Arrives,
    /// The cell ahead stops this person, but the step is allowed.
    Held,
    /// The cell ahead forbids the step.
    Barred,
    /// The step is forbidden by the cell ahead of the other person.
    CalledOff,
}

impl Arrow {
    pub fn both(made: Move) -> [Self; 2] {
        [(Person::Paris, made.walk), (Person::Helen, made.pull)].map(|(person, direction)| {
            let end = match made.lands {
                Ok(to) if person.at(to) == person.at(made.from) => End::Held,
                Ok(_) => End::Arrives,
                Err(at) if at == person.at(made.aimed()) => End::Barred,
                Err(_) => End::CalledOff,
            };
            Self { person, direction, end }
        })
    }

    /// Draws the arrow from the cell at the origin. It stops short of where a token would stand in
    /// the next cell.
    pub fn draw(self) -> String {
        const SHAFT: &str = "M0 0h.72";
        let Self { person, direction, end } = self;
        let (tip, class, opacity) = match end {
            End::Arrives | End::Barred => ("m-.15-.12.15.12-.15.12", "", 1.0),
            End::CalledOff => ("m-.15-.12.15.12-.15.12", "", 0.45),
            End::Held => ("m0-.17v.34", " held", 1.0),
        };
        let stroke = |class: &str, colour: &str, width: f64| {
            format!(
                r#"<path class="{class}" d="{SHAFT}{tip}" stroke="{colour}" stroke-width="{width}"/>"#
            )
        };
        let ((x, y), (down, right)) = (person.lane(Position::new(0, 0)), direction.delta());
        let angle = [270, 90, 180, 0][direction as usize];
        let arrow = format!(
            r#"<g class="arrow {}{class}" transform="translate({x} {y}) rotate({angle})" opacity="{opacity}" fill="none" stroke-linecap="round" stroke-linejoin="round">{}{}</g>"#,
            person.name(),
            stroke("halo", "#fff", 0.13),
            stroke("line", person.colour().hex, 0.07),
        );
        let cross =
            (end == End::Barred).then(|| placed((right as f64, down as f64), 1.0, &cross()));
        cross.unwrap_or_default() + &arrow
    }
}

/// Draws a cross over the cell at the origin.
pub fn cross() -> String {
    const PATH: &str = "M.07.07h.86v.86h-.86zM.25.25l.5.5m0-.5-.5.5";
    format!(
        r##"<g class="cross" fill="none" stroke-linecap="round" stroke-linejoin="round"><path d="{PATH}" stroke="#fff" stroke-width=".11"/><path d="{PATH}" stroke="{}" stroke-width=".06"/></g>"##,
        WRONG.hex
    )
}

/// Draws both arrows of a step, each at the cell that it starts from.
pub fn of_move(made: Move) -> String {
    let draw = |arrow: Arrow| {
        let Position { row, col } = arrow.person.at(made.from);
        placed((col as f64, row as f64), 1.0, &arrow.draw())
    };
    Arrow::both(made).map(draw).concat()
}
