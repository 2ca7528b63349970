//! Why a call gave no answer. A missing source is never an error: it makes an answer unverifiable.

use std::fmt::Display;
use std::time::Duration;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ErrorKind {
    BadArgument,
    Failed,
    Timeout,
    Overloaded,
    Internal,
}

impl ErrorKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::BadArgument => "bad_argument",
            Self::Failed => "failed",
            Self::Timeout => "timeout",
            Self::Overloaded => "overloaded",
            Self::Internal => "internal",
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct ToolError {
    pub(super) kind: ErrorKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    argument: Option<String>,
    pub(super) message: String,
}

impl ToolError {
    /// `problem` continues the argument's name: "must not be empty".
    pub(crate) fn argument(name: &str, problem: impl Display) -> Self {
        let message = format!("`{name}` {problem}");
        Self { kind: ErrorKind::BadArgument, argument: Some(name.to_owned()), message }
    }

    /// The arguments were sound but the work could not be done, as when a file is not there.
    pub(crate) fn failed(message: impl Display) -> Self {
        Self::new(ErrorKind::Failed, message)
    }

    pub(super) fn timed_out(limit: Duration) -> Self {
        let message = format!(
            "the call passed this server's limit of {} s; ask for less, or try again",
            limit.as_secs()
        );
        Self::new(ErrorKind::Timeout, message)
    }

    pub(super) fn busy(limit: usize) -> Self {
        let message =
            format!("this server is at its limit of {limit} long calls; ask for less, or try again");
        Self::new(ErrorKind::Overloaded, message)
    }

    pub(super) fn out_of_memory(limit_bytes: u64) -> Self {
        let message = format!(
            "the long calls on this server passed its limit of {} MiB of memory; ask for less, or try again",
            limit_bytes >> 20
        );
        Self::new(ErrorKind::Overloaded, message)
    }

    pub(super) fn panicked() -> Self {
        let message = "iiq-ground hit an internal fault, so nothing was checked; other calls are unaffected";
        Self::new(ErrorKind::Internal, message)
    }

    fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, argument: None, message: message.to_string() }
    }
}
