//! The right to run a long call. A few calls have it at a time, and a few more may wait for it.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{Bounds, memory};
use crate::tools::ToolError;

pub(super) struct Turns {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
    bounds: Bounds,
    /// Turns that overlap share a ceiling. Measured afresh, it would count what the last left as the level.
    ceiling: Mutex<Weak<u64>>,
}

pub(super) struct Turn {
    running: Option<OwnedSemaphorePermit>,
    _admitted: OwnedSemaphorePermit,
    ceiling: Arc<u64>,
    allowance: u64,
}

impl Turns {
    pub(super) fn new(at_once: usize, bounds: Bounds) -> Self {
        let semaphore = |permits| Arc::new(Semaphore::new(permits));
        let (running, admitted) = (semaphore(at_once), semaphore(bounds.long_calls));
        Self { running, admitted, bounds, ceiling: Mutex::default() }
    }

    pub(super) async fn wait(&self) -> Result<Turn, ToolError> {
        let busy = || ToolError::busy(self.bounds.long_calls);
        let admitted = Arc::clone(&self.admitted).try_acquire_owned().map_err(|_| busy())?;
        let running = Arc::clone(&self.running).acquire_owned().await.map_err(|_| busy())?;
        Ok(self.turn(admitted, running))
    }

    pub(super) fn take_if_free(&self) -> Option<Turn> {
        let take = |permits: &Arc<Semaphore>| Arc::clone(permits).try_acquire_owned().ok();
        Some(self.turn(take(&self.admitted)?, take(&self.running)?))
    }

    fn turn(&self, admitted: OwnedSemaphorePermit, running: OwnedSemaphorePermit) -> Turn {
        let allowance = self.bounds.memory_bytes;
        let mut shared = self.ceiling.lock().unwrap_or_else(PoisonError::into_inner);
        let ceiling = shared.upgrade().unwrap_or_else(|| memory::resident().saturating_add(allowance).into());
        *shared = Arc::downgrade(&ceiling);
        Turn { running: Some(running), _admitted: admitted, ceiling, allowance }
    }
}

impl Turn {
    pub(super) fn check_memory(&self) -> Result<(), ToolError> {
        if memory::resident() > *self.ceiling {
            Err(ToolError::out_of_memory(self.allowance))
        } else {
            Ok(())
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        // Over the ceiling, the next call would be stopped for what this one took.
        let running = self.running.take().filter(|_| self.check_memory().is_err());
        memory::give_back_and_drop((running, Arc::clone(&self.ceiling)));
    }
}
