//! The threads that a server analyses on, apart from its I/O.
//!
//! Tokio's blocking pool grows to dozens of threads under load and wakes a cold one for each call. A few
//! threads that go from one call straight to the next are faster, and their memory stays flat.
//!
//! A long call needs a turn, and there are fewer turns than threads, so quick calls always get past.

mod memory;
mod shares;
#[cfg(test)]
mod tests;
mod turns;

use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};
use files::stop::Stop;
use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

use super::ToolError;
pub(crate) use shares::Shares;
use turns::{Turn, Turns};

/// A call that runs for longer is long, whatever its size.
const QUICK_TIME: Duration = Duration::from_millis(500);
const LOOK_INTERVAL: Duration = Duration::from_millis(25);
/// An abandoned call holds its arguments until a thread skips it, so the queue has a bound.
const QUEUED_PER_THREAD: usize = 16;
const QUEUED_PER_THREAD_AND_CALLER: usize = 2;

/// What a server lets its callers use.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    /// For one call, with any wait for a turn.
    pub(crate) time: Duration,
    /// How many may run or wait.
    pub(crate) long_calls: usize,
    /// How much the long calls may add to the process between them.
    pub(crate) memory_bytes: u64,
}

impl Bounds {
    /// For a client on this machine, which can cancel its own calls.
    pub(super) const NONE: Self =
        Self { time: Duration::MAX, long_calls: Semaphore::MAX_PERMITS, memory_bytes: u64::MAX };
}

/// Says whether it was a long call.
type Job = Box<dyn FnOnce() -> bool + Send>;

pub(super) struct Workers {
    queue: Sender<Job>,
    places: Arc<Semaphore>,
    /// Of the places. Whoever comes next waits behind only so many calls of each other caller.
    shares: Shares,
    turns: Turns,
}

/// The caller and the thread share this, so a turn lasts until the thread is really free.
struct Attempt {
    stop: Stop,
    begun: OnceLock<Instant>,
    turn: OnceLock<Turn>,
}

struct StopsWhenDropped<'a>(&'a Stop);

impl Drop for StopsWhenDropped<'_> {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Workers {
    pub(super) fn start(bounds: Bounds) -> Self {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        Self::with((cores / 2).max(2), cores.max(2), bounds)
    }

    fn with(turns: usize, spare_threads: usize, bounds: Bounds) -> Self {
        let threads = turns + spare_threads;
        let (queue, jobs) = crossbeam_channel::unbounded::<Job>();
        (0..threads).for_each(|_| _ = start_thread(jobs.clone()));
        let places = Arc::new(Semaphore::new(threads * QUEUED_PER_THREAD));
        Self {
            queue,
            places,
            shares: Shares::new(threads * QUEUED_PER_THREAD_AND_CALLER),
            turns: Turns::new(turns, bounds),
        }
    }

    /// `work` must not panic, and may be begun twice. Dropping this future stops it.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        caller: &str,
        is_large: bool,
        work: impl FnOnce() -> T + Clone + Send + 'static,
    ) -> Result<T, ToolError> {
        if !is_large && let Some(outcome) = self.attempt(caller, OnceLock::new(), work.clone()).await? {
            return Ok(outcome);
        }
        let turn = self.turns.wait().await?;
        self.attempt(caller, turn.into(), work).await?.ok_or_else(ToolError::panicked)
    }

    /// None when the work proved long and no turn was free.
    async fn attempt<T: Send + 'static>(
        &self,
        caller: &str,
        turn: OnceLock<Turn>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>, ToolError> {
        let share = self.shares.of(caller).acquire_owned().await.map_err(|_| ToolError::panicked())?;
        let place = Arc::clone(&self.places).acquire_owned().await.map_err(|_| ToolError::panicked())?;
        let attempt = Arc::new(Attempt { stop: Stop::default(), begun: OnceLock::new(), turn });
        let _guard = StopsWhenDropped(&attempt.stop);
        let (shared, (reply, mut outcome)) = (Arc::clone(&attempt), oneshot::channel());
        let job = move || {
            drop((share, place));
            shared.begun.get_or_init(Instant::now);
            // The caller may have left in the meantime.
            let _ = reply.send(shared.stop.unless_raised(work));
            shared.turn.get().is_some()
        };
        self.queue.send(Box::new(job)).map_err(|_| ToolError::panicked())?;
        loop {
            if let Ok(outcome) = timeout(LOOK_INTERVAL, &mut outcome).await {
                return outcome.map_err(|_| ToolError::panicked());
            }
            if let Some(turn) = attempt.turn.get() {
                turn.check_memory()?;
            } else if attempt.begun.get().is_some_and(|begun| begun.elapsed() > QUICK_TIME) {
                match self.turns.take_if_free() {
                    Some(turn) => drop(attempt.turn.set(turn)),
                    None => return Ok(None),
                }
            }
        }
    }
}

/// After a long call a thread makes way for a new one: only its end frees its stack and the pages that it allocates from.
fn start_thread(jobs: Receiver<Job>) -> bool {
    let work = move || {
        for job in &jobs {
            if job() && start_thread(jobs.clone()) {
                return;
            }
        }
    };
    let builder = thread::Builder::new().name("analysis".into()).stack_size(files::parallel::STACK_BYTES);
    builder.spawn(work).inspect_err(|error| tracing::error!(event = "server.thread_error", %error)).is_ok()
}
