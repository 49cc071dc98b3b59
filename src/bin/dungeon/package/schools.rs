//! The formats that Chinese schools exchange.

use itertools::Itertools;

use super::{solutions, statement};
use crate::files::NamedFile;
use crate::judge;
use crate::judge::Edition;
use crate::suite::Test;
use crate::suite::subtasks::{Subtask, numbers_in};

const TITLE: &str = "脱离地牢";
const SECONDS: u64 = judge::TIME.as_secs();
const MEBIBYTES: usize = judge::MEMORY >> 20;

/// Hydro's files other than the tests. Importers look for `problem.yaml` first.
pub fn hydro(sample: &Test, subtasks: &[Subtask]) -> Vec<NamedFile> {
    let mut config = format!("type: default\ntime: {SECONDS}s\nmemory: {MEBIBYTES}m\nsubtasks:\n");
    for (id, subtask) in (1..).zip(Subtask::BUILT_IN) {
        config += &format!(
            "  - id: {id}\n    score: {}\n    type: min\n    cases:\n",
            subtask.points(false)
        );
        config.extend(
            numbers_in(subtask, subtasks).map(|number| {
                format!("      - input: {number}.in\n        output: {number}.out\n")
            }),
        );
    }
    let statements = statement::LANGUAGES.map(|(language, markdown)| {
        (format!("escape/problem_{language}.md"), statement::with_sample(markdown, sample))
    });
    let problem =
        ("escape/problem.yaml".into(), format!("title: {TITLE}\ntag:\n  - 搜索\n  - BFS\n"));
    [problem]
        .into_iter()
        .chain(statements)
        .chain([("escape/testdata/config.yaml".into(), config)])
        .collect()
}

/// Each test carries all the points of its subtask, so the subtask must be scored by its minimum.
pub fn luogu(subtasks: &[Subtask]) -> String {
    let test = |(number, &subtask): (usize, &Subtask)| {
        let (time, memory, points, id) =
            (SECONDS * 1000, MEBIBYTES << 10, subtask.points(false), subtask as usize);
        format!(
            "{number}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {points}\n  subtaskId: {id}\n"
        )
    };
    (1..).zip(subtasks).map(test).join("\n")
}

/// HUSTOJ submits every solution that it finds, so there is only the right one.
pub fn fps(tests: &[Test]) -> String {
    let element = |name: &str, text: &str| {
        let closing = name.split(' ').next().unwrap_or(name);
        format!("<{name}><![CDATA[{}]]></{closing}>\n", text.replace("]]>", "]]]]><![CDATA[>"))
    };
    let pair = |kind: &str, test: &Test| {
        let [(_, input), (_, answer)] = test.files("", "", Edition::ORIGINAL);
        element(&format!("{kind}_input"), &input) + &element(&format!("{kind}_output"), &answer)
    };
    let [_, (_, chinese)] = statement::LANGUAGES;
    let sections = ["description", "input", "output", "hint"]
        .into_iter()
        .zip(statement::html_sections(chinese));
    let item = [
        element("title", TITLE),
        element("time_limit unit=\"s\"", &SECONDS.to_string()),
        element("memory_limit unit=\"mb\"", &MEBIBYTES.to_string()),
        sections.map(|(name, html)| element(name, &html)).collect(),
        pair("sample", &tests[0]),
        tests.iter().map(|test| pair("test", test)).collect(),
        element("source", "Sicily 1215"),
        element("solution language=\"C++\"", &solutions::source(None)),
    ];
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n{}</item>\n</fps>\n",
        item.concat()
    )
}
