//! Keeps a snapshot current while the files under it change.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use files::Buffers;

use crate::snapshot::Snapshot;
use crate::sources::Sources;

/// Less than anyone takes to save a file and ask about it.
const LOOK_INTERVAL: Duration = Duration::from_millis(200);
/// After a look at every file of a large source, the thread rests this many times as long.
const REST_FACTOR: u32 = 10;

/// Looks for changes only when it is asked for a snapshot, so an idle server does nothing.
pub struct Grounding {
    state: Mutex<State>,
    looking_in_background: Arc<AtomicBool>,
}

struct State {
    snapshot: Arc<Snapshot>,
    buffers: Buffers,
    /// None when a buffer has been set since.
    last_look: Option<Instant>,
}

impl Grounding {
    pub fn new(sources: Sources) -> Self {
        Self::starting_at(Arc::new(Snapshot::new(sources)))
    }

    pub fn starting_at(snapshot: Arc<Snapshot>) -> Self {
        let state = State { snapshot, buffers: Buffers::default(), last_look: Some(Instant::now()) };
        Self { state: Mutex::new(state), looking_in_background: Arc::default() }
    }

    /// The snapshot to hold for one request.
    pub fn current(&self) -> Arc<Snapshot> {
        self.look_after(LOOK_INTERVAL)
    }

    /// Like [`Self::current`], but sees a change however recent, at the cost of a look at every file.
    pub fn refresh(&self) -> Arc<Snapshot> {
        self.current().look_at_large_sources();
        self.look_after(Duration::ZERO)
    }

    /// From the next snapshot on, the projects and the export show `text` at `path`, which need not be on
    /// disk. With no text, they show the saved file again.
    pub fn set_buffer(&self, path: &Path, text: Option<String>) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        state.buffers.set(path, text);
        state.last_look = None;
    }

    fn look_after(&self, interval: Duration) -> Arc<Snapshot> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if state.last_look.is_none_or(|look| look.elapsed() >= interval) {
            match state.snapshot.successor(&state.buffers) {
                Some(successor) => state.snapshot = Arc::new(successor),
                None => self.look_in_background(&state.snapshot),
            }
            state.last_look = Some(Instant::now());
        }
        state.snapshot.clone()
    }

    fn look_in_background(&self, snapshot: &Arc<Snapshot>) {
        if !snapshot.has_large_source() || self.looking_in_background.swap(true, Ordering::AcqRel) {
            return;
        }
        let (snapshot, looking) = (snapshot.clone(), self.looking_in_background.clone());
        let spawned = thread::Builder::new().spawn(move || {
            let start = Instant::now();
            snapshot.look_at_large_sources();
            drop(snapshot);
            thread::sleep(start.elapsed() * REST_FACTOR);
            looking.store(false, Ordering::Release);
        });
        if spawned.is_err() {
            self.looking_in_background.store(false, Ordering::Release);
        }
    }
}
