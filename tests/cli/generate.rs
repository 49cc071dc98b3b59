use dungeon_escape::{Dungeon, Reader, Solver};

use crate::command::{Ran, dungeon};

fn generate(flags: &str) -> Ran {
    dungeon(&["generate"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>(), "")
}

fn dungeons(flags: &str) -> Vec<Dungeon> {
    Reader::new(generate(flags).exits(0).as_bytes()).map(Result::unwrap).collect()
}

fn steps(dungeon: &Dungeon) -> Option<u32> {
    Solver::new().max_steps(None).steps(dungeon).unwrap()
}

#[test]
fn a_seed_always_gives_these_bytes() {
    let kinds = ["--count=2", "--steps=30", "--impossible"];
    insta::assert_snapshot!(
        kinds.map(|kind| generate(&format!("--rows=7 --cols=9 --seed=1 {kind}")).exits(0)).concat()
    );
}

#[test]
fn threads_do_not_change_the_bytes() {
    for flags in ["--count=700", "--count=5 --steps=70 --seconds=600"] {
        let [one, three] = [1, 3].map(|jobs| generate(&format!("{flags} --seed=1 -j{jobs}")));
        assert_eq!(one.exits(0), three.exits(0));
    }
}

#[test]
fn a_reported_seed_repeats_the_bytes() {
    let first = generate("--count=2");
    let seed = first.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(generate(&format!("--count=2 --seed={seed}")).exits(0), first.stdout);
}

#[test]
fn size_density_and_magnet_are_kept() {
    let text = generate("--rows=102 --cols=52 --rock=30% --lava=0 --magnet=wnse --seed=1").exits(0);
    assert!(text.starts_with("102 52\n") && text.ends_with("WNSE\n") && !text.contains('!'));
    let inner_rock = text.matches('#').count() - 304;
    assert!((1400..1600).contains(&inner_rock), "{inner_rock}");
}

#[test]
fn no_search_puts_a_wall_where_none_was_asked_for() {
    let searches = ["--steps=10 --seconds=60", "--hardest --seconds=0.05"];
    for (side, search) in [(8, searches[0]), (8, searches[1]), (40, "--steps=42 --seconds=60")] {
        let text =
            generate(&format!("--rows={side} --cols={side} --rock=0 --lava=0 --seed=1 {search}"))
                .exits(0);
        assert_eq!(text.matches(['#', '!']).count(), 4 * (side - 1), "{text}");
    }
}

#[test]
fn searches_find_exactly_what_was_asked() {
    for (size, wanted) in [(4, 1), (6, 15), (20, 255), (70, 300)] {
        let found = dungeons(&format!(
            "--rows={size} --cols={size} --steps={wanted} --seed=1 --seconds=600"
        ));
        assert_eq!((found[0].rows(), steps(&found[0])), (size, Some(wanted)));
    }
    for found in dungeons("--impossible --rows=9 --cols=12 --count=6 --seed=1 --seconds=600") {
        assert!(Solver::new().is_connected(&found) && steps(&found).is_none());
    }
}

#[test]
fn the_hardest_is_as_long_as_it_is_said_to_be() {
    let ran = generate("--hardest --seconds=0.3 --seed=1");
    let said = format!("shortest route: {} step", steps(&ran.stdout.parse().unwrap()).unwrap());
    assert!(ran.stderr.starts_with(&said), "{ran:?}");
}

#[test]
fn a_request_that_cannot_be_met_prints_no_dungeon() {
    generate("--rows=4 --cols=4 --steps=500").is_refused_for("no 4×4 dungeon needs 500 steps");
    generate("--rows=3 --cols=3").is_refused_for("no room for two");
    generate("--rock=0.6 --lava=0.6").is_refused_for("add up to more");
    generate("--steps=5 --impossible").is_refused_for("cannot be used with");
    let missed = generate("--rows=4 --cols=4 --steps=12 --seconds=0.1");
    assert!(missed.stderr.contains("found no such 4×4 dungeon"));
    assert_eq!(missed.exits(1), "");
}
