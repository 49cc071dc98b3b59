//! The formats that Chinese schools exchange.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::json;

use super::{solutions, statement};
use crate::files::NamedFile;
use crate::judge;
use crate::judge::Edition;
use crate::suite::subtasks::{Subtask, numbers_in};
use crate::suite::{MOST_FOR_JUDGES, Test};

const TITLE: &str = "脱离地牢";
const SECONDS: u64 = judge::TIME.as_secs();
const MEBIBYTES: usize = judge::MEMORY >> 20;
/// By default Hydro refuses a problem whose time limits add up to over 60 s, and Java's count double.
const HYDRO_MILLISECONDS: usize = 600;
const _: () = assert!(2 * MOST_FOR_JUDGES * HYDRO_MILLISECONDS <= 60_000);

/// Hydro's files other than the tests. Importers look for `problem.yaml` first.
pub fn hydro(sample: &Test, subtasks: &[Subtask]) -> Vec<NamedFile> {
    let mut config =
        format!("type: default\ntime: {HYDRO_MILLISECONDS}ms\nmemory: {MEBIBYTES}m\nsubtasks:\n");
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

/// Luogu adds up the scores of the tests, so each has a share of its subtask's points.
pub fn luogu(subtasks: &[Subtask]) -> String {
    let test = |(number, &subtask): (usize, &Subtask)| {
        let (time, memory, id) = (SECONDS * 1000, MEBIBYTES << 10, subtask as usize);
        let count = numbers_in(subtask, subtasks).count();
        let earlier = numbers_in(subtask, subtasks).filter(|&other| other < number).count();
        let points = (subtask.points(false) as usize + earlier) / count;
        format!(
            "{number}.in:\n  timeLimit: {time}\n  memoryLimit: {memory}\n  score: {points}\n  subtaskId: {id}\n"
        )
    };
    (1..).zip(subtasks).map(test).join("\n")
}

/// LemonLime's contest file, with the problem ready to judge. Every field is written, since
/// LemonLime leaves a missing one uninitialised.
pub fn lemon(subtasks: &[Subtask]) -> String {
    let group = |subtask: Subtask| {
        let files = |ending| {
            numbers_in(subtask, subtasks)
                .map(|number| format!("escape/escape{number}.{ending}"))
                .collect_vec()
        };
        json!({
            "fullScore": subtask.points(false),
            "timeLimit": SECONDS * 1000,
            "memoryLimit": MEBIBYTES,
            "inputFiles": files("in"),
            "outputFiles": files("out"),
        })
    };
    let compilers = ["gcc", "g++", "fpc", "fbc", "jdk", "python"].map(|name| (name, "default"));
    let task = json!({
        "problemTitle": "escape",
        "sourceFileName": "escape",
        "subFolderCheck": false,
        "inputFileName": "escape.in",
        "outputFileName": "escape.out",
        "standardInputCheck": false,
        "standardOutputCheck": false,
        "taskType": 0,
        "comparisonMode": 1,
        "diffArguments": "",
        "realPrecision": 3,
        "specialJudge": "",
        "answerFileExtension": "out",
        "compilerConfiguration": BTreeMap::from(compilers),
        "testCases": Subtask::BUILT_IN.map(group),
    });
    format!(
        "{:#}\n",
        json!({ "version": "1.0", "contestTitle": TITLE, "tasks": [task], "contestants": [] })
    )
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
