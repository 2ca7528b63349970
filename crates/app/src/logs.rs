//! A server's log: one JSON object a line, and nothing else.
//!
//! An event is `tracing::info!(event = "name", field = value)`. No field may hold a token, a URL's
//! credentials or submitted source.

use std::io::{BufWriter, Write};
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Libraries log whole requests, source and headers included, so only our own crates are heard.
const OWN_CRATES: [&str; 3] = ["iiq_ground", "iiq", "search"];

/// When nobody reads the log, lines past this many are dropped, so that calls never wait for it.
const QUEUED_LINES: usize = 16_384;

/// Dropping the result writes out the lines still queued.
pub(crate) fn start(output: impl Write + Send + 'static) -> WorkerGuard {
    let (writer, flush) =
        NonBlockingBuilder::default().buffered_lines_limit(QUEUED_LINES).finish(BufWriter::new(output));
    let lines = tracing_subscriber::fmt::layer()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_current_span(false)
        .with_span_list(false)
        .log_internal_errors(false)
        .with_writer(writer);
    let filter = Targets::new().with_targets(OWN_CRATES.map(|name| (name, LevelFilter::INFO)));
    tracing_subscriber::registry().with(lines).with(filter).init();
    // A panic's message can quote the text being analysed, so only its place is logged.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(event = "server.panic", location = panic.location().map(ToString::to_string));
    }));
    flush
}

/// The value of a `duration_ms` field, to the microsecond.
pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
