//! The right solution and the wrong ones, cut from one C++ file that has a switch for each mistake.

use crate::judge::Edition;
use crate::mistakes::Mistake;
use crate::text::locale::Locale;

const SOURCE: &str = include_str!("assets/solution.cpp");

/// The source with its conditionals resolved. They do not nest, and each tests one switch.
pub fn source(mistake: Option<Mistake>) -> String {
    let switch = mistake.map(|mistake| mistake.record().id.to_uppercase().replace('-', "_"));
    let is_on = |name: &str| {
        switch.as_deref() == Some(name.trim_start_matches("defined(").trim_end_matches(')'))
    };
    let mut text = mistake.map_or(String::new(), |mistake| {
        format!(
            "// Wrong: {mistake}. {}\n",
            mistake.record().what.fill(Locale::English, Edition::ORIGINAL)
        )
    });
    let (mut is_kept, mut was_kept) = (true, false);
    for line in SOURCE.lines() {
        is_kept = match line.split_once(' ').unwrap_or((line, "")) {
            ("#ifdef", name) => is_on(name),
            ("#ifndef", name) => !is_on(name),
            ("#elif", test) => {
                !was_kept && test.strip_prefix('!').map_or(is_on(test), |name| !is_on(name))
            }
            ("#else", _) => !was_kept,
            ("#endif", _) => true,
            _ => {
                text.extend([line, "\n"].into_iter().filter(|_| is_kept));
                continue;
            }
        };
        was_kept = line != "#endif" && (was_kept || is_kept);
    }
    text
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn each_mistake_has_a_source_of_its_own_without_conditionals() {
        let sources = Mistake::all()
            .filter(|mistake| mistake.is_testable())
            .map(Some)
            .chain([None])
            .map(source);
        let bodies = sources
            .map(|text| text.lines().filter(|line| !line.starts_with("//")).join("\n"))
            .collect_vec();
        assert!(bodies.iter().all_unique());
        assert!(bodies.iter().all(|body| !body.contains("#if") && !body.contains("#e")));
    }
}
