//! A lesson on one slide of 16:9: the tree, the two searches where they part, and the sentence.

use super::{Panel, panels};
use crate::lesson::Lesson;
use crate::show::svg::{
    Colour, Column, FAINT, Font, HIGHLIGHT, INK, Picture, RIGHT, WRONG, placed,
};
use crate::show::tree::Drawing;
use crate::text::locale::Locale;

const SIZE: (f64, f64) = (1280.0, 720.0);
const MARGIN: f64 = 32.0;
const GAP: f64 = 16.0;
const WIDTH: f64 = SIZE.0 - 2.0 * MARGIN;
const MOST_LEVELS: usize = 4;
const LARGEST_TREE: f64 = 1.4;
const NARROWEST_PANEL: f64 = 250.0;

pub fn draw(locale: Locale, lesson: &Lesson) -> String {
    let levels = lesson.tree.last_levels(MOST_LEVELS);
    let mistake = lesson.mistake.to_string();
    let mut head = Column::new(WIDTH);
    head.write(Font::new(28.0, INK).bold(), &mistake);
    head.write(Font::new(18.0, INK), &lesson.mistake.record().what.fill(locale, lesson.edition));

    let mut foot = Column::new(WIDTH);
    foot.draw(&conclusion(locale, lesson));
    foot.height += GAP / 2.0;
    let key =
        [locale.lesson_key(lesson.order, levels), locale.magnet_meaning(lesson.dungeon.magnet())];
    foot.write(Font::new(12.0, FAINT), &locale.sentences(key));

    let (top, bottom) = (MARGIN / 2.0 + head.height + GAP, SIZE.1 - MARGIN / 2.0 - foot.height);
    let room = bottom - GAP - top;
    let tree = Drawing::new(locale, &lesson.dungeon, &lesson.tree, MOST_LEVELS);
    let widest_tree = WIDTH - 2.0 * (NARROWEST_PANEL + GAP);
    let scale = LARGEST_TREE.min(widest_tree / tree.width).min(room / tree.height);
    let panel_width = (WIDTH - tree.width * scale) / 2.0 - GAP;

    let mut svg = placed((MARGIN, MARGIN / 2.0), 1.0, &head.svg);
    svg += &placed((MARGIN, top), scale, &tree.at_last());
    let mut x = MARGIN + tree.width * scale + GAP;
    for (search, colour) in panels(locale, lesson).iter().zip([RIGHT, WRONG]) {
        svg += &placed((x, top), 1.0, &panel(lesson, search, colour, (panel_width, room)));
        x += panel_width + GAP;
    }
    svg += &placed((MARGIN, bottom), 1.0, &foot.svg);
    Picture { width: SIZE.0, height: SIZE.1, svg }.document(locale, &mistake)
}

fn panel(lesson: &Lesson, panel: &Panel, colour: Colour, (width, height): (f64, f64)) -> String {
    const PADDING: f64 = 12.0;
    let (inner, plain, bold) =
        (width - 2.0 * PADDING, Font::new(16.0, INK), Font::new(18.0, colour).bold());
    let (mut above, mut below) = (Column::new(inner), Column::new(inner));
    above.write(bold, &panel.heading);
    above.write(plain, &panel.choice);
    below.write(bold, &panel.action);
    panel.holdings.iter().for_each(|line| below.write(plain, line));
    below.write(plain.bold(), &panel.end);

    let room = height - 3.0 * PADDING - above.height - below.height;
    above.draw(&panel.map(&lesson.dungeon, (inner, room)));
    format!(
        r#"<rect width="{width:.1}" height="{height:.1}" rx="8" fill="none" stroke="{}" stroke-width="2"/>{}{}"#,
        colour.hex,
        placed((PADDING, PADDING), 1.0, &above.svg),
        placed((PADDING, height - PADDING - below.height), 1.0, &below.svg),
    )
}

fn conclusion(locale: Locale, lesson: &Lesson) -> Picture {
    const PADDING: f64 = 10.0;
    let mut text = Column::new(WIDTH - 2.0 * PADDING);
    text.write(Font::new(20.0, INK), &locale.parting(lesson));
    text.write(Font::new(16.0, INK).bold(), &locale.how_both_end(lesson));
    let height = text.height + 2.0 * PADDING;
    let ground = format!(r#"<rect width="{WIDTH}" height="{height}" rx="8" fill="{HIGHLIGHT}"/>"#);
    Picture { width: WIDTH, height, svg: ground + &placed((PADDING, PADDING), 1.0, &text.svg) }
}
