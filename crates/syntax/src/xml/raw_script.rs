//! Recognises the commonest fault of hand-written rules: code with `<` or `&`, pasted without CDATA.

use super::entities::Entities;
use super::{XmlError, XmlErrorKind};
use crate::Edit;
use crate::markup::{CDATA_CLOSE, CDATA_OPEN, Cursor, Piece, Reference, reference};

pub(super) const SCRIPT_ELEMENT: &str = "Source";

/// Explains a fault at `offset` as raw code, if one of the `open` elements is a script that holds some.
pub(super) fn diagnose(text: &str, entities: &Entities, open: &[Piece], offset: usize) -> Option<XmlError> {
    let start = open.iter().find(|tag| tag.name(text) == SCRIPT_ELEMENT)?.span.end as usize;
    let end = start + text[start..].find(&format!("</{SCRIPT_ELEMENT}"))?;
    let code = &text[start..end];
    // A second opener means that this script lost its end tag, and we found the next one's.
    if offset > end || code.contains(&format!("<{SCRIPT_ELEMENT}")) || code.contains(CDATA_OPEN) {
        return None;
    }
    let mut first_raw = None;
    let mut edits = vec![Edit::new(start..start, CDATA_OPEN)];
    // Inside CDATA a reference or a comment would turn into code, and only the author knows which was meant.
    let mut mixed = false;
    let mut brackets = 0;
    let mut cursor = Cursor::new(&text[..end], start);
    while let Some(raw) = cursor.rest().chars().next() {
        let at = cursor.at;
        let (decoded, length) = match reference(cursor.rest()) {
            Some((Reference::Character(decoded), length)) => (decoded, length),
            Some((Reference::Entity(name), _)) if entities.get(name).is_some() => return None,
            _ => (raw, raw.len_utf8()),
        };
        let escaped = raw == '&' && length > 1;
        let closes_cdata = decoded == '>' && brackets >= 2;
        if raw == '<' && cursor.eat("<!--") && cursor.skip_past("-->") {
            mixed = true;
        } else if !escaped && (matches!(raw, '<' | '&') || closes_cdata) {
            first_raw.get_or_insert((at, raw));
        }
        if closes_cdata {
            edits.push(Edit::new(at..at + length, format!("{CDATA_CLOSE}{CDATA_OPEN}>")));
        } else if escaped {
            edits.push(Edit::new(at..at + length, decoded));
        }
        mixed |= escaped;
        brackets = if decoded == ']' { brackets + 1 } else { 0 };
        cursor.at = at + length;
    }
    edits.push(Edit::new(end..end, CDATA_CLOSE));
    let (at, raw) = first_raw.filter(|&(at, _)| at <= offset + CDATA_CLOSE.len())?;
    let message = format!("`{raw}` is read as XML markup here, because this script is not wrapped in CDATA");
    let title = if mixed {
        "wrap the script in `<![CDATA[` and `]]>`; it also holds escapes or XML comments, so check the result"
    } else {
        "wrap the script in `<![CDATA[` and `]]>`"
    };
    Some(XmlError::new(XmlErrorKind::RawScript, at..at + 1, message).with_fix(title, edits, !mixed))
}
