//! Stopped work gives no result, and leaves none behind.

use std::panic::catch_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};

use files::stop::{self, Stop};
use files::{Memo, parallel};

#[test]
fn stopped_work_leaves_nothing_in_a_cache_and_the_thread_goes_on() {
    let (memo, stop) = (Memo::<u8, &str>::default(), Stop::default());
    let interrupted = || {
        stop.raise();
        stop::check();
        "half"
    };
    assert_eq!(stop.unless_raised(|| memo.get_or(0, interrupted)), None);
    stop::check();
    assert_eq!(Stop::default().unless_raised(|| memo.get_or(0, || "whole")), Some("whole"));
}

#[test]
fn work_that_catches_the_stop_still_gives_nothing() {
    let stop = Stop::default();
    let caught = stop.unless_raised(|| {
        stop.raise();
        catch_unwind(stop::check).is_err()
    });
    assert_eq!(caught, None);
}

#[test]
fn a_fault_is_not_taken_for_a_stop() {
    assert!(catch_unwind(|| Stop::default().unless_raised(|| panic!("a fault"))).is_err());
}

#[test]
fn every_thread_of_a_parallel_map_stops() {
    let (stop, finished) = (Stop::default(), AtomicUsize::new(0));
    let work = |_: &u8| {
        stop.raise();
        stop::check();
        finished.fetch_add(1, Ordering::Relaxed)
    };
    assert_eq!(stop.unless_raised(|| parallel::map(&[0; 100], work)), None);
    assert_eq!(finished.into_inner(), 0);
}
