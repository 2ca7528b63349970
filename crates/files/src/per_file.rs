//! What was made of each file of a source, kept so that the next reading costs only the files that changed.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::{WatchedFile, parallel};

/// Clones share what is kept, which is the latest reading alone.
pub struct PerFile<T>(Arc<Mutex<Arc<Reading<T>>>>);

struct Reading<T> {
    context: u64,
    values: Vec<(Arc<WatchedFile>, Arc<T>)>,
}

impl<T> Default for PerFile<T> {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Arc::new(Reading { context: 0, values: Vec::new() }))))
    }
}

impl<T> Clone for PerFile<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Send + Sync> PerFile<T> {
    /// The value of each file, in the same order.
    ///
    /// `context` is all that `read` depends on besides its file. `read` must [`WatchedFile::confirm`] the
    /// file first, or its value is not used again; neither is one that `has_failed`.
    pub fn read_all(
        &self,
        files: &[Arc<WatchedFile>],
        context: impl Hash,
        read: impl Fn(&Arc<WatchedFile>) -> T + Sync,
        has_failed: impl Fn(&T) -> bool,
    ) -> Vec<Arc<T>> {
        let mut hasher = DefaultHasher::new();
        context.hash(&mut hasher);
        let context = hasher.finish();

        let latest = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let earlier = latest().clone();
        let usable =
            earlier.values.iter().filter(|(_, value)| earlier.context == context && !has_failed(value));
        let usable: FxHashMap<_, _> = usable.map(|kept| (kept.0.file.to_string(), kept)).collect();
        let kept = |watched: &WatchedFile| {
            // A first reading has nothing to look up, and does not pay for the key.
            let (seen, value) = (!usable.is_empty()).then(|| usable.get(&watched.file.to_string()))??;
            watched.is_as_seen_by(seen).then(|| value.clone())
        };
        let values = parallel::map_in_runs(files, |file| kept(file).unwrap_or_else(|| Arc::new(read(file))));
        let reading =
            Reading { context, values: files.iter().cloned().zip(values.iter().cloned()).collect() };
        *latest() = Arc::new(reading);
        values
    }
}
