//! The encoding that an XML declaration names.

use crate::Span;
use crate::markup::Cursor;

/// The place of the encoding's name in the XML declaration that `text` starts with.
pub(super) fn declared_encoding(text: &str) -> Option<Span> {
    let mut cursor = Cursor::new(text, 0);
    cursor.eat("<?xml").then_some(())?;
    let (_, value) =
        std::iter::from_fn(|| cursor.attribute()).find(|(name, _)| &text[name.range()] == "encoding")?;
    is_encoding_name(&text[value.range()]).then_some(value)
}

pub(crate) fn is_encoding_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}
