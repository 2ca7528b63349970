//! One read-only view of a real directory or of a place inside a zip, war or jar, nested without unpacking.
//!
//! Handles are cheap to clone and need not exist. No file is held open between calls, so any number of
//! archives fit under the open-file limit. Relative paths always use `/`.

mod archive;
mod batch;
mod file;
mod folder;
mod source;

use std::fmt;
use std::io;

pub use file::{File, Stamp};
pub use folder::{Entry, Folder};

/// The most that one file may take in memory. The largest real one is a war inside a zip, under 1 GiB.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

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

    fn io(path: impl fmt::Display, error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::missing(path),
            _ => Self::new(path, error),
        }
    }

    fn missing(path: impl fmt::Display) -> Self {
        Self { missing: true, ..Self::new(path, "no such file or folder") }
    }

    /// Whether the path does not exist, as opposed to being unreadable.
    pub fn is_missing(&self) -> bool {
        self.missing
    }
}

fn invalid(cause: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

fn check_size(size: u64, limit: u64) -> io::Result<()> {
    if size > limit {
        return Err(invalid(format_args!("its {size} bytes are over the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}
