//! An input that a program fails, and what is known of the cause.

use dungeon_escape::Dungeon;
use itertools::Itertools;

use super::adapter::{Adapter, NEWLINE_MISREAD};
use crate::generate::sketch::area;
use crate::judge::verdict::Verdict;
use crate::judge::{Edition, Reply};
use crate::mistakes::Mistake;
use crate::run::{Forgiven, OutputMode, Run, Subject, Trial};

pub struct Witness {
    /// There is one dungeon, unless the failure needs several in one input.
    pub dungeons: Vec<Dungeon>,
    pub edition: Edition,
    pub expected: String,
    pub run: Run,
    pub cause: Option<Cause>,
    /// The slips of input and output that were worked around in this run.
    pub despite: Vec<Mistake>,
    /// The program's answer, as the adapter reads it from the output.
    pub reply: Reply,
    presented: (String, OutputMode),
}

#[derive(Clone, Copy)]
pub struct Cause {
    pub mistake: Mistake,
    pub evidence: Evidence,
}

#[derive(Clone, Copy)]
pub enum Evidence {
    Answers {
        /// How many answers cannot be explained without the mistake.
        telling: usize,
        /// Whether the mistake alone is enough to fail the witness.
        is_alone: bool,
    },
    /// The program fails a dungeon made for this mistake, and passes similar ones on which the
    /// mistake is harmless.
    Controlled,
    /// The program misses a route, but finds it when all other floor is removed.
    Pruning {
        /// Whether a small queue and a slip in the inner loop, which do the same, are ruled out.
        rules_out_others: bool,
    },
    /// The program is right when it is given more time.
    MoreTime,
    /// This many easy dungeons are answered correctly once the slip is worked around.
    Adapter(usize),
    Sanitizer,
    /// The program answers a dungeon correctly alone, but not after another.
    RightAlone,
}

impl Evidence {
    pub fn is_strong(self) -> bool {
        !matches!(self, Self::Answers { telling: ..5, .. })
    }

    /// Whether it is enough for a name where the program's search cannot be watched.
    pub fn can_stand_alone(self) -> bool {
        !matches!(self, Self::Pruning { rules_out_others: false })
    }
}

impl Witness {
    pub fn through(
        adapter: &Adapter,
        dungeons: Vec<Dungeon>,
        run: Run,
        cause: Option<Cause>,
    ) -> Self {
        Self {
            expected: adapter.edition.answers(&dungeons),
            edition: adapter.edition,
            presented: (adapter.input(&dungeons), adapter.output_mode()),
            despite: adapter.slips(),
            reply: adapter.reply(&run),
            dungeons,
            run,
            cause,
        }
    }

    pub fn as_on_a_judge(
        program: &dyn Subject,
        edition: Edition,
        dungeons: Vec<Dungeon>,
        run: Run,
    ) -> Self {
        Self::through(&Adapter::none(program, edition), dungeons, run, None)
    }

    /// The same run again, for another build of the program.
    pub fn trial(&self) -> Trial<'_> {
        Trial { output_mode: self.presented.1, ..Trial::of(&self.presented.0) }
    }

    /// The same, with the run that it is to confirm.
    pub fn trial_and_run(&mut self) -> (Trial<'_>, &mut Run) {
        let (input, output_mode) = &self.presented;
        (Trial { output_mode: *output_mode, ..Trial::of(input) }, &mut self.run)
    }

    /// Whether its cause is a slip of input or output, and not in the search.
    pub fn is_slip(&self) -> bool {
        self.cause.is_some_and(|cause| matches!(cause.evidence, Evidence::Adapter(_)))
    }

    /// Whether its lines were laid out differently, which can itself cause a bad access.
    pub fn has_altered_layout(&self) -> bool {
        self.despite.contains(&NEWLINE_MISREAD)
    }

    /// Whether it is far too small to fill any array that was meant for this problem.
    pub fn is_trivial(&self) -> bool {
        const FEW_CELLS: usize = 25;
        self.dungeons.iter().map(area).sum::<usize>() <= FEW_CELLS
    }

    pub fn verdict(&self) -> Verdict {
        self.run.verdict(&self.expected, Forgiven::Nothing)
    }

    pub fn mistake(&self) -> Option<Mistake> {
        self.cause.map(|cause| cause.mistake)
    }

    /// Its mistake, if a model can show how the program goes wrong. Overruns and slow searches take
    /// too many forms for that.
    pub fn modelled_mistake(&self) -> Option<Mistake> {
        let Cause { mistake, evidence } = self.cause?;
        let is_by_model = !matches!(evidence, Evidence::Sanitizer | Evidence::MoreTime);
        (is_by_model && mistake.is_testable()).then_some(mistake)
    }

    /// The input and the right output, as a judge's files would hold them.
    pub fn files(&self) -> (String, String) {
        (self.dungeons.iter().join(""), self.expected.replace(' ', "\n") + "\n")
    }

    /// The order in a report. Slips come first, since they spoil everything, and then the witnesses
    /// that are easiest to follow.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let cells: usize = self.dungeons.iter().map(area).sum();
        (self.despite.len(), !self.is_slip(), self.dungeons.len(), cells, self.mistake())
    }
}
