//! Evidence for a wrong choice: the test that dropped a step, or missed or made up a meeting.

use itertools::Itertools;

use super::{Clues, Taken};
use crate::program::syntax::{Kind, Node};
use crate::watch::search::Outcome;
use crate::watch::statement::{Role, Statement};
use crate::watch::suspects::Suspicion;

impl<'a> Clues<'a> {
    pub(super) fn dropped_step(&self) -> Suspicion {
        let (seen_set, pushes) = (self.seen_set(), self.pushes());
        if self.rhythm.turns.is_none() {
            let walks = self.wrong_steps().iter().map(|(_, step)| step.walk).collect_vec();
            let kept = self
                .steps_where(|step| step.outcome == Outcome::Kept && walks.contains(&step.walk));
            return self.contrast(&self.wrong_steps(), &kept)
                + self.never_run()
                + seen_set * 0.5
                + pushes * 0.55;
        }
        self.mean(|blame| {
            let taken @ (search, step) = (blame.search, blame.step?);
            if step.moments.is_empty() {
                return Some(self.turns_cut_short(taken));
            }
            if step.kept.is_some() {
                return Some(seen_set.clone() * 0.8 + pushes.clone());
            }
            let decider = self.decider(taken)?;
            let mut asking =
                self.callers(search, decider).map(|caller| self.statement(search, caller));
            Some(if asking.any(|test| self.is_a_seen_test(test)) {
                seen_set.clone()
            } else {
                self.refusal(taken, decider)
            })
        })
    }

    /// A test that has turned a step away, the tests that called it, and what it has read.
    fn refusal(&self, taken @ (search, step): Taken<'a>, decider: usize) -> Suspicion {
        let (test, slice) =
            (self.statement(search, decider), self.slicer_for(taken).of_moment(decider));
        let inputs = self.lines_of(search, &slice, |moment, statement| {
            f64::from(statement.role == Role::Plain && search.moments().contains(&moment))
        });
        let callers =
            self.callers(search, decider).take_while(|caller| step.moments.contains(caller));
        let callers =
            Suspicion::on(callers.map(|caller| self.statement(search, caller).line()), 0.9);
        Suspicion::greatest([Suspicion::on([test.line()], 1.0), callers])
            + self.map_writers(taken, test)
            + inputs * 0.45
            + self.stale(search, &slice) * 1.2
    }

    /// A test for floor fails on the letters of the two, unless the program has taken them off the map.
    fn map_writers(&self, (search, step): Taken<'a>, test: &Statement) -> Suspicion {
        let (start, aimed) = (search.recording.dungeon.start(), search.aimed(step));
        let letters = [('P', start.paris), ('H', start.helen)]
            .into_iter()
            .filter(|(_, at)| [aimed.paris, aimed.helen].contains(at) && test.mentions('.'));
        let set_up =
            self.during(search, 0..search.moments().start).cartesian_product(letters.collect_vec());
        Suspicion::on(
            set_up
                .filter(|((_, statement), (letter, _))| statement.mentions(*letter))
                .map(|((_, statement), _)| statement.line()),
            0.7,
        )
    }

    /// The loop over the directions has ended before this one: by a jump, or by its own condition.
    fn turns_cut_short(&self, (search, step): Taken<'a>) -> Suspicion {
        let turns = self.rhythm.turns.as_ref().map(|turns| &self.copy.statements[turns.statement]);
        let last_turn = search
            .steps
            .iter()
            .rfind(|other| other.expansion == step.expansion && !other.moments.is_empty());
        let moments =
            last_turn.map_or(&search.expansions[step.expansion].moments, |turn| &turn.moments);
        let leaves = |statement: &Statement| match (last_turn, turns) {
            (Some(_), Some(turns)) => {
                statement.function == turns.function
                    && turns.node.contains(statement.node)
                    && leaves_its_loop(statement.node)
            }
            _ => matches!(statement.node.kind(), Kind::Jump | Kind::Return),
        };
        let jump = self.during(search, moments.clone()).rfind(|(_, statement)| leaves(statement));
        match jump {
            Some((_, jump)) => Suspicion::of(
                [(jump.line(), 1.0)]
                    .into_iter()
                    .chain(jump.node.within(Kind::If).map(|guard| (guard.line(), 0.5))),
            ),
            None => Suspicion::on(turns.map(Statement::line), 1.0),
        }
    }

