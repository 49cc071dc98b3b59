//! A still figure in SVG: a caption, the map with both trails, and a legend. Units are pixels.

use dungeon_escape::{Direction, Position};
use itertools::Itertools;

use super::ink::wrap;
use super::shapes::{self, LAVA, Person, ROCK, arrow, escape};
use crate::explain::Explanation;
use crate::locale::Locale;
use crate::trace::{Ending, Trace};
use crate::words::Label;

const MARGIN: f64 = 24.0;
const RULER: f64 = 26.0;
const LEGEND: (f64, f64) = (190.0, 330.0);
/// Slide programs need the Chinese fonts of Windows, macOS and Linux by name.
const FONTS: &str =
    "Helvetica, Arial, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";
const INK: &str = "#1d232b";
const FAINT_INK: &str = "#59626e";

pub fn draw(locale: Locale, title: &str, explanation: &Explanation) -> String {
    let trace = &explanation.trace;
    let (rows, cols) = (trace.dungeon.rows() as f64, trace.dungeon.cols() as f64);
    let map = Map { trace, cell: (760.0 / rows.max(cols)).round().min(84.0) };
    let legend_x = MARGIN + RULER + cols * map.cell + 28.0;
    let width = (legend_x + LEGEND.0 + MARGIN).max(600.0);

    let (headline, detail) = (locale.headline(explanation), locale.detail(explanation));
    let (mut caption, mut y) = (String::new(), MARGIN - 6.0);
    let paragraphs =
        [(title, 13.0, FAINT_INK, 400), (&headline, 22.0, INK, 700), (&detail, 15.0, INK, 400)];
    for (paragraph, size, colour, weight) in paragraphs {
        // A generous guess at a column's width, since the viewer chooses the font.
        let per_line = (width - 2.0 * MARGIN) / (size * if weight > 400 { 0.72 } else { 0.56 });
        for line in wrap(paragraph, per_line as usize) {
            y += (size * 1.4_f64).round();
            let style = format!(r#"font-size="{size}" font-weight="{weight}" fill="{colour}""#);
            caption += &text((MARGIN, y), &style, &line);
        }
    }
    let language = locale.tag();
    let top = y + 12.0 + RULER;
    let height = top + (rows * map.cell).max(LEGEND.1) + MARGIN;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" lang="{language}" font-family="{FONTS}" role="img">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
{caption}<g transform="translate({} {top})">
{}</g>
<g transform="translate({legend_x} {top})" font-size="14" fill="{INK}">
{}</g>
</svg>
"##,
        escape(&headline),
        MARGIN + RULER,
        map.draw(),
        legend(locale, trace),
    )
}

type Point = (f64, f64);

fn text((x, y): Point, style: &str, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{}</text>\n", escape(content))
}

fn placed((x, y): Point, scale: f64, shape: &str) -> String {
    format!("<g transform=\"translate({x:.1} {y:.1}) scale({scale:.1})\">{shape}</g>\n")
}

fn badge_width(label: &str, size: f64) -> f64 {
    size * (0.9 + 0.56 * label.chars().count() as f64)
}

/// Step numbers in a pill, which is rounder for Paris.
fn badge(person: Person, (x, y): Point, size: f64, label: &str) -> String {
    let (width, height, colour) = (badge_width(label, size), size * 1.46, person.colour());
    let radius = if person == Person::Paris { height / 2.0 } else { 2.0 };
    let style =
        format!(r#"font-size="{size}" font-weight="700" text-anchor="middle" fill="{colour}""#);
    format!(
        r##"<rect x="{:.1}" y="{:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" fill="#fff" stroke="{colour}" stroke-width="1.5"/>{}"##,
        x - width / 2.0,
        y - height / 2.0,
        text((x, y + size * 0.36), &style, label),
    )
}

/// A ring of radius 1 around the meeting.
fn ring(stroke: f64) -> String {
    format!(
        r##"<circle r="1" fill="#ffe14d" fill-opacity=".55" stroke="{INK}" stroke-width="{stroke:.3}"/>"##
    )
}

/// The smallest of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_interval(least: f64) -> usize {
    let candidates = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
    candidates.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(usize::MAX)
}

