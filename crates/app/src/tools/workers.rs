//! The threads that a server analyses on, apart from its I/O.
//!
//! Tokio's blocking pool grows to dozens of threads under load and wakes a cold one for each call. A few
//! threads that go from one call straight to the next are faster, and their memory stays flat.

use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use crossbeam_channel::Sender;
use tokio::sync::{Semaphore, oneshot};

/// More than one, so that a quick call gets past slow ones.
const THREADS_PER_CORE: usize = 2;
const FEWEST_THREADS: usize = 4;
/// An abandoned call holds its arguments until a thread skips it, so the queue has a bound.
const QUEUED_PER_THREAD: usize = 16;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Workers {
    queue: Sender<Job>,
    places: Arc<Semaphore>,
}

impl Workers {
    pub(super) fn start() -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let threads = (cores * THREADS_PER_CORE).max(FEWEST_THREADS);
        let (queue, jobs) = crossbeam_channel::unbounded::<Job>();
        for _ in 0..threads {
            let jobs = jobs.clone();
            let builder =
                thread::Builder::new().name("analysis".into()).stack_size(files::parallel::STACK_BYTES);
            if let Err(error) = builder.spawn(move || jobs.into_iter().for_each(|job| job())) {
                tracing::error!(event = "server.thread_error", %error);
            }
        }
        Self { queue, places: Arc::new(Semaphore::new(threads * QUEUED_PER_THREAD)) }
    }

    /// `work` must not panic. It is skipped if this future is dropped before it begins.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let place = Arc::clone(&self.places).acquire_owned().await.ok()?;
        let (reply, outcome) = oneshot::channel();
        let job = move || {
            drop(place);
            if !reply.is_closed() {
                // The caller may have left in the meantime.
                let _ = reply.send(work());
            }
        };
        self.queue.send(Box::new(job)).ok()?;
        outcome.await.ok()
    }
}
