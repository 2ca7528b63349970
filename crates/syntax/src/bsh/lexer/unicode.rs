//! `\uXXXX` escapes, which BeanShell translates before it reads tokens, in comments too.

use std::borrow::Cow;

use crate::Span;
use crate::source_map::{Builder, SourceMap};

/// A text with its escapes translated.
pub(in crate::bsh) struct Translated<'a> {
    pub text: Cow<'a, str>,
    /// `None` if there was nothing to translate.
    pub map: Option<SourceMap>,
    /// Each `\u` in the source that lacks its four hexadecimal digits.
    pub malformed: Vec<Span>,
}

impl<'a> Translated<'a> {
    pub fn new(source: &'a str) -> Self {
        let (mut builder, mut malformed) = (Builder::starting_at(0), Vec::new());
        for start in memchr::memchr_iter(b'\\', source.as_bytes()) {
            if start < builder.position() || !source[start..].starts_with("\\u") || is_escaped(source, start)
            {
                continue;
            }
            let Some((character, length)) = escaped_character(&source[start..]) else {
                malformed.push(Span::new(start, start + 2));
                continue;
            };
            builder.copy(&source[builder.position()..start]);
            builder.replace(length, character.encode_utf8(&mut [0; 4]));
        }
        if builder.position() == 0 {
            return Self { text: source.into(), map: None, malformed };
        }
        builder.copy(&source[builder.position()..]);
        let mapped = builder.finish();
        Self { text: mapped.text.into(), map: Some(mapped.map), malformed }
    }
}

fn is_escaped(source: &str, backslash: usize) -> bool {
    source[..backslash].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
}

/// A surrogate pair gives one character. Half of one gives U+FFFD, which is read in the same way.
fn escaped_character(text: &str) -> Option<(char, usize)> {
    let (first, length) = escaped_unit(text)?;
    if let Some(character) = char::from_u32(first.into()) {
        return Some((character, length));
    }
    let pair = escaped_unit(&text[length..])
        .and_then(|(second, more)| Some((char::decode_utf16([first, second]).next()?.ok()?, length + more)));
    pair.or(Some((char::REPLACEMENT_CHARACTER, length)))
}

fn escaped_unit(text: &str) -> Option<(u16, usize)> {
    let rest = text.strip_prefix("\\u")?.trim_start_matches('u');
    let digits = rest.get(..4).filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    Some((u16::from_str_radix(digits, 16).ok()?, text.len() - rest.len() + 4))
}