struct Map<'a> {
    trace: &'a Trace,
    /// The side of a cell.
    cell: f64,
}

impl Map<'_> {
    fn draw(&self) -> String {
        let trail_width = (self.cell / 14.0).clamp(2.2, 4.0) / self.cell;
        let trails =
            Person::BOTH.map(|person| person.trail(self.trace, trail_width) + "\n").concat();
        let tokens = Person::BOTH
            .map(|person| placed(self.start(person), self.token_radius(), &person.token()));
        [
            self.rulers(),
            placed((0.0, 0.0), self.cell, &shapes::map(&self.trace.dungeon)),
            self.meeting().unwrap_or_default(),
            placed((0.0, 0.0), self.cell, &trails),
            self.step_numbers(),
            tokens.concat(),
        ]
        .concat()
    }

    fn point(&self, person: Person, at: Position) -> Point {
        let (x, y) = person.lane(at);
        (x * self.cell, y * self.cell)
    }

    fn start(&self, person: Person) -> Point {
        self.point(person, person.at(self.trace.dungeon.start()))
    }

    fn token_radius(&self) -> f64 {
        (self.cell / 3.0).clamp(10.0, 16.0)
    }

    fn rulers(&self) -> String {
        let every = round_interval(28.0 / self.cell);
        let marks = |side: usize| {
            (every..=side).step_by(every).map(|n| (n.to_string(), (n as f64 - 0.5) * self.cell))
        };
        let style = |anchor| format!(r#"font-size="12" text-anchor="{anchor}" fill="{FAINT_INK}""#);
        let dungeon = &self.trace.dungeon;
        let top = marks(dungeon.cols()).map(|(n, x)| text((x, -7.0), &style("middle"), &n));
        let left = marks(dungeon.rows()).map(|(n, y)| text((-7.0, y + 4.0), &style("end"), &n));
        top.chain(left).collect()
    }

    fn meeting(&self) -> Option<String> {
        self.trace.meeting_at(self.trace.moves.len())?;
        let (paris, helen) = (self.trace.end().paris, self.trace.end().helen);
        let between = |a: usize, b: usize| (a + b + 1) as f64 / 2.0 * self.cell;
        let centre = (between(paris.col, helen.col), between(paris.row, helen.row));
        let radius = (self.cell * 0.47).max(11.0);
        Some(placed(centre, radius, &ring(1.5 / radius)))
    }

    /// A short route has all its steps numbered, and a long one some, where there is room.
    fn step_numbers(&self) -> String {
        let size = (self.cell / 3.5).clamp(10.0, 14.0).round();
        let steps = self.trace.moves.len() as f64;
        let every = round_interval((steps / 20.0).max(size * 2.4 / self.cell));
        let mut taken =
            Person::BOTH.map(|person| (self.start(person), self.token_radius() * 2.0)).to_vec();
        let mut badges = String::new();
        for person in Person::BOTH {
            let numbered = self.trace.states().enumerate().step_by(every).skip(1);
            let visits = numbered.map(|(step, state)| (person.at(state), step)).sorted();
            for (at, steps) in &visits.chunk_by(|&(at, _)| at) {
                let label = steps.map(|(_, step)| step).join(",");
                let ((x, y), width) = (self.point(person, at), badge_width(&label, size));
                let is_free = |&(x, y): &Point| {
                    taken.iter().all(|&((u, v), other)| {
                        (x - u).abs() > (width + other) / 2.0 || (y - v).abs() > size * 1.7
                    })
                };
                // A badge may move up or down within its cell, to make way for the other's.
                let inward = if person == Person::Paris { self.cell } else { -self.cell };
                let first = if self.cell < 56.0 { -0.1 } else { 0.0 };
                let spots = [first, 0.38, 0.58].map(|shift| (x, y + shift * inward));
                if let Some(point) = spots.into_iter().find(is_free) {
                    badges += &badge(person, point, size, &label);
                    taken.push((point, width));
                }
            }
        }
        badges
    }
}

fn legend(locale: Locale, trace: &Trace) -> String {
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
