//! Changes a user's file without ever leaving it half written.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use syntax::text::{Decoded, decode_plain};
use tempfile::NamedTempFile;

/// None for an empty file.
pub(crate) fn read_text(path: &Path) -> Result<Option<Decoded>> {
    let bytes = fs::read(path)?;
    Ok((!bytes.is_empty()).then(|| decode_plain(&bytes)).transpose()?)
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
        let Ok(existing) = fs::canonicalize(path) else {
            path.parent().map(fs::create_dir_all).transpose()?;
            return Ok(fs::write(path, bytes)?);
        };
        let mut replacement = NamedTempFile::new_in(existing.parent().context("it is not a file")?)?;
        replacement.write_all(bytes)?;
        replacement.as_file().set_permissions(fs::metadata(&existing)?.permissions())?;
        replacement.persist(existing)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}
