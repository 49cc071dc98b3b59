//! Growing within a limit. Everything that grows with the search asks here first.

use super::SolveError;

#[derive(Default)]
pub struct Budget {
    pub limit: usize,
    pub used: usize,
}

impl Budget {
    /// Lengthens `items` to `needed` or somewhat more, with copies of `blank`.
    #[cold]
    pub fn grow<T: Clone>(
        &mut self,
        items: &mut Vec<T>,
        needed: usize,
        blank: T,
    ) -> Result<(), SolveError> {
        let extra = (needed - items.len()).max(items.len() / 8);
        let used = self.used + extra * size_of::<T>();
        if used > self.limit || items.try_reserve(extra).is_err() {
            return Err(SolveError::OutOfMemory);
        }
        self.used = used;
        items.resize(items.len() + extra, blank);
        Ok(())
    }
}

/// A list of packed states with initialized room after its end.
///
/// A loop can write each candidate there and move the end only past those that it keeps, where
/// `Vec::push` would need a branch that the processor cannot predict.
#[derive(Default)]
pub struct Pile {
    slots: Vec<u32>,
    pub len: usize,
}

impl Pile {
    pub fn states(&self) -> &[u32] {
        &self.slots[..self.len]
    }

    /// Takes up to `most` states off the end.
    #[inline]
    pub fn pop(&mut self, most: usize) -> &[u32] {
        let end = self.len;
        self.len = end.saturating_sub(most);
        &self.slots[self.len..end]
    }

    #[inline]
    pub fn reserve(&mut self, slots: usize, budget: &mut Budget) -> Result<(), SolveError> {
        if self.slots.len() < self.len + slots {
            budget.grow(&mut self.slots, self.len + slots, 0)?;
        }
        Ok(())
    }

    /// The slots after the end.
    #[inline]
    pub fn room(&mut self) -> &mut [u32] {
        &mut self.slots[self.len..]
    }

    #[inline]
    pub fn extend(&mut self, states: &[u32], budget: &mut Budget) -> Result<(), SolveError> {
        self.reserve(states.len(), budget)?;
        self.room()[..states.len()].copy_from_slice(states);
        self.len += states.len();
        Ok(())
    }
}
