//! Keeps each jar's summary on disk, named by the digest of the jar's content.
//!
//! The folder is disposable: a file that is missing, damaged or cannot be written only costs a scan.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Its number changes with the format of the lines.
const EXTENSION: &str = "classes-1";
/// Files of jars that are still in use go too, and are written again.
const MAX_AGE: Duration = Duration::from_secs(90 * 24 * 3600);

pub(crate) fn read(folder: &Path, digest: u64) -> Option<String> {
    let mut bytes = fs::read(path_of(folder, digest)).ok()?;
    let stored = bytes.split_off(bytes.len().checked_sub(4)?);
    (stored == checksum(digest, &bytes)).then(|| String::from_utf8(bytes).ok())?
}

/// Another process sees the whole file or none.
pub(crate) fn write(folder: &Path, digest: u64, lines: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(lines.as_bytes())?;
    file.write_all(&checksum(digest, lines.as_bytes()))?;
    file.persist(path_of(folder, digest))?;
    Ok(())
}

pub(crate) fn remove_old(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.path().extension().is_some_and(|extension| extension == EXTENSION) && age() > Some(MAX_AGE) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn path_of(folder: &Path, digest: u64) -> PathBuf {
    folder.join(format!("{digest:016x}.{EXTENSION}"))
}

fn checksum(digest: u64, lines: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(&digest.to_le_bytes());
    crc.update(lines);
    crc.sum().to_le_bytes()
}
