//! Finds elements of one name in a text that is too large to parse for their sake.

use crate::markup::{Cursor, Kind};

/// The XML of each element of that name that holds no other.
pub fn leaves_named<'t>(text: &'t str, name: &str) -> impl Iterator<Item = &'t str> {
    let (mut cursor, mut start) = (Cursor::new(text, 0), None);
    std::iter::from_fn(move || {
        loop {
            let piece = cursor.piece()?;
            let at = piece.span.start as usize;
            match piece.kind {
                Kind::StartTag => start = Some(at).filter(|_| Cursor::new(text, at + 1).token() == name),
                Kind::EndTag if let Some(start) = start.take() => return Some(&text[start..cursor.at]),
                _ => {}
            }
        }
    })
}
