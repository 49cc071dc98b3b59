//! The statement, from its Markdown, in the forms that different judges show.

use itertools::Itertools;
use maud::html;

use crate::judge::Edition;
use crate::suite::Test;

pub const LANGUAGES: [(&str, &str); 2] = [
    ("en", include_str!("assets/statement.en.md")),
    ("zh", include_str!("assets/statement.zh.md")),
];

/// The statements use only headings, paragraphs and code spans.
pub fn tex(markdown: &str) -> String {
    let line = |line: &str| match line.split_once(' ') {
        Some(("#", title)) => format!("\\problemname{{{title}}}\n"),
        Some(("##", heading)) => format!("\\section*{{{heading}}}\n"),
        _ => {
            let code = |text: &str| format!("\\texttt{{{}}}", text.replace('#', "\\#"));
            let spans = line.split('`').enumerate();
            spans
                .map(|(nth, text)| if nth % 2 == 1 { code(text) } else { text.to_owned() })
                .join("")
                + "\n"
        }
    };
    markdown.lines().map(line).collect()
}

/// Without the title, which a judge takes from `problem.yaml`.
fn body(markdown: &str) -> &str {
    markdown.split_once("\n\n").map_or(markdown, |(_, body)| body)
}

/// Hydro shows a sample only from fences with these names. It goes before the last section.
pub fn with_sample(markdown: &str, sample: &Test) -> String {
    let (before, last) = body(markdown).rsplit_once("\n## ").unwrap_or((markdown, ""));
    let (input, answer) = (&sample.dungeon, sample.answer(Edition::ORIGINAL));
    format!("{before}\n```input1\n{input}```\n\n```output1\n{answer}\n```\n\n## {last}")
}

/// The description, the input, the output and the source, each without its heading.
pub fn html_sections(markdown: &str) -> Vec<String> {
    let paragraph = |text: &str| {
        html! { p { @for (nth, piece) in text.split('`').enumerate() { @if nth % 2 == 1 { code { (piece) } } @else { (piece) } } } }.0
    };
    let paragraphs = body(markdown).trim_end().split("\n\n").collect_vec();
    paragraphs
        .split(|paragraph| paragraph.starts_with("## "))
        .map(|section| section.iter().copied().map(paragraph).collect())
        .collect()
}

/// Both languages and the sample, for a judge that shows a single text file.
pub fn plain(sample: &str, answer: &str) -> String {
    let lines = LANGUAGES.iter().flat_map(|(_, markdown)| markdown.lines().chain([""]));
    let lines =
        lines.map(|line| textwrap::fill(&line.trim_start_matches(['#', ' ']).replace('`', ""), 80));
    format!(
        "{}\nSample input\n\n{sample}\nSample output\n\n{answer}\n",
        itertools::join(lines, "\n")
    )
}
