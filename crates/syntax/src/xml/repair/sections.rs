//! Comments, processing instructions, CDATA sections, and markup that is none of these.

use super::{Dialect, Repairer};
use crate::markup::{CDATA_CLOSE, CDATA_OPEN, is_legal};

/// Where each closer stands last, so that no opener after it searches the rest in vain.
pub(super) struct LastClosers {
    comment: Option<usize>,
    instruction: Option<usize>,
    cdata: Option<usize>,
}

impl LastClosers {
    pub fn find(text: &str) -> Self {
        Self { comment: text.rfind("-->"), instruction: text.rfind("?>"), cdata: text.rfind(CDATA_CLOSE) }
    }
}

impl Repairer<'_> {
    pub(super) fn is_at_closed_comment(&self) -> bool {
        self.cursor.rest().starts_with("<!--")
            && self.last_closers.comment >= Some(self.cursor.at + "<!--".len())
    }

    /// Keeps a sound comment or processing instruction, and drops anything else.
    pub(super) fn remark(&mut self) {
        let (text, start) = (self.cursor.text, self.cursor.at);
        let is_comment = self.is_at_closed_comment();
        if !is_comment && !self.is_at_closed_instruction() {
            // Nothing says how much of the rest an open comment was meant to take.
            if self.cursor.rest().starts_with("<!--") {
                self.patch.doubt(start..text.len());
            }
            return self.junk();
        }
        self.cursor.piece();
        let remark = &text[start..self.cursor.at];
        let is_nested = is_comment && remark["<!--".len()..remark.len() - "->".len()].contains("--");
        if is_nested || !remark.chars().all(is_legal) {
            self.patch.remove(start..self.cursor.at);
        }
    }

    fn is_at_closed_instruction(&self) -> bool {
        let mut ahead = self.cursor;
        self.dialect == Dialect::Full
            && ahead.eat("<?")
            && ahead.name().is_some_and(|target| !target.eq_ignore_ascii_case("xml"))
            && self.last_closers.instruction >= Some(ahead.at)
            && (ahead.spaces() || ahead.eat("?>"))
    }

    pub(super) fn junk(&mut self) {
        let end = self.end_of_junk();
        self.patch.remove(self.cursor.at..end);
        self.cursor.at = end;
    }

    /// Past the next `>`, or before the next `<` but for one right here.
    pub(super) fn end_of_junk(&self) -> usize {
        let rest = self.cursor.rest().as_bytes();
        let stop = memchr::memchr2(b'<', b'>', &rest[1..]).map(|offset| offset + 1);
        self.cursor.at + stop.map_or(rest.len(), |stop| stop + usize::from(rest[stop] == b'>'))
    }

    /// A section that lacks its `]]>` ends at its element's end tag, not at the next section's closer.
    pub(super) fn cdata(&mut self) {
        self.cursor.eat(CDATA_OPEN);
        let (start, rest) = (self.cursor.at, self.cursor.rest());
        let own = rest.find(CDATA_OPEN).map_or(rest, |next| &rest[..next]);
        let end_tag = self
            .open
            .last()
            .filter(|_| !own.contains(CDATA_CLOSE))
            .and_then(|parent| own.find(&format!("</{}", parent.name)));
        let closer = (end_tag.is_none() && self.last_closers.cdata >= Some(start))
            .then(|| rest.find(CDATA_CLOSE))
            .flatten();
        let end = start + closer.or(end_tag).unwrap_or(rest.len());
        self.blank_illegal(start..end);
        self.cursor.at = end;
        if !self.cursor.eat(CDATA_CLOSE) {
            self.patch.insert(end, CDATA_CLOSE);
        }
    }
}
