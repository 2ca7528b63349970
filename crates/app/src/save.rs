//! Changes a user's file without ever leaving it half written.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result, bail};
use syntax::text::{Decoded, decode_plain};
use tempfile::NamedTempFile;

const MAX_LINKS: usize = 40;
/// Together, how long a file that another program has open is waited for.
const PAUSE: Duration = Duration::from_millis(25);
const MAX_PAUSES: usize = 200;

/// None for an empty file.
pub(crate) fn read_text(path: &Path) -> Result<Option<Decoded>> {
    decode_text(&fs::read(path)?)
}

pub(crate) fn decode_text(bytes: &[u8]) -> Result<Option<Decoded>> {
    Ok((!bytes.is_empty()).then(|| decode_plain(bytes)).transpose()?)
}

/// Waits until no other run is changing `path`, and keeps the others waiting until the result is dropped.
/// The lock is on the folder, because the file is replaced and a lock file would litter the project.
pub(crate) fn take_turn(path: &Path) -> Result<fs::File> {
    let locked = |file: fs::File| file.lock().map(|()| file);
    let folder =
        made_folder_of(&past_links(path)).with_context(|| format!("cannot write {}", path.display()))?;
    // Windows and NFS lock no folder. The stand-in is not truncated, since another run may hold its lock.
    let stand_in = env::temp_dir().join("iiq-ground.lock");
    (fs::File::open(folder).and_then(locked))
        .or_else(|_| {
            fs::File::options().write(true).create(true).truncate(false).open(stand_in).and_then(locked)
        })
        .with_context(|| format!("cannot lock {}", path.display()))
}

/// Keeps the file's encoding, and creates the file if need be. `change` gets the text, and returns the new
/// text or None to leave it. The result says whether anything was written.
pub(crate) fn edit(path: &Path, change: impl FnOnce(&str) -> Result<Option<String>>) -> Result<bool> {
    let untouched = || format!("{} is left as it was", path.display());
    let _turn = take_turn(path)?;
    let old = if path.exists() { read_text(path).with_context(untouched)? } else { None };
    let Some(text) = change(old.as_ref().map_or("", |old| &old.text)).with_context(untouched)? else {
        return Ok(false);
    };
    let bytes = match old {
        Some(old) => old.encode(&text).with_context(untouched)?,
        None => text.into_bytes(),
    };
    write(path, &bytes)?;
    Ok(true)
}

/// An existing file keeps its permissions, and a link to one stays a link.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    put(path, bytes, true)
}

/// For one of many files that a second run makes again. Waiting for the disk would take most of the time.
pub(crate) fn write_generated(path: &Path, bytes: &[u8]) -> Result<()> {
    put(path, bytes, false)
}

fn put(path: &Path, bytes: &[u8], waits_for_disk: bool) -> Result<()> {
    let attempt = || -> Result<()> {
        if path.exists() {
            return replace(path, bytes, None);
        }
        let path = past_links(path);
        let copy = temporary_copy(&made_folder_of(&path)?, bytes, 0o666)?;
        if waits_for_disk {
            copy.as_file().sync_all()?;
        }
        Ok(copy.persist(&path).map(drop).map_err(|failure| failure.error)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Writes through a symbolic link, and keeps the permissions. With `expected`, refuses a file that no
/// longer holds those bytes.
pub(crate) fn replace(path: &Path, bytes: &[u8], expected: Option<&[u8]>) -> Result<()> {
    let path = dunce::canonicalize(path)?;
    let metadata = fs::metadata(&path)?;
    if !metadata.is_file() {
        bail!("it is not a regular file");
    }
    if metadata.permissions().readonly() {
        bail!("it is read-only");
    }
    let folder = path.parent().context("it is in no folder")?;
    let mut copy = temporary_copy(folder, bytes, 0o600)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if metadata.nlink() > 1 {
            bail!("it has other hard links, which replacing it would cut");
        }
        fchown(copy.as_file(), Some(metadata.uid()), Some(metadata.gid()))
            .context("its owner cannot be kept")?;
    }
    copy.as_file().set_permissions(metadata.permissions())?;
    copy.as_file().sync_all()?;
    let mut pauses = 0;
    loop {
        if let Some(expected) = expected
            && fs::read(&path)? != expected
        {
            bail!("it has changed since it was checked");
        }
        let Err(failure) = copy.persist(&path) else { return Ok(()) };
        if !is_in_use(&failure.error) || pauses == MAX_PAUSES {
            return Err(failure.error.into());
        }
        (copy, pauses) = (failure.file, pauses + 1);
        thread::sleep(PAUSE);
    }
}

/// Windows replaces no file that is open, as one briefly is for another run, an editor or a virus scanner.
fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

/// The file is removed again unless it is persisted. `mode` counts on Unix, less the umask.
#[cfg_attr(not(unix), expect(unused_variables))]
fn temporary_copy(folder: &Path, bytes: &[u8], mode: u32) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    let mut copy = builder.prefix(".iiq-ground-").tempfile_in(folder)?;
    copy.as_file_mut().write_all(bytes)?;
    Ok(copy)
}

/// Where a symbolic link leads, whether or not a file is there yet.
fn past_links(path: &Path) -> PathBuf {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS).last().unwrap_or_default()
}

fn made_folder_of(path: &Path) -> io::Result<PathBuf> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map(|()| folder.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changed_meanwhile_is_left_as_it_is() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Rule.xml");
        fs::write(&path, "the editor's").unwrap();
        let refusal = replace(&path, b"fixed", Some(b"as checked")).unwrap_err();
        assert!(refusal.to_string().contains("changed"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "the editor's");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_file_is_replaced_though_a_reader_has_it_open_at_first() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("Rule.xml");
        fs::write(&path, "old").unwrap();
        let reader = fs::File::open(&path).unwrap();
        thread::spawn(move || {
            thread::sleep(PAUSE * 8);
            drop(reader);
        });
        replace(&path, b"new", Some(b"old")).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }
}
