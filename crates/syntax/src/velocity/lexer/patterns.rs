//! How long each kind of token is, at the start of a text.

use super::rules::END_MARK;
use crate::velocity::Version;

#[derive(Clone, Copy)]
pub(super) enum Pattern {
    /// The first that fits.
    OneOf(&'static [&'static str]),
    /// In 1.5, these also take the rest of their line when it is blank.
    EndingLine(&'static [&'static str]),
    AnyCharacter,
    Blanks,
    LineBreak,
    RestOfLine,
    PlainText,
    Dollar,
    EscapedDirective,
    SetDirective,
    DocCommentStart,
    Quoted,
    Integer,
    Float,
    Word,
    Identifier,
    Dot,
}

/// The text ahead of the lexer, which is never empty.
#[derive(Clone, Copy)]
pub(super) struct Ahead<'t> {
    pub text: &'t str,
    /// How many backslashes it starts with. The lexer counts a long run only once.
    pub backslashes: usize,
    pub version: Version,
}

impl Ahead<'_> {
    pub fn length_of(self, pattern: Pattern) -> Option<usize> {
        let (text, old) = (self.text, self.version == Version::V1_5);
        let length = match pattern {
            Pattern::OneOf(words) => one_of(text, words)?,
            Pattern::EndingLine(words) => {
                let word = one_of(text, words)?;
                word + if old { rest_of_line(&text[word..]).unwrap_or(0) } else { 0 }
            }
            Pattern::AnyCharacter => text.chars().next()?.len_utf8(),
            Pattern::Blanks => run(text, |byte| is_blank(byte) || old && matches!(byte, b'\n' | b'\r')),
            Pattern::LineBreak => line_break(text)?,
            Pattern::RestOfLine => rest_of_line(text)?,
            Pattern::PlainText => self.plain_text(),
            Pattern::Dollar => {
                let rest = text[self.backslashes..].strip_prefix('$')?;
                text.len() - rest.trim_start_matches('\\').strip_prefix('!').unwrap_or(rest).len()
            }
            Pattern::EscapedDirective => {
                let rest =
                    text[self.backslashes..].strip_prefix('#').filter(|_| self.backslashes % 2 == 1)?;
                self.backslashes + 1 + self.word(rest).filter(|_| !(old && rest.starts_with('{')))?
            }
            Pattern::SetDirective => {
                let name = if old { &text[run(text, is_blank)..] } else { text };
                let rest = &name[one_of(name, &["#set", "#{set}"])?..];
                let gap = run(rest, |byte| byte == b' ' || !old && byte == b'\t');
                text.len() - rest[gap..].strip_prefix('(')?.len()
            }
            Pattern::DocCommentStart => {
                let rest = text.strip_prefix("#**").filter(|rest| !self.is_end_mark(rest))?;
                3 + rest.chars().next().filter(|&next| next != '#')?.len_utf8()
            }
            Pattern::Quoted if old => old_string(text.as_bytes())?,
            Pattern::Quoted => self.string()?,
            Pattern::Integer => {
                let sign = usize::from(text.starts_with('-'));
                let end = sign + nonzero(digits(&text[sign..]))?;
                end + one_of(&text[end..], &[".."]).unwrap_or(0)
            }
            Pattern::Float => float(text)?,
            Pattern::Word => self.word(text)?,
            Pattern::Identifier => {
                Some(text).filter(|text| text.starts_with(starts_name))?;
                run(text, |byte| continues_name(byte) || old && byte == b'-')
            }
            Pattern::Dot => {
                text.strip_prefix('.')?.strip_prefix(|next| starts_name(next) && !(old && next == '_'))?;
                2
            }
        };
        nonzero(length)
    }

    fn is_end_mark(self, text: &str) -> bool {
        self.version == Version::V2_3 && text.starts_with(END_MARK)
    }

    fn ends_text(self, byte: u8) -> bool {
        self.version == Version::V2_3 && END_MARK.as_bytes() == [byte]
    }

    /// From 2.0 on, blanks at the end of a line are a token of their own unless text stands before them.
    fn plain_text(self) -> usize {
        let is_plain = |byte| !matches!(byte, b'$' | b'#' | b'\\') && !self.ends_text(byte);
        if self.version == Version::V1_5 {
            return run(self.text, is_plain);
        }
        let first_line = run(self.text, |byte| is_plain(byte) && !matches!(byte, b'\n' | b'\r'));
        if run(self.text, is_blank) == first_line {
            return first_line;
        }
        self.text[..run(self.text, is_plain)].rfind(['\n', '\r']).map_or(first_line, |last| last + 1)
    }

    /// The name of a directive, bare or in braces.
    fn word(self, text: &str) -> Option<usize> {
        let inner = text.strip_prefix('{');
        let starts = |first| starts_name(first) || first == '@' && self.version != Version::V1_5;
        let rest = inner.unwrap_or(text).strip_prefix(starts)?;
        let rest = &rest[run(rest, continues_name)..];
        Some(text.len() - if inner.is_some() { rest.strip_prefix('}')? } else { rest }.len())
    }

    /// A backslash escapes nothing, and a doubled quote stands for one.
    fn string(self) -> Option<usize> {
        let bytes = self.text.as_bytes();
        let quote = *bytes.first().filter(|first| matches!(first, b'"' | b'\''))?;
        let (mut at, mut longest) = (1, None);
        loop {
            at += run(&self.text[at..], |byte| byte != quote && !self.ends_text(byte));
            if bytes.get(at) != Some(&quote) {
                return longest;
            }
            longest = Some(at + 1);
            if bytes.get(at + 1) != Some(&quote) {
                return longest;
            }
            at += 2;
        }
    }
}

