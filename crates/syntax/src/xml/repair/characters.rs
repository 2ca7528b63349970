//! Escapes what text and attribute values may not hold, and tells a script's `<` from markup.

use std::ops::Range;

use super::Repairer;
use crate::markup::{CDATA_CLOSE, Cursor, Reference, is_legal, reference};
use crate::xml::entities::Entity;
use crate::xml::raw_script::SCRIPT_ELEMENT;

impl Repairer<'_> {
    /// Takes at least one character, and all up to the next `<`.
    pub(super) fn text(&mut self) {
        let (start, rest) = (self.cursor.at, self.cursor.rest());
        let length = memchr::memchr(b'<', &rest.as_bytes()[1..]).map_or(rest.len(), |offset| offset + 1);
        self.cursor.at += length;
        // A last `]]>` has lost its opener, and an opener that is misspelt is not code.
        let text = rest[..length].trim_end();
        let is_half_section =
            text.starts_with("<![") || (text.ends_with(CDATA_CLOSE) && rest[length..].starts_with("</"));
        if is_half_section {
            self.patch.guess_at(start..start + length);
        }
        self.escape(start..start + length);
    }

    pub(super) fn escape(&mut self, range: Range<usize>) {
        self.blank_illegal(range.clone());
        let text = &self.cursor.text[range.clone()];
        for (offset, special) in text.match_indices(['<', '>', '&']) {
            let at = range.start + offset;
            let escaped = match special {
                "<" => "&lt;",
                // What is dropped before this text may bring brackets next to it.
                ">" if matches!(&text[..offset], "" | "]") || text[..offset].ends_with("]]") => "&gt;",
                ">" => continue,
                _ => match reference(&text[offset..]) {
                    Some((Reference::Character(c), _)) if is_legal(c) => continue,
                    Some((Reference::Entity(name), _))
                        if matches!(self.entities.get(name), Some(Entity::Internal(_))) =>
                    {
                        continue;
                    }
                    Some((Reference::Entity(name), length)) if self.entities.get(name).is_some() => {
                        self.patch.guess(at..at + length, " ");
                        continue;
                    }
                    Some((_, length)) if !self.is_in_script() => {
                        self.patch.doubt(at..at + length);
                        "&amp;"
                    }
                    _ => "&amp;",
                },
            };
            self.patch.rewrite(at..at + 1, escaped);
        }
    }

    pub(super) fn blank_illegal(&mut self, range: Range<usize>) {
        for (offset, illegal) in self.cursor.text[range.clone()].match_indices(|c| !is_legal(c)) {
            self.patch.guess(range.start + offset..range.start + offset + illegal.len(), " ");
        }
    }

    pub(super) fn is_in_script(&self) -> bool {
        self.open.last().is_some_and(|element| element.name == SCRIPT_ELEMENT)
    }

    /// Whether the `<` here belongs to a script. One that has lost its end tag ends at what looks like a tag.
    pub(super) fn is_at_code(&self) -> bool {
        if !self.is_in_script() || self.is_at_closed_comment() {
            return false;
        }
        let mut ahead = self.cursor;
        match self.open.last().is_some_and(|script| script.is_ended_script) {
            true => !(ahead.eat("</") && ahead.token() == SCRIPT_ELEMENT),
            false => !(ahead.eat("</") || self.is_at_start_tag() && self.indentation(ahead.at).is_some()),
        }
    }

    /// Whether the next tag of a script is an end tag.
    pub(super) fn script_ends_ahead(&self) -> bool {
        let rest = self.cursor.rest();
        let mut names = rest.match_indices(SCRIPT_ELEMENT).filter(|&(at, _)| {
            (rest[..at].ends_with('<') || rest[..at].ends_with("</"))
                && Cursor::new(rest, at).token() == SCRIPT_ELEMENT
        });
        names.next().is_some_and(|(at, _)| rest[..at].ends_with('/'))
    }
}
