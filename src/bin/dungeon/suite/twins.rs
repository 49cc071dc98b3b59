//! A test's *twin* asks the same of a program, but is in no package.
//!
//! It is the same dungeon turned or mirrored, with other walls where nobody can touch them. A
//! search passes both or neither, and a table of the published answers passes only one.

use dungeon_escape::{Cell, Direction, Dungeon};
use rand::prelude::*;

use super::Test;
use super::subtasks::Subtask;
use crate::generate::Random;
use crate::generate::sketch::{Sketch, images, positions};
use crate::judge::Edition;

/// Of the images, only one that is in the same subtask will do: in another, the order in which a
/// program tries the directions can bring out a mistake that the test itself does not.
pub fn twin_of(test: &Test, subtask: Subtask, edition: Edition, random: &mut Random) -> Dungeon {
    let mut others = images(&test.dungeon).split_off(1);
    others.shuffle(random);
    let asks_the_same =
        |image: &Dungeon| *image != test.dungeon && Subtask::of(image, edition) == subtask;
    let image = others.into_iter().find(asks_the_same);
    repainted(image.as_ref().unwrap_or(&test.dungeon), random)
}

/// Walls with no floor beside them, such as the corners, become rock or lava at random. The first
/// always changes.
fn repainted(dungeon: &Dungeon, random: &mut Random) -> Dungeon {
    let mut sketch = Sketch::of(dungeon);
    let floor = positions(sketch.rows, sketch.cols).filter(|&at| dungeon.cell(at) == Cell::Floor);
    let touched: Vec<_> = floor.flat_map(|at| Direction::ALL.map(|way| at.toward(way))).collect();
    let untouched = positions(sketch.rows, sketch.cols)
        .filter(|&at| dungeon.cell(at) != Cell::Floor && !touched.contains(&at));
    for (nth, at) in untouched.enumerate() {
        if nth == 0 || random.random() {
            sketch[at] = if sketch[at] == Cell::Rock { Cell::Lava } else { Cell::Rock };
        }
    }
    sketch.build().expect("walls have only replaced walls")
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::generate::random;
    use crate::suite::{self, subtasks};

    #[test]
    fn a_twin_has_its_tests_answer_is_in_no_package_and_follows_the_seed() {
        let (edition, tests) = (Edition::ORIGINAL, suite::for_judges(Edition::ORIGINAL));
        let subtasks = subtasks::of(&tests, edition);
        let twins = |seed| {
            let twin = |(test, &subtask)| twin_of(test, subtask, edition, &mut random(seed, 0));
            tests.iter().zip(&subtasks).map(twin).collect_vec()
        };
        let first = twins(1);
        for (test, twin) in tests.iter().zip(&first) {
            assert_eq!(edition.answer(twin), test.answer(edition));
            assert!(tests.iter().all(|test| test.dungeon != *twin));
        }
        assert!(first == twins(1) && first != twins(2));
    }
}
