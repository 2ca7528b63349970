//! Java `.properties` text, read as `java.util.Properties` reads it, with positions.

use std::fmt;
use std::iter::Peekable;
use std::str::CharIndices;

use crate::Span;

/// One key with its value. `Debug` leaves the value out, since it may be a secret.
#[derive(Clone, PartialEq, Eq)]
pub struct Property {
    pub key: String,
    pub value: String,
    pub key_span: Span,
    pub value_span: Span,
}

impl fmt::Debug for Property {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Property").field("key", &self.key).finish_non_exhaustive()
    }
}

/// Every property of `text` in file order. Where a key repeats, Java keeps the last.
pub fn parse(text: &str) -> Vec<Property> {
    let mut reader = Reader { text, chars: text.char_indices().peekable() };
    let mut properties = Vec::new();
    loop {
        reader.skip_blanks();
        match reader.peek() {
            None => return properties,
            Some('\r' | '\n') => drop(reader.chars.next()),
            Some('#' | '!') => while reader.chars.next_if(|&(_, c)| !is_line_break(c)).is_some() {},
            Some(_) => properties.push(reader.property()),
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    chars: Peekable<CharIndices<'a>>,
}

impl Reader<'_> {
    fn property(&mut self) -> Property {
        let (key, key_span) = self.unescape_until(|c| is_blank(c) || matches!(c, '=' | ':'));
        self.skip_blanks();
        self.chars.next_if(|&(_, c)| matches!(c, '=' | ':'));
        self.skip_blanks();
        let (value, value_span) = self.unescape_until(|_| false);
        Property { key, value, key_span, value_span }
    }

    fn unescape_until(&mut self, ends: fn(char) -> bool) -> (String, Span) {
        let start = self.offset();
        // UTF-16, because a character beyond the basic plane is written as two `\u` escapes.
        let mut units = Vec::new();
        while let Some(c) = self.peek().filter(|&c| !is_line_break(c) && !ends(c)) {
            self.chars.next();
            let c = match c {
                '\\' => match self.chars.next().map(|(_, escaped)| escaped) {
                    Some('t') => '\t',
                    Some('n') => '\n',
                    Some('r') => '\r',
                    Some('f') => '\x0c',
                    Some('u') => {
                        units.push(self.code_unit().unwrap_or(u16::from(b'u')));
                        continue;
                    }
                    Some(other) => other,
                    None => break,
                },
                plain => plain,
            };
            units.extend_from_slice(c.encode_utf16(&mut [0; 2]));
        }
        (String::from_utf16_lossy(&units), Span::new(start, self.offset()))
    }

    fn code_unit(&mut self) -> Option<u16> {
        let start = self.offset();
        let digits =
            self.text.get(start..start + 4).filter(|digits| digits.bytes().all(|b| b.is_ascii_hexdigit()))?;
        self.chars.nth(3);
        u16::from_str_radix(digits, 16).ok()
    }

    /// The next character, after joining any line that a backslash continues.
    fn peek(&mut self) -> Option<char> {
        loop {
            let offset = self.offset();
            let continuation =
                ["\\\r\n", "\\\n", "\\\r"].into_iter().find(|end| self.text[offset..].starts_with(end));
            let Some(continuation) = continuation else { return self.chars.peek().map(|&(_, c)| c) };
            self.chars.nth(continuation.len() - 1);
            while self.chars.next_if(|&(_, c)| is_blank(c)).is_some() {}
        }
    }

    fn skip_blanks(&mut self) {
        while self.peek().is_some_and(is_blank) {
            self.chars.next();
        }
    }

    fn offset(&mut self) -> usize {
        self.chars.peek().map_or(self.text.len(), |&(offset, _)| offset)
    }
}

fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\x0c')
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\r' | '\n')
}
