//! Text and placement in SVG. Units are pixels.
//!
//! Colours are attributes, which slide programs understand; a page's style sheet overrides them by
//! class.

use super::ink::wrap;
use crate::text::locale::Locale;

/// Slide programs need the Chinese fonts of Windows, macOS and Linux by name.
const FONTS: &str =
    "Helvetica, Arial, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";

pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub struct Colour {
    pub class: &'static str,
    pub hex: &'static str,
}

pub const INK: Colour = Colour { class: "ink", hex: "#1d232b" };
pub const FAINT: Colour = Colour { class: "faint", hex: "#59626e" };
pub const RIGHT: Colour = Colour { class: "right", hex: "#17703a" };
pub const WRONG: Colour = Colour { class: "wrong", hex: "#c4161c" };
/// The background of whatever the reader should look at first.
pub const HIGHLIGHT: &str = "#fff3b8";

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f64,
    weight: u32,
    colour: Colour,
    anchor: &'static str,
}

impl Font {
    pub const fn new(size: f64, colour: Colour) -> Self {
        Self { size, weight: 400, colour, anchor: "start" }
    }

    pub const fn bold(self) -> Self {
        Self { weight: 700, ..self }
    }

    /// The anchor is `middle` or `end`.
    pub const fn anchored(self, anchor: &'static str) -> Self {
        Self { anchor, ..self }
    }

    /// `y` is the baseline.
    pub fn text(self, (x, y): Point, content: &str) -> String {
        let Self { size, weight, colour: Colour { class, hex }, anchor } = self;
        format!(
            r#"<text x="{x:.1}" y="{y:.1}" class="{class}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{hex}">{}</text>"#,
            escape(content)
        ) + "\n"
    }
}

/// Paragraphs, one under another from the origin.
pub struct Column {
    width: f64,
    pub height: f64,
    pub svg: String,
}

impl Column {
    pub fn new(width: f64) -> Self {
        Self { width, height: 0.0, svg: String::new() }
    }

    pub fn write(&mut self, font: Font, paragraph: &str) {
        // A generous guess at a character's width, since the viewer chooses the font.
        let character = font.size * if font.weight > 400 { 0.66 } else { 0.54 };
        for line in wrap(paragraph, (self.width / character) as usize) {
            self.svg += &font.text((0.0, self.height + font.size * 1.05), &line);
            self.height += (font.size * 1.4).round();
        }
    }

    pub fn draw(&mut self, picture: &Picture) {
        self.svg += &placed((0.0, self.height), 1.0, &picture.svg);
        self.height += picture.height;
    }
}

/// Shapes between the origin and a corner.
pub struct Picture {
    pub width: f64,
    pub height: f64,
    pub svg: String,
}

impl Picture {
    /// The picture for use inside a page, whose style sheet sets its size.
    pub fn inline(&self, label: &str) -> String {
        let (Self { width, height, svg }, label) = (self, escape(label));
        format!(
            r#"<svg viewBox="0 0 {width} {height}" role="img" aria-label="{label}">{svg}</svg>"#
        )
    }

    /// The picture as a file of its own, on white.
    pub fn document(&self, locale: Locale, title: &str) -> String {
        let (Self { width, height, svg }, language) = (self, locale.tag());
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" lang="{language}" font-family="{FONTS}" role="img">
<title>{}</title>
<rect width="{width}" height="{height}" fill="#fff"/>
{svg}</svg>
"##,
            escape(title),
        )
    }
}

pub fn placed((x, y): Point, scale: f64, shape: &str) -> String {
    format!("<g transform=\"translate({x:.2} {y:.2}) scale({scale:.3})\">{shape}</g>\n")
}

/// Text as character data for XML or HTML.
fn escape(text: &str) -> String {
    maud::html! { (text) }.into_string()
}
