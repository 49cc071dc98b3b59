//! The states as cards, with a column for each level and a line for the step that found each.
//!
//! The tree grows over the frames of a lesson: the opening, each turn, and the parting. It is drawn
//! once, in layers that each belong to some of those frames.

use std::collections::HashMap;
use std::ops::Range;

use dungeon_escape::{Direction, Dungeon};
use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use crate::show::board::Board;
use crate::show::shapes;
use crate::show::shapes::Person;
use crate::show::svg::{Colour, FAINT, Font, HIGHLIGHT, INK, Picture, Point, WRONG, placed};
use crate::text::locale::Locale;
use crate::trace::{Level, Node, Remark, Tree, Turn};
use crate::words::Caption;

const CARD: (f64, f64) = (136.0, 60.0);
/// The distance from one card's corner to the next card's.
const PITCH: (f64, f64) = (186.0, 82.0);
const HEADING: f64 = 62.0;
const THUMBNAIL: f64 = 50.0;
const PADDING: f64 = 5.0;
/// Where lines meet a card, as shares of its height. Their letters need the room between them.
const FINDING_STEP_AT: f64 = 0.3;
const PARTING_STEP_AT: f64 = 0.9;
/// The height below the cards, for the count of those left out and for the legend.
const FOOT: f64 = 40.0;
const NARROWEST: f64 = 310.0;
const SMALL: Font = Font::new(13.0, FAINT);

pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub layers: Vec<(Range<usize>, String)>,
}

/// How far the right search has got in one frame.
#[derive(Clone, Copy)]
pub struct Progress {
    /// The turns before this one have begun.
    pub next: usize,
    /// Whether the turn before `next` is still going on.
    pub is_in_turn: bool,
    pub found: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Waiting,
    Current,
    Done,
}

pub fn frames(tree: &Tree) -> Vec<Progress> {
    let ends = |level: &Level| (*level.numbers.start(), *level.numbers.end());
    let (first, found_at_first) = tree.levels.first().map_or((1, 1), ends);
    let opening = Progress { next: first, is_in_turn: false, found: found_at_first };
    let in_turn =
        |turn: &Turn| Progress { next: turn.nth + 1, is_in_turn: true, found: turn.found };
    let parting = tree.nodes().filter(|node| node.at.number == tree.parts_at);
    let turns = tree.turns().map(|(_, turn)| turn).chain(parting.flat_map(|node| &node.turn));
    [opening].into_iter().chain(turns.map(in_turn)).collect()
}

impl Progress {
    fn look(self, node: &Node) -> Option<Look> {
        match node.turn.as_ref().map(|turn| turn.nth).filter(|&nth| nth < self.next) {
            _ if node.at.number > self.found => None,
            None => Some(Look::Waiting),
            Some(nth) if nth + 1 == self.next && self.is_in_turn => Some(Look::Current),
            Some(_) => Some(Look::Done),
        }
    }
}

impl Drawing {
    /// Draws at most this many of the last levels.
    pub fn new(locale: Locale, dungeon: &Dungeon, tree: &Tree, most_levels: usize) -> Self {
        let levels = tree.last_levels(most_levels);
        let (frames, corners) = (frames(tree), corners(levels));
        let mut pen = Pen { locale, dungeon, tree, frames, corners, layers: Vec::new() };
        levels.iter().flat_map(|level| &level.shown).for_each(|node| pen.node(node));
        pen.at_the_parting(pen.step_to_the_earlier_visit().unwrap_or_default());
        // They come last, since on a page the cards scroll beneath them.
        for (column, level) in levels.iter().enumerate() {
            pen.heading(level, column as f64 * PITCH.0);
        }

        let rows = levels.iter().map(|level| level.shown.len()).max().unwrap_or(0);
        let height = HEADING + rows as f64 * PITCH.1 + FOOT;
        pen.once_found(1, placed((0.0, height - 18.0), 1.0, &key(locale)));
        let width = (levels.len() as f64 * PITCH.0 - 20.0).max(NARROWEST);
        Self { width, height, layers: pen.layers }
    }

    /// The tree as it is where the searches differ.
    pub fn at_last(&self) -> String {
        let end = self.layers.iter().map(|(frames, _)| frames.end).max();
        self.layers
            .iter()
            .filter(|(frames, _)| Some(frames.end) == end)
            .map(|(_, svg)| svg)
            .join("")
    }
}

