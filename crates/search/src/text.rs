//! Turns a file's bytes into searchable text with LF line ends and no secrets, or says why it has none.
//!
//! Secrets are masked before any query meets the text, so that no hit, count or rank can depend on one.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use syntax::secrets::mask;
use thiserror::Error;

use crate::secrets;

/// The largest file that is searched or fetched.
pub(crate) const MAX_FILE_BYTES: usize = 32 << 20;

/// Git looks this far for a NUL byte to tell binary from text.
const HEAD_BYTES: u64 = 8000;

const LFS_POINTER: &str = "version https://git-lfs.github.com/spec/";

/// Why a file yields no text.
#[derive(Debug, Error)]
pub enum NotText {
    #[error("it is a binary file")]
    Binary,
    #[error("it is stored in Git LFS, and the repository holds only a pointer to it")]
    Lfs,
    #[error("it is larger than {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("it may hold secrets, and such files are never returned")]
    Secret,
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}

/// Reads a file of about `size` bytes as text, giving up early on a binary one. Most text is borrowed
/// from `bytes`, so that one buffer serves a whole project.
pub fn read(mut reader: impl Read, size: u64, bytes: &mut Vec<u8>) -> Result<Cow<'_, str>, NotText> {
    bytes.clear();
    bytes.reserve(HEAD_BYTES as usize);
    reader.by_ref().take(HEAD_BYTES).read_to_end(bytes)?;
    if is_binary(bytes) {
        return Err(NotText::Binary);
    }
    if size > MAX_FILE_BYTES as u64 {
        return Err(NotText::TooLarge);
    }
    bytes.reserve((size as usize).saturating_sub(bytes.len()));
    reader.take(MAX_FILE_BYTES as u64).read_to_end(bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(NotText::TooLarge);
    }
    let text = with_lf(decode(bytes));
    if text.starts_with(LFS_POINTER) {
        Err(NotText::Lfs)
    } else if secrets::holds_private_key(&text) {
        Err(NotText::Secret)
    } else if let Cow::Owned(masked) = mask(&text) {
        Ok(masked.into())
    } else {
        Ok(text)
    }
}

fn is_binary(head: &[u8]) -> bool {
    Encoding::for_bom(head).is_none() && memchr::memchr(0, head).is_some()
}

/// A search must read what a parser would refuse: by byte-order mark, else UTF-8, else Windows-1252.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => WINDOWS_1252.decode(bytes).0,
    }
}

/// Lines are numbered as Git numbers them, by LF. A bare CR ends a line only in a file without any LF.
pub(crate) fn with_lf(text: Cow<'_, str>) -> Cow<'_, str> {
    match (text.contains('\r'), text.contains('\n')) {
        (false, _) => text,
        (true, true) => text.replace("\r\n", "\n").into(),
        (true, false) => text.replace('\r', "\n").into(),
    }
}
