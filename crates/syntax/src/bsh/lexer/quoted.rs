//! String and character literals. No message or fix made here repeats their contents.

use std::borrow::Cow;

use super::{Lexer, Lexing, count_bytes, line_break_length, line_length};
use crate::bsh::error::{insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, SyntaxError};

impl Lexer<'_> {
    pub(super) fn string(&mut self) -> Lexing {
        let rest = self.rest();
        let Some(close) = closing_quote(rest, b'"') else { return self.unclosed_string() };
        let literal = &rest[..=close];
        match self.bad_escapes(literal) {
            Some(error) => self.push_bad_literal(literal.len(), error),
            None => self.push(Kind::String, literal.len()),
        }
        Ok(())
    }

    /// A `"""` string is raw. It cannot start with a quote, and may end with up to two.
    pub(super) fn long_string(&mut self) -> Lexing {
        let body = &self.rest()[3..];
        let close = match body.find("\"\"\"") {
            Some(0) => 0,
            Some(close) if !body.starts_with('"') => {
                close + count_bytes(&body[close + 3..], |byte| byte == b'"').min(2)
            }
            _ => {
                let message = "This `\"\"\"` string is never closed, or starts with a quote.";
                return Err(SyntaxError::new(ErrorKind::UnclosedString, self.span(0, 3), message).into());
            }
        };
        self.push(Kind::LongString, close + 6);
        Ok(())
    }

    pub(super) fn character(&mut self) -> Lexing {
        let rest = self.rest();
        let Some(close) = closing_quote(rest, b'\'') else {
            return Err(SyntaxError::new(
                ErrorKind::CharLiteral,
                self.span(0, 1),
                "This `'` is never closed.",
            )
            .into());
        };
        let (literal, body) = (&rest[..=close], &rest[1..close]);
        if let Some(error) = self.bad_escapes(literal) {
            self.push_bad_literal(literal.len(), error);
        } else if is_one_character(body) {
            self.push(Kind::Char, literal.len());
        } else {
            let message = "Single quotes hold exactly one character. Put a string in double quotes.";
            let mut edits = vec![replace(self.span(0, 1), "\"")];
            let bare_quotes = literal.match_indices('"').filter(|&(at, _)| !literal[..at].ends_with('\\'));
            edits.extend(bare_quotes.map(|(at, _)| insert(self.span(0, at).end, "\\")));
            edits.push(replace(self.span(close, close + 1), "\""));
            let error = SyntaxError::new(ErrorKind::CharLiteral, self.span(0, literal.len()), message);
            self.push_bad_literal(literal.len(), error.with_fix("Use double quotes", edits));
        }
        Ok(())
    }

    fn bad_escapes(&self, literal: &str) -> Option<SyntaxError> {
        let mut bad = Vec::new();
        let mut from = 0;
        while let Some(found) = memchr::memchr(b'\\', &literal.as_bytes()[from..]) {
            let at = from + found;
            let is_reported = || {
                let backslash = self.span(at, at + 1).start;
                self.translated.malformed.binary_search_by_key(&backslash, |span| span.start).is_ok()
            };
            if escape(&literal[at + 1..]).is_none() && !is_reported() {
                bad.push(self.span(at, at + 1));
            }
            from = at + 2;
        }
        let message = "This backslash starts no escape that BeanShell knows. \
                       In a regular expression or a Windows path, write each backslash as `\\\\`.";
        let error = SyntaxError::new(ErrorKind::BadEscape, *bad.first()?, message);
        Some(
            error.with_fix("Double the backslash", bad.iter().map(|span| insert(span.start, "\\")).collect()),
        )
    }

    fn unclosed_string(&mut self) -> Lexing {
        let rest = self.rest();
        let line = &rest[..line_length(rest)];
        if let Some((close, quote)) = line.rmatch_indices(['\u{201c}', '\u{201d}']).next() {
            self.smart_quoted(1, close..close + quote.len(), "\"");
            return Ok(());
        }
        let Some((breaks, close)) = multiline_string(rest) else {
            let message = match line.contains("\\\"") {
                true => {
                    "This string is not closed on its line. `\\\"` does not close it: write `\\\\` for a backslash."
                }
                false => "This string is not closed on its line.",
            };
            return Err(SyntaxError::new(ErrorKind::UnclosedString, self.span(0, 1), message).into());
        };
        let message = "A string cannot run across lines. Close it on each line and join the parts with `+`.";
        let edits = breaks.into_iter().flat_map(|at| {
            let line_break = self.span(at, at + line_break_length(&rest[at..]));
            [insert(line_break.start, "\\n\" +"), insert(line_break.end, "\"")]
        });
        let error = SyntaxError::new(ErrorKind::MultilineString, self.span(0, 1), message)
            .with_fix("Join one string per line", edits.collect());
        self.out.swallowed.push(self.span(0, close + 1));
        self.push_bad_literal(close + 1, error);
        Ok(())
    }
}

/// Finds the next unescaped quote after the first byte, or else where the line ends.
fn quote_or_line_end(text: &str, mut from: usize, quote: u8) -> usize {
    let bytes = text.as_bytes();
    while let Some(&byte) = bytes.get(from) {
        match byte {
            b'\\' if line_break_length(&text[from + 1..]) == 0 => from += 2,
            _ if byte == quote || byte == b'\n' || byte == b'\r' => return from,
            _ => from += 1,
        }
    }
    text.len()
}

fn closing_quote(text: &str, quote: u8) -> Option<usize> {
    let end = quote_or_line_end(text, 1, quote);
    (text.as_bytes().get(end) == Some(&quote)).then_some(end)
}

/// The line breaks in a string and its closing quote, unless that quote looks like an opening one.
fn multiline_string(text: &str) -> Option<(Vec<usize>, usize)> {
    let mut breaks = Vec::new();
    let mut end = quote_or_line_end(text, 1, b'"');
    while line_break_length(&text[end..]) > 0 {
        breaks.push(end);
        end = quote_or_line_end(text, end + line_break_length(&text[end..]), b'"');
    }
    let after = text.get(end + 1..)?.trim_start();
    (after.is_empty() || after.starts_with([';', ')', ',', '+', '.'])).then_some((breaks, end))
}

fn is_one_character(body: &str) -> bool {
    match body.strip_prefix('\\') {
        Some(rest) => escape(rest).is_some_and(|(value, length)| length == rest.len() && value <= '\u{ff}'),
        None => body.encode_utf16().count() == 1,
    }
}

/// The value and length of what follows a backslash. BeanShell takes up to three digits, 8 and 9
/// among them, and then fails to read them as octal.
fn escape(text: &str) -> Option<(char, usize)> {
    let simple = match text.bytes().next()? {
        b'n' => '\n',
        b't' => '\t',
        b'b' => '\u{8}',
        b'r' => '\r',
        b'f' => '\u{c}',
        same @ (b'\\' | b'\'' | b'"') => same.into(),
        _ => {
            let length = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
            return Some((char::from_u32(u32::from_str_radix(&text[..length], 8).ok()?)?, length));
        }
    };
    Some((simple, 1))
}

/// The value of the text between a literal's quotes.
pub(in crate::bsh) fn unescape(mut body: &str) -> Cow<'_, str> {
    if !body.contains('\\') {
        return body.into();
    }
    let mut value = String::with_capacity(body.len());
    while let Some((before, after)) = body.split_once('\\') {
        let (character, length) = escape(after).unwrap_or(('\\', 0));
        value.push_str(before);
        value.push(character);
        body = &after[length..];
    }
    (value + body).into()
}
