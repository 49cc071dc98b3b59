//! What to show of a compiler's messages. One slip in a template can fill megabytes.

use itertools::Itertools;

const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 240;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MessageKind {
    Error,
    Warning,
    Note,
    /// Says in which function or header the next message arises.
    Context,
}

/// What kind of message starts on this line, if one does. Excerpts of source are indented.
fn kind_of(line: &str) -> Option<MessageKind> {
    let line = format!(" {}", line.to_ascii_lowercase());
    let kinds = [
        (MessageKind::Error, &[" error:", " error[", " fatal:", "required from here"][..]),
        (
            MessageKind::Error,
            &["undefined reference", "multiple definition", "cannot find", "relocation truncated"],
        ),
        (MessageKind::Warning, &[" warning:"]),
        (MessageKind::Note, &[" note:"]),
        (
            MessageKind::Context,
            &[": in ", " in file included from", "required from", "required by"],
        ),
    ];
    let first_sign = |signs: &[&str]| signs.iter().filter_map(|sign| line.find(sign)).min();
    let found = kinds.into_iter().filter_map(|(kind, signs)| Some((first_sign(signs)?, kind)));
    found.min_by_key(|&(at, _)| at).map(|(_, kind)| kind).filter(|_| !line.starts_with("  "))
}

/// The first line of every error.
pub fn all_errors(log: &str) -> String {
    log.lines().filter(|line| kind_of(line) == Some(MessageKind::Error)).join("\n")
}

/// All up to the second error, or to a note.
pub fn first_error(errors: &str) -> &str {
    let mut lines = errors.split_inclusive('\n');
    let own = lines.next().into_iter().chain(lines.take_while(|line| {
        line.starts_with(' ') || kind_of(line).is_none() || errors.starts_with(' ')
    }));
    errors[..own.map(str::len).sum()].trim_end()
}

/// The first errors with their excerpts and one note each, and no warnings. A log in which no
/// error is recognized is shown from its start.
pub fn first_errors(log: &str) -> String {
    let (mut last, mut is_kept) = (None, false);
    let errors = log.lines().filter(|line| {
        if let Some(kind) = kind_of(line) {
            is_kept = kind == MessageKind::Error
                || (last, kind) == (Some(MessageKind::Error), MessageKind::Note);
            last = if kind == MessageKind::Context { last } else { Some(kind) };
        }
        is_kept
    });
    let errors = errors.take(MOST_LINES).collect_vec();
    let lines = if errors.is_empty() { log.lines().take(MOST_LINES).collect() } else { errors };
    lines.into_iter().map(|line| crate::text::printable::shortened(line, LONGEST_LINE)).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_come_without_the_warnings_before_them_or_the_notes_after() {
        let warning = "a.c: In function 'main':\na.c:2:1: warning: unused\n    2 | int error: 1;\n";
        let error = "a.c:5:3: error: no match\n    5 | x;\na.c:1:1: note: declared here";
        let log =
            format!("{}{error}\n{}", warning.repeat(50), "b.h:1:1: note: candidate\n".repeat(50));
        assert_eq!(first_errors(&log), error);
        assert_eq!(
            first_errors("  File \"a.py\", line 1\nSyntaxError: no"),
            "  File \"a.py\", line 1\nSyntaxError: no"
        );
    }
}
