//! The one parallel map, on threads of its own.
//!
//! This work runs inside lazy initialisers. A pool's worker runs other jobs while it waits, and one that
//! asked for the same lazy value would deadlock.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{panic, thread};

/// The stack of every thread that analyses input. Parsers cap nesting far below what this holds.
pub const STACK_BYTES: usize = 64 << 20;

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// Starts work that nobody waits for, unless that would take the only core.
pub fn in_background(work: impl FnOnce() + Send + 'static) {
    if *CORES > 1 {
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    }
}

/// The results, in the order of `items`. The calling thread takes its share.
pub fn map<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    if items.len() < 2 {
        return items.iter().map(work).collect();
    }
    let next = AtomicUsize::new(0);
    let take_share = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.map_while(|index| Some((index, work(items.get(index)?)))).collect::<Vec<_>>()
    };
    let mut done = thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| {
            let share = crate::stop::inherited(take_share);
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, share).ok()
        };
        let helpers: Vec<_> = (1..CORES.min(items.len())).filter_map(spawn).collect();
        let mut done = take_share();
        for helper in helpers {
            done.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        done
    });
    done.sort_unstable_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Like [`map`], for work on many files: each thread takes a run, which keeps it out of the others' folders.
pub fn map_in_runs<'a, T: Sync, R: Send>(items: &'a [T], work: impl Fn(&'a T) -> R + Sync) -> Vec<R> {
    let runs: Vec<_> = items.chunks((items.len() / 64).max(4)).collect();
    map(&runs, |&run| run.iter().map(&work).collect::<Vec<_>>()).into_iter().flatten().collect()
}
