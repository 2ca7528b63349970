//! The memory that copies and downloads may take between them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::failure::Failure;

pub(crate) struct Budget {
    pub total: usize,
    used: AtomicUsize,
}

/// A share of the budget, given back when dropped.
pub(crate) struct Reservation {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    pub(super) fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { total, used: AtomicUsize::new(0) })
    }

    pub(super) fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    pub(crate) fn free(&self) -> usize {
        self.total - self.used()
    }

    pub(crate) fn reservation(self: &Arc<Self>) -> Reservation {
        Reservation { budget: self.clone(), bytes: 0 }
    }
}

impl Reservation {
    pub(crate) fn grow(&mut self, more: usize) -> Result<(), Failure> {
        let fit = |used: usize| used.checked_add(more).filter(|&sum| sum <= self.budget.total);
        let needs = self.bytes.saturating_add(more);
        self.budget.used.fetch_update(Relaxed, Relaxed, fit).map_err(|_| Failure::OverBudget { needs })?;
        self.bytes = needs;
        Ok(())
    }

    pub(crate) fn shrink(&mut self, less: usize) {
        self.bytes -= less;
        self.budget.used.fetch_sub(less, Relaxed);
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}
