//! An equal share of something for each caller, so that one who sends many calls leaves room for the rest.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::Semaphore;

pub(crate) struct Shares {
    permits: usize,
    /// A share lasts while its caller holds a permit or waits for one.
    by_caller: Mutex<HashMap<String, Weak<Semaphore>>>,
}

impl Shares {
    pub(crate) fn new(permits: usize) -> Self {
        Self { permits, by_caller: Mutex::default() }
    }

    pub(crate) fn of(&self, caller: &str) -> Arc<Semaphore> {
        let mut by_caller = self.by_caller.lock().unwrap_or_else(PoisonError::into_inner);
        by_caller.get(caller).and_then(Weak::upgrade).unwrap_or_else(|| {
            let share = Arc::new(Semaphore::new(self.permits));
            by_caller.retain(|_, it| it.strong_count() > 0);
            by_caller.insert(caller.to_owned(), Arc::downgrade(&share));
            share
        })
    }
}
