//! Cutting the input into batches that are worth handing to a thread.

use std::iter;

use dungeon_escape::Dungeon;

use crate::error::{Error, Result};
use crate::files::input::Input;
use crate::generate::sketch::area;

#[derive(Default)]
pub struct Batch {
    pub dungeons: Vec<Dungeon>,
    /// The file's name, and how many of its dungeons came before.
    pub origin: (String, usize),
    /// The number of states that the maps have room for, which estimates the work.
    pub cost: u64,
    /// The error that stopped the reading after these dungeons, if any.
    pub error: Option<Error>,
}

impl Batch {
    /// A batch is full at this cost, which is one 64×64 dungeon or a hundred of 20×20.
    pub const FULL: u64 = 1 << 24;

    /// Whether a search here could take more than a few milliseconds.
    pub fn has_large_map(&self) -> bool {
        self.dungeons.iter().any(|dungeon| area(dungeon) > 1000)
    }
}

pub struct Feed {
    files: Box<dyn Iterator<Item = Result<Input>> + Send>,
    input: Option<Input>,
    taken: usize,
}

impl Feed {
    /// Each of the `files` is opened only when the one before it has been read.
    pub fn new(files: impl Iterator<Item = Result<Input>> + Send + 'static) -> Self {
        Self { files: Box::new(files), input: None, taken: 0 }
    }

    /// Waits for one dungeon, then takes only those that have already arrived.
    fn fill(&mut self, batch: &mut Batch) -> Result<()> {
        while batch.dungeons.is_empty() {
            let input = match &mut self.input {
                Some(input) => input,
                None => match self.files.next() {
                    Some(file) => self.input.insert(file?),
                    None => return Ok(()),
                },
            };
            let Some(first) = input.next() else {
                (self.input, self.taken) = (None, 0);
                continue;
            };
            batch.origin = (input.name.clone(), self.taken);
            let mut next = Some(first);
            while let Some(dungeon) = next.transpose()? {
                batch.cost += (area(&dungeon) as u64).pow(2);
                batch.dungeons.push(dungeon);
                next = if batch.cost < Batch::FULL { input.next_buffered() } else { None };
            }
            self.taken += batch.dungeons.len();
        }
        Ok(())
    }
}

impl Iterator for Feed {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        let mut batch = Batch::default();
        batch.error = self.fill(&mut batch).err();
        if batch.error.is_some() {
            *self = Self::new(iter::empty());
        }
        (batch.error.is_some() || !batch.dungeons.is_empty()).then_some(batch)
    }
}
