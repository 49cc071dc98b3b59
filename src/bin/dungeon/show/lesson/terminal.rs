//! A lesson as text.

use itertools::Itertools;

use super::{Panel, panels};
use crate::explain::replay::Scene;
use crate::lesson::Lesson;
use crate::show::grid;
use crate::show::grid::Block;
use crate::show::ink::{BOLD, BOTH, paint, paragraph};
use crate::show::tree::holdings_at;
use crate::text::locale::Locale;
use crate::trace::{Fate, Hop, Level, Node, Numbered, Remark};
use crate::words::{Caption, short};

/// The mistake, the step where the searches differ, and how each ends.
pub fn summary(locale: Locale, lesson: &Lesson, width: usize) -> String {
    heading(locale, lesson, width) + &conclusion(locale, lesson, width)
}

pub fn draw(locale: Locale, lesson: &Lesson, width: usize) -> String {
    let dungeon = &lesson.dungeon;
    let map = grid::map(dungeon, Scene::Still(dungeon.start())).join("\n");
    let levels = lesson.tree.levels.iter().filter_map(|shown| level(locale, lesson, shown));
    [
        heading(locale, lesson, width),
        map + "\n" + &paragraph(&locale.magnet_meaning(dungeon.magnet()), width),
        paragraph(&locale.lesson_key(lesson.order, &lesson.tree.levels), width)
            + &levels.collect::<String>(),
        both_branches(locale, lesson, width),
        conclusion(locale, lesson, width)
            + &paragraph(&locale.as_fix(&locale.fix(lesson.mistake, lesson.edition)), width),
    ]
    .join("\n")
}

fn heading(locale: Locale, Lesson { mistake, edition, .. }: &Lesson, width: usize) -> String {
    paint(BOLD, mistake) + "\n" + &paragraph(&mistake.record().what.fill(locale, *edition), width)
}

fn conclusion(locale: Locale, lesson: &Lesson, width: usize) -> String {
    paragraph(&locale.parting(lesson), width) + &paragraph(&locale.how_both_end(lesson), width)
}

fn level(locale: Locale, lesson: &Lesson, level: &Level) -> Option<String> {
    let [queue, seen] = holdings_at(locale, level)?;
    let heading =
        format!("{}   {queue}   {seen}", paint(BOLD, locale.caption(Caption::Level(level.steps))));
    let turns = level.shown.iter().flat_map(|node| turn(locale, lesson, node));
    let left_out = (level.left_out > 0).then(|| locale.caption(Caption::LeftOut(level.left_out)));
    Some(heading + "\n" + &turns.chain(left_out).map(|line| format!("  {line}\n")).join(""))
}

/// A state, and under it a line for each step that is allowed.
fn turn(locale: Locale, lesson: &Lesson, node: &Node) -> Vec<String> {
    let named = |at: Numbered| format!("[{}] {}", at.number, short(at.state));
    let marked = |remark| paint(BOTH, format!("<< {}", locale.caption(Caption::Remark(remark))));
    let hop = |&Hop { walk, to, is_new }: &Hop| {
        let fate = locale.caption(Caption::Fate(if is_new { Fate::Queued } else { Fate::Seen }));
        let mut line = format!("    {walk} {}  {fate}", named(to));
        if is_new && lesson.earlier == Some(to) {
            line += &format!("  {}", marked(Remark::EarlierVisit(None)));
        }
        line
    };
    let hops = node.turn.iter().flat_map(|turn| &turn.hops);
    let mut lines = [named(node.at)].into_iter().chain(hops.map(hop)).collect_vec();
    match (lesson.tree.remark_on(node), lesson.right.act.step()) {
        (Some(part @ Remark::PartHere), Some((made, _))) if lesson.parts_on_one_step() => {
            lines.push(format!("    {} {}", made.walk, marked(part)));
        }
        (Some(remark @ (Remark::PartHere | Remark::RightGoesOn | Remark::MistakenGoesOn)), _) => {
            lines.push(format!("    {}", marked(remark)));
        }
        _ if lines.len() > 1 => {}
        _ => {
            let why = if node.turn.is_some() { Caption::DeadEnd } else { Caption::Waiting };
            lines.push(format!("    {}", locale.caption(why)));
        }
    }
    lines
}

/// Side by side, if they fit.
fn both_branches(locale: Locale, lesson: &Lesson, width: usize) -> String {
    let block = |Panel { heading, scene, choice, action, holdings, end, .. }| -> Block {
        let above = [paint(BOLD, heading), choice];
        let below = [paint(BOTH, action)].into_iter().chain(holdings).chain([end]);
        above.into_iter().chain(grid::map(&lesson.dungeon, scene)).chain(below).collect()
    };
    grid::strips(&panels(locale, lesson).map(block), width)
}
