//! One read-only view of a real directory or of a place inside a zip, war or jar, nested without unpacking.
//!
//! Handles are cheap to clone and need not exist. No file is held open between calls, so any number of
//! archives fit under the open-file limit. Relative paths always use `/`.

mod archive;
mod batch;
mod file;
mod folder;
mod source;
mod unpacked;

use std::fmt;
use std::io;

use crate::error::{Error, Result};
pub(crate) use file::{Buffer, Revision};
pub use file::{File, Stamp};
pub(crate) use folder::Entry;
pub use folder::Folder;

/// The most that one file may take in memory. The largest real one is a war inside a zip, under 1 GiB.
pub const MAX_FILE_BYTES: u64 = 2 << 30;

fn invalid(cause: impl fmt::Display) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

fn check_size(size: u64, limit: u64) -> io::Result<()> {
    if size > limit {
        return Err(invalid(format_args!("its {size} bytes are over the limit of {} MiB", limit >> 20)));
    }
    Ok(())
}
