//! Decodes text and attribute values from the raw source, because roxmltree keeps no positions within them.

use super::entities::Entity;
use super::{Element, Tree};
use crate::Span;
use crate::markup::{CDATA_CLOSE, CDATA_OPEN, Cursor, Kind, Piece, Reference, reference};
use crate::source_map::{Builder, Mapped};

#[derive(Clone, Copy)]
enum Surroundings<'t> {
    Text(Element<'t>),
    Cdata,
    Attribute,
}

pub(super) fn element_text(element: Element) -> Mapped {
    text_within(element, element.content_span())
}

pub(super) fn attribute_value(tree: &Tree, span: Span) -> Mapped {
    let mut builder = Builder::starting_at(span.start as usize);
    decode(tree, span, Surroundings::Attribute, &mut builder);
    builder.finish()
}

/// All but the child elements in `span`, which is the element's content or the value of an entity in it.
pub(super) fn pieces(element: Element, span: Span) -> impl Iterator<Item = Piece> {
    let mut cursor = Cursor::new(&element.tree.source[..span.end as usize], span.start as usize);
    let mut children = element.children().map(Element::span);
    std::iter::from_fn(move || {
        loop {
            let piece = cursor.piece()?;
            if !matches!(piece.kind, Kind::StartTag | Kind::EmptyTag) {
                return Some(piece);
            }
            cursor.at = children.find(|child| child.start == piece.span.start)?.end as usize;
        }
    })
}

fn text_within(element: Element, span: Span) -> Mapped {
    let mut builder = Builder::starting_at(span.start as usize);
    for Piece { kind, span, .. } in pieces(element, span) {
        let (start, end) = (span.start as usize, span.end as usize);
        let (inside, place) = match kind {
            Kind::Text => (span, Surroundings::Text(element)),
            Kind::Cdata => {
                (Span::new(start + CDATA_OPEN.len(), end - CDATA_CLOSE.len()), Surroundings::Cdata)
            }
            _ => continue,
        };
        builder.gap(inside.start as usize - builder.position());
        decode(element.tree, inside, place, &mut builder);
    }
    builder.finish()
}

fn decode(tree: &Tree, span: Span, place: Surroundings, builder: &mut Builder) {
    let mut rest = &tree.source[span.range()];
    while let Some(offset) = next_special(rest.as_bytes(), place) {
        builder.copy(&rest[..offset]);
        rest = &rest[offset..];
        let length = match reference(rest) {
            Some((Reference::Character(c), length)) => {
                builder.replace(length, c.encode_utf8(&mut [0; 4]));
                length
            }
            Some((Reference::Entity(name), length)) => {
                builder.replace(length, &expand(tree, name, place));
                length
            }
            None => {
                let length = if rest.starts_with("\r\n") { 2 } else { 1 };
                builder.replace(length, if matches!(place, Surroundings::Attribute) { " " } else { "\n" });
                length
            }
        };
        rest = &rest[length..];
    }
    builder.copy(rest);
}

fn next_special(bytes: &[u8], place: Surroundings) -> Option<usize> {
    match place {
        Surroundings::Text(_) => memchr::memchr2(b'&', b'\r', bytes),
        Surroundings::Cdata => memchr::memchr(b'\r', bytes),
        Surroundings::Attribute => bytes.iter().position(|byte| matches!(byte, b'&' | b'\r' | b'\n' | b'\t')),
    }
}

/// Parsing has already refused entities that are undefined, external or circular.
fn expand(tree: &Tree, name: &str, place: Surroundings) -> String {
    match (tree.prolog.entities.get(name), place) {
        (Some(Entity::Internal(value)), Surroundings::Text(element)) => text_within(element, value).text,
        (Some(Entity::Internal(value)), _) => attribute_value(tree, value).text,
        _ => String::new(),
    }
}
