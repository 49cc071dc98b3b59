//! Programs that are the same apart from names, comments and layout. Anything subtler is a job for
//! JPlag or Dolos, which can read `sources/`.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;

use super::Student;
use crate::mistakes::Mistake;
use crate::package::solutions;
use crate::program::Language;

/// Shorter programs are alike by chance, as all that only print Impossible are.
const LEAST_TOKENS: usize = 100;
/// One more than a remark names, so that it can say that there are more.
const MOST_OTHERS: usize = 6;
const EXAMPLE: &str = include_str!("../../../../examples/attempt.cpp");

/// Whose program a student's is the same as.
#[derive(Default)]
pub struct Likeness {
    /// It is one that we give out, in a package or as an example.
    pub is_ours: bool,
    pub students: Vec<String>,
}

pub fn among(students: &[Student]) -> Vec<Likeness> {
    let outline = |student: &Student| {
        let source = student.work.as_ref().ok()?.source();
        outline(source.language, &source.text)
    };
    let outlines = students.iter().map(outline).collect_vec();
    let having =
        outlines.iter().enumerate().filter_map(|(nth, it)| Some(((*it)?, nth))).into_group_map();
    let likeness = |(nth, outline): (usize, &Option<u64>)| {
        let Some(outline) = outline else { return Likeness::default() };
        let others = having[outline].iter().filter(|&&other| other != nth).take(MOST_OTHERS);
        Likeness {
            is_ours: OURS.contains(outline),
            students: others.map(|&other| students[other].name.clone()).collect(),
        }
    };
    outlines.iter().enumerate().map(likeness).collect()
}

static OURS: LazyLock<HashSet<u64>> = LazyLock::new(|| {
    let packaged = Mistake::all().map(Some).chain([None]).map(solutions::source);
    packaged.chain([EXAMPLE.to_owned()]).filter_map(|text| outline(Language::Cpp, &text)).collect()
});

/// A hash of a program's tokens, with each name replaced by the order of its first use. We have no
/// grammar for Pascal, so all languages are split by a pattern, which knows their comments and strings.
fn outline(language: Language, text: &str) -> Option<u64> {
    static PATTERNS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
        let comments = [
            r#"#[^\n]*|""".*?"""|'{3}.*?'{3}"#,
            r"//[^\n]*|\{.*?\}|\(\*.*?\*\)",
            r"//[^\n]*|/\*.*?\*/|#[ \t]*include[^\n]*",
        ];
        let literals = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[0-9]\w*"#;
        let tokens = |comments| {
            format!(r"(?s-u)(?<comment>{comments})|{literals}|(?<name>\.?[\w\x80-\xFF]+)|\S")
        };
        comments.map(|comments| Regex::new(&tokens(comments)).expect("the pattern is valid"))
    });
    let (pattern, text) = match language {
        Language::Python => (&PATTERNS[0], text.to_owned()),
        Language::Pascal => (&PATTERNS[1], text.to_lowercase()),
        _ => (&PATTERNS[2], text.to_owned()),
    };
    let (mut hasher, mut names, mut count) = (DefaultHasher::new(), HashMap::new(), 0);
    for token in pattern.captures_iter(text.as_bytes()).filter(|it| it.name("comment").is_none()) {
        let (bytes, next) = (token.get_match().as_bytes(), names.len());
        let numbered = token.name("name").map(|_| *names.entry(bytes).or_insert(next));
        numbered.ok_or(bytes).hash(&mut hasher);
        count += 1;
    }
    (count >= LEAST_TOKENS).then(|| hasher.finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_comments_and_layout_do_not_count_and_a_change_of_code_does() {
        let is_ours =
            |text: &str| outline(Language::Cpp, text).is_some_and(|it| OURS.contains(&it));
        let ours = solutions::source(None);
        let disguised = ours.replace("helen", "h2").replace(";\n", " ; /* 我的 \"注释 */\n\n\t");
        assert!(is_ours(&disguised));
        assert!(
            !is_ours(&ours.replacen("to.helen", "to.paris", 1))
                && !is_ours(&ours.replace("255", "250"))
        );
        assert_eq!(outline(Language::Python, "print('Impossible')"), None);
    }
}
