//! Filter strings, as the Javadoc of `Filter.FilterCompiler` describes them.
//!
//! That description is an outline, so an error says whether any reading of it could accept the text. What
//! SQL writes differently is read too, and comes with the edits that turn it into a filter.

mod calls;
mod parser;
mod sql;

use super::lexer::{Alphabet, Kind, tokens};
use super::{MAX_BYTES, Term};
use crate::{Edit, Span};

pub use calls::METHODS;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parsed {
    pub terms: Vec<Term>,
    /// In the order in which they were met. After one, reading goes on at the next `&&` or `||`.
    pub errors: Vec<Error>,
    /// Sorted and disjoint. Empty unless some of the text is written as SQL.
    pub rewrite: Vec<Edit>,
    /// Whether a token, a variable or a Velocity directive stands outside the strings. Any text may take its
    /// place, so errors prove nothing.
    pub has_holes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub kind: ErrorKind,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("this string is never closed")]
    UnclosedString,
    #[error("this bracket is never closed")]
    UnclosedBracket,
    #[error("nothing follows this operator")]
    MissingOperand,
    #[error("a condition must start with a property")]
    ExpectedProperty,
    #[error("this property is not compared with anything")]
    ExpectedOperator,
    #[error("a value is expected here")]
    ExpectedValue,
    #[error("`&&`, `||` or the end is expected here")]
    ExpectedConnective,
    #[error("filters have no such method")]
    UnknownMethod,
    #[error("the method takes other arguments")]
    WrongArguments,
    #[error("this is SQL, which a filter does not take")]
    Sql,
    #[error("it is longer than {} KiB", MAX_BYTES >> 10)]
    TooLong,
    #[error("it nests more than {} levels deep", super::MAX_DEPTH)]
    TooDeep,
}

impl ErrorKind {
    /// Whether no grammar could take a text whose first fault this is. A compiler may stop reading early, or
    /// know forms that its documentation leaves out, but it cannot finish what the text leaves open.
    pub fn is_certain(self) -> bool {
        matches!(self, Self::UnclosedString | Self::UnclosedBracket | Self::MissingOperand)
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::TooLong | Self::TooDeep)
    }
}

/// Names come from other systems too, so all but the grammar's own symbols may be in one.
const ALPHABET: Alphabet =
    Alphabet { is_in_word: |c| !c.is_whitespace() && !"(){},\"!=<>&|".contains(c), has_escapes: true };

pub fn parse(text: &str) -> Parsed {
    parse_at(text, 0)
}

fn parse_at(text: &str, depth: usize) -> Parsed {
    if text.len() > MAX_BYTES {
        let errors = vec![Error { kind: ErrorKind::TooLong, span: Span::default() }];
        return Parsed { errors, ..Parsed::default() };
    }
    let tokens = tokens(text, &ALPHABET);
    let is_hole = |word: &str| {
        word.starts_with('#') || word.contains("%%") || word.contains('$') && !word.starts_with("DATE$")
    };
    let has_holes = tokens.iter().any(|token| token.kind == Kind::Word && is_hole(token.text));
    let mut parsed = parser::Parser::new(text, &tokens, depth).run();
    parsed.rewrite.sort_by_key(|edit| edit.span);
    parsed.has_holes |= has_holes;
    parsed
}
