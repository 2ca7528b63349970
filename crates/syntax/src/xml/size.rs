//! Refuses, before it is parsed, a document whose tree would take too much memory or time to build.

use super::{XmlError, XmlErrorKind};
use crate::Span;
use crate::markup::Cursor;
use crate::text::MAX_INPUT_BYTES;

/// Counted as `<` characters, for each of which roxmltree reserves a node.
const MAX_TAGS: usize = 5_000_000;
/// roxmltree compares each attribute of an element with all the others.
const MAX_ATTRIBUTES: usize = 1000;
const SHORTEST_ATTRIBUTE: &str = " a=''";

pub(super) fn check(source: &str) -> Result<(), XmlError> {
    let refuse = |span: Span, message: String| Err(XmlError::new(XmlErrorKind::TooLarge, span, message));
    if source.len() > MAX_INPUT_BYTES {
        let message = format!("the document is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20);
        return refuse(Span::default(), message);
    }
    let mut start = 0;
    for (tags, end) in memchr::memchr_iter(b'<', source.as_bytes()).chain([source.len()]).enumerate() {
        if tags > MAX_TAGS {
            return refuse(
                Span::default(),
                format!("the document has over {MAX_TAGS} tags, which is the limit"),
            );
        }
        if end - start > MAX_ATTRIBUTES * SHORTEST_ATTRIBUTE.len() {
            let mut tag = Cursor::new(&source[..end], start);
            tag.token();
            if let Some((name, _)) = std::iter::from_fn(|| tag.attribute()).nth(MAX_ATTRIBUTES) {
                return refuse(
                    name,
                    format!("this element has over {MAX_ATTRIBUTES} attributes, which is the limit"),
                );
            }
        }
        start = end + 1;
    }
    Ok(())
}
