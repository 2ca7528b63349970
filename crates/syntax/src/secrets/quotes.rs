//! Quoted text, as code, XML, nested strings and word processors write it.

use std::ops::Range;

use super::scanner::Scanner;

/// The longest quoted value that is followed to its end. A private key takes a few KiB.
const MAX_LITERAL_BYTES: usize = 8 << 10;
const QUOTES: [&str; 8] = ["\"\"\"", "\"", "'", "&quot;", "&apos;", "&#34;", "\\\"", "\\&quot;"];
const TYPOGRAPHIC: [&str; 9] = ["“", "”", "„", "‘", "’", "«", "»", "″", "´"];

pub(super) struct Literal {
    pub value: Range<usize>,
    /// Past the closing quote.
    pub end: usize,
}

pub(super) fn opening_quote(text: &str) -> Option<&'static str> {
    let quotes: &[&str] = match text.as_bytes().first()? {
        b'"' | b'\'' | b'&' | b'\\' => &QUOTES,
        0x80.. => &TYPOGRAPHIC,
        _ => return None,
    };
    quotes.iter().copied().find(|quote| text.starts_with(quote))
}

/// `text` without the quote that it ends with.
pub(super) fn before_quote(text: &str) -> Option<&str> {
    QUOTES.iter().rev().chain(&TYPOGRAPHIC).find_map(|quote| text.strip_suffix(quote))
}

impl Scanner<'_> {
    /// The quoted text that starts at `at`. One that is not closed ends with its line.
    pub(super) fn literal(&self, at: usize) -> Option<Literal> {
        let opening = opening_quote(&self.text[at..])?;
        let start = at + opening.len();
        let rest = &self.text[start..self.text.floor_char_boundary(start + MAX_LITERAL_BYTES)];
        let mut is_escaped = false;
        for (offset, c) in rest.char_indices() {
            let closing = match opening_quote(&rest[offset..]) {
                _ if c == '\n' || c == '\r' => Some(""),
                _ if is_escaped => None,
                Some(quote) if !opening.is_ascii() && (!quote.is_ascii() || quote == "\"") => Some(quote),
                _ => Some(opening).filter(|it| rest[offset..].starts_with(it)),
            };
            // A quote that a word follows was meant as a part of the value, and lacks its escape.
            let goes_on = |c: char| c.is_alphanumeric() || "#$%@^_~!*".contains(c);
            if let Some(quote) = closing.filter(|it| !rest[offset + it.len()..].starts_with(goes_on)) {
                return Some(Literal { value: start..start + offset, end: start + offset + quote.len() });
            }
            is_escaped = c == '\\' && !is_escaped;
        }
        Some(Literal { value: start..start + rest.len(), end: start + rest.len() })
    }

    /// Whether an odd number of `quote` stands before `at` on its line.
    pub(super) fn is_within(&self, quote: &str, at: usize) -> bool {
        let line = self.line_before(at);
        line.match_indices(quote).filter(|&(offset, _)| !line[..offset].ends_with('\\')).count() % 2 == 1
    }

    /// Past the quote at `at`, if it ends a string, as in `"password: " + password`.
    pub(super) fn closing_quote(&self, at: usize) -> Option<usize> {
        let quote = opening_quote(&self.text[at..])?;
        let next = self.line_after(at + quote.len()).trim_start();
        let ends = next.is_empty() || next.starts_with(['+', ')', ',', ';', '.', '>', '/', '}', ']', ':']);
        let is_spaced = self.after(at + quote.len()).starts_with(' ');
        ((ends || is_spaced) && self.is_within(quote, at)).then_some(at + quote.len())
    }
}
