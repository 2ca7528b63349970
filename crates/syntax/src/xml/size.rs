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
    let bytes = source.as_bytes();
    if bytes.len() > MAX_TAGS && memchr::memchr_iter(b'<', bytes).count() > MAX_TAGS {
        return refuse(Span::default(), format!("the document has over {MAX_TAGS} tags, which is the limit"));
    }
    // Only a long stretch without a `<` can hold so many attributes, so the search goes by strides.
    let mut start = 0;
    while let Some(stride) = bytes.get(start..=start + MAX_ATTRIBUTES * SHORTEST_ATTRIBUTE.len()) {
        if let Some(last) = memchr::memrchr(b'<', stride) {
            start += last + 1;
            continue;
        }
        let end = memchr::memchr(b'<', &bytes[start..]).map_or(bytes.len(), |length| start + length);
        let mut tag = Cursor::new(&source[..end], start);
        tag.token();
        if let Some((name, _)) = std::iter::from_fn(|| tag.attribute()).nth(MAX_ATTRIBUTES) {
            return refuse(
                name,
                format!("this element has over {MAX_ATTRIBUTES} attributes, which is the limit"),
            );
        }
        start = end + 1;
    }
    Ok(())
}
