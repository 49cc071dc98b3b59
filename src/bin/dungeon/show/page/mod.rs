//! A page that replays a route.

mod recording;

use dungeon_escape::{Cell, Direction};
use maud::{Markup, PreEscaped, html};

use super::arrows::{Arrow, End};
use super::figure::legend::Key;
use super::figure::{legend, map};
use super::html::player::{FRAME_NUMBER, Pace, Player};
use super::shapes;
use super::shapes::{Person, arrow};
use super::svg::placed;
use crate::explain::Explanation;
use crate::explain::replay::Replay;
use crate::text::locale::Locale;
use crate::words::Label;

/// A longer route is played faster, unless the viewer chooses otherwise.
const SHORT_ROUTE: usize = 40;

pub fn draw(locale: Locale, title: &str, explanation: &Explanation) -> String {
    let replay = &explanation.replay;
    let (headline, detail) = (locale.headline(explanation), locale.detail(explanation));
    let last = replay.scenes().count() - 1;
    let player = Player {
        last,
        pace: if last > SHORT_ROUTE { Pace::Medium } else { Pace::Slow },
        header: html! { p.faint { (title) } h1 { (headline) } p.detail { (detail) } },
        stage: stage(locale, replay),
        now: html! {
            @if last > 0 {
                div.counter.live {
                    h2 { (PreEscaped(locale.label(Label::StepOf { step: FRAME_NUMBER, steps: last }))) }
                    p #letters aria-hidden="true" { span {} mark {} span {} s {} }
                }
                p #sentence .live {}
            }
        },
        sidebar: html! {
            label #follow-label .live hidden {
                input #follow type="checkbox" autocomplete="off"; " " (locale.label(Label::Follow))
            }
            p.detail { (detail) }
            div.keys { (magnet(locale, replay)) (keys(locale, replay)) }
            p.faint { (locale.label(Label::Coordinates)) }
        },
        style: include_str!("replay.css"),
        scripts: html! {
            script #recording type="application/json" { (PreEscaped(recording::as_json(locale, replay))) }
            script type="module" { (PreEscaped(include_str!("views.js"))) }
            script type="module" { (PreEscaped(include_str!("replay.js"))) }
        },
    };
    player.page(locale, &format!("{title} · {headline}"))
}

/// The figure's map, for a browser without scripts, and the shapes from which the script builds its
/// views.
fn stage(locale: Locale, replay: &Replay) -> Markup {
    let (dungeon, label) = (&replay.dungeon, locale.label(Label::Map));
    html! {
        div.still.picture { (PreEscaped(map::draw(replay).inline(&label))) }
        svg.live width="0" height="0" aria-hidden="true" {
            pattern #lava-tile width="1" height="1" patternUnits="userSpaceOnUse" {
                (PreEscaped(shapes::tile(Cell::Lava)))
            }
        }
        div #views .live role="img" aria-label=(label) data-rows=(dungeon.rows()) data-cols=(dungeon.cols()) {}
        template #view {
            div.view {
                div.cols {}
                div.rows {}
                svg.map { (PreEscaped(shapes::terrain(dungeon))) (PreEscaped(shapes::grid(dungeon))) }
                svg.actors {
                    @for part in ["ahead", "walked"] {
                        @for person in Person::BOTH { path class={ "trail " (part) " " (person.name()) } {} }
                    }
                    g.marks {}
                    @for person in Person::BOTH {
                        g class={ "actor " (person.name()) } { g { (PreEscaped(person.token())) } }
                    }
                }
            }
        }
    }
}

fn magnet(locale: Locale, replay: &Replay) -> Markup {
    let magnet = replay.dungeon.magnet();
    html! {
        table {
            caption { (locale.label(Label::Magnet(magnet))) }
            thead { tr {
                @for person in Person::BOTH { th class=(person.name()) { (locale.label(Label::Goes(person.name()))) } }
            } }
            tbody #pulls {
                @for walk in Direction::ALL {
                    tr data-walk=(walk) { td { (arrow(walk)) } td { (arrow(magnet.pull(walk))) } }
                }
            }
        }
    }
}

fn keys(locale: Locale, replay: &Replay) -> Markup {
    let items = |class: &str, keys: Vec<Key>| {
        html! {
            @for (shape, meaning) in keys {
                li class=(class) { svg viewBox="-2 -13 46 26" { (PreEscaped(shape)) } (locale.label(meaning)) }
            }
        }
    };
    html! {
        ul #legend {
            (items("still", legend::trail_keys(replay)))
            (items("live", moving_keys(replay)))
            (items("", legend::cell_keys(replay)))
        }
    }
}

/// The legend for shapes that only the replay draws.
fn moving_keys(replay: &Replay) -> Vec<Key> {
    let token =
        |person: Person| (placed((11.0, 0.0), 10.0, &person.token()), Label::Name(person.name()));
    let trails = |part: &str| {
        let line = |(person, y): (Person, i32)| {
            format!(r#"<path class="trail {part} {}" d="M2 {y}h38"/>"#, person.name())
        };
        [(Person::Paris, -5), (Person::Helen, 5)].map(line).concat()
    };
    let mut keys = Person::BOTH.map(token).to_vec();
    if !replay.moves.is_empty() {
        keys.extend([(trails("walked"), Label::Walked), (trails("ahead"), Label::Ahead)]);
    }
    if replay.moves.iter().any(|made| made.rock_stops_helen()) {
        let held = Arrow { person: Person::Helen, direction: Direction::East, end: End::Held };
        keys.push((placed((-24.0, -26.8), 40.0, &held.draw()), Label::RockStopsHer));
    }
    keys
}
