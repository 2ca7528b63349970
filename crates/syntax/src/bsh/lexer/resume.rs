//! Reads on past a fault that ends BeanShell's own tokens, giving up as little text as it can.

use super::stray::{DOUBLE_QUOTES, SINGLE_QUOTES};
use super::{Lexer, line_length};
use crate::bsh::token::Kind;

/// Each may have cost a search of the whole script for its closer.
const MAX_UNCLOSED: usize = 100;

impl Lexer<'_> {
    /// Makes a token of a stray character, or of an unclosed quote or comment with its line.
    pub(super) fn pass_fault(&mut self) {
        let rest = self.rest();
        let may_span_lines = rest.starts_with("/*") || rest.starts_with("\"\"\"");
        let is_quote = rest.starts_with(DOUBLE_QUOTES) || rest.starts_with(SINGLE_QUOTES);
        if !(may_span_lines || is_quote || rest.starts_with(['$', '#'])) {
            return self.push(Kind::Stray, rest.ceil_char_boundary(1));
        }
        let is_hopeless = self.out.swallowed.len() >= MAX_UNCLOSED;
        let length = if is_hopeless { rest.len() } else { unclosed_length(rest) };
        let span = self.span(0, length);
        if may_span_lines || is_hopeless {
            self.out.prose_from.get_or_insert(span.start);
        }
        self.out.swallowed.push(span);
        self.push(Kind::Stray, length);
    }
}

/// Leaves out what ends the line in `if (a.equals("b)) { // c`.
fn unclosed_length(text: &str) -> usize {
    let line = &text[..line_length(text)];
    let code = line.split_once(" //").map_or(line, |(code, _)| code);
    code.trim_end_matches([')', ';', '{', ',', ' ', '\t']).len()
}
