//! A still figure in SVG: a caption, the map with both trails, and a legend.

pub mod legend;
pub mod map;

use super::board::RULER;
use super::svg::{Column, FAINT, Font, INK, Picture, placed};
use crate::explain::Explanation;
use crate::text::locale::Locale;

const MARGIN: f64 = 24.0;
const NARROWEST: f64 = 600.0;

pub fn draw(locale: Locale, title: &str, explanation: &Explanation) -> String {
    let replay = &explanation.replay;
    let (map, legend) = (map::draw(replay), legend::draw(locale, replay));
    let legend_x = MARGIN + map.width + MARGIN;
    let width = (legend_x + legend.width + MARGIN).max(NARROWEST);

    let headline = locale.headline(explanation);
    let mut caption = Column::new(width - 2.0 * MARGIN);
    caption.write(Font::new(13.0, FAINT), title);
    caption.write(Font::new(22.0, INK).bold(), &headline);
    caption.write(Font::new(15.0, INK), &locale.detail(explanation));

    let top = MARGIN + caption.height + 8.0;
    let svg = [
        placed((MARGIN, MARGIN), 1.0, &caption.svg),
        placed((MARGIN, top), 1.0, &map.svg),
        placed((legend_x, top + RULER), 1.0, &legend.svg),
    ];
    let height = top + map.height.max(RULER + legend.height) + MARGIN;
    Picture { width, height, svg: svg.concat() }.document(locale, &headline)
}
