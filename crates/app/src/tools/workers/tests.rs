//! Work here ends only when it is stopped or released, so a fault shows as a hang and nothing is timed.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use tokio::task::JoinHandle;

use super::*;
use crate::tools::error::ErrorKind;

#[derive(Default)]
struct Endless {
    starts: AtomicUsize,
    running: AtomicUsize,
    is_released: AtomicBool,
}

struct Running<'a>(&'a AtomicUsize);

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, SeqCst);
    }
}

impl Endless {
    fn run(&self) {
        self.running.fetch_add(1, SeqCst);
        let _running = Running(&self.running);
        self.starts.fetch_add(1, SeqCst);
        while !self.is_released.load(SeqCst) {
            files::stop::check();
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn call(self: &Arc<Self>, workers: &Arc<Workers>, is_large: bool) -> JoinHandle<Result<(), ToolError>> {
        let (this, workers) = (self.clone(), workers.clone());
        tokio::spawn(async move { workers.run("a", is_large, move || this.run()).await })
    }

    async fn reaches(&self, starts: usize, running: usize) {
        while (self.starts.load(SeqCst), self.running.load(SeqCst)) != (starts, running) {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    }
}

fn one_turn_and_one_spare(bounds: Bounds) -> (Arc<Workers>, Arc<Endless>) {
    (Arc::new(Workers::with(1, 1, bounds)), Arc::default())
}

#[tokio::test]
async fn work_stops_when_its_caller_leaves_and_the_next_gets_its_turn() {
    let (workers, work) = one_turn_and_one_spare(Bounds::NONE);
    let call = work.call(&workers, true);
    work.reaches(1, 1).await;
    call.abort();
    assert_eq!(workers.run("a", true, || 7).await.unwrap(), 7);
    assert_eq!(work.running.load(SeqCst), 0);
}

#[tokio::test]
async fn large_calls_wait_for_each_other_and_a_small_one_gets_past() {
    let (workers, work) = one_turn_and_one_spare(Bounds { long_calls: 4, ..Bounds::NONE });
    let calls = [(); 4].map(|()| work.call(&workers, true));
    work.reaches(1, 1).await;
    assert_eq!(workers.run("a", false, || 7).await.unwrap(), 7);
    assert_eq!(workers.run("a", true, || ()).await.unwrap_err().kind, ErrorKind::Overloaded);
    assert_eq!(work.starts.load(SeqCst), 1);
    work.is_released.store(true, SeqCst);
    for call in calls {
        call.await.unwrap().unwrap();
    }
}

#[tokio::test]
async fn a_small_call_that_proves_long_takes_a_free_turn_or_begins_again_later() {
    let (workers, work) = one_turn_and_one_spare(Bounds::NONE);
    let calls = [(); 2].map(|()| work.call(&workers, false));
    work.reaches(2, 1).await;
    assert_eq!(workers.run("a", false, || 7).await.unwrap(), 7);
    work.is_released.store(true, SeqCst);
    for call in calls {
        call.await.unwrap().unwrap();
    }
    assert_eq!(work.starts.load(SeqCst), 3);
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_call_that_takes_too_much_memory_is_stopped() {
    let (workers, work) = one_turn_and_one_spare(Bounds { memory_bytes: 1 << 20, ..Bounds::NONE });
    let endless = work.clone();
    let greedy = move || {
        let _held = std::hint::black_box(vec![1_u8; 128 << 20]);
        endless.run();
    };
    let error = workers.run("a", true, greedy).await.unwrap_err();
    assert!(error.kind == ErrorKind::Overloaded && error.message.contains("1 MiB"), "{error:?}");
    work.reaches(1, 0).await;
}

#[tokio::test]
async fn a_caller_does_not_wait_behind_all_the_calls_of_another() {
    let (workers, begun) = (Workers::with(1, 0, Bounds::NONE), Arc::new(AtomicUsize::new(0)));
    let (release, released) = crossbeam_channel::bounded::<()>(0);
    let call = |caller| {
        let (begun, released) = (begun.clone(), released.clone());
        workers.run(caller, false, move || {
            let _ = released.recv();
            begun.fetch_add(1, SeqCst)
        })
    };
    let flood = futures::future::join_all((0..12).map(|_| call("a")));
    let (_, place, ()) = futures::join!(flood, call("b"), async { drop(release) });
    assert!(place.unwrap() <= 1 + QUEUED_PER_THREAD_AND_CALLER);
}
