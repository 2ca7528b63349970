//! Values that are worked out once for each key, and shared between threads.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

#[derive(Debug)]
pub(crate) struct Memo<V> {
    slots: Mutex<FxHashMap<String, Arc<OnceLock<V>>>>,
}

impl<V> Default for Memo<V> {
    fn default() -> Self {
        Self { slots: Mutex::default() }
    }
}

impl<V: Clone> Memo<V> {
    /// Threads that want the same key wait for one computation; other keys are not held up.
    pub fn get_or(&self, key: String, compute: impl FnOnce() -> V) -> V {
        let slot = self.slots.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        slot.get_or_init(compute).clone()
    }
}
