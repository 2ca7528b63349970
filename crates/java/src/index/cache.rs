//! Keeps each jar's summary on disk, named by the digest of the jar's content.
//!
//! A file that is missing, damaged or cannot be written only costs a scan.

use std::path::Path;
use std::{fs, io};

use files::DiskCache;

/// Its number changes with the format of the lines.
const EXTENSION: &str = "classes-1";

pub(crate) fn in_folder(folder: &Path) -> DiskCache {
    DiskCache::new(folder, EXTENSION)
}

pub(crate) fn read(cache: &DiskCache, digest: u64) -> Option<String> {
    let mut bytes = fs::read(cache.path_of(digest)).ok()?;
    let stored = bytes.split_off(bytes.len().checked_sub(4)?);
    (stored == checksum(digest, &bytes)).then(|| String::from_utf8(bytes).ok())?
}

pub(crate) fn write(cache: &DiskCache, digest: u64, lines: &str) -> io::Result<()> {
    cache.write(digest, &[lines.as_bytes(), &checksum(digest, lines.as_bytes())])
}

fn checksum(digest: u64, lines: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(&digest.to_le_bytes());
    crc.update(lines);
    crc.sum().to_le_bytes()
}
