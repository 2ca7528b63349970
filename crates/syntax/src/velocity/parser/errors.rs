//! What to say where Velocity stops.

use super::{Kind, Parser, Token};
use crate::{ParseError, Span};

impl Parser<'_> {
    pub(super) fn next_span(&mut self) -> Span {
        let token = self.token(0);
        let visible = self.slice(token.signs, token.end).trim_end();
        let first_line = visible.lines().next().unwrap_or_default();
        self.span(token.signs, token.signs + first_line.len())
    }

    pub(super) fn unexpected(&mut self, wanted: &str) -> ParseError {
        let (token, span) = (self.token(0), self.next_span());
        let (text, signs) = (self.slice(token.start, token.end), self.slice(token.signs, token.start));
        let whole = if self.in_string { "string" } else { "template" };
        let message = match token.kind {
            Kind::Illegal if text.is_empty() && signs.contains("#[[") => "`#[[` has no `]]#`.".to_owned(),
            Kind::Illegal if text.is_empty() && !signs.is_empty() => {
                format!("Velocity fails on a {whole} that ends with `$` or `#`. Add a blank after it.")
            }
            _ if token.start >= self.text.len() => {
                format!("The {whole} ends where Velocity expects {wanted}.")
            }
            Kind::Illegal if text == "\"" && self.is_old() => {
                "This string is not closed, or holds a backslash that is none of Java's escapes.".to_owned()
            }
            Kind::Illegal if matches!(text, "\"" | "'") => "This string is not closed.".to_owned(),
            Kind::Illegal if matches!(text, "“" | "”" | "‘" | "’") => {
                "A string takes straight quotes, not typographic ones.".to_owned()
            }
            _ => format!("Velocity expects {wanted} here."),
        };
        ParseError::new(span, message)
    }

    pub(super) fn not_a_value(&mut self) -> ParseError {
        let (token, span) = (self.token(0), self.next_span());
        match self.slice(token.signs, token.end) {
            "null" => {
                ParseError::new(span, "Velocity has no `null`. `#if($name)` tests whether there is a value.")
            }
            word if token.kind == Kind::Word && !word.contains(['#', '{']) => {
                let error = ParseError::new(span, "A name takes `$` before it, and a string takes quotes.");
                error.with_fix("Add `$`", self.span(token.start, token.start), "$")
            }
            _ => self.unexpected("a value"),
        }
    }

    pub(super) fn unclosed(&mut self, opener: Token) -> ParseError {
        let name = self.slice(opener.start, opener.end);
        let error = ParseError::new(self.span_of(opener), format!("`#{name}` has no `#end`."));
        let end = self.text.trim_end().len();
        match self.misspelt_end.take() {
            Some(span) => error.with_fix("Write `#end`", span, "end"),
            None => error.with_fix("Add `#end`", self.span(end, end), " #end"),
        }
    }

    /// Takes an `#end`, `#else` or `#elseif` that belongs to no block.
    pub(super) fn stray(&mut self) {
        let (kind, span) = (self.kind(), self.next_span());
        let error = match kind {
            Kind::End => ParseError::new(span, "This `#end` closes nothing.").with_fix("Remove it", span, ""),
            Kind::Else => ParseError::new(span, "This `#else` belongs to no `#if`."),
            _ => ParseError::new(span, "This `#elseif` belongs to no `#if`, or follows its `#else`."),
        };
        if !self.skipped {
            self.report(error);
        }
        let token = self.take();
        self.lexer.restart(token.end);
        self.ahead.clear();
        self.skipped |= kind != Kind::End;
    }
}
