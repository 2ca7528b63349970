//! `--fix`: writes a repaired text back to its file, and changes no other byte.

use std::fs;

use analysis::run::{CheckedFile, Repair};
use anyhow::{Result, bail};
use deployment::Kind;
use syntax::text::{Decoded, decode_plain, decode_xml};

pub(crate) fn save(repair: &Repair<'_>) -> Result<()> {
    let (bytes, decoded) = original(repair.file)?;
    crate::save::replace(&repair.file.document.path, &decoded.encode(&repair.text)?, Some(&bytes))
}

/// The file as it is on disk, provided that it is what was checked and can be written back.
pub(crate) fn original(file: &CheckedFile) -> Result<(Vec<u8>, Decoded)> {
    if file.is_in_archive {
        bail!("it lies in a zip; fix the plugin's source and build it again");
    }
    let document = &file.document;
    let bytes = fs::read(&document.path)?;
    let decoded = if document.kind == Kind::Xml { decode_xml(&bytes) } else { decode_plain(&bytes) };
    let Some(decoded) = decoded.ok().filter(|decoded| decoded.text == document.text) else {
        bail!("it has changed since it was checked");
    };
    if decoded.encode(&decoded.text)? != bytes {
        bail!("saving it as {} would change other bytes", decoded.encoding.name());
    }
    Ok((bytes, decoded))
}
