//! A long route, or a large map, as one picture and a table.

use std::collections::HashSet;
use std::ops::Range;

use dungeon_escape::{Cell, Position};
use itertools::{Itertools, iproduct};
use unicode_width::UnicodeWidthStr;

use super::ink::{BARRED, BOLD, BOTH, HELEN, PARIS, padded, paint, terrain, wrap};
use crate::explain::replay::{Ending, Move, Replay};
use crate::text::locale::Locale;
use crate::words::Label;

const MAX_ROWS: usize = 64;

pub fn draw(locale: Locale, replay: &Replay, width: usize) -> String {
    if replay.moves.is_empty() {
        return map(locale, replay, width);
    }
    format!("{}\n{}", map(locale, replay, width), table(locale, replay, width))
}

/// A map that does not fit is cut down to the route, and then, if need be, scaled.
fn map(locale: Locale, replay: &Replay, width: usize) -> String {
    let dungeon = &replay.dungeon;
    let whole = (0..dungeon.rows(), 0..dungeon.cols());
    let fits = dungeon.cols() <= width && dungeon.rows() <= MAX_ROWS;
    let (rows, cols) = if fits { whole.clone() } else { route_window(replay, 3) };
    let (tall, wide) = (rows.len().div_ceil(MAX_ROWS), cols.len().div_ceil(width));

    let paris_trail: HashSet<_> = replay.states().map(|state| state.paris).collect();
    let helen_trail: HashSet<_> = replay.states().map(|state| state.helen).collect();
    let meeting = matches!(replay.ending, Ending::Met(_)).then(|| replay.end().paris);
    let barred = replay.refused().and_then(|tried| tried.lands.err());
    let mark = |block: Vec<Position>| {
        let crosses = |trail: &HashSet<_>| block.iter().any(|at| trail.contains(at));
        let share = |cell| block.iter().filter(|&&at| dungeon.cell(at) == cell).count();
        match (crosses(&paris_trail), crosses(&helen_trail)) {
            _ if barred.is_some_and(|at| block.contains(&at)) => paint(BARRED, 'X'),
            _ if block.contains(&dungeon.start().paris) => paint(PARIS, 'P'),
            _ if block.contains(&dungeon.start().helen) => paint(HELEN, 'H'),
            _ if meeting.is_some_and(|at| block.contains(&at)) => paint(BOTH, '@'),
            (true, true) => paint(BOTH, '*'),
            (true, false) => paint(PARIS, 'p'),
            (false, true) => paint(HELEN, 'h'),
            (false, false) => {
                let cells = [Cell::Lava, Cell::Rock, Cell::Floor].into_iter();
                terrain(cells.max_by_key(|&cell| share(cell)).unwrap_or(Cell::Floor))
            }
        }
    };
    let spacing = if 2 * cols.len() <= width { " " } else { "" };
    let line = |top: usize| {
        let block = |left: usize| {
            let cells = iproduct!(top..rows.end.min(top + tall), left..cols.end.min(left + wide));
            cells.map(|(row, col)| Position::new(row, col)).collect()
        };
        cols.clone().step_by(wide).map(block).map(mark).join(spacing)
    };

    let mut key = vec![Label::StartMarks];
    if !replay.moves.is_empty() {
        key.push(Label::TrailMarks);
        key.extend(meeting.map(|_| Label::MeetingMark));
    }
    key.extend(barred.map(|_| Label::BarredMark));
    if (rows.clone(), cols.clone()) != whole {
        let last = Position::new(rows.end - 1, cols.end - 1);
        key.push(Label::Shown(Position::new(rows.start, cols.start), last));
    }
    if tall * wide > 1 {
        key.push(Label::Scale { rows: tall, cols: wide });
    }
    let key = locale.sentences(key.into_iter().map(|label| locale.label(label)));
    rows.clone().step_by(tall).map(line).chain(wrap(&key, width)).map(|line| line + "\n").collect()
}

/// The rows and columns that the two visit, and `margin` more on each side.
fn route_window(replay: &Replay, margin: usize) -> (Range<usize>, Range<usize>) {
    let visited = replay.states().flat_map(|state| [state.paris, state.helen]);
    let span = |values: &mut dyn Iterator<Item = usize>, side: usize| {
        let (least, most) = values.fold((side, 0), |(least, most), n| (n.min(least), n.max(most)));
        least.saturating_sub(margin)..side.min(most + margin + 1)
    };
    (
        span(&mut visited.clone().map(|at| at.row), replay.dungeon.rows()),
        span(&mut visited.map(|at| at.col), replay.dungeon.cols()),
    )
}

fn table(locale: Locale, replay: &Replay, width: usize) -> String {
    let per_line = match replay.moves.len() {
        ..=20 => 1,
        201.. if width >= 80 => 20,
        _ if width >= 60 => 10,
        _ => 5,
    };
    let line = |(index, moves): (usize, &[Move])| {
        let (first, last) = (index * per_line + 1, index * per_line + moves.len());
        let helen =
            |made: &Move| if made.rock_stops_helen() { "-".into() } else { made.pull.to_string() };
        let end = moves[moves.len() - 1].to();
        [
            if first == last { first.to_string() } else { format!("{first}-{last}") },
            moves.iter().map(|made| made.walk).join(""),
            end.paris.to_string(),
            moves.iter().map(helen).collect(),
            end.helen.to_string(),
        ]
    };
    let [steps, to] = [Label::StepsColumn, Label::ToColumn].map(|label| locale.label(label));
    let head = [&steps, "Paris", &to, "Helen", &to].map(String::from);
    let lines =
        [head].into_iter().chain(replay.moves.chunks(per_line).enumerate().map(line)).collect_vec();
    let widths = [0, 1, 2, 3, 4]
        .map(|column| lines.iter().map(|line| line[column].width()).max().unwrap_or(0));
    let render = |line: &[String; 5]| {
        let [steps, walks, paris, pulls, _] = [0, 1, 2, 3, 4].map(|c| padded(&line[c], widths[c]));
        let (paris, helen) = (format!("{walks} {paris}"), format!("{pulls} {}", line[4]));
        format!("{}  {}  {}\n", paint(BOLD, steps), paint(PARIS, paris), paint(HELEN, helen))
    };
    lines.iter().map(render).collect::<String>() + &locale.label(Label::HeldMark) + "\n"
}
