//! The downloads of judges and course sites, where a file's path says whose it is.
//!
//! A new platform needs one row in `PLATFORMS`, and one in the test below.

use itertools::{Either, Itertools};
use regex::{Captures, Regex};

use super::handed_in::{Filed, HandedIn, Owner};
use crate::files::tree::Entry;

/// Each platform's name, and the pattern of the paths in its download. The groups are:
///
/// - `student`, and perhaps `login`; or `user`, if that is only a number of the platform's own;
/// - `id`, which keeps apart students of the same name;
/// - `problem` and `attempt`, if there can be several. The latest attempt must sort last;
/// - `file` and `ending`, which make up the file's own name. What has neither is the platform's.
const PLATFORMS: [(&str, &str); 7] = [
    (
        "Hydro",
        r"(?<user>U[0-9]+)_(?<problem>P[^_/]+)_R(?<attempt>[0-9a-f]{24})(_S[0-9]+@[0-9.]*[0-9])?\.((?<ending>c|cc|py|pas|java|rs)(\.[a-z0-9]+)?|(?<file>.+))",
    ),
    ("HUSTOJ", r"(?<student>[^/]+):Problem(?<problem>[^/:]+):(?<attempt>[0-9]+)\.(?<ending>txt)"),
    ("Moodle", r"(?<student>[^/]+)_(?<id>[0-9]+)_assignsubmission_[a-z]+[_/]*(?<file>.+)?"),
    (
        "Moodle VPL",
        r"(?<student>[^/]+) (?<id>[0-9]+) (?<login>[^/ ]+)/(?<attempt>[0-9-]{19})(\.ceg/.*|/(?<file>.+))?",
    ),
    (
        "Blackboard",
        r"[^/_]+_(?<student>[^/]+)_(attempt|尝试|嘗試)_(?<attempt>[0-9-]{19})(\.txt|_(?<file>.+))",
    ),
    (
        CANVAS,
        r"(?<student>[^/_]+)(_LATE|_late)?_(?<id>[0-9]+)_((text|link)\.html|[0-9]+_(?<file>.+?)((-[0-9]+)?\.(?<ending>[^./]+))?)",
    ),
    (QDUOJ, r"(?<student>[0-9]+|[^/]+)_(?<problem>[^/.]+)\.(?<ending>txt)"),
];
const CANVAS: &str = "Canvas";
/// It exports only the programs that it has accepted.
pub const QDUOJ: &str = "QDUOJ";

/// The platform whose pattern fits most of the files.
pub struct Platform {
    pub name: &'static str,
    pattern: Regex,
}

impl Platform {
    pub fn of(entries: &[Entry]) -> Option<Self> {
        let paths = entries.iter().map(|entry| entry.path.join("/")).collect_vec();
        let mut compiled = PLATFORMS.into_iter().map(|(name, pattern)| Self {
            name,
            pattern: Regex::new(&format!("^(?:.*?/)?(?:{pattern})$"))
                .expect("the patterns are valid"),
        });
        compiled.find(|platform| platform.fits(&paths))
    }

    fn fits(&self, paths: &[String]) -> bool {
        let matches = paths.iter().filter_map(|path| self.pattern.captures(path)).collect_vec();
        let kinds = |name| matches.iter().filter_map(|parts| group(parts, name)).unique().count();
        // These two patterns also fit names that students choose, such as `li_0412.txt` and
        // `lab_3_0412_li.cpp`. But a problem is shared by students, and an id is not.
        let is_chance = match self.name {
            QDUOJ => 3 * kinds("problem") > 2 * matches.len(),
            CANVAS => kinds("student") == 1 || 2 * kinds("id") <= kinds("student"),
            _ => false,
        };
        2 * matches.len() > paths.len() && (matches.len() == 1 || !is_chance)
    }

    /// Returns the files that fit the pattern, and the rest.
    pub fn file(&self, entries: Vec<Entry>) -> (Vec<Filed>, Vec<Entry>) {
        entries.into_iter().partition_map(|entry| {
            match self.pattern.captures(&entry.path.join("/")) {
                Some(parts) => Either::Left(self.filed(entry, &parts)),
                None => Either::Right(entry),
            }
        })
    }

    fn filed(&self, entry: Entry, parts: &Captures) -> Filed {
        // Moodle's ids are those of one assignment, and are on no list.
        let account = group(parts, "user").or(group(parts, "id").filter(|_| self.name == CANVAS));
        let owner = Owner {
            name: ["student", "login", "user"]
                .iter()
                .filter_map(|name| group(parts, name))
                .join(" "),
            qualifier: group(parts, "id").unwrap_or_default().to_owned(),
            is_anonymous: group(parts, "user").is_some(),
            account: account.map(|id| id.trim_start_matches('U').to_owned()),
        };
        let name = match (group(parts, "file"), group(parts, "ending")) {
            (file, Some(ending)) => format!("{}.{ending}", file.unwrap_or("main")),
            (file, None) => file.unwrap_or_default().to_owned(),
        };
        let [problem, attempt] =
            ["problem", "attempt"].map(|name| group(parts, name).map(String::from));
        let file = HandedIn::renamed(entry, name.split('/').map(String::from).collect());
        Filed { owner, problem, attempt, file }
    }
}

