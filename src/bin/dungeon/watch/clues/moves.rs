//! Evidence for a state that is wrong: where its numbers came from.

use dungeon_escape::{Cell, Direction, Forbidden, State};
use itertools::Itertools;

use super::{Clues, Taken, nearness, reads_a_letter};
use crate::program::syntax::{Kind, Node};
use crate::watch::divergence::Fault;
use crate::watch::probes::{Sighting, share};
use crate::watch::search::{Outcome, Search, Step};
use crate::watch::slice::{Slice, Slicer};
use crate::watch::statement::{Role, Statement};
use crate::watch::suspects::Suspicion;

/// Which of Paris's row and column, and of Helen's, differ.
fn differences(one: State, other: State) -> Vec<usize> {
    let coordinates = |State { paris, helen }: State| [paris.row, paris.col, helen.row, helen.col];
    coordinates(one)
        .into_iter()
        .zip(coordinates(other))
        .positions(|(one, other)| one != other)
        .collect()
}

fn is_negative(node: Node) -> bool {
    node.is(Kind::Unary) && node.uses("-") || node.is(Kind::Number) && node.text().starts_with('-')
}

impl<'a> Clues<'a> {
    /// Traces one coordinate of a state. Also returns the number that the program has for it.
    fn trace(
        &self,
        slicer: &Slicer<'a>,
        seen: Sighting,
        coordinate: usize,
    ) -> Option<(Slice<'a>, i32)> {
        let channel = seen.reader.channels()[coordinate];
        let expression = self.copy.expressions[channel.expression];
        let value = &slicer.log.values
            [slicer.log.latest(channel, slicer.log.end_of_values(seen.moment))?];
        let moment = (0..=value.moment)
            .rfind(|&moment| slicer.statement(moment).parts().any(|part| part == expression))?;
        Some((slicer.of_expression(expression, moment), value.number))
    }

    /// The wrong coordinates of each wrong step, traced back.
    fn wrong_slices(&self, (search, step): Taken<'a>) -> Vec<(Slice<'a>, i32)> {
        let Some(kept) = step.kept else { return Vec::new() };
        let wrong = differences(kept.state, step.to().unwrap_or(search.aimed(step)));
        wrong
            .into_iter()
            .filter_map(|coordinate| self.trace(&self.slicer_for((search, step)), kept, coordinate))
            .collect()
    }

