//! Splits a script into tokens by BeanShell's rules, reporting the faults that lie within one token.

mod annotations;
mod comments;
mod numbers;
mod quoted;
mod resume;
mod stray;
mod unicode;

pub(super) use quoted::unescape;
pub(super) use unicode::Translated;

use super::error::insert;
use super::token::{self, Kind, Token};
use super::{ErrorKind, Include, Options, SyntaxError};
use crate::Span;

#[derive(Default)]
pub(super) struct Lexed {
    /// The last is always [`Kind::End`].
    pub tokens: Vec<Token>,
    pub comments: Vec<Span>,
    /// The `/** */` comments. They are statements to BeanShell, so the parser checks their places.
    pub docs: Vec<Span>,
    pub includes: Vec<Include>,
    pub ignored_includes: Vec<Include>,
    pub holes: Vec<Span>,
    /// Faults that the lexer read past.
    pub errors: Vec<SyntaxError>,
    /// The fault at which the tokens end early.
    pub fatal: Option<SyntaxError>,
    /// Text that a quote or a comment left open took for its own, and which may be code.
    pub swallowed: Vec<Span>,
    /// Where a comment or a long string was left open, so that all the rest may be prose.
    pub prose_from: Option<u32>,
    /// Whether the source of a token may differ from its spelling.
    pub has_escapes: bool,
}

/// What to do at a fault that ends BeanShell's own tokens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AtFault {
    Stop,
    Resume,
}

/// An error here is a fault that ends the tokens.
type Lexing<T = ()> = Result<T, Box<SyntaxError>>;

struct Lexer<'a> {
    translated: &'a Translated<'a>,
    text: &'a str,
    /// Where the token being read starts in `text`.
    start: usize,
    options: Options,
    after_doc: bool,
    ends_in_line_comment: bool,
    out: Lexed,
}

pub(super) fn lex(source: &str, options: Options, at_fault: AtFault) -> Lexed {
    let translated = Translated::new(source);
    let mut lexer = Lexer {
        translated: &translated,
        text: &translated.text,
        start: 0,
        options,
        after_doc: false,
        ends_in_line_comment: false,
        out: Lexed {
            tokens: Vec::with_capacity(source.len() / 6 + 2),
            has_escapes: translated.map.is_some(),
            ..Lexed::default()
        },
    };
    lexer.report_malformed_escapes();
    let mut outcome = lexer.tokens();
    while outcome.is_err() && at_fault == AtFault::Resume {
        lexer.pass_fault();
        outcome = lexer.tokens();
    }
    match outcome {
        Err(fatal) => lexer.out.fatal = Some(*fatal),
        // Evaluation appends a semicolon, which a last `//` comment absorbs.
        Ok(()) if !source.ends_with(';') && !lexer.ends_in_line_comment => lexer.push(Kind::Semicolon, 0),
        Ok(()) => {}
    }
    lexer.push(Kind::End, 0);
    annotations::strip(&mut lexer.out);
    lexer.out
}

