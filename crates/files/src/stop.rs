//! Stops work that nobody waits for any more.
//!
//! Stopped work unwinds, so it returns nothing and fills no [`crate::Memo`] or `OnceLock`. Only analysis calls
//! [`check`]. Loading a source does not, since the next caller would have to begin it again.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static CURRENT: RefCell<Option<Stop>> = const { RefCell::new(None) };
}

/// Clones share one flag, which is never lowered.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// None if the flag rose before `work` ended, even if `work` caught the unwinding and went on.
    pub fn unless_raised<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        if self.is_raised() {
            return None;
        }
        let outer = CURRENT.replace(Some(self.clone()));
        let outcome = catch_unwind(AssertUnwindSafe(work));
        CURRENT.set(outer);
        (!self.is_raised()).then(|| outcome.unwrap_or_else(|cause| resume_unwind(cause)))
    }

    fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Unwinds if this thread's work has been stopped. It is cheap enough for an inner loop. Never call it in a
/// `LazyLock`'s initialiser, which unwinding would poison.
#[inline]
pub fn check() {
    if CURRENT.with_borrow(|stop| stop.as_ref().is_some_and(Stop::is_raised)) {
        // Unlike `panic!`, this reports nothing.
        resume_unwind(Box::new(()));
    }
}

/// `work` for a new thread, which then stops along with this one.
pub(crate) fn inherited<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let stop = CURRENT.with_borrow(Clone::clone);
    move || {
        CURRENT.set(stop);
        work()
    }
}
