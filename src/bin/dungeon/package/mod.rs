//! The suite as a problem for someone else's judge.

mod schools;
pub mod solutions;
mod statement;

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::files::NamedFile;
use crate::judge;
use crate::judge::Edition;
use crate::judge::verdict::Verdict;
use crate::mistakes::Mistake;
use crate::suite::Test;
use crate::suite::subtasks::Subtask;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Icpc,
    Flat,
    Hydro,
    Fps,
    Luogu,
    Lemon,
}

impl Format {
    pub const ALL: [Self; 6] =
        [Self::Icpc, Self::Flat, Self::Hydro, Self::Fps, Self::Luogu, Self::Lemon];

    pub fn name(self) -> &'static str {
        ["icpc", "flat", "hydro", "fps", "luogu", "lemon"][self as usize]
    }

    /// Whether a judge would take a file of this name for a part of the package.
    pub fn is_read_by_judges(self, name: &str) -> bool {
        let folders: &[&str] = match self {
            Self::Icpc => &[
                "data/",
                "input_validators/",
                "output_validators/",
                "problem_statement/",
                "submissions/",
            ],
            Self::Hydro => &["escape/"],
            Self::Lemon => &["data/escape/"],
            Self::Fps => &[],
            Self::Flat | Self::Luogu => {
                return !name.contains('/')
                    && [".in", ".out", ".ans"].iter().any(|end| name.ends_with(end));
            }
        };
        folders.iter().any(|folder| name.starts_with(folder))
    }

    /// Tests are numbered from 1 in all formats, and the first is the sample.
    pub fn entries(self, tests: &[Test], subtasks: &[Subtask]) -> Vec<NamedFile> {
        let data = |prefix: &str| {
            let pairs = (1..).zip(tests).flat_map(|(number, test)| {
                test.files(&format!("{prefix}{number}"), "out", Edition::ORIGINAL)
            });
            pairs.collect::<Vec<_>>()
        };
        let named = |(number, test): (usize, &Test)| {
            let folder = if number == 1 { "sample" } else { "secret" };
            test.files(
                &format!("data/{folder}/{number:02}-{}", test.name),
                "ans",
                Edition::ORIGINAL,
            )
        };
        match self {
            Self::Icpc => [problem(&tests[0]), (1..).zip(tests).flat_map(named).collect()].concat(),
            Self::Flat => data(""),
            Self::Hydro => [schools::hydro(&tests[0], subtasks), data("escape/testdata/")].concat(),
            Self::Fps => vec![("escape.xml".into(), schools::fps(tests))],
            Self::Luogu => {
                [vec![("config.yml".into(), schools::luogu(subtasks))], data("")].concat()
            }
            Self::Lemon => {
                [vec![("escape.cdf".into(), schools::lemon(subtasks))], data("data/escape/escape")]
                    .concat()
            }
        }
    }
}

/// Everything in an ICPC package except its tests.
fn problem(sample: &Test) -> Vec<NamedFile> {
    let mut entries = Vec::new();
    let mut add = |name: &str, contents: &str| entries.push((name.to_owned(), contents.to_owned()));
    add(
        "problem.yaml",
        &format!(include_str!("assets/problem.yaml"), memory = judge::MEMORY >> 20),
    );
    add("domjudge-problem.ini", &format!("timelimit = {}\n", judge::TIME.as_secs()));
    for (language, markdown) in statement::LANGUAGES {
        add(
            &format!("problem_statement/problem.{language}.md"),
            &statement::with_sample(markdown, sample),
        );
        add(&format!("problem_statement/problem.{language}.tex"), &statement::tex(markdown));
    }
    add(
        "problem_statement/problem.txt",
        &statement::plain(&sample.dungeon.to_string(), &sample.answer(Edition::ORIGINAL)),
    );
    add("input_validators/validator.cpp", include_str!("assets/validator.cpp"));
    add("submissions/accepted/solution.cpp", &solutions::source(None));
    for mistake in Mistake::all().filter(|mistake| mistake.is_testable()) {
        let verdict = match mistake.record().verdict {
            Verdict::WrongAnswer => "wrong_answer",
            Verdict::TimeLimit => "time_limit_exceeded",
            // The format counts running out of memory as a crash.
            _ => "run_time_error",
        };
        add(&format!("submissions/{verdict}/{mistake}.cpp"), &solutions::source(Some(mistake)));
    }
    entries
}

/// Writes a zip that has the same bytes on any day and any system.
pub fn zip(entries: &[NamedFile]) -> io::Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .last_modified_time(DateTime::DEFAULT)
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        archive.start_file(name, options)?;
        archive.write_all(contents.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