impl<'a> Lexer<'a> {
    fn tokens(&mut self) -> Lexing {
        loop {
            let rest = &self.text.as_bytes()[self.start..];
            match rest {
                [] => return Ok(()),
                [..=b' ', ..] => self.start += blank_length(self.rest()),
                [b'$', b'(', ..] => self.model_path()?,
                [b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'$', ..] => {
                    let length = word_length(self.rest());
                    self.push(token::word(&rest[..length]), length);
                }
                [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => self.number(),
                [b'"', b'"', b'"', ..] => self.long_string()?,
                [b'"', ..] => self.string()?,
                [b'\'', ..] => self.character()?,
                [b'/', b'/', ..] => self.line_comment(),
                [b'/', b'*', ..] => self.block_comment()?,
                [b'#', ..] => self.hash()?,
                [b'%', b'%', ..] if self.hole() => {}
                _ => match token::punctuation(rest) {
                    Some((kind, length)) => self.push(kind, length),
                    None => self.other_character()?,
                },
            }
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.start..]
    }

    /// The span in the source of a range counted from the start of the current token.
    fn span(&self, from: usize, to: usize) -> Span {
        let span = Span::new(self.start + from, self.start + to);
        self.translated.map.as_ref().map_or(span, |map| map.to_input(span))
    }

    fn push(&mut self, kind: Kind, length: usize) {
        let span = self.span(0, length);
        self.out.tokens.push(Token { kind, span, after_doc: std::mem::take(&mut self.after_doc) });
        self.start += length;
    }

    fn push_bad_literal(&mut self, length: usize, error: SyntaxError) {
        self.out.errors.push(error);
        self.push(Kind::BadLiteral, length);
    }

    /// U+00C0 to U+00FF are both letters and blanks: the longer reading wins, and a tie is blank.
    fn other_character(&mut self) -> Lexing {
        let blank = blank_length(self.rest());
        let word = if self.rest().starts_with(is_letter) { word_length(self.rest()) } else { 0 };
        if word > blank {
            self.push(Kind::Ident, word);
        } else if blank > 0 {
            self.start += blank;
        } else {
            self.stray_character()?;
        }
        Ok(())
    }

    fn model_path(&mut self) -> Lexing {
        let Some(close) = self.rest().find(')') else {
            let error =
                SyntaxError::new(ErrorKind::UnbalancedBracket, self.span(0, 2), "This `$(` is never closed.");
            return Err(error.into());
        };
        self.push(Kind::ModelPath, close + 1);
        Ok(())
    }

    fn hole(&mut self) -> bool {
        let after = &self.rest()[2..];
        let name =
            &after[..count_bytes(after, |byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))];
        if name.is_empty() || !after[name.len()..].starts_with("%%") {
            return false;
        }
        let span = self.span(0, name.len() + 4);
        self.out.holes.push(span);
        if !self.options.token_holes {
            let message = format!(
                "`%%{name}%%` is a build token. BeanShell cannot parse it until the build replaces it."
            );
            self.out.errors.push(SyntaxError::new(ErrorKind::UnresolvedToken, span, message));
        }
        self.push(Kind::Hole, name.len() + 4);
        true
    }

    fn report_malformed_escapes(&mut self) {
        for &span in &self.translated.malformed {
            let message = "`\\u` must be followed by four hexadecimal digits, even in a comment. Write `\\\\` for a backslash.";
            let error = SyntaxError::new(ErrorKind::BadEscape, span, message);
            self.out.errors.push(error.with_fix("Double the backslash", vec![insert(span.start, "\\")]));
        }
    }
}

fn count_bytes(text: &str, accept: impl Fn(u8) -> bool) -> usize {
    text.bytes().position(|byte| !accept(byte)).unwrap_or(text.len())
}

/// The length of the leading run of characters, taking its ASCII start without decoding.
fn run_length(text: &str, accept: impl Fn(char) -> bool) -> usize {
    let ascii = count_bytes(text, |byte| byte.is_ascii() && accept(byte.into()));
    match text.as_bytes().get(ascii) {
        Some(0x80..) => text.len() - text[ascii..].trim_start_matches(accept).len(),
        _ => ascii,
    }
}

fn blank_length(text: &str) -> usize {
    run_length(text, |character| matches!(character, '\0'..=' ' | '\u{80}'..='\u{ff}'))
}

/// BeanShell's digits beyond ASCII all lie within its ranges of letters.
fn word_length(text: &str) -> usize {
    run_length(text, |character| is_letter(character) || character.is_ascii_digit())
}

fn line_length(text: &str) -> usize {
    memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())
}

fn line_break_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

fn is_letter(character: char) -> bool {
    matches!(
        character,
        'a'..='z'
            | 'A'..='Z'
            | '_'
            | '$'
            | '\u{c0}'..='\u{d6}'
            | '\u{d8}'..='\u{f6}'
            | '\u{f8}'..='\u{1fff}'
            | '\u{3040}'..='\u{318f}'
            | '\u{3300}'..='\u{337f}'
            | '\u{3400}'..='\u{3d2d}'
            | '\u{4e00}'..='\u{9fff}'
            | '\u{f900}'..='\u{faff}'
    )
}
