//! One random edit, made on tokens and lines. It shares nothing with the search that undoes it.

use rand::prelude::*;

const CONFUSED: [&[&str]; 9] = [
    &["<", "<=", ">", ">="],
    &["==", "!="],
    &["+", "-"],
    &["&&", "||"],
    &["and", "or"],
    &["break", "continue"],
    &["true", "false"],
    &["'#'", "'!'", "'.'", "'P'", "'H'"],
    &["'N'", "'S'", "'W'", "'E'"],
];
/// Of every ten edits one exchanges two lines, and three put one name for another nearby.
const EXCHANGES: f64 = 0.1;
const RENAMINGS: f64 = 0.33;
const NEARBY: usize = 30;

fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let run = |belongs: fn(char) -> bool| rest.find(|c| !belongs(c)).unwrap_or(rest.len());
        let length = match first {
            '"' | '\'' => rest[1..].find(first).map_or(1, |at| at + 2),
            _ if first.is_alphanumeric() => run(|c| c.is_alphanumeric() || c == '_'),
            _ => run(|c| "<>=!&|+-".contains(c)).max(first.len_utf8()),
        };
        let token;
        (token, rest) = rest.split_at(length);
        tokens.push(token);
    }
    tokens
}

pub fn mutant(text: &str, random: &mut impl Rng) -> String {
    if random.random_bool(EXCHANGES) {
        let mut lines: Vec<&str> = text.split_inclusive('\n').collect();
        let at = random.random_range(1..lines.len());
        let depth = |line: &str| line.len() - line.trim_start().len();
        let is_whole = |line: &str| {
            line.matches('{').count() == line.matches('}').count()
                && !line.trim_end().ends_with(':')
        };
        if depth(lines[at - 1]) != depth(lines[at])
            || !is_whole(lines[at - 1])
            || !is_whole(lines[at])
        {
            return mutant(text, random);
        }
        lines.swap(at - 1, at);
        return lines.concat();
    }
    let (tokens, renames) = (tokens(text), random.random_bool(RENAMINGS));
    let is_name = |token: &str| {
        token.starts_with(char::is_alphabetic)
            && token.len() <= 6
            && !["if", "for", "int", "in", "else", "return"].contains(&token)
    };
    loop {
        let at = random.random_range(0..tokens.len());
        let own = tokens[at];
        let others: Vec<String> = match own.parse::<i32>() {
            _ if renames => {
                let nearby = tokens[at.saturating_sub(NEARBY)..].iter().take(2 * NEARBY);
                nearby
                    .filter(|word| is_name(own) && is_name(word))
                    .map(|word| word.to_string())
                    .collect()
            }
            Ok(number) => vec![(number - 1).to_string(), (number + 1).to_string()],
            Err(_) => CONFUSED
                .iter()
                .filter(|group| group.contains(&own))
                .flat_map(|group| group.iter().map(|word| word.to_string()))
                .collect(),
        };
        if let Some(other) = others.choose(random).filter(|&other| other != own) {
            return [&tokens[..at].concat(), &**other, &tokens[at + 1..].concat()].concat();
        }
    }
}
