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

    fn remove_old(&self) {
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if entry.path().extension().is_some_and(|it| it == self.extension) && age() > Some(MAX_AGE) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
