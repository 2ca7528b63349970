//! Characters that start no token. Most arrive by pasting from a document, a chat or a web page.

use std::ops::Range;

use super::{Lexer, Lexing};
use crate::bsh::error::replace;
use crate::bsh::{ErrorKind, SyntaxError};

pub(super) const DOUBLE_QUOTES: [char; 4] = ['\u{201c}', '\u{201d}', '\u{201e}', '"'];
pub(super) const SINGLE_QUOTES: [char; 3] = ['\u{2018}', '\u{2019}', '\''];
const SMART_QUOTE: &str = "This is a typographic quote. BeanShell reads only the straight `\"` and `'`.";

impl Lexer<'_> {
    pub(super) fn stray_character(&mut self) -> Lexing {
        let rest = self.rest();
        let character = rest.chars().next().unwrap_or_default();
        let (length, code) = (character.len_utf8(), u32::from(character));
        let span = self.span(0, length);

        for (quotes, straight) in [(&DOUBLE_QUOTES[..], "\""), (&SINGLE_QUOTES[..], "'")] {
            if quotes.contains(&character) {
                let mut stops = rest[length..]
                    .match_indices(|next| quotes.contains(&next) || matches!(next, '\n' | '\r'));
                let Some((at, quote)) = stops.next().filter(|(_, stop)| stop.starts_with(quotes)) else {
                    return Err(SyntaxError::new(ErrorKind::SmartQuote, span, SMART_QUOTE).into());
                };
                self.smart_quoted(length, length + at..length + at + quote.len(), straight);
                return Ok(());
            }
        }
        if let Some(plain) = invisible(character) {
            let message =
                format!("There is an invisible character here, U+{code:04X}, which BeanShell rejects.");
            let error = SyntaxError::new(ErrorKind::InvisibleCharacter, span, message);
            self.out
                .errors
                .push(error.with_fix("Remove the invisible character", vec![replace(span, plain)]));
            self.start += length;
            return Ok(());
        }
        let fault = |message: &str| SyntaxError::new(ErrorKind::IllegalCharacter, span, message);
        Err(Box::new(match character {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => fault("This is a typographic dash. Write `-`.")
                .with_fix("Write `-`", vec![replace(span, "-")]),
            '`' => fault(
                "Backticks mean nothing in BeanShell. Put strings in double quotes, and leave out Markdown fences.",
            ),
            '\\' => fault("A backslash is allowed only in a string, a character or a comment."),
            _ => fault(&format!("U+{code:04X} is allowed only in a string, a character or a comment.")),
        }))
    }

    /// Reports a literal of which one quote or both are typographic.
    pub(super) fn smart_quoted(&mut self, opener_length: usize, closer: Range<usize>, straight: &str) {
        let quotes = [0..opener_length, closer.clone()].into_iter().filter(|quote| quote.len() > 1);
        let edits: Vec<_> =
            quotes.map(|quote| replace(self.span(quote.start, quote.end), straight)).collect();
        let error = SyntaxError::new(ErrorKind::SmartQuote, edits[0].span, SMART_QUOTE);
        self.push_bad_literal(closer.end, error.with_fix("Use straight quotes", edits));
    }
}

/// What to write in place of a character that cannot be seen.
fn invisible(character: char) -> Option<&'static str> {
    match character {
        '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' => Some(""),
        _ if character.is_whitespace() => Some(" "),
        _ => None,
    }
}
