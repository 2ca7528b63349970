//! `\uXXXX` escapes, which BeanShell translates before it reads tokens, in comments too.

use std::borrow::Cow;

/// A text with its escapes translated.
pub(in crate::bsh) struct Translated<'a> {
    pub text: Cow<'a, str>,
    /// Where each `\u` without four hexadecimal digits is in `text`.
    pub malformed: Vec<usize>,
    /// The end of each escape, in `text` and in the source.
    ends: Vec<(usize, usize)>,
}

impl<'a> Translated<'a> {
    pub fn new(source: &'a str) -> Self {
        let (mut text, mut malformed, mut ends) = (String::new(), Vec::new(), Vec::new());
        let mut copied = 0;
        for start in memchr::memchr_iter(b'\\', source.as_bytes()) {
            if start < copied || !source[start..].starts_with("\\u") || is_escaped(source, start) {
                continue;
            }
            let Some((character, length)) = escaped_character(&source[start..]) else {
                malformed.push(text.len() + start - copied);
                continue;
            };
            text.push_str(&source[copied..start]);
            text.push(character);
            copied = start + length;
            ends.push((text.len(), copied));
        }
        let text = if ends.is_empty() { Cow::Borrowed(source) } else { Cow::Owned(text + &source[copied..]) };
        Self { text, malformed, ends }
    }

    pub fn source_offset(&self, offset: usize) -> usize {
        match self.ends[..self.ends.partition_point(|&(end, _)| end <= offset)].last() {
            Some(&(end, source_end)) => source_end + offset - end,
            None => offset,
        }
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