fn group<'a>(parts: &Captures<'a>, name: &str) -> Option<&'a str> {
    parts.name(name).map(|found| found.as_str())
}

/// HUSTOJ puts every attempt into one text file. This gives each an entry of its own, and returns
/// any other file as it is.
pub fn split_log(entry: Entry) -> Vec<Entry> {
    const RULE: [u8; 54] = [b'-'; 54];
    let mut attempts: Vec<(String, Vec<u8>)> = Vec::new();
    let mut is_after_rule = true;
    for line in entry.contents.as_deref().unwrap_or_default().split_inclusive(|&byte| byte == b'\n')
    {
        let heading = is_after_rule.then(|| heading_of(line)).flatten();
        is_after_rule = line.trim_ascii() == RULE
            || is_after_rule && heading.is_none() && line.trim_ascii().is_empty();
        match (heading, attempts.last_mut()) {
            (Some(heading), _) => attempts.push((heading, Vec::new())),
            _ if is_after_rule => {}
            (None, Some((_, code))) => code.extend(line),
            (None, None) => break,
        }
    }
    if attempts.is_empty() {
        return vec![entry];
    }
    let as_entry = |(number, (heading, code))| Entry {
        path: [&entry.path[..], &[format!("{heading}:{number:06}.txt")]].concat(),
        contents: Ok(code),
        stamp: entry.stamp,
    };
    (1..).zip(attempts).map(as_entry).collect()
}

/// `user:Problem1002`, from a line that goes on with the verdict.
fn heading_of(line: &[u8]) -> Option<String> {
    let line = encoding_rs::UTF_8.decode(line).0;
    let (user, rest) = line.split_once(":Problem")?;
    let (problem, _verdict) = rest.split_once(':')?;
    (!user.contains(char::is_whitespace))
        .then(|| format!("{}:Problem{problem}", user.replace('/', "_")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_platforms_paths_yield_the_student_the_problem_the_attempt_and_the_file() {
        let (record, time) = ("69a55fa00000000b00000002", "2026-03-02-10-00-00");
        let cases = [
            (
                format!("U11_P2_R{record}_S1@100.cc.cc14o2"),
                "Hydro",
                format!("U11|P2|{record}|main.cc"),
            ),
            (format!("U11_P2_R{record}.py.py3"), "Hydro", format!("U11|P2|{record}|main.py")),
            ("log/li:Problem1002:000007.txt".into(), "HUSTOJ", "li|1002|000007|main.txt".into()),
            ("王五_701_assignsubmission_file_/a.c".into(), "Moodle", "王五|||a.c".into()),
            ("all/王五_701_assignsubmission_file_a_b.c".into(), "Moodle", "王五|||a_b.c".into()),
            (format!("王 五 31 0412/{time}/a.c"), "Moodle VPL", format!("王 五 0412||{time}|a.c")),
            (
                format!("王 五 31 0412/{time}.ceg/grade.txt"),
                "Moodle VPL",
                format!("王 五 0412||{time}|"),
            ),
            (format!("HW 3_li_si_attempt_{time}_a.c"), "Blackboard", format!("li_si||{time}|a.c")),
            (format!("HW 3_li_attempt_{time}.txt"), "Blackboard", format!("li||{time}|")),
            ("lisi_LATE_503_9003_grid-1.py".into(), "Canvas", "lisi|||grid.py".into()),
            (format!("作业_li_尝试_{time}_a.c"), "Blackboard", format!("li||{time}|a.c")),
            ("0412_脱离_地牢.txt".into(), "QDUOJ", "0412|脱离_地牢||main.txt".into()),
            ("li_si_B.txt".into(), "QDUOJ", "li_si|B||main.txt".into()),
        ];
        for (path, name, expected) in cases {
            let entry = || Entry {
                path: path.split('/').map(String::from).collect(),
                contents: Ok(Vec::new()),
                stamp: Default::default(),
            };
            let platform = Platform::of(&[entry()]).expect(&path);
            let Filed { owner, problem, attempt, file } = platform.file(vec![entry()]).0.remove(0);
            let found = [
                owner.name,
                problem.unwrap_or_default(),
                attempt.unwrap_or_default(),
                file.path.join("/"),
            ];
            assert_eq!((platform.name, found.join("|")), (name, expected));
        }
    }

    #[test]
    fn a_log_is_split_into_its_attempts() {
        let rule = "-".repeat(54);
        let log = format!(
            "\u{FEFF}li:Problem1:正确\r\nfirst\r\n{rule}\r\nwu:Problem2:Wrong Answer\r\n\r\nsecond\r\n{rule}\r\n"
        );
        let entries = split_log(Entry {
            path: vec!["log".into()],
            contents: Ok(log.into()),
            stamp: Default::default(),
        });
        let found = entries
            .iter()
            .map(|entry| (&*entry.path[1], entry.contents.as_deref().unwrap().trim_ascii()));
        assert_eq!(
            found.collect_vec(),
            [("li:Problem1:000001.txt", &b"first"[..]), ("wu:Problem2:000002.txt", b"second")]
        );
    }
}