/// Between double quotes, 1.5 allows only Java's escapes.
fn old_string(bytes: &[u8]) -> Option<usize> {
    let quote = *bytes.first().filter(|first| matches!(first, b'"' | b'\''))?;
    let mut at = 1;
    while *bytes.get(at)? != quote {
        if bytes[at] == b'\\' && quote == b'"' {
            let spaces = bytes[at + 1..].iter().take_while(|&&byte| byte == b' ').count();
            at += 1 + spaces;
            let escaped = *bytes.get(at)?;
            if escaped != b'\n' && (spaces > 0 || !b"ntbrf\\'\"01234567".contains(&escaped)) {
                return None;
            }
        }
        at += 1;
    }
    Some(at + 1)
}

fn float(text: &str) -> Option<usize> {
    let sign = usize::from(text.starts_with('-'));
    let whole = digits(&text[sign..]);
    let fraction = text[sign + whole..].strip_prefix('.').map(digits);
    nonzero(whole + fraction.unwrap_or(0))?;
    let end = sign + whole + fraction.map_or(0, |digits| digits + 1);
    let exponent = text[end..].strip_prefix(['e', 'E']).and_then(|rest| {
        let sign = usize::from(rest.starts_with(['+', '-']));
        Some(1 + sign + nonzero(digits(&rest[sign..]))?)
    });
    fraction.or(exponent).map(|_| end + exponent.unwrap_or(0))
}

fn one_of(text: &str, words: &[&str]) -> Option<usize> {
    // The first byte rules out nearly every word, and is cheaper than a call to compare them.
    let starts_alike = |word: &&&str| word.as_bytes().first() == text.as_bytes().first();
    words.iter().filter(starts_alike).find(|word| text.starts_with(**word)).map(|word| word.len())
}

fn line_break(text: &str) -> Option<usize> {
    one_of(text, &["\r\n", "\n", "\r"])
}

fn rest_of_line(text: &str) -> Option<usize> {
    let blanks = run(text, is_blank);
    Some(blanks + line_break(&text[blanks..])?)
}

/// `belongs` must treat all bytes beyond ASCII alike.
pub(super) fn run(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

fn digits(text: &str) -> usize {
    run(text, |byte| byte.is_ascii_digit())
}

fn nonzero(length: usize) -> Option<usize> {
    (length > 0).then_some(length)
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn starts_name(character: char) -> bool {
    character.is_ascii_alphabetic() || character == '_'
}

fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
