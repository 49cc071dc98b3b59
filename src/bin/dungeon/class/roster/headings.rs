//! Which columns of a list hold the numbers and the names.

use itertools::Itertools;

/// A column's heading is one of these, in any case and with any spaces or punctuation. Where a list
/// has several kinds, the earlier one is meant.
const NUMBERS: &str = "学号 學號 学生学号 学号工号 学工号 studentid studentnumber studentno sisuserid \
    idnumber 学籍号 考号 准考证号 number id";
const NAMES: &str = "姓名 学生姓名 學生姓名 studentname fullname name 名字 student 学生";
const FAMILY_NAMES: &str = "姓 姓氏 lastname surname familyname";
const GIVEN_NAMES: &str = "名 名字 firstname givenname";
/// The id of a student's account on a platform whose files carry nothing else.
const ACCOUNTS: &str = "uid hydro hydroid hydrouid userid 用户id 用户编号";

/// Where one person's fields are in a row.
#[derive(Clone, Default)]
pub struct Columns {
    pub number: Option<usize>,
    /// One column, or that of the family name and then that of the given name.
    pub name: Vec<usize>,
    pub account: Option<usize>,
}

pub struct Headings {
    /// A list that is laid out for printing has several people side by side.
    pub people: Vec<Columns>,
    /// How far down `NUMBERS` its kind of number is.
    pub rank: usize,
}

impl Headings {
    /// Returns `None` unless the row has the heading of a number or of a name.
    pub fn of(row: &[String]) -> Option<Self> {
        let keys = row.iter().map(|cell| key(cell)).collect_vec();
        let best = |known: &str| {
            let columns = |heading| keys.iter().positions(|key| key == heading).collect_vec();
            let found = known.split(' ').map(columns).find_position(|columns| !columns.is_empty());
            found.unwrap_or((usize::MAX, Vec::new()))
        };
        let (rank, numbers) = best(NUMBERS);
        let split = best(FAMILY_NAMES).1.into_iter().zip(best(GIVEN_NAMES).1);
        let mut names = split.map(|(family, given)| vec![family, given]).collect_vec();
        if names.is_empty() {
            names = best(NAMES).1.into_iter().map(|name| vec![name]).collect();
        }
        // Anywhere but in Canvas's list, a column `ID` may just count the rows.
        let is_from_canvas = keys.iter().any(|key| key == "sisuserid");
        let accounts = best(if is_from_canvas { "id" } else { ACCOUNTS }).1;
        let person = |nth| Columns {
            number: numbers.get(nth).copied(),
            name: names.get(nth).cloned().unwrap_or_default(),
            account: accounts.get(nth).copied(),
        };
        let count = if names.is_empty() { numbers.len() } else { names.len() };
        (count > 0).then(|| Self { people: (0..count).map(person).collect(), rank })
    }

    pub fn has_numbers_and_names(&self) -> bool {
        self.people[0].number.is_some() && !self.people[0].name.is_empty()
    }
}

/// Whether a cell repeats a heading, as at the top of each printed page.
pub fn is_a_heading(cell: &str) -> bool {
    [NUMBERS, NAMES].iter().flat_map(|known| known.split(' ')).contains(&&*key(cell))
}

/// A note in brackets may follow a heading, as in `学号（必填）`.
pub fn key(cell: &str) -> String {
    let heading = cell.split('(').next().unwrap_or_default();
    heading.replace(|c: char| !c.is_alphanumeric(), "").to_lowercase()
}