/// The tree as it is where the searches differ, for a place in a page.
pub fn for_a_page(locale: Locale, dungeon: &Dungeon, tree: &Tree) -> Markup {
    // A phone has room for two levels.
    html! {
        @for (class, most_levels) in [("on-wide", 4), ("on-narrow", 2)] {
            @let drawing = Drawing::new(locale, dungeon, tree, most_levels);
            @let picture = Picture { width: drawing.width, height: drawing.height, svg: drawing.at_last() };
            figure class={ "tree " (class) } style={ "max-width:" (picture.width) "px" } {
                (PreEscaped(picture.inline(&locale.caption(Caption::Tree))))
            }
        }
    }
}

/// The queue and the seen states of a breadth-first search, just before it expands the state `next`.
pub fn holdings(locale: Locale, next: usize, found: usize) -> [String; 2] {
    let seen = (1..=found).collect_vec();
    [Caption::Queue(&seen[next - 1..]), Caption::Seen(&seen)].map(|caption| locale.caption(caption))
}

/// The same at the start of a level, if they are known.
pub fn holdings_at(locale: Locale, level: &Level) -> Option<[String; 2]> {
    level.was_the_queue.then(|| holdings(locale, *level.numbers.start(), *level.numbers.end()))
}

struct Pen<'a> {
    locale: Locale,
    dungeon: &'a Dungeon,
    tree: &'a Tree,
    frames: Vec<Progress>,
    corners: HashMap<usize, Point>,
    layers: Vec<(Range<usize>, String)>,
}

impl Pen<'_> {
    /// Adds a shape that is shown from the frame in which this state is found.
    fn once_found(&mut self, number: usize, svg: String) {
        let first = self.frames.partition_point(|frame| frame.found < number);
        self.layers.push((first..self.frames.len(), svg));
    }

    fn at_the_parting(&mut self, svg: String) {
        self.layers.push((self.frames.len() - 1..self.frames.len(), svg));
    }

    fn heading(&mut self, level: &Level, x: f64) {
        let name = self.locale.caption(Caption::Level(level.steps));
        let (width, height) = (PITCH.0, HEADING - 4.0);
        let ground = format!(
            r##"<rect class="ground" x="{x}" width="{width}" height="{height}" fill="#fff"/>"##
        );
        let pinned = |svg: String| format!(r#"<g class="heading">{svg}</g>"#);
        let name = Font::new(15.0, INK).bold().text((x, 15.0), &name);
        self.once_found(*level.numbers.start(), pinned(ground + &name));

        let held = holdings_at(self.locale, level).into_iter().flatten();
        let held = held.zip([34.0, 51.0]).map(|(line, y)| SMALL.text((x, y), &line));
        self.once_found(*level.numbers.end(), pinned(held.collect()));
        if level.left_out > 0 {
            let below_the_cards = HEADING + level.shown.len() as f64 * PITCH.1 + 10.0;
            let left_out = self.locale.caption(Caption::LeftOut(level.left_out));
            self.once_found(*level.numbers.end(), SMALL.text((x, below_the_cards), &left_out));
        }
    }

    fn node(&mut self, node: &Node) {
        let (number, corner) = (node.at.number, self.corners[&node.at.number]);
        let mut first = 0;
        for (count, look) in self.frames.iter().map(|frame| frame.look(node)).dedup_with_count() {
            let card = look.map(|look| placed(corner, 1.0, &card(look, CARD)));
            self.layers.extend(card.map(|card| (first..first + count, card)));
            first += count;
        }
        self.once_found(number, placed(corner, 1.0, &face(self.dungeon, node)));
        if let Some((parent, walk)) = node.reached
            && let Some(&from) = self.corners.get(&parent)
        {
            self.once_found(number, step(from, corner, FINDING_STEP_AT, FAINT, walk));
        }
        if let Some(remark) = self.tree.remark_on(node) {
            let (below, remark) = (
                (corner.0, corner.1 + CARD.1 + 15.0),
                self.locale.caption(Caption::Remark(remark)),
            );
            self.at_the_parting(Font::new(13.0, WRONG).bold().text(below, &remark));
        }
    }

    fn step_to_the_earlier_visit(&self) -> Option<String> {
        let (earlier, walk) =
            self.tree.remarks.iter().find_map(|&(number, remark)| match remark {
                Remark::EarlierVisit(walk) => Some((number, walk?)),
                _ => None,
            })?;
        let (from, to) = (*self.corners.get(&self.tree.parts_at)?, *self.corners.get(&earlier)?);
        // A line to any other column would have to cross cards.
        let columns_apart = ((from.0 - to.0) / PITCH.0).abs().round();
        (columns_apart == 1.0).then(|| step(from, to, PARTING_STEP_AT, WRONG, walk))
    }
}

