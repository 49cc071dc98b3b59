//! A short route as a comic strip.

use anstyle::Style;
use dungeon_escape::{Meeting, Position, State};
use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::ink::{BOLD, BOTH, HELEN, PARIS, paint, terrain};
use crate::locale::Locale;
use crate::trace::Trace;
use crate::words::Label;

const MAX_LINES: usize = 100;
const GAP: usize = 3;

/// A line of a frame: its text with colours, and its width without them.
type Line = (String, usize);

/// `None` if the frames are too wide or too many.
pub fn draw(locale: Locale, trace: &Trace, width: usize) -> Option<String> {
    let (rows, cols) = (trace.dungeon.rows(), trace.dungeon.cols());
    let captions =
        [Label::RockStopsHer, Label::MeetAtMark, Label::Exchange].map(|it| locale.label(it));
    let longest_position = format!("Helen N {}", Position::new(rows, cols));
    let caption_width =
        captions.iter().fold(longest_position.width(), |most, it| most.max(it.width()));
    let frame_width = (2 * cols - 1).max(caption_width);
    let abreast = (width + GAP) / (frame_width + GAP);
    if abreast == 0 || (trace.moves.len() + 1).div_ceil(abreast) * (rows + 5) > MAX_LINES {
        return None;
    }
    let frames = trace.states().enumerate().map(|(step, state)| frame(locale, trace, step, state));
    let strip = |frames: &[Vec<Line>]| {
        let height = frames.iter().map(Vec::len).max().unwrap_or(0);
        let line = |index: usize| {
            let parts = frames.iter().map(|frame| frame.get(index).cloned().unwrap_or_default());
            let padded = parts.map(|(text, used)| text + &" ".repeat(frame_width + GAP - used));
            padded.collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..height).map(line).collect::<String>()
    };
    Some(frames.collect_vec().chunks(abreast).map(strip).join("\n"))
}

fn frame(locale: Locale, trace: &Trace, step: usize, State { paris, helen }: State) -> Vec<Line> {
    let made = step.checked_sub(1).map(|index| &trace.moves[index]);
    let arrow = |direction| ['^', 'v', '<', '>'][direction as usize];
    let mark = |at: Position| match made {
        _ if at == paris && at == helen => paint(BOTH, '@'),
        _ if at == paris => paint(PARIS, 'P'),
        _ if at == helen => paint(HELEN, 'H'),
        Some(made) if at == made.from.paris => paint(PARIS, arrow(made.walk)),
        Some(made) if at == made.from.helen => paint(HELEN, arrow(made.pull)),
        _ => terrain(trace.dungeon.cell(at)),
    };
    let caption = |style: Style, text: String| (paint(style, &text), text.width());
    let cols = trace.dungeon.cols();
    let map_row =
        |row| ((0..cols).map(|col| mark(Position::new(row, col))).join(" "), 2 * cols - 1);

    let mut lines = vec![caption(BOLD, locale.label(Label::Frame(step)))];
    lines.extend((0..trace.dungeon.rows()).map(map_row));
    let (walk, pull) =
        made.map(|made| (format!("{} ", made.walk), format!("{} ", made.pull))).unwrap_or_default();
    lines.push(caption(PARIS, format!("Paris {walk}{paris}")));
    lines.push(caption(HELEN, format!("Helen {pull}{helen}")));
    if made.is_some_and(|made| made.rock_stops_helen()) {
        lines.push(caption(Style::new(), locale.label(Label::RockStopsHer)));
    }
    lines.extend(trace.meeting_at(step).map(|meeting| match meeting {
        Meeting::SameCell => caption(BOTH, locale.label(Label::MeetAtMark)),
        Meeting::Exchange => caption(BOTH, locale.label(Label::Exchange)),
    }));
    lines
}
