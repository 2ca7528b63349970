//! Changes a user's file without ever leaving it half written.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use syntax::text::{Decoded, decode_plain};

/// None for an empty file.
pub(crate) fn read_text(path: &Path) -> Result<Option<Decoded>> {
    decode_text(&fs::read(path)?)
}

pub(crate) fn decode_text(bytes: &[u8]) -> Result<Option<Decoded>> {
    Ok((!bytes.is_empty()).then(|| decode_plain(bytes)).transpose()?)
}

/// Keeps the file's encoding, and creates the file if need be. `change` gets the text, and returns the new
/// text or None to leave it. The result says whether anything was written.
pub(crate) fn edit(path: &Path, change: impl FnOnce(&str) -> Result<Option<String>>) -> Result<bool> {
    let untouched = || format!("{} is left as it was", path.display());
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
    let attempt = || -> Result<()> {
        if path.exists() {
            return replace(path, bytes, None);
        }
        path.parent().map(fs::create_dir_all).transpose()?;
        Ok(fs::write(path, bytes)?)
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
    let mut copy = tempfile::Builder::new().prefix(".iiq-ground-").tempfile_in(folder)?;
    copy.write_all(bytes)?;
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
    if let Some(expected) = expected
        && fs::read(&path)? != expected
    {
        bail!("it has changed since it was checked");
    }
    copy.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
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
}
