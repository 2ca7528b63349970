//! How many requests are let in at once. Some slots are kept back, so that one caller cannot shut the others out.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::tools::Shares;

/// One in so many is kept back.
const RESERVED_PART: usize = 8;
const RESERVED_FOR_EACH: usize = 2;

pub(super) struct Slots {
    common: Arc<Semaphore>,
    reserved: Arc<Semaphore>,
    shares: Shares,
}

pub(super) struct Slot {
    _permit: OwnedSemaphorePermit,
    _share: Option<OwnedSemaphorePermit>,
}

impl Slots {
    pub(super) fn new(count: usize) -> Self {
        let reserved = count / RESERVED_PART;
        let [common, reserved] = [count - reserved, reserved].map(|it| Arc::new(Semaphore::new(it)));
        Self { common, reserved, shares: Shares::new(RESERVED_FOR_EACH) }
    }

    pub(super) fn take(&self, caller: &str) -> Option<Slot> {
        let take = |from: &Arc<Semaphore>| Arc::clone(from).try_acquire_owned().ok();
        match take(&self.common) {
            Some(permit) => Some(Slot { _permit: permit, _share: None }),
            None => {
                Some(Slot { _share: Some(take(&self.shares.of(caller))?), _permit: take(&self.reserved)? })
            }
        }
    }

    /// Whether some caller could be refused.
    pub(super) fn is_full(&self) -> bool {
        self.common.available_permits() == 0
    }
}
