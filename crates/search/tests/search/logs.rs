//! The log events, and what they must not hold.

use std::cell::RefCell;
use std::sync::Once;

use serde_json::Value;

use crate::mock::{Endpoint, Fault, TOKEN};
use crate::support::*;

thread_local! {
    /// Each test runs its tasks on a thread of its own, so this is one test's log.
    static LOG: RefCell<Vec<u8>> = RefCell::default();
}

struct ThreadLog;

impl std::io::Write for ThreadLog {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        LOG.with_borrow_mut(|log| log.write(bytes))
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

pub fn record() {
    static SUBSCRIBER: Once = Once::new();
    SUBSCRIBER
        .call_once(|| tracing_subscriber::fmt().json().flatten_event(true).with_writer(|| ThreadLog).init());
    LOG.take();
}

pub fn text() -> String {
    LOG.with_borrow(|log| String::from_utf8_lossy(log).into_owned())
}

pub fn events(name: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str::<Value>(line).unwrap();
    text().lines().map(parse).filter(|event| event["event"] == name).collect()
}

#[tokio::test]
async fn each_step_is_one_timed_event_without_the_token_or_the_query() {
    record();
    let mock = estate(2).await;
    mock.fail(Endpoint::Search, "team/p01", Fault::Status(500));
    let codebase = open(&without_copies(&mock), "team");
    find(&codebase, "needle").await;
    codebase.search(regex("needle(")).await.unwrap_err();
    codebase.fetch(file("team/p00", "A.java")).await.unwrap();

    assert_eq!(events("search_iiq.start").len(), 2);
    for (name, count) in
        [("search_iiq.project", 2), ("search_iiq.complete", 2), ("fetch_iiq_file.complete", 1)]
    {
        assert_eq!(
            events(name).iter().filter(|event| event["duration_ms"].is_number()).count(),
            count,
            "{name}"
        );
    }
    assert!(
        events("search_iiq.project")
            .iter()
            .any(|event| event["project"] == "team/p01" && event["level"] == "WARN")
    );
    assert!(!text().contains(TOKEN) && !text().contains("needle"));
}
