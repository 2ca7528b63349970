//! A folder of files that are named by their content, and that anyone may delete at any time.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once};
use std::time::Duration;

/// Files that are still in use go too, and are written again.
const MAX_AGE: Duration = Duration::from_secs(90 * 24 * 3600);

/// The files of one extension in a folder, which need not exist or be writable.
#[derive(Clone)]
pub struct DiskCache {
    folder: Arc<Path>,
    extension: &'static str,
    swept: Arc<Once>,
}

impl DiskCache {
    pub fn new(folder: &Path, extension: &'static str) -> Self {
        Self { folder: folder.into(), extension, swept: Arc::new(Once::new()) }
    }

    pub fn path_of(&self, key: u64) -> PathBuf {
        self.folder.join(format!("{key:016x}.{}", self.extension))
    }

    /// Another process sees the whole file or none. The first write removes the old files.
    pub fn write(&self, key: u64, parts: &[&[u8]]) -> io::Result<()> {
        self.swept.call_once(|| self.remove_old());
        fs::create_dir_all(&self.folder)?;
        let mut file = tempfile::NamedTempFile::new_in(&self.folder)?;
        parts.iter().try_for_each(|part| file.write_all(part))?;
        file.persist(self.path_of(key))?;
        Ok(())
    }

    /// As [`Self::write`], with a checksum that also covers `seal`.
    pub fn write_sealed(&self, key: u64, seal: u64, bytes: &[u8]) -> io::Result<()> {
        self.write(key, &[bytes, &checksum(seal, bytes)])
    }

    /// None for a file that is missing or damaged, or has another seal.
    pub fn read_sealed(&self, key: u64, seal: u64) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.path_of(key)).ok()?;
        let stored = bytes.split_off(bytes.len().checked_sub(4)?);
        (stored == checksum(seal, &bytes)).then_some(bytes)
    }

    fn remove_old(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.path().extension().is_some_and(|it| it == self.extension) && age() > Some(MAX_AGE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

fn checksum(seal: u64, bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(&seal.to_le_bytes());
    crc.update(bytes);
    crc.sum().to_le_bytes()
}
