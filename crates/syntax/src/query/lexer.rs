//! The tokens that filter strings and HQL share.

use crate::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Word,
    /// With its quotes.
    Quoted,
    /// A quote that nothing closes, with the rest of the text.
    Unclosed,
    Symbol,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'t> {
    pub kind: Kind,
    pub text: &'t str,
    pub span: Span,
}

impl Token<'_> {
    /// Whether it is this symbol, or this word in any letter case.
    pub fn is(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    pub fn is_any(&self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.is(text))
    }
}

pub(super) struct Alphabet {
    pub is_in_word: fn(char) -> bool,
    /// Whether a backslash takes the next character with it.
    pub has_escapes: bool,
}

const PAIRS: [&str; 7] = ["==", "!=", "<=", ">=", "<>", "&&", "||"];

/// The last token is always the end.
pub(super) fn tokens<'t>(text: &'t str, alphabet: &Alphabet) -> Vec<Token<'t>> {
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let (kind, length) = match first {
            '"' | '\'' => match alphabet.find(&rest[1..], |c| c == first) {
                Some(end) => (Kind::Quoted, end + 2),
                None => (Kind::Unclosed, rest.len()),
            },
            _ if (alphabet.is_in_word)(first) => {
                (Kind::Word, alphabet.find(rest, |c| !(alphabet.is_in_word)(c)).unwrap_or(rest.len()))
            }
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => (Kind::Symbol, 2),
            _ => (Kind::Symbol, first.len_utf8()),
        };
        let start = text.len() - rest.len();
        tokens.push(Token { kind, text: &rest[..length], span: Span::new(start, start + length) });
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { kind: Kind::End, text: "", span: Span::empty_at(text.len()) });
    tokens
}

impl Alphabet {
    fn find(&self, text: &str, is_wanted: impl Fn(char) -> bool) -> Option<usize> {
        let mut is_escaped = false;
        text.find(|c| {
            let is_found = !is_escaped && is_wanted(c);
            is_escaped = self.has_escapes && !is_escaped && c == '\\';
            is_found
        })
    }
}
