//! Finds the boundaries of markup in raw text, which roxmltree does not expose. Nothing here judges or fails.

use memchr::memmem;

use crate::Span;

pub(crate) const CDATA_OPEN: &str = "<![CDATA[";
pub(crate) const CDATA_CLOSE: &str = "]]>";

pub(crate) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r')
}

/// Whether a document may hold the character at all.
pub(crate) fn is_legal(c: char) -> bool {
    is_space(c) || matches!(c, ' '..='\u{FFFD}' | '\u{10000}'..)
}

/// Takes every non-ASCII character, so it is wider than XML's own rule.
pub(crate) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b':' | b'-' | b'.' | 0x80..)
}

#[derive(Clone, Copy)]
pub(crate) struct Cursor<'t> {
    pub text: &'t str,
    pub at: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str, at: usize) -> Self {
        Self { text, at }
    }

    pub fn rest(&self) -> &'t str {
        self.text.get(self.at..).unwrap_or_default()
    }

    pub fn eat(&mut self, expected: &str) -> bool {
        let found = self.rest().starts_with(expected);
        self.at += if found { expected.len() } else { 0 };
        found
    }

    /// Skips white space, and says whether there was any.
    pub fn spaces(&mut self) -> bool {
        !self.take_while(|byte| is_space(byte.into())).is_empty()
    }

    /// Name characters, whatever the first one is.
    pub fn token(&mut self) -> &'t str {
        self.take_while(is_name_byte)
    }

    pub fn name(&mut self) -> Option<&'t str> {
        let starts_name = |c: char| c.is_alphabetic() || matches!(c, '_' | ':');
        self.rest().starts_with(starts_name).then(|| self.token())
    }

    /// A literal in either kind of quotes. The span leaves the quotes out.
    pub fn quoted(&mut self) -> Option<Span> {
        let (&quote, inside) = self.rest().as_bytes().split_first().filter(|(q, _)| b"\"'".contains(q))?;
        let start = self.at + 1;
        let end = start + memchr::memchr(quote, inside)?;
        self.at = end + 1;
        Some(Span::new(start, end))
    }

    /// The spans of the name and the value in ` name="value"`. Stays put when no attribute follows.
    pub fn attribute(&mut self) -> Option<(Span, Span)> {
        let mut ahead = *self;
        ahead.spaces().then_some(())?;
        let start = ahead.at;
        let name = Span::new(start, start + ahead.name()?.len());
        ahead.spaces();
        ahead.eat("=").then_some(())?;
        ahead.spaces();
        let value = ahead.quoted()?;
        *self = ahead;
        Some((name, value))
    }

    /// Moves past the next `end`. Without one, moves to the end of the text and returns false.
    pub fn skip_past(&mut self, end: &str) -> bool {
        let found = memmem::find(self.rest().as_bytes(), end.as_bytes());
        self.at = found.map_or(self.text.len(), |offset| self.at + offset + end.len());
        found.is_some()
    }

    /// Like [`Self::skip_past`] for the `>` of a tag or declaration, which does not count inside quotes.
    pub fn skip_past_tag_end(&mut self) -> bool {
        while let Some(offset) = memchr::memchr3(b'>', b'"', b'\'', self.rest().as_bytes()) {
            self.at += offset;
            if self.eat(">") {
                return true;
            }
            if self.quoted().is_none() {
                break;
            }
        }
        self.at = self.text.len();
        false
    }

    /// Cuts off the next run of text or piece of markup.
    pub fn piece(&mut self) -> Option<Piece> {
        let (start, rest) = (self.at, self.rest());
        let (kind, closed) = if rest.is_empty() {
            return None;
        } else if !rest.starts_with('<') {
            self.at += memchr::memchr(b'<', rest.as_bytes()).unwrap_or(rest.len());
            (Kind::Text, true)
        } else if self.eat("<!--") {
            (Kind::Comment, self.skip_past("-->"))
        } else if self.eat(CDATA_OPEN) {
            (Kind::Cdata, self.skip_past(CDATA_CLOSE))
        } else if self.eat("<?") {
            (Kind::Instruction, self.skip_past("?>"))
        } else {
            let closed = self.skip_past_tag_end();
            match rest.as_bytes().get(1) {
                Some(b'!') => (Kind::Declaration, closed),
                Some(b'/') => (Kind::EndTag, closed),
                _ if self.text[..self.at].ends_with("/>") => (Kind::EmptyTag, closed),
                _ => (Kind::StartTag, closed),
            }
        };
        Some(Piece { kind, span: Span::new(start, self.at), closed })
    }

    fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'t str {
        let rest = self.rest();
        let length = rest.bytes().position(|byte| !accept(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Text,
    Cdata,
    Comment,
    Instruction,
    Declaration,
    StartTag,
    EmptyTag,
    EndTag,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub kind: Kind,
    pub span: Span,
    /// False when the text ends first.
    pub closed: bool,
}

impl Piece {
    /// The name of a tag, or the target of a processing instruction.
    pub(crate) fn name(self, text: &str) -> &str {
        let opener = if matches!(self.kind, Kind::StartTag | Kind::EmptyTag) { 1 } else { 2 };
        Cursor::new(text, self.span.start as usize + opener).token()
    }
}

pub(crate) enum Reference<'t> {
    Character(char),
    Entity(&'t str),
}

/// The reference that `text` starts with, and its length.
pub(crate) fn reference(text: &str) -> Option<(Reference<'_>, usize)> {
    let mut cursor = Cursor::new(text, 0);
    cursor.eat("&").then_some(())?;
    let reference = if cursor.eat("#") {
        let radix = if cursor.eat("x") { 16 } else { 10 };
        Reference::Character(char::from_u32(u32::from_str_radix(cursor.token(), radix).ok()?)?)
    } else {
        match cursor.name()? {
            "lt" => Reference::Character('<'),
            "gt" => Reference::Character('>'),
            "amp" => Reference::Character('&'),
            "quot" => Reference::Character('"'),
            "apos" => Reference::Character('\''),
            name => Reference::Entity(name),
        }
    };
    cursor.eat(";").then_some((reference, cursor.at))
}
