//! A lesson to step through: the opening, each state's turn, and the parting.

use maud::{Markup, PreEscaped, html};

use super::inline::{other_state, searches};
use super::{Panel, panels};
use crate::explain::replay::Scene;
use crate::lesson::Lesson;
use crate::show::html::player::{FRAME_NUMBER, Pace, Player, during};
use crate::show::tree::{self, Drawing, Progress, holdings};
use crate::text::locale::Locale;
use crate::trace::Node;
use crate::words::{Caption, Label};

struct Frame {
    sentence: String,
    panels: [Panel; 2],
}

/// There is one frame for each frame of the tree.
fn frames(locale: Locale, lesson: &Lesson) -> Vec<Frame> {
    let first = lesson.tree.nodes().take(1);
    let opening = first.map(|node| (node, locale.lesson_key(lesson.order, &lesson.tree.levels)));
    let turns =
        lesson.tree.turns().map(|(node, turn)| (node, locale.what_a_turn_brings(node, turn)));
    let before_parting =
        opening.chain(turns).zip(tree::frames(&lesson.tree)).map(|((node, sentence), progress)| {
            Frame { sentence, panels: alike(locale, node, progress) }
        });
    let parting = Frame { sentence: locale.parting(lesson), panels: panels(locale, lesson) };
    before_parting.chain([parting]).collect()
}

pub fn draw(locale: Locale, lesson: &Lesson) -> String {
    let frames = frames(locale, lesson);
    let last = frames.len() - 1;
    // Without scripts, the page shows the step where the searches differ.
    let in_frame = |nth: usize, content: Markup| {
        html! { div data-frames=(during(&(nth..nth + 1))) hidden[nth != last] { (content) } }
    };

    let mistake = lesson.mistake.to_string();
    let player = Player {
        last,
        pace: Pace::Reading,
        header: html! {
            h1 { (mistake) }
            p.faint { (lesson.mistake.record().what.fill(locale, lesson.edition)) }
        },
        stage: html! {
            div #tree tabindex="0" { (tree(locale, lesson, last)) }
            div #searches {
                @for (nth, frame) in frames.iter().enumerate() {
                    (in_frame(nth, searches(locale, lesson, &frame.panels)))
                }
            }
        },
        now: html! {
            h2.live { (PreEscaped(locale.caption(Caption::Frame { step: FRAME_NUMBER, steps: last }))) }
            div #sentence {
                @for (nth, frame) in frames.iter().enumerate() {
                    (in_frame(nth, html! { p class=[(nth == last).then_some("parting")] { (frame.sentence) } }))
                }
            }
        },
        sidebar: html! {
            (in_frame(last, html! {
                p { b { (locale.how_both_end(lesson)) } }
                p #fix { (locale.as_fix(&locale.fix(lesson.mistake, lesson.edition))) }
                (other_state(locale, lesson))
            }))
            p.faint { (locale.sentences([locale.magnet_meaning(lesson.dungeon.magnet()), locale.label(Label::Coordinates)])) }
        },
        style: include_str!("lesson.css"),
        scripts: html! { script type="module" { (PreEscaped(include_str!("lesson.js"))) } },
    };
    player.page(locale, &mistake)
}

fn tree(locale: Locale, lesson: &Lesson, last: usize) -> Markup {
    let Drawing { width, height, layers } =
        Drawing::new(locale, &lesson.dungeon, &lesson.tree, usize::MAX);
    html! {
        svg viewBox={ "0 0 " (width) " " (height) } style={ "--width:" (width) ";--height:" (height) }
            role="img" aria-label=(locale.caption(Caption::Tree)) {
            @for (frames, svg) in layers {
                g data-frames=(during(&frames)) hidden[!frames.contains(&last)] { (PreEscaped(svg)) }
            }
        }
    }
}

/// The two searches before they differ. The mistaken one may already have marked other states, so
/// its seen set is left out.
fn alike(locale: Locale, node: &Node, Progress { next, found, .. }: Progress) -> [Panel; 2] {
    let panel = |heading, holdings| Panel {
        heading: locale.caption(heading),
        scene: Scene::Still(node.at.state),
        meets: false,
        choice: locale.caption(Caption::State(node.at.number)),
        action: String::new(),
        holdings,
        end: String::new(),
    };
    let [queue, seen] = holdings(locale, next, found);
    [
        panel(Caption::RightSearch, [queue.clone(), seen]),
        panel(Caption::MistakenSearch, [queue, locale.caption(Caption::SameSoFar)]),
    ]
}
