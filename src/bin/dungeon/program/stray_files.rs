//! The files that a program seems to open by name. A wrong guess only costs an experiment.

use std::iter::successors;
use std::ops::Range;

use super::Source;
use super::syntax::{Kind, Node};
use crate::text::printable::printable;

/// A string with one of these endings is taken for a file name wherever it stands.
const ENDINGS: [&str; 5] = [".txt", ".in", ".out", ".ans", ".dat"];
/// A function or class whose name ends like this, in any case, takes a file name first.
const OPENERS: [&str; 8] = [
    "open",
    "fstream",
    "file",
    "filereader",
    "writer",
    "inputstream",
    "outputstream",
    "printstream",
];
/// A name that contains one of these, in any case, shows that the statement writes the file.
const WRITERS: [&str; 5] = ["stdout", "ofstream", "write", "output", "printstream"];

#[derive(Clone)]
pub struct StrayFile {
    /// The name is escaped, so it is safe to show.
    pub name: String,
    pub is_output: bool,
    /// Whether it is in another folder than the program's own.
    pub is_elsewhere: bool,
    /// The expression that makes up its whole path.
    pub span: Range<usize>,
}

pub fn opened_by(source: &Source) -> Vec<StrayFile> {
    let nodes = source.code().into_iter().flat_map(|code| code.nodes());
    nodes.filter_map(StrayFile::named_by).collect()
}

impl StrayFile {
    /// The file whose path ends in this literal.
    pub fn named_by(literal: Node) -> Option<Self> {
        let text = &literal.code.text[inside_quotes(literal)?];
        let path = whole_path(literal);
        path.all(Kind::Text).last().filter(|&last| last == literal)?;
        let name = text.replace("\\\\", "\\");
        let base_name = name.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        let opening = opening_of(path);
        if opening.is_none() && !ENDINGS.iter().any(|ending| base_name.ends_with(ending)) {
            return None;
        }
        let is_output = opening.is_some_and(writes)
            || !opening.is_some_and(reads)
                && ["out", "ans"].iter().any(|word| base_name.contains(word));
        Some(Self {
            name: printable(if path == literal { &name } else { path.text() }),
            is_elsewhere: path != literal || name.contains(['/', '\\']),
            is_output,
            span: path.span(),
        })
    }
}

/// Whether it has both a path that leads out of its folder and a statement that writes a file.
pub fn may_write_elsewhere(source: &Source) -> bool {
    let literals =
        source.code().into_iter().flat_map(|code| code.nodes()).filter_map(inside_quotes);
    let mut texts = literals.map(|span| &source.text[span]);
    let leads_out = |text: &str| {
        let is_on_a_drive = matches!(text.as_bytes(), [_, b':', b'/' | b'\\', ..]);
        is_on_a_drive
            || text.len() > 1 && ["/", "~/", "../", "..\\"].iter().any(|it| text.starts_with(it))
    };
    let mut openings =
        source.code().into_iter().flat_map(|code| code.nodes()).filter_map(opening_of);
    texts.any(leads_out) && openings.any(writes)
}

/// The literal with the folders that are joined to it, as in `BASE + "in.txt"`.
fn whole_path<'a>(literal: Node<'a>) -> Node<'a> {
    let joined = |part: &Node<'a>| {
        let parent = part.parent()?;
        let is_joining = |call: &Node| matches!(call.callee(), Some("join" | "c_str"));
        match parent.kind() {
            Kind::List | Kind::Member => parent.parent().filter(is_joining),
            Kind::Parentheses => Some(parent),
            _ => (parent.uses("+") || parent.is_called("concatenated_string")).then_some(parent),
        }
    };
    successors(Some(literal), joined).last().unwrap_or(literal)
}

/// The contents of a string literal, unless it is empty or something else.
fn inside_quotes(literal: Node) -> Option<Range<usize>> {
    let parts = literal.is(Kind::Text).then(|| literal.children())?;
    let mut parts = parts.into_iter().filter(|part| !part.is_called("string_start string_end"));
    let first = parts.next()?;
    Some(first.span().start..parts.next_back().unwrap_or(first).span().end)
}

/// The statement that opens a file by this name: `fopen("a", "r")`, `ifstream in("a")` or
/// `new FileReader("a")`.
fn opening_of(path: Node) -> Option<Node> {
    let arguments = path.parent().filter(|list| list.is_called("argument_list"))?;
    let call = arguments.parent().filter(|_| arguments.children().first() == Some(&path))?;
    let constructed = if call.is(Kind::Declarator) { call.parent()? } else { call };
    let opener =
        call.callee().or_else(|| constructed.part("type")?.last_name())?.to_ascii_lowercase();
    let opens = OPENERS.iter().any(|ending| opener.ends_with(ending));
    opens.then(|| call.statement().unwrap_or(constructed))
}

fn writes(opening: Node) -> bool {
    has_name_with(opening, &WRITERS) || has_mode(opening, &['w', 'a'])
}

fn reads(opening: Node) -> bool {
    has_name_with(opening, &["stdin", "ifstream", "read", "input", "scanner"])
        || has_mode(opening, &['r'])
}

fn has_name_with(statement: Node, words: &[&str]) -> bool {
    let names = statement.descendants().filter(|node| node.is_identifier());
    names
        .map(|name| name.text().to_ascii_lowercase())
        .any(|name| words.iter().any(|word| name.contains(word)))
}

/// Whether the statement has a mode such as `"wb"` that starts with one of these letters.
fn has_mode(statement: Node, letters: &[char]) -> bool {
    let is_first =
        |text: &Node| text.parent().is_some_and(|list| list.children().first() == Some(text));
    let strings =
        statement.all(Kind::Text).filter(|text| !is_first(text)).filter_map(inside_quotes);
    strings
        .map(|span| &statement.code.text[span])
        .any(|mode| mode.starts_with(letters) && mode.chars().all(|c| "rwabt+".contains(c)))
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::program::Language;

    /// Each file as `<name` if it is read, and as `>name` if it is written.
    fn opened(language: Language, text: &str) -> String {
        let source = Source::decode(language, "a".into(), text.as_bytes());
        let shown =
            |file: StrayFile| format!("{}{}", if file.is_output { '>' } else { '<' }, file.name);
        opened_by(&source).into_iter().map(shown).join(" ")
    }

    #[test]
    fn names_of_files_are_found_with_their_direction() {
        let cpp = r#"/* This used to be
            freopen("old.txt", "r", stdin); */
            #define REDIRECT freopen("answers", "r", stdin)
            const char* OUT = "result.out";
            int main() {
                freopen("D:\\work\\a.txt", "r", stdin); freopen("d", "w", stdout); puts("Impossible");
                std::ifstream fin("words"); std::ofstream fout("w"); fopen(OUT, "r");
            }"#;
        assert_eq!(opened(Language::Cpp, cpp), r">result.out <D:\work\a.txt >d <words >w <answers");
        let python = "a = open(r'C:\\data', encoding='utf-8')\nb = open('b', 'w') # open('c')";
        assert_eq!(opened(Language::Python, python), r"<C:\data >b");
        let in_parts = "open(BASE + 'in.txt')\nopen(os.path.join('..', 'data', 'out'), 'w')";
        assert_eq!(
            opened(Language::Python, in_parts),
            "<BASE + 'in.txt' >os.path.join('..', 'data', 'out')"
        );
        let java = r#"class A { void f() {
            Scanner a = new Scanner(new File("a")); PrintWriter b = new PrintWriter(new File("b")); } }"#;
        assert_eq!(opened(Language::Java, java), "<a >b");
    }
}
