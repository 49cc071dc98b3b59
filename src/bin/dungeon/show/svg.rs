//! Text and placement in SVG. Units are pixels.

/// Slide programs need the Chinese fonts of Windows, macOS and Linux by name.
pub const FONTS: &str =
    "Helvetica, Arial, 'Microsoft YaHei', 'PingFang SC', 'Noto Sans CJK SC', sans-serif";
pub const INK: &str = "#1d232b";
pub const FAINT_INK: &str = "#59626e";

pub type Point = (f64, f64);

pub fn text((x, y): Point, style: &str, content: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" {style}>{}</text>\n", escape(content))
}

pub fn placed((x, y): Point, scale: f64, shape: &str) -> String {
    format!("<g transform=\"translate({x:.1} {y:.1}) scale({scale:.1})\">{shape}</g>\n")
}

/// Text as character data for XML or HTML.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
