//! Number literals, and the forms from Java 5 and 7 that BeanShell lacks.

use super::{Lexer, count_bytes, word_length};
use crate::bsh::error::replace;
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, SyntaxError};

impl Lexer<'_> {
    pub(super) fn number(&mut self) {
        let rest = self.rest();
        let (kind, length) = longest_number(rest);
        let after = &rest[length..];
        let runs_on = after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '_')
            && &after[..word_length(after)] != "instanceof";
        let has_hex_fraction = is_hex(rest) && matches!(after.as_bytes(), [b'.', b'0'..=b'9', ..]);
        if !runs_on && !has_hex_fraction {
            return self.push(kind, length);
        }

        let written = &rest
            [..length + count_bytes(after, |byte| byte.is_ascii_alphanumeric() || b"_.".contains(&byte))];
        let span = self.span(0, written.len());
        let fault = |message| SyntaxError::new(ErrorKind::NumberFormat, span, message);
        let plain = written.replace('_', "");
        let error = if longest_number(&plain).1 == plain.len() {
            fault("BeanShell allows no underscores in a number.")
                .with_fix("Remove the underscores", vec![replace(span, plain)])
        } else if let Some(hex) = binary_as_hex(&plain) {
            fault("BeanShell has no binary literals. Write the number in hexadecimal.")
                .with_fix("Write it in hexadecimal", vec![replace(span, hex)])
        } else if is_hex(written) && written.contains(['.', 'p', 'P']) {
            fault("BeanShell has no hexadecimal floating-point literals. Write the number in decimal.")
        } else if plain.bytes().all(|byte| byte.is_ascii_digit()) {
            fault("A leading zero makes a number octal, which has no digits 8 and 9.")
                .with_fix("Remove the leading zero", vec![replace(span, plain.trim_start_matches('0'))])
        } else {
            fault("This is neither a number nor a name: a name cannot start with a digit.")
        };
        self.push_bad_literal(written.len(), error);
    }
}

fn is_hex(text: &str) -> bool {
    matches!(text.as_bytes(), [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit())
}

fn longest_number(text: &str) -> (Kind, usize) {
    let digits_end = |from: usize| from + count_bytes(&text[from..], |byte| byte.is_ascii_digit());
    let past = |at: usize, any_of: &[u8]| {
        at + usize::from(text.as_bytes().get(at).is_some_and(|byte| any_of.contains(byte)))
    };
    if is_hex(text) {
        return (Kind::Integer, past(2 + count_bytes(&text[2..], |byte| byte.is_ascii_hexdigit()), b"lL"));
    }
    let whole = digits_end(0);
    let mut end = digits_end(past(whole, b"."));
    if past(end, b"eE") > end {
        let exponent = past(end + 1, b"+-");
        if digits_end(exponent) > exponent {
            end = digits_end(exponent);
        }
    }
    end = past(end, b"fFdD");
    if end > whole {
        (Kind::Float, end)
    } else if text.starts_with('0') {
        (Kind::Integer, past(count_bytes(text, |byte| matches!(byte, b'0'..=b'7')), b"lL"))
    } else {
        (Kind::Integer, past(whole, b"lL"))
    }
}

fn binary_as_hex(text: &str) -> Option<String> {
    let number = text.strip_prefix("0b").or(text.strip_prefix("0B"))?;
    let digits = number.strip_suffix(['l', 'L']).unwrap_or(number);
    Some(format!("0x{:X}{}", u64::from_str_radix(digits, 2).ok()?, &number[digits.len()..]))
}
