//! A parser that accepts the templates that a given release of Apache Velocity loads, and explains the rest.
//!
//! Nothing here renders a template or knows a Java class.

mod ast;
mod lexer;
mod parser;
mod walk;

pub use ast::*;

use crate::{ParseError, Span};

/// How deeply directives, expressions and strings may nest.
pub const MAX_NESTING: usize = 64;
pub const MAX_TEMPLATE_BYTES: usize = 4 << 20;
/// Reading stops after this many errors.
pub const MAX_ERRORS: usize = 20;

/// The releases whose grammars we follow, with their default settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V1_5,
    V2_0,
    V2_3,
}

impl Version {
    pub const ALL: [Self; 3] = [Self::V1_5, Self::V2_0, Self::V2_3];

    pub fn numbered(number: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.number() == number)
    }

    pub fn number(self) -> &'static str {
        match self {
            Self::V1_5 => "1.5",
            Self::V2_0 => "2.0",
            Self::V2_3 => "2.3",
        }
    }
}

/// After an error, reading goes on at the next directive or line.
pub fn parse(text: &str, version: Version) -> Template {
    if text.len() > MAX_TEMPLATE_BYTES {
        let limit = MAX_TEMPLATE_BYTES >> 20;
        let message = format!("The template is over the limit of {limit} MiB, so it was not read.");
        return Template { body: Vec::new(), errors: vec![ParseError::limit(Span::default(), message)] };
    }
    parser::parse(text, version)
}
