//! What must hold for any dungeon and any bytes.

use dungeon_escape::{Direction, Dungeon, Magnet, Position, Reader, Solver, State};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::maps::{cave, seeded};

fn dungeons() -> impl Strategy<Value = Dungeon> {
    (4..40usize, 3..40usize, any::<u64>())
        .prop_map(|(rows, cols, seed)| cave(&mut seeded(seed), rows, cols))
}

/// A reflection, which is its own inverse. The mirror and the transpose make every rotation.
fn reflect(dungeon: &Dungeon, transpose: bool) -> Dungeon {
    use Direction::{East, North, South, West};
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let (size, turned) = match transpose {
        true => ((cols, rows), [West, East, North, South]),
        false => ((rows, cols), [North, South, East, West]),
    };
    let image = |Position { row, col }| match transpose {
        true => Position::new(col, row),
        false => Position::new(row, cols - 1 - col),
    };
    let magnet = Magnet::new(turned.map(|walk| turned[dungeon.magnet().pull(walk) as usize]));
    let State { paris, helen } = dungeon.start();
    let start = State { paris: image(paris), helen: image(helen) };
    Dungeon::new(size.0, size.1, start, magnet.unwrap(), |at| dungeon.cell(image(at))).unwrap()
}

fn read(bytes: &[u8]) -> Vec<Result<Dungeon, String>> {
    Reader::new(bytes).map(|item| item.map_err(|error| format!("{error:#}"))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1215),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_route_meets_at_its_last_step_and_no_sooner(dungeon in dungeons()) {
        if let Some(route) = Solver::new().route(&dungeon)? {
            let (mut state, mut meeting) = (dungeon.start(), None);
            for &direction in route.directions() {
                prop_assert_eq!(meeting, None);
                let step = dungeon.step(state, direction)?;
                (state, meeting) = (step.to, step.meeting);
            }
            prop_assert_eq!(meeting, Some(route.meeting()));
        }
    }

    #[test]
    fn rotating_and_mirroring_keep_the_answer(mut dungeon in dungeons()) {
        let mut solver = Solver::new();
        let answer = solver.steps(&dungeon)?;
        for turn in 0..7 {
            dungeon = reflect(&dungeon, turn % 2 == 0);
            prop_assert_eq!(solver.steps(&dungeon)?, answer);
        }
    }

    #[test]
    fn print_then_parse_is_the_identity(dungeon in dungeons()) {
        let text = dungeon.to_string();
        let spaced: String = text.chars().flat_map(|c| [c, ' ']).skip_while(|&c| c != '\n').collect();
        let spaced = format!("{} {}{spaced}", dungeon.rows(), dungeon.cols());
        for form in [text.replace('\n', "\r\n"), text.replace('\n', " "), spaced, text] {
            prop_assert_eq!(&form.parse::<Dungeon>()?, &dungeon);
        }
    }

    #[test]
    fn arbitrary_bytes_are_refused(bytes in any::<Vec<u8>>()) {
        prop_assert!(matches!(read(&bytes)[..], [Err(_)]));
    }

    /// A space at the end of each line turns the fast path off, and changes nothing else.
    #[test]
    fn the_fast_path_reads_damaged_text_as_the_grammar_does(
        damage in prop::collection::vec((0..80usize, "[#.!PHNSWE0-9 \n]{0,2}"), 1..4),
    ) {
        let mut text = crate::SAMPLE.repeat(3);
        for (at, replacement) in damage {
            text.replace_range(at..=at, &replacement);
        }
        let dungeons = |text: &str| -> Vec<_> {
            read(text.as_bytes()).into_iter().map(Result::ok).collect()
        };
        prop_assert_eq!(dungeons(&text), dungeons(&text.replace('\n', " \n")));
    }
}
