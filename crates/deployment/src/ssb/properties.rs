//! The `.properties` files of a build.

use files::File;
use syntax::properties::{Property, parse};
use syntax::text::{DecodeErrorKind, decode_plain};

/// Real files hold a few kilobytes.
const MAX_FILE_BYTES: u64 = 16 << 20;

/// Every property of a file.
pub fn read_properties(file: &File) -> files::Result<Vec<Property>> {
    read_text(file).map(|text| parse(&text))
}

/// The text of a properties file: Unicode where it is that, and otherwise Latin-1, which is Ant's reading.
pub(super) fn read_text(file: &File) -> files::Result<String> {
    let bytes = file.read_at_most(MAX_FILE_BYTES)?;
    match decode_plain(&bytes) {
        Ok(decoded) => Ok(decoded.text),
        Err(error) => match error.kind {
            DecodeErrorKind::Empty => Ok(String::new()),
            DecodeErrorKind::InvalidBytes => Ok(bytes.into_iter().map(char::from).collect()),
            _ => Err(files::Error::new(file, error)),
        },
    }
}
