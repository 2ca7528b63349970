//! Start tags and their attributes.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::{Dialect, Repairer};
use crate::Span;
use crate::markup::{Cursor, is_name_byte, is_space};

impl<'t> Repairer<'t> {
    pub(super) fn is_at_start_tag(&self) -> bool {
        let mut ahead = self.cursor;
        ahead.eat("<") && ahead.name().is_some()
    }

    /// How a name is written in the repaired text.
    pub(super) fn spelling(&self, name: &'t str) -> Cow<'t, str> {
        let is_rare = |c: char| c == ':' || !c.is_ascii();
        if self.dialect == Dialect::Plain { name.replace(is_rare, "_").into() } else { name.into() }
    }

    pub(super) fn start_tag(&mut self) {
        self.begin_child();
        let (start, guesses) = (self.cursor.at, self.patch.guesses());
        self.cursor.eat("<");
        let name = self.cursor.token();
        if self.spelling(name) != name {
            self.patch.guess(start + 1..self.cursor.at, self.spelling(name));
        }
        let mut seen = FxHashSet::default();
        let (is_empty, is_half_typed) = loop {
            let is_spaced = self.cursor.spaces();
            if self.cursor.eat("/>") {
                break (true, false);
            } else if self.cursor.eat(">") {
                break (false, false);
            } else if self.cursor.rest().is_empty() || self.cursor.rest().starts_with('<') {
                self.patch.insert(self.cursor.at, ">");
                break (false, true);
            }
            self.attribute(is_spaced, &mut seen);
        };
        let tag = Span::new(start, self.cursor.at);
        if self.patch.guesses() > guesses {
            self.patch.doubt(tag);
        }
        if !is_empty {
            self.open(name, tag, is_half_typed, guesses);
        }
    }

    /// Takes at least one character. Drops what is not a new name with a value.
    fn attribute(&mut self, is_spaced: bool, seen: &mut FxHashSet<&'t str>) {
        let (text, start) = (self.cursor.text, self.cursor.at);
        let name = self.cursor.name().unwrap_or_default();
        let mut ahead = self.cursor;
        ahead.spaces();
        if name.is_empty() || !ahead.eat("=") {
            self.cursor.at = self.cursor.at.max(text.ceil_char_boundary(start + 1));
            return self.patch.remove(start..self.cursor.at);
        }
        let value = Value::read(&mut ahead);
        self.cursor = ahead;
        let is_rare = self.spelling(name) != name || (self.dialect == Dialect::Plain && name == "xmlns");
        if is_rare || !seen.insert(name) {
            return self.patch.remove(start..ahead.at);
        }
        if !is_spaced {
            self.patch.insert(start, " ");
        }
        let range = value.span.range();
        if value.quote.is_none() {
            self.patch.insert(range.start, "\"");
        }
        self.escape(range.clone());
        if !value.is_closed {
            self.patch.insert(range.end, value.quote.unwrap_or('"'));
        }
    }
}

struct Value {
    span: Span,
    quote: Option<char>,
    is_closed: bool,
}

impl Value {
    /// Reads from just after the `=`.
    fn read(cursor: &mut Cursor) -> Self {
        let mut ahead = *cursor;
        ahead.spaces();
        let Some(quote) = ahead.rest().chars().next().filter(|c| matches!(c, '"' | '\'')) else {
            return Self::open(cursor, None, |c| is_space(c) || matches!(c, '"' | '<' | '>'));
        };
        cursor.at = ahead.at + 1;
        if let Some(span) = ahead.quoted() {
            let inside = &cursor.text[span.range()];
            if continues_tag(ahead) || !(inside.contains('<') || inside.ends_with('=')) {
                *cursor = ahead;
                return Self { span, quote: Some(quote), is_closed: true };
            }
        }
        Self::open(cursor, Some(quote), |c| c == quote || matches!(c, '\n' | '\r' | '<' | '>'))
    }

    /// A value without a closing quote. It leaves out the `/` of `/>`, and the `name=` of the next attribute.
    fn open(cursor: &mut Cursor, quote: Option<char>, ends: impl Fn(char) -> bool) -> Self {
        let (start, rest) = (cursor.at, cursor.rest());
        let (mut value, after) = rest.split_at(rest.find(ends).unwrap_or(rest.len()));
        if after.starts_with('>') {
            value = value.strip_suffix('/').unwrap_or(value);
        } else if let Some(before) = value.strip_suffix('=').filter(|_| after.starts_with(['"', '\''])) {
            value = before
                .trim_end_matches(|c: char| c.is_ascii() && is_name_byte(c as u8))
                .trim_end_matches(is_space);
        }
        cursor.at += value.len();
        Self { span: Span::new(start, cursor.at), quote, is_closed: false }
    }
}

/// Whether what follows a quote shows it to be a closing one.
fn continues_tag(mut cursor: Cursor) -> bool {
    let is_spaced = cursor.spaces();
    let has_name = is_spaced && cursor.name().is_some();
    cursor.spaces();
    if has_name { cursor.eat("=") } else { cursor.eat(">") || cursor.eat("/>") }
}
