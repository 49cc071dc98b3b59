//! The suite as a problem for someone else's judge.

mod solutions;
mod statement;

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

use crate::files::NamedFile;
use crate::judge;
use crate::mistakes::Mistake;
use crate::suite::Test;
use crate::verdict::Verdict;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A legacy ICPC/Kattis package: statement, tests, validator, right and wrong solutions
    Icpc,
    /// 1.in, 1.out, …, for Hydro, HUSTOJ, Luogu and DMOJ
    Flat,
}

impl Format {
    /// Whether a judge would take a file of this name for a part of the package.
    pub fn is_read_by_judges(self, name: &str) -> bool {
        let folders =
            ["data", "input_validators", "output_validators", "problem_statement", "submissions"];
        match (self, name.split_once('/')) {
            (Self::Icpc, Some((folder, _))) => folders.contains(&folder),
            (Self::Flat, None) => [".in", ".out", ".ans"].iter().any(|end| name.ends_with(end)),
            _ => false,
        }
    }

    /// Tests are numbered from 1 in both formats, and the first is the sample.
    pub fn entries(self, tests: &[Test]) -> Vec<NamedFile> {
        let pair = |(number, test): (usize, &Test)| {
            let (stem, ending) = match self {
                Self::Flat => (number.to_string(), "out"),
                Self::Icpc if number == 1 => {
                    (format!("data/sample/{number:02}-{}", test.name), "ans")
                }
                Self::Icpc => (format!("data/secret/{number:02}-{}", test.name), "ans"),
            };
            [
                (format!("{stem}.in"), test.dungeon.to_string()),
                (format!("{stem}.{ending}"), format!("{}\n", test.answer())),
            ]
        };
        let data = (1..).zip(tests).flat_map(pair);
        match self {
            Self::Flat => data.collect(),
            Self::Icpc => problem(&tests[0]).into_iter().chain(data).collect(),
        }
    }
}

/// All of an ICPC package but its data.
fn problem(sample: &Test) -> Vec<NamedFile> {
    let mut entries = Vec::new();
    let mut add = |name: &str, contents: &str| entries.push((name.to_owned(), contents.to_owned()));
    add(
        "problem.yaml",
        &format!(include_str!("assets/problem.yaml"), memory = judge::MEMORY >> 20),
    );
    add("domjudge-problem.ini", &format!("timelimit = {}\n", judge::TIME.as_secs()));
    for (language, markdown) in statement::LANGUAGES {
        add(&format!("problem_statement/problem.{language}.md"), statement::body(markdown));
        add(&format!("problem_statement/problem.{language}.tex"), &statement::tex(markdown));
    }
    add(
        "problem_statement/problem.txt",
        &statement::plain(&sample.dungeon.to_string(), &sample.answer()),
    );
    add("input_validators/validator.cpp", include_str!("assets/validator.cpp"));
    add("submissions/accepted/solution.cpp", &solutions::source(None));
    for mistake in Mistake::all().filter(|it| it.is_testable()) {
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

/// The same bytes on any day and any system.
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
