//! A page that is stepped through, frame by frame.

use std::ops::Range;

use maud::{Markup, PreEscaped, html};

use super::document;
use crate::text::locale::Locale;
use crate::words::Label;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Reading,
    Slow,
    Medium,
    Fast,
}

impl Pace {
    const ALL: [Self; 4] = [Self::Reading, Self::Slow, Self::Medium, Self::Fast];

    fn seconds_a_frame(self) -> f64 {
        [5.0, 1.0, 0.17, 0.03][self as usize]
    }

    fn label(self) -> Label<'static> {
        [Label::Reading, Label::Slow, Label::Medium, Label::Fast][self as usize]
    }
}

pub struct Player {
    /// The number of the last frame, counting from 0. With only one frame there are no controls.
    pub last: usize,
    pub pace: Pace,
    pub header: Markup,
    pub stage: Markup,
    /// The text about the present frame.
    pub now: Markup,
    pub sidebar: Markup,
    pub style: &'static str,
    /// These run before the player's own script, so they receive the event for its first frame.
    pub scripts: Markup,
}

/// The value of `data-frames` for an element that is shown only in these frames.
pub fn during(frames: &Range<usize>) -> String {
    format!("{} {}", frames.start, frames.end)
}

/// The number of the present frame, which the script keeps current.
pub const FRAME_NUMBER: &str = r#"<span id="step"></span>"#;

impl Player {
    /// Without scripts, elements of the class `live` are hidden, and those of the class `still` are
    /// shown.
    pub fn page(self, locale: Locale, title: &str) -> String {
        let body = html! {
            main {
                div.screen {
                    header { (self.header) }
                    div #stage { (self.stage) }
                    section #now aria-live="polite" { (self.now) }
                    @if self.last > 0 { (self.controls(locale)) }
                }
                aside {
                    (self.sidebar)
                    @if self.last > 0 { p.faint.live { (locale.label(Label::Keys)) } }
                }
            }
            script { "document.body.className = 'scripted';" }
            (self.scripts)
            @if self.last > 0 { script type="module" { (PreEscaped(include_str!("player.js"))) } }
        };
        document(locale, title, &[include_str!("player.css"), self.style], body)
    }

    /// `autocomplete` is off because a browser would restore the controls after Back, and they
    /// would no longer match the picture.
    fn controls(&self, locale: Locale) -> Markup {
        let label = |label| locale.label(label);
        html! {
            div #controls .live {
                button #back aria-label=(label(Label::Back)) { "←" }
                button #play data-play=(label(Label::Play)) data-pause=(label(Label::Pause)) { (label(Label::Play)) }
                button #forward aria-label=(label(Label::Forward)) { "→" }
                select #speed autocomplete="off" aria-label=(label(Label::Speed)) {
                    @for pace in Pace::ALL {
                        option value=(pace.seconds_a_frame()) selected[pace == self.pace] { (label(pace.label())) }
                    }
                }
                div.seek {
                    input #slider type="range" autocomplete="off" min="0" max=(self.last) value="0" aria-label=(label(Label::Slider));
                    input #typed inputmode="numeric" autocomplete="off" aria-label=(label(Label::GoToStep));
                }
            }
        }
    }
}