/// The top left corner of each card, by its state's number.
fn corners(levels: &[Level]) -> HashMap<usize, Point> {
    let column = |(column, level): (usize, &Level)| {
        let corner = |row: usize| (column as f64 * PITCH.0 + 2.0, HEADING + row as f64 * PITCH.1);
        level
            .shown
            .iter()
            .enumerate()
            .map(|(row, node)| (node.at.number, corner(row)))
            .collect_vec()
    };
    levels.iter().enumerate().flat_map(column).collect()
}

fn card(look: Look, (width, height): (f64, f64)) -> String {
    let (class, fill, stroke, stroke_width) = match look {
        Look::Waiting => ("waiting", "#fff", INK.hex, 1.5),
        Look::Current => ("current", HIGHLIGHT, INK.hex, 3.0),
        Look::Done => ("done", "#e6e9ed", "#e6e9ed", 1.5),
    };
    format!(
        r#"<rect class="card {class}" width="{width}" height="{height}" rx="5" fill="{fill}" stroke="{stroke}" stroke-width="{stroke_width}"/>"#
    )
}

/// A small map, the state's number, and the two positions.
fn face(dungeon: &Dungeon, Node { at, .. }: &Node) -> String {
    let (rows, cols) = (dungeon.rows() as f64, dungeon.cols() as f64);
    let board = Board { dungeon, cell: THUMBNAIL / rows.max(cols) };
    let centred = |cells: f64| PADDING + (THUMBNAIL - cells * board.cell) / 2.0;
    let map = board.in_cells(&shapes::terrain(dungeon)) + &board.tokens(at.state, 4.5);

    let x = THUMBNAIL + 2.5 * PADDING;
    let position = |(person, y): (Person, f64)| {
        let text = format!("{} {}", person.letter(), person.at(at.state));
        Font::new(13.0, person.colour()).text((x, y), &text)
    };
    placed((centred(cols), centred(rows)), 1.0, &map)
        + &Font::new(16.0, INK).bold().text((x, 19.0), &at.number.to_string())
        + &Person::BOTH.into_iter().zip([36.0, 52.0]).map(position).join("")
}

/// A line between cards in neighbouring columns, at this share of their height, with its letter
/// near the end.
fn step(from: Point, to: Point, share: f64, colour: Colour, walk: Direction) -> String {
    let is_forwards = from.0 < to.0;
    let edge = |(x, y): Point, is_right: bool| {
        (x + if is_right { CARD.0 } else { 0.0 }, y + share * CARD.1)
    };
    let ((x, y), (u, v)) = (edge(from, is_forwards), edge(to, !is_forwards));
    let (middle, back) = ((x + u) / 2.0, if is_forwards { -1.0 } else { 1.0 });
    // The letter goes on the side away from the line.
    let letter_y = if y < v { v + 17.0 } else { v - 8.0 };
    let head = format!("m{0} -4L{u} {v}l{0} 4", 6.0 * back);
    format!(
        r#"<path class="step {}" d="M{x} {y}C{middle} {y} {middle} {v} {u} {v}{head}" fill="none" stroke="{}" stroke-width="1.8"/>{}"#,
        colour.class,
        colour.hex,
        Font::new(13.0, colour)
            .bold()
            .anchored("middle")
            .text((u + 9.0 * back, letter_y), &walk.to_string()),
    )
}

fn key(locale: Locale) -> String {
    let entry = |(look, caption, x)| {
        let svg = card(look, (18.0, 14.0)) + &SMALL.text((24.0, 12.0), &locale.caption(caption));
        placed((x, 0.0), 1.0, &svg)
    };
    [(Look::Done, Caption::Done, 2.0), (Look::Waiting, Caption::Waiting, 164.0)].map(entry).concat()
}
