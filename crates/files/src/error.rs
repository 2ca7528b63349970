//! A failure to read.

use std::{fmt, io};

/// A failure to read, which always names the file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot read {path}: {cause}")]
pub struct Error {
    pub path: String,
    pub cause: String,
    missing: bool,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub fn new(path: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self { path: path.to_string(), cause: cause.to_string(), missing: false }
    }

    pub(crate) fn io(path: impl fmt::Display, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::missing(path),
            _ => Self::new(path, error),
        }
    }

    pub(crate) fn missing(path: impl fmt::Display) -> Self {
        Self { missing: true, ..Self::new(path, "no such file or folder") }
    }

    /// Whether the path does not exist, as opposed to being unreadable.
    pub fn is_missing(&self) -> bool {
        self.missing
    }
}