    /// The conditions of blocks that no run has entered.
    fn never_run(&self) -> Suspicion {
        let moments = self.searches.iter().flat_map(|search| &search.recording.log.moments);
        let run = moments.map(|moment| moment.statement).unique().collect_vec();
        let idle = self
            .copy
            .statements
            .iter()
            .enumerate()
            .filter(|(index, statement)| !run.contains(index) && !statement.writes.is_empty());
        Suspicion::on(
            idle.filter_map(|(_, statement)| statement.node.within(Kind::If)).map(Node::line),
            0.5,
        )
    }

    pub(super) fn repetition(&self) -> Suspicion {
        let is_a_class = |node: &Node| {
            node.is_called("class_declaration class_definition")
                && !self.copy.code.language.is_c_or_cpp()
        };
        let defines = |class: Node, names: &[&str]| {
            self.copy
                .code
                .functions()
                .any(|(name, method)| names.contains(&name) && class.contains(method))
        };
        let is_built_in_the_search = |class: &Node| {
            self.searching().iter().any(|(_, _, statement)| {
                statement.role == Role::Entry
                    && statement.node.ancestors().find(is_a_class) == Some(*class)
                    && (statement.node.is_called("constructor_declaration")
                        || statement.node.text().contains("__init__"))
            })
        };
        let classes =
            self.copy.code.root().descendants().filter(is_a_class).filter(is_built_in_the_search);
        let unhashed = classes.filter(|&class| {
            !defines(class, &["hashCode", "__hash__"]) || !defines(class, &["equals", "__eq__"])
        });
        let is_keyed_by_objects = self
            .seen_tests()
            .iter()
            .any(|((_, _, test), _)| !test.parts().any(|part| part.is(Kind::Index)));
        let of_classes = Suspicion::on(
            unhashed
                .filter(|_| is_keyed_by_objects)
                .filter_map(|class| class.part("name"))
                .map(Node::line),
            1.1,
        );
        let searching = self.searching();
        let is_marked_nowhere = self.seen_tests().is_empty();
        let lookups = searching.iter().filter(|(_, _, test)| {
            is_marked_nowhere
                && test.role == Role::Test
                && !test.compares
                && (test.reads.len() >= 5 || test.node.text().contains(" in "))
                && !test.mentions('#')
        });
        self.seen_set()
            + of_classes
            + Suspicion::on(lookups.map(|(_, _, test)| test.line()), 0.8)
            + self.pushes() * 0.7
    }

