//! What can go wrong. No message quotes a URL or a response body, since either may hold a credential.

use thiserror::Error;

/// macOS and Windows verify certificates themselves, and read no variable.
const TRUST_ADVICE: &str = if cfg!(any(target_os = "macos", windows)) {
    "if a private CA signed it, add that CA to the system's trust store"
} else {
    "if a private CA signed it, set SSL_CERT_FILE to a PEM file that holds that CA"
};

/// Settings that cannot work.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct SettingsError(pub(crate) String);

/// Why a call has no answer at all.
#[derive(Debug, Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

/// Why one project or scope entry is missing from an answer.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
pub(crate) enum Failure {
    #[error("GitLab did not accept the token (401); it is missing, expired or revoked")]
    Unauthorized,
    #[error("the token may not read this (403); it needs the read_api scope and the Reporter role")]
    Forbidden,
    #[error("GitLab has no such thing, or hides it from this token (404)")]
    NotFound,
    #[error("GitLab's rate limit is reached (429); try again in {seconds} s")]
    Throttled { seconds: u64 },
    #[error("no answer within the time limit")]
    Timeout,
    #[error("GitLab gave up on the request (408); try a more specific query")]
    GaveUp,
    #[error("GitLab answered with HTTP status {0}")]
    Status(u16),
    #[error(
        "GitLab redirected to another origin or in a circle, which is not followed; check the GitLab URL"
    )]
    Redirected,
    #[error("GitLab could not be reached: {0}")]
    Unreachable(String),
    #[error("GitLab's certificate is not trusted ({0}); {TRUST_ADVICE}")]
    Untrusted(String),
    #[error("GitLab's answer was {0}")]
    Malformed(&'static str),
    #[error("GitLab's answer was larger than allowed")]
    TooLarge,
    #[error("the project does not fit in the memory budget")]
    OverBudget { needs: usize },
    #[error("this project is not in memory, and GitLab's own search cannot run {0}")]
    NeedsCopy(&'static str),
    #[error("this is not a project or group path such as team/project")]
    BadEntry,
    #[error("the folder cannot be read: {0}")]
    Unreadable(String),
    #[error("internal fault")]
    Internal,
}

impl Failure {
    /// A stable name for programs and log queries.
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Unauthorized => "unauthorized",
            Self::Forbidden => "forbidden",
            Self::NotFound => "not_found",
            Self::Throttled { .. } => "throttled",
            Self::Timeout | Self::GaveUp => "timeout",
            Self::Status(_) | Self::Redirected | Self::Malformed(_) | Self::TooLarge => "bad_response",
            Self::Unreachable(_) | Self::Untrusted(_) => "unreachable",
            Self::OverBudget { .. } | Self::NeedsCopy(_) => "not_in_memory",
            Self::BadEntry => "bad_scope_entry",
            Self::Unreadable(_) => "unreadable",
            Self::Internal => "internal",
        }
    }

    /// Whether a project's archive may still be had when its search fails this way. GitLab answers 400 or 500
    /// when its search backend is down, and wants a token for a search even of a public project.
    pub(crate) fn spares_archive(&self) -> bool {
        matches!(
            self,
            Self::Throttled { .. } | Self::NeedsCopy(_) | Self::Status(_) | Self::GaveUp | Self::Unauthorized
        )
    }

    /// Whether access is gone, so that what we remember must go too. Anything else may pass.
    pub(crate) fn ends_access(&self) -> bool {
        matches!(self, Self::Unauthorized | Self::Forbidden | Self::NotFound)
    }
}