    pub(super) fn wrong_place(&self) -> Suspicion {
        let traced = self
            .wrong_steps()
            .into_iter()
            .map(|taken| (taken, self.wrong_slices(taken)))
            .collect_vec();
        let mean = |clue: &dyn Fn(Taken<'a>, &Slice<'a>, i32) -> Suspicion| {
            Suspicion::mean(traced.iter().map(|(taken, slices)| {
                Suspicion::greatest(
                    slices.iter().map(|(slice, number)| clue(*taken, slice, *number)),
                )
            }))
        };
        let in_right_steps = self.lines_of_right_steps();
        let in_wrong_steps = mean(&|taken, slice, _| self.lines_in_step(taken, slice));
        let only_in_wrong_steps =
            in_wrong_steps.map(|line, share| (share - in_right_steps.weight(line)).max(0.0));
        let origin = mean(&|taken, slice, number| self.origin(taken, slice, number));
        let stale = mean(&|(search, _), slice, _| self.stale(search, slice));
        let arithmetic = mean(&|(search, step), slice, _| {
            let weight = |statement: &Statement| if moves_something(statement) { 1.0 } else { 0.4 };
            self.lines_of(search, slice, |moment, statement| {
                f64::from(search.is_part_of(step, moment)) * weight(statement)
            })
        });
        let usual = only_in_wrong_steps * 0.9
            + origin * 0.4
            + stale * 1.2
            + self.stand_ins()
            + self.wrong_turnings() * 0.8;

        if self.is_about_rock() {
            let helens_test = |(search, step): Taken<'a>| {
                self.map_tests((search, step), search.aimed(step).helen, Cell::Rock)
            };
            return usual
                + arithmetic * 0.25
                + Suspicion::mean(self.wrong_steps().into_iter().map(helens_test)) * 0.9;
        }
        let tables = mean(&|(search, _), slice, _| self.tables(search, slice));
        let of_directions = match self.culprit_directions() {
            Some(ways) => self.entries_for(&ways, tables) * 0.9 + self.letters() * 0.5,
            None => tables * 0.45,
        };
        usual + arithmetic * 0.5 + of_directions
    }

    /// The tests that come out differently in right steps where Helen faces the same kind of cell.
    fn wrong_turnings(&self) -> Suspicion {
        let wrong = self.wrong_steps();
        let is_held = |step: &Step| step.to().is_some_and(|to| to.helen == step.from.helen);
        let held = wrong.iter().map(|(_, step)| is_held(step)).collect_vec();
        let right =
            self.steps_where(|step| step.outcome == Outcome::Kept && held.contains(&is_held(step)));
        let is_of_a_letter = |line| {
            self.copy.statements.iter().any(|test| {
                test.line() == line
                    && test.role == Role::Test
                    && "NSWE".chars().any(|letter| test.mentions(letter))
            })
        };
        self.contrast(&wrong, &right)
            .map(|line, weight| if is_of_a_letter(line) { 0.3 * weight } else { weight })
    }

    fn lines_in_step(&self, (search, step): Taken<'a>, slice: &Slice) -> Suspicion {
        let moments = slice.moments.keys().filter(|moment| search.is_part_of(step, **moment));
        Suspicion::on(moments.map(|&moment| self.statement(search, moment).line()), 1.0)
    }

    /// The lines that the same coordinates come from when they are right.
    fn lines_of_right_steps(&self) -> Suspicion {
        let wrong = self
            .wrong_steps()
            .into_iter()
            .filter_map(|(_, step)| Some(differences(step.kept?.state, step.to()?)));
        let coordinates = wrong.flatten().unique().collect_vec();
        Suspicion::mean(self.steps_with(Outcome::Kept).into_iter().filter_map(|taken| {
            let (slicer, kept) = (self.slicer_for(taken), taken.1.kept?);
            let slices =
                coordinates.iter().filter_map(|&coordinate| self.trace(&slicer, kept, coordinate));
            Some(Suspicion::greatest(slices.map(|(slice, _)| self.lines_in_step(taken, &slice))))
        }))
    }

    /// Where the variable of one coordinate is used for another, as in `push(px, py, hx, hx)`.
    fn stand_ins(&self) -> Suspicion {
        let readers =
            self.wrong_steps().into_iter().filter_map(|(_, step)| Some(step.kept?.reader)).unique();
        let uses = readers.flat_map(|reader| {
            let expressions =
                reader.channels().map(|channel| channel.expression).into_iter().dedup();
            let uses = expressions.map(|expression| self.copy.expressions[expression]);
            uses.duplicates_by(|expression| expression.key()).collect_vec()
        });
        Suspicion::on(uses.map(Node::line), 1.0)
    }

    /// The direction in which someone goes in every wrong step, or else two such directions.
    fn culprit_directions(&self) -> Option<Vec<Direction>> {
        let steps = self.wrong_steps();
        let moves =
            |(search, step): &Taken| [step.walk, search.recording.dungeon.magnet().pull(step.walk)];
        let ways = |count| Direction::ALL.into_iter().combinations(count);
        let is_anyones = |ways: &Vec<Direction>| {
            steps.iter().all(|taken| moves(taken).iter().any(|way| ways.contains(way)))
        };
        let is_one_persons = |ways: &Vec<Direction>| {
            (0..2).any(|person| steps.iter().all(|taken| ways.contains(&moves(taken)[person])))
        };
        ways(1).find(is_anyones).or_else(|| ways(2).chain(ways(3)).find(is_one_persons))
    }

    /// Whether the wrong steps are those in which Helen should stay in her place, or does.
    fn is_about_rock(&self) -> bool {
        let stays = |step: &Step, state: Option<State>| {
            state.is_some_and(|state| state.helen == step.from.helen)
        };
        let is_anywhere = self.culprit_directions().is_none();
        let steps = self.wrong_steps().into_iter();
        share(steps.map(|(_, step)| {
            stays(step, step.to()) || is_anywhere && stays(step, step.kept.map(|kept| kept.state))
        })) > 0.9
    }

    /// The first statement of a step that assigns the wrong number.
    fn origin(&self, (search, step): Taken<'a>, slice: &Slice, number: i32) -> Suspicion {
        let log = &search.recording.log;
        let assigns_it = |&moment: &usize| {
            let mut values = log.values[log.values_during(moment..moment + 1)].iter();
            values.any(|value| {
                value.number == number
                    && self.copy.expressions[value.channel.expression].parent().is_some_and(
                        |parent| {
                            matches!(
                                parent.kind(),
                                Kind::Assignment | Kind::Declarator | Kind::Return
                            )
                        },
                    )
            })
        };
        let first = slice
            .moments
            .keys()
            .copied()
            .filter(|&moment| search.is_part_of(step, moment))
            .filter(assigns_it)
            .min();
        Suspicion::on(first.map(|moment| self.statement(search, moment).line()), 1.0)
    }

    /// Where a table has a line for each letter, only the lines of these directions count.
    fn entries_for(&self, ways: &[Direction], tables: Suspicion) -> Suspicion {
        let letters = self.copy.code.all(Kind::Text).filter_map(|text| {
            let letter = text.text().trim_matches(['"', '\'']).chars().exactly_one().ok()?;
            Some((text.line(), Direction::from_letter(letter)?))
        });
        let by_line = letters.into_group_map();
        let is_for_another = |line| {
            by_line.get(&line).is_some_and(|named| !named.iter().any(|way| ways.contains(way)))
        };
        tables.map(|line, weight| if is_for_another(line) { 0.0 } else { weight })
    }

    /// The tables of directions that a value came from. They are known by their negative numbers.
    fn tables(&self, search: &'a Search, slice: &Slice<'a>) -> Suspicion {
        let set_up = self.lines_of(search, slice, |moment, statement| {
            f64::from(moment < search.moments().start && statement.parts().any(is_negative))
        });
        let defined = slice.variables.iter().filter_map(|(variable, &distance)| {
            let definition = self.definition(variable)?.ancestors().find(|outer| {
                matches!(outer.kind(), Kind::Declarator | Kind::Assignment)
                    && outer.sides().is_some_and(|(_, value)| !value.is_called("dimensions"))
            })?;
            definition
                .descendants()
                .any(is_negative)
                .then(|| (definition.line(), nearness(distance)))
        });
        Suspicion::greatest([set_up, Suspicion::of(defined)])
    }

    /// Where the letters of the magnet are turned into directions, and what they are turned with.
    pub(super) fn wrong_magnet(&self) -> Suspicion {
        let tables = self.mean(|blame| {
            let slices = self.wrong_slices((blame.search, blame.step?));
            Some(Suspicion::greatest(
                slices.iter().map(|(slice, _)| self.tables(blame.search, slice)),
            ))
        });
        self.letters() * 1.2 + tables * 0.5 + self.wrong_place() * 0.5
    }

    /// The statements that the wrong coordinates came from, which name a direction by its letter
    /// or are chosen by one.
    fn letters(&self) -> Suspicion {
        let names_one = |node: Node| {
            node.all(Kind::Text).any(|text| text.text().contains(['N', 'S', 'W', 'E']))
        };
        let is_chosen_by_one = |statement: &Statement| {
            statement.node.within(Kind::If).and_then(Node::condition).is_some_and(names_one)
        };
        let steps = self
            .wrong_steps()
            .into_iter()
            .filter(|(_, step)| step.kept.is_some_and(|kept| kept.state.helen != step.from.helen));
        Suspicion::mean(steps.map(|(search, step)| {
            let weight = |moment: usize, statement: &Statement| {
                let is_lettered = statement.parts().any(names_one)
                    || is_chosen_by_one(statement)
                    || reads_a_letter(search, moment);
                f64::from(is_lettered) * if moment < search.moments().start { 1.0 } else { 0.8 }
            };
            Suspicion::greatest(
                self.wrong_slices((search, step))
                    .iter()
                    .map(|(slice, _)| self.lines_of(search, slice, weight)),
            )
        }))
    }

    /// Where the map is filled in.
    pub(super) fn wrong_map(&self) -> Suspicion {
        self.mean(|blame| {
            let (Fault::MapMisread { at, as_if, .. }, search) = (blame.fault, blame.search) else {
                return None;
            };
            let tests = self.map_tests((search, blame.step?), at, as_if);
            let looks = self
                .during(search, blame.moments())
                .filter(|(_, statement)| tests.weight(statement.line()) > 0.0);
            let maps = looks
                .flat_map(|(_, test)| {
                    test.parts()
                        .filter(|part| part.is(Kind::Index))
                        .map(|index| index.indexed().0.text())
                })
                .collect_vec();
            let writers = self.during(search, 0..blame.moments().start).filter(|(_, statement)| {
                statement.writes.iter().any(|write| maps.contains(&write.variable.name))
            });
            let weight = |moment, writer: &Statement| {
                if moment >= search.moments().start {
                    1.2
                } else if writer.node.within(Kind::Loop).is_some() {
                    1.0
                } else {
                    0.5
                }
            };
            let loops = writers
                .clone()
                .filter_map(|(_, writer)| writer.node.within(Kind::Loop))
                .map(|around| (around.line(), 0.6));
            Some(Suspicion::of(
                writers
                    .map(|(moment, writer)| (writer.line(), weight(moment, writer)))
                    .chain(loops),
            ))
        })
    }

    /// The statements that the wrong coordinates of the start have passed through.
    pub(super) fn wrong_start(&self) -> Suspicion {
        self.mean(|blame| {
            let (search, seen) = (blame.search, blame.search.expansions[0].seen);
            let wrong = differences(seen.state, search.recording.dungeon.start());
            let slices = wrong
                .into_iter()
                .filter_map(|coordinate| self.trace(&self.slicer(search), seen, coordinate));
            let finds = |statement: &Statement| {
                let guard = statement.node.within(Kind::If).and_then(Node::condition);
                let names_a_person =
                    |node: Node| node.all(Kind::Text).any(|text| text.text().contains(['P', 'H']));
                statement.role == Role::Plain
                    && [statement.node].into_iter().chain(guard).any(names_a_person)
            };
            let passes_on = |statement: &Statement| {
                let is_own = |call: Node| {
                    self.copy.code.functions().any(|(name, _)| call.callee() == Some(name))
                };
                statement.parts().any(|call| is_own(call) && call.arguments().len() >= 2)
            };
            let weight = |moment, statement: &Statement| {
                if finds(statement) {
                    1.3
                } else if passes_on(statement) {
                    1.1
                } else {
                    0.7 * f64::from(
                        moment < search.moments().start && statement.role == Role::Plain,
                    )
                }
            };
            Some(Suspicion::greatest(
                slices.map(|(slice, _)| self.lines_of(search, &slice, weight)),
            ))
        })
    }

    /// Where a symbol is turned into a code, in a program whose search never names it.
    fn translations(&self, cell: Cell) -> Suspicion {
        let is_searched_for =
            self.searching().iter().any(|(_, _, statement)| statement.mentions(cell.symbol()));
        let texts = self
            .copy
            .code
            .all(Kind::Text)
            .filter(|text| text.text().contains(cell.symbol()) && text.text().len() <= 5);
        Suspicion::on(texts.filter(|_| !is_searched_for).map(Node::line), 0.9)
    }

    /// The tests that should have turned the step away.
    pub(super) fn forbidden_step(&self) -> Suspicion {
        let tests = self.mean(|blame| {
            let (Fault::ForbiddenKept(rule, _), step) = (blame.fault, blame.step?) else {
                return None;
            };
            let aimed = blame.search.aimed(step);
            let at = if rule == Forbidden::HelenIntoLava { aimed.helen } else { aimed.paris };
            let cell = blame.search.recording.dungeon.cell(at);
            Some(self.map_tests((blame.search, step), at, cell) + self.translations(cell))
        });
        let rules = self.wrong_steps().into_iter().map(|(_, step)| step.by_the_rules).collect_vec();
        let refused = self.steps_where(|step| {
            step.outcome == Outcome::Refused && rules.contains(&step.by_the_rules)
        });
        tests + self.contrast(&self.wrong_steps(), &refused) * 0.4
    }
}

fn moves_something(statement: &Statement) -> bool {
    statement.role == Role::Plain && statement.parts().any(|part| part.uses("+ - += -= ++ --"))
}
