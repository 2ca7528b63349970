//! A parser that accepts what BeanShell 2.1.8 accepts in `Interpreter.eval`, and explains the rest.
//!
//! Nothing here runs a script or knows a Java class.

mod ast;
mod error;
mod lexer;
mod parser;
mod script;
mod spelling;
mod token;

pub use ast::*;
pub use error::{ErrorKind, SyntaxError};
pub use script::{Include, Node, Script};
pub use spelling::{escape_string, import_of, is_identifier, is_keyword, is_word_character};

/// How deeply statements and expressions may nest. One level can hold up to four nodes.
pub const MAX_NESTING: usize = 128;
/// About 100,000 lines. Analysing a dense script takes some hundred times its size in memory.
pub const MAX_SCRIPT_BYTES: usize = 4 << 20;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Reads a bare `%%TOKEN%%` as an operand, where BeanShell would reject it.
    pub token_holes: bool,
    /// Leaves out broken text that follows the script's `return`, as evaluation does.
    pub stop_at_return: bool,
}

/// IdentityIQ trims a script before it evaluates it, which matters when the last line is a comment:
/// pass the trimmed text.
pub fn parse(text: &str) -> Script {
    parse_with(text, Options::default())
}

pub fn parse_with(text: &str, options: Options) -> Script {
    if text.len() > MAX_SCRIPT_BYTES {
        let message =
            format!("The script is over the limit of {} MiB, so it was not read.", MAX_SCRIPT_BYTES >> 20);
        let mut script = Script::default();
        script.errors.push(SyntaxError::new(ErrorKind::TooLong, crate::Span::default(), message));
        return script;
    }
    parser::parse(text, options)
}