    /// The test that kept the step from the test for a meeting, or else that test itself.
    pub(super) fn missed_meeting(&self) -> Suspicion {
        let wrong = self.wrong_steps();
        let missed = wrong.iter().map(|(_, step)| step.meeting()).collect_vec();
        let [alike, unlike] = [true, false].map(|is_alike| {
            self.steps_where(|step| {
                step.outcome == Outcome::Met && missed.contains(&step.meeting()) == is_alike
            })
        });
        let tests = self.meeting_tests();
        // A test that holds for the other kind of meeting does its own job.
        let serves_the_other = |test: &Statement| {
            let holds = |&(search, step): &Taken<'a>| {
                let mut own = self
                    .during(search, step.moments.clone())
                    .filter(|(_, statement)| statement.line() == test.line());
                own.next_back().is_some_and(|(moment, _)| {
                    search.recording.log.moments[moment].outcome != Some(false)
                })
            };
            2 * unlike.iter().filter(|taken| holds(taken)).count() > unlike.len()
        };
        let is_a_helper = |test: &Statement| {
            test.node.within(Kind::Function).is_some_and(|function| {
                ["operator", "equals(Object", "__eq__"].iter().any(|name| {
                    function.text().lines().next().is_some_and(|head| head.contains(name))
                })
            })
        };
        let comparing = Suspicion::of(tests.iter().map(|test| {
            (
                test.line(),
                if is_a_helper(test) {
                    0.5
                } else if serves_the_other(test) {
                    0.62
                } else {
                    0.8
                },
            )
        }));
        let is_skipped = |&(search, step): &Taken<'a>| {
            !self
                .during(search, step.moments.clone())
                .any(|(_, statement)| tests.contains(&statement))
        };
        let skipped = wrong
            .iter()
            .filter(|taken| is_skipped(taken))
            .filter_map(|&taken| Some(self.statement(taken.0, self.decider(taken)?).line()));
        let deciders = Suspicion::mean(skipped.map(|line| Suspicion::on([line], 0.5)));
        self.contrast(&wrong, &alike) + comparing + deciders
    }

    /// The comparisons that held just before the program acted on the meeting.
    pub(super) fn false_meeting(&self) -> Suspicion {
        let tests = self.meeting_tests();
        let guards = self.mean(|blame| {
            let search = blame.search;
            let before = self.during(search, blame.moments().start..search.claim? + 1);
            let (moment, guard) = before.clone().rfind(|(_, statement)| {
                statement.role == Role::Test && !statement.controls_a_loop
            })?;
            let slicer = blame
                .step
                .map_or_else(|| self.slicer(search), |step| self.slicer_for((search, step)));
            let slice = slicer.of_moment(moment);
            let is_a_meeting_test = |statement: &Statement| tests.contains(&statement);
            let inputs = self.lines_of(search, &slice, |from, statement| {
                let is_the_guards_own = !guard.compares
                    && slice.moments[&from] == 1
                    && blame.moments().contains(&from)
                    && statement.role == Role::Plain;
                0.8 * f64::from(is_a_meeting_test(statement) || is_the_guards_own)
            });
            let others = before
                .filter(|(_, statement)| is_a_meeting_test(statement))
                .map(|(_, test)| test.line());
            Some(
                Suspicion::on([guard.line()], if guard.compares { 1.0 } else { 0.5 })
                    + inputs
                    + Suspicion::on(others, 0.3)
                    + self.stale(search, &slice),
            )
        });
        // A meeting that is tested too early is claimed for a step that the map would change or forbid.
        let too_early = self.mean(|blame| {
            let step = blame.step?;
            let at = blame.search.aimed(step).helen;
            let symbol = blame.search.recording.dungeon.cell(at).symbol();
            let searching = self
                .searching()
                .into_iter()
                .filter(|(_, _, test)| symbol != '.' && test.mentions(symbol));
            Some(Suspicion::on(searching.map(|(_, _, test)| test.line()), 0.45))
        });
        guards + too_early
    }

    /// The last tests of a search that ends with states still waiting.
    pub(super) fn early_stop(&self) -> Suspicion {
        self.mean(|blame| {
            let search = blame.search;
            let last = self.during(search, search.expansions.last()?.moments.clone());
            let around = self
                .searching()
                .into_iter()
                .map(|(_, _, statement)| statement.node)
                .filter_map(|node| node.ancestors().filter(|outer| outer.is(Kind::Loop)).last())
                .collect_vec();
            let inside = last.filter(|(_, statement)| {
                around.iter().any(|around| around.contains(statement.node))
            });
            let (moment, test) =
                inside.clone().rfind(|(_, statement)| statement.role == Role::Test)?;
            let jump = inside
                .filter(|&(later, statement)| later > moment && leaves_its_loop(statement.node))
                .map(|(_, jump)| jump.line());
            let slice = self.slicer(search).of_moment(moment);
            let inputs = self.lines_of(search, &slice, |from, _| {
                0.5 * f64::from(search.moments().contains(&from) && slice.moments[&from] == 1)
            });
            Some(Suspicion::on([test.line()], 1.0) + Suspicion::on(jump, 0.9) + inputs)
        })
    }
}

fn leaves_its_loop(statement: Node) -> bool {
    statement.is(Kind::Return)
        || statement.is(Kind::Jump) && !statement.text().starts_with("continue")
}
