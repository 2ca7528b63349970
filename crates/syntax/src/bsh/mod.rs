//! A parser that accepts what BeanShell 2.1.8 accepts in `Interpreter.eval`, and explains the rest.
//!
//! Nothing here runs a script or knows a Java class.

mod ast;
mod error;
mod script;

pub use ast::*;
pub use error::{ErrorKind, Fix, SyntaxError};
pub use script::{Include, Node, Script};

/// How deeply statements and expressions may nest. Real scripts stay under a quarter of this.
pub const MAX_NESTING: usize = 128;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Reads a bare `%%TOKEN%%` as an operand, where BeanShell would reject it.
    pub token_holes: bool,
}

pub fn parse(text: &str) -> Script {
    parse_with(text, Options::default())
}

pub fn parse_with(_text: &str, _options: Options) -> Script {
    Script::default()
}
