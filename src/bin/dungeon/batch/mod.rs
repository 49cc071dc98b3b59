//! Answering a stream of dungeons on several threads, in order, without holding any answer back.

mod feed;
pub mod limits;
mod solvers;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::sync_channel;
use std::thread;

use dungeon_escape::{Dungeon, SolveError, Solver};
use parking_lot::Mutex;

use crate::error::{Error, Result};
use crate::files::input::{Input, is_plain_file};
use feed::{Batch, Feed};
use limits::Limits;
use solvers::Solvers;

/// Solves a dungeon and appends its line of output.
pub type Answer = fn(&mut Solver, &Dungeon, &mut Vec<u8>) -> Result<(), SolveError>;

/// How far the threads may run ahead of a slow batch.
const BATCHES_IN_FLIGHT: usize = 256;

/// The output for a batch, and the error that ended the batch, if any.
struct Answers {
    text: Vec<u8>,
    error: Option<Error>,
}

impl Answers {
    fn write(self, output: &mut impl Write) -> Result<()> {
        output.write_all(&self.text).map_err(Error::Stdout)?;
        self.error.map_or(Ok(()), Err)
    }
}

fn flush(output: &mut impl Write) -> Result<()> {
    output.flush().map_err(Error::Stdout)
}

/// `jobs` is called only once there is enough work for threads to be worthwhile.
pub fn answer_all(
    files: Vec<PathBuf>,
    open: impl Fn(&Path) -> Result<Input> + Send + 'static,
    limits: Limits,
    jobs: impl Fn() -> usize,
    answer: Answer,
    output: impl Write,
) -> Result<()> {
    // Waking the reader of a pipe costs as much as twenty searches, so answers gather here. They
    // go out before anything that may take a while: a large map, or input that is not yet there.
    let output = &mut BufWriter::new(output);
    let may_wait = !files.iter().all(|path| is_plain_file(path));
    let mut feed = Feed::new(files.into_iter().map(move |path| open(&path)));
    let solvers = Solvers::new(1, limits.clone(), answer);
    let (mut cost, mut threads) = (0, None);
    while let Some(batch) = feed.next() {
        cost += batch.cost;
        if cost >= Batch::FULL && *threads.get_or_insert_with(&jobs) > 1 {
            drop(solvers);
            flush(output)?;
            let solvers = Solvers::new(jobs(), limits, answer);
            return in_parallel([batch].into_iter().chain(feed), solvers, output);
        }
        if batch.has_large_map() {
            flush(output)?;
        }
        solvers.answer(0, batch).write(output)?;
        if may_wait {
            flush(output)?;
        }
    }
    flush(output)
}

/// Threads take turns to read a batch. Each queues a slot for its answers before it lets go of
/// the input, so the slots are in order. They are not joined: after an error, nobody should wait
/// for one that is deep in a search or blocked on stdin.
fn in_parallel(
    batches: impl Iterator<Item = Batch> + Send + 'static,
    solvers: Solvers,
    output: &mut impl Write,
) -> Result<()> {
    let (queue, slots) = sync_channel(BATCHES_IN_FLIGHT);
    let (batches, solvers) = (Arc::new(Mutex::new(batches)), Arc::new(solvers));
    for worker in 0..solvers.len() {
        let (batches, solvers, queue) = (batches.clone(), solvers.clone(), queue.clone());
        let take = move || {
            let mut batches = batches.lock();
            let batch = batches.next()?;
            let (sender, slot) = sync_channel(1);
            queue.send(slot).ok()?;
            Some((batch, sender))
        };
        let work = move || {
            while let Some((batch, sender)) = take() {
                let _ = sender.send(solvers.answer(worker, batch));
            }
        };
        thread::Builder::new().spawn(work).map_err(Error::Thread)?;
    }
    drop(queue);
    slots.iter().try_for_each(|slot| {
        let answers = slot.recv().map_err(|error| Error::Thread(io::Error::other(error)))?;
        answers.write(output).and_then(|()| flush(output))
    })
}
