//! What stands before and after the root element.

use super::patch::Patch;
use super::{Dialect, Repairer};
use crate::markup::is_space;
use crate::xml::entities::Entities;
use crate::xml::parse;
use crate::xml::prolog::{DOCTYPE, Prolog, at_declaration, doctype};

const BYTE_ORDER_MARK: char = '\u{FEFF}';

impl Repairer<'_> {
    /// Stops at the first start tag, if there is one.
    pub(super) fn before_root(&mut self) -> Option<()> {
        let (mut may_declare, mut may_have_doctype) = (true, true);
        self.cursor.eat(BYTE_ORDER_MARK.encode_utf8(&mut [0; 4]));
        loop {
            self.cursor.spaces();
            let rest = Some(self.cursor.rest()).filter(|rest| !rest.is_empty())?;
            if self.is_at_start_tag() {
                return Some(());
            } else if at_declaration(self.cursor) && std::mem::take(&mut may_declare) {
                self.declaration();
            } else if rest.starts_with(DOCTYPE) && std::mem::take(&mut may_have_doctype) {
                may_declare = false;
                self.doctype();
            } else {
                self.remark();
            }
        }
    }

    pub(super) fn after_root(&mut self) {
        self.cursor.spaces();
        while !self.cursor.rest().is_empty() {
            self.remark();
            self.cursor.spaces();
        }
    }

    /// Keeps a sound XML declaration, at the cost of all that precedes it.
    fn declaration(&mut self) {
        let (text, start, end) = (self.cursor.text, self.cursor.at, self.end_of_junk());
        if Prolog::parse(&text[start..end]).is_err() {
            return self.junk();
        }
        self.patch = Patch::default();
        match text[..start].trim_start_matches(BYTE_ORDER_MARK) {
            "" if start <= BYTE_ORDER_MARK.len_utf8() => {}
            before if before.chars().all(is_space) => self.patch.rewrite(0..start, ""),
            _ => self.patch.remove(0..start),
        }
        self.cursor.at = end;
    }

    fn doctype(&mut self) {
        let (mut ahead, mut entities) = (self.cursor, Entities::default());
        let is_sound = doctype(&mut ahead, &mut entities)
            .is_ok_and(|found| parse(&format!("{}<a/>", &ahead.text[found.span.range()])).is_ok());
        if !is_sound {
            return self.junk();
        }
        self.cursor = ahead;
        if self.dialect == Dialect::Full {
            self.entities = entities;
        }
    }
}
