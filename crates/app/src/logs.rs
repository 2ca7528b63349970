//! A server's log: one JSON object a line, and nothing else.
//!
//! An event is `tracing::info!(event = "name", field = value)`. No field may hold a token, a URL's
//! credentials or submitted source.

use std::io::{self, BufWriter, Write};
use std::thread;
use std::time::Duration;

use serde_json::Value;
use syntax::secrets::mask;
use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::json::rewrite_strings;

/// Libraries log whole requests, source and headers included, so only our own crates are heard.
const OWN_CRATES: [&str; 3] = ["iiq_ground", "iiq", "search"];

/// When nobody reads the log, lines past this many are dropped, so that calls never wait for it.
const QUEUED_LINES: usize = 16_384;

/// The log's thread rests this long once it has caught up, so that a busy server does not wake it for each line.
const GATHERING_TIME: Duration = Duration::from_millis(5);

/// Dropping the result writes out the lines still queued.
pub(crate) fn start(output: impl Write + Send + 'static) -> WorkerGuard {
    let (writer, flush) = NonBlockingBuilder::default()
        .buffered_lines_limit(QUEUED_LINES)
        .finish(Masked(BufWriter::new(output)));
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

/// Masks what a field quotes of a caller's or another server's text. It runs on the log's own thread, which
/// writes one whole line at a time.
struct Masked<W>(W);

impl<W: Write> Write for Masked<W> {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let mut event: Value = serde_json::from_slice(line).unwrap_or_default();
        let masked = |text: &str| Some(mask(text)).filter(|masked| masked != text).map(String::from);
        if rewrite_strings(&mut event, &masked) {
            writeln!(self.0, "{event}")?;
        } else {
            self.0.write_all(line)?;
        }
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()?;
        thread::sleep(GATHERING_TIME);
        Ok(())
    }
}

/// The value of a `duration_ms` field, to the microsecond.
pub(crate) fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
