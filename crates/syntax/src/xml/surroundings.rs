//! Where in the markup a text breaks off, for one who is about to type on.

use crate::markup::{Cursor, Kind};

pub struct Surroundings<'t> {
    /// The elements that are open, outermost first.
    pub open: Vec<&'t str>,
    pub spot: Spot<'t>,
    /// The part of a name or a value that is there already.
    pub typed: &'t str,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Spot<'t> {
    Content,
    ElementName,
    EndTagName,
    AttributeName {
        element: &'t str,
        given: Vec<&'t str>,
    },
    Value {
        element: &'t str,
        attribute: &'t str,
    },
    /// In CDATA, a comment or a declaration, or where a tag makes no sense.
    Other,
}

impl<'t> Surroundings<'t> {
    pub fn after(text: &'t str) -> Self {
        let (mut cursor, mut open) = (Cursor::new(text, 0), Vec::new());
        while let Some(piece) = cursor.piece() {
            let (spot, typed) = match (piece.kind, piece.closed) {
                (Kind::StartTag, true) => {
                    open.push(piece.name(text));
                    continue;
                }
                (Kind::EndTag, true) => {
                    open.truncate(open.iter().rposition(|it| *it == piece.name(text)).unwrap_or(open.len()));
                    continue;
                }
                (_, true) => continue,
                (Kind::StartTag, false) => in_start_tag(Cursor::new(text, piece.span.start as usize + 1)),
                (Kind::EndTag, false) => (Spot::EndTagName, piece.name(text)),
                (_, false) => (Spot::Other, ""),
            };
            return Self { open, spot, typed };
        }
        Self { open, spot: Spot::Content, typed: "" }
    }
}

fn in_start_tag(mut cursor: Cursor<'_>) -> (Spot<'_>, &str) {
    let element = cursor.token();
    if cursor.rest().is_empty() {
        return (Spot::ElementName, element);
    }
    let text = cursor.text;
    let given = std::iter::from_fn(|| cursor.attribute()).map(|(name, _)| &text[name.range()]).collect();
    let is_apart = cursor.spaces();
    let attribute = cursor.token();
    if is_apart && cursor.rest().is_empty() {
        return (Spot::AttributeName { element, given }, attribute);
    }
    match cursor
        .rest()
        .trim_start()
        .strip_prefix('=')
        .and_then(|it| it.trim_start().strip_prefix(['"', '\'']))
    {
        Some(typed) => (Spot::Value { element, attribute }, typed),
        None => (Spot::Other, ""),
    }
}
