//! A second opinion that shares no code with the library: it reads the judge's text itself, and
//! leaves the search to the `pathfinding` crate.

pub struct Puzzle<'a> {
    pub map: Vec<u8>,
    pub cols: usize,
    pub magnet: &'a str,
}

/// Paris's cell and Helen's. `None` is "they have met".
pub type Node = Option<(u32, u32)>;

impl<'a> Puzzle<'a> {
    pub fn read_all(text: &'a str) -> impl Iterator<Item = Self> {
        let mut words = text.split_ascii_whitespace();
        std::iter::from_fn(move || {
            let rows = words.next()?.parse().unwrap();
            let cols = words.next()?.parse().unwrap();
            let map = words.by_ref().take(rows).flat_map(str::bytes).collect();
            Some(Self { map, cols, magnet: words.next()? })
        })
    }

    pub fn start(&self) -> (u32, u32) {
        let find = |letter| self.map.iter().position(|&cell| cell == letter).unwrap() as u32;
        (find(b'P'), find(b'H'))
    }

    pub fn successors(&self, (paris, helen): (u32, u32)) -> impl Iterator<Item = Node> {
        let beside = |cell: u32, letter| match letter {
            b'N' => cell - self.cols as u32,
            b'S' => cell + self.cols as u32,
            b'W' => cell - 1,
            _ => cell + 1,
        };
        "NSWE".bytes().zip(self.magnet.bytes()).filter_map(move |(walk, pull)| {
            let (p, h) = (beside(paris, walk), beside(helen, pull));
            let h = match (self.map[p as usize], self.map[h as usize]) {
                (b'#' | b'!', _) | (_, b'!') => return None,
                (_, b'#') => helen,
                _ => h,
            };
            Some((p != h && (p, h) != (helen, paris)).then_some((p, h)))
        })
    }

    pub fn fewest_steps(&self) -> Option<u32> {
        let next = |node: &Node| node.map(|pair| self.successors(pair)).into_iter().flatten();
        let path = pathfinding::prelude::bfs(&Some(self.start()), next, Option::is_none)?;
        Some(path.len() as u32 - 1)
    }
}
