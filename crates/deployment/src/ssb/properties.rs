//! The `.properties` files of a build.

use files::{File, Folder, Watch};
use syntax::properties::{Property, parse};
use syntax::text::{DecodeErrorKind, LineIndex, Position, decode_plain};

/// Real files hold a few kilobytes.
pub(super) const MAX_FILE_BYTES: u64 = 16 << 20;

#[derive(Default)]
pub(super) struct PropertiesText {
    /// As an editor shows it: Unicode where it is that, and otherwise Latin-1.
    pub(super) as_meant: String,
    /// As ISO 8859-1, whatever it was saved as.
    pub(super) for_ant: String,
}

/// Every property of a file.
pub fn read_properties(file: &File) -> files::Result<Vec<Property>> {
    read_text(file).map(|text| parse(&text.as_meant))
}

/// Of the last line that has the key, which is the one that counts.
pub(super) fn position_of_key(file: &File, key: &str) -> Option<Position> {
    let text = read_text(file).ok()?.as_meant;
    let property = parse(&text).into_iter().rfind(|it| it.key == key)?;
    Some(LineIndex::new(&text).position(property.key_span.start))
}

/// None for a file that is missing, and for one that cannot be read, which goes to `problems`.
pub(super) fn read_optional(
    root: &Folder,
    name: &str,
    watch: &Watch,
    problems: &mut Vec<files::Error>,
) -> Option<PropertiesText> {
    let text = read_text(&watch.file(root.file(name)).file);
    text.map_err(|error| problems.extend(Some(error).filter(|error| !error.is_missing()))).ok()
}

fn read_text(file: &File) -> files::Result<PropertiesText> {
    let bytes = file.read_at_most(MAX_FILE_BYTES)?;
    let for_ant: String = bytes.iter().copied().map(char::from).collect();
    let as_meant = match decode_plain(&bytes) {
        Ok(decoded) => decoded.text,
        Err(error) => match error.kind {
            DecodeErrorKind::Empty => String::new(),
            DecodeErrorKind::InvalidBytes => for_ant.clone(),
            _ => return Err(files::Error::new(file, error)),
        },
    };
    Ok(PropertiesText { as_meant, for_ant })
}
