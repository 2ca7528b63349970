//! Values that are worked out once for each key, and shared between threads.

use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

/// Callers choose some of the keys, so it forgets everything when it has `LIMIT` of them.
#[derive(Debug)]
pub struct Memo<K, V, const LIMIT: usize = 16_384> {
    slots: Mutex<FxHashMap<K, Arc<OnceLock<V>>>>,
}

impl<K, V, const LIMIT: usize> Default for Memo<K, V, LIMIT> {
    fn default() -> Self {
        Self { slots: Mutex::default() }
    }
}

impl<K: Hash + Eq, V: Clone, const LIMIT: usize> Memo<K, V, LIMIT> {
    /// Threads that want the same key wait for one computation; other keys are not held up.
    pub fn get_or(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let mut slots = self.slots.lock().unwrap_or_else(PoisonError::into_inner);
        if slots.len() >= LIMIT && !slots.contains_key(&key) {
            slots.clear();
        }
        let slot = slots.entry(key).or_default().clone();
        drop(slots);
        slot.get_or_init(compute).clone()
    }
}
