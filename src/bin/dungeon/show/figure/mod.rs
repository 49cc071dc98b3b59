//! A still figure in SVG: a caption, the map with both trails, and a legend. Units are pixels.

mod legend;
mod map;

use super::ink::wrap;
use super::svg::{FAINT_INK, FONTS, INK, escape, text};
use crate::explain::Explanation;
use crate::locale::Locale;
use map::Map;

const MARGIN: f64 = 24.0;
const RULER: f64 = 26.0;
const LEGEND: (f64, f64) = (190.0, 330.0);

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
        legend::draw(locale, trace),
    )
}
