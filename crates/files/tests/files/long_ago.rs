//! Nothing is kept on disk about a file that has just been written, so tests of what is kept need old files.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use crate::writing::write;

pub fn write_long_ago(folder: &Path, relative: &str, content: &[u8]) -> PathBuf {
    let path = write(folder, relative, content);
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
    path
}
