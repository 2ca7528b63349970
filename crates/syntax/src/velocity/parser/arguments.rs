//! The arguments of a directive, which commas or blanks divide.

use super::{Kind, Parsed, Parser};
use crate::velocity::{Expr, ExprKind, Version};
use crate::{ParseError, Span};

#[derive(Default)]
pub(super) struct Arguments {
    pub values: Vec<Expr>,
    /// The first parameter of a macro that lacks a default value after one that has one.
    pub default_missing: Option<Span>,
}

impl Parser<'_> {
    /// What was read before an error stays in `arguments`.
    pub(super) fn arguments(&mut self, directive: &str, arguments: &mut Arguments) -> Parsed<()> {
        let is_definition = directive == "macro" && !self.is_old();
        let mut has_defaults = false;
        self.skip_blanks();
        self.expect(Kind::Open, "`(` and arguments")?;
        while !self.ends_arguments() {
            self.skip_blanks();
            if self.eat(Kind::Comma) {
                self.skip_blanks();
            }
            match self.kind() {
                Kind::LineCommentStart if is_definition => self.line_comment(),
                Kind::Colon if directive == "foreach" && arguments.values.len() == 1 => {
                    return Err(self.colon_for_in());
                }
                Kind::Identifier if is_definition && self.has_default() => {
                    arguments.values.push(self.reference()?);
                    self.skip_blanks();
                    self.expect(Kind::Equals, "`=`")?;
                    self.skip_blanks();
                    self.argument()?;
                    has_defaults = true;
                }
                _ => {
                    let value = self.argument()?;
                    arguments.default_missing =
                        arguments.default_missing.or(has_defaults.then_some(value.span));
                    arguments.values.push(value);
                }
            }
        }
        self.skip_blanks();
        self.expect(Kind::Close, "`)`").map(drop)
    }

    /// Before 2.3 Velocity looks two tokens ahead, so that a blank and a line break promise an argument.
    fn ends_arguments(&mut self) -> bool {
        let first = self.kind();
        let is_blank = matches!(first, Kind::Blank | Kind::Newline);
        first == Kind::Close
            || match self.version {
                Version::V2_3 => is_blank && self.lexer.next_visible() == Some(')'),
                _ => self.kind_at(1) == Kind::Close && is_blank,
            }
    }

    fn has_default(&self) -> bool {
        self.lexer.is_after_variable() && matches!(self.lexer.next_visible(), Some('=') | None)
    }

    fn argument(&mut self) -> Parsed<Expr> {
        if self.kind() != Kind::Word {
            return self.value();
        }
        let word = self.token(0);
        if self.slice(word.start, word.end).starts_with('{') {
            return Err(self.unexpected("an argument"));
        }
        self.take();
        Ok(Expr { span: self.span_of(word), kind: ExprKind::Word(self.slice(word.signs, word.end).into()) })
    }

    fn colon_for_in(&mut self) -> ParseError {
        let (colon, span) = (self.token(0), self.next_span());
        let before = if self.text[..colon.start].ends_with(char::is_whitespace) { "" } else { " " };
        let after = if self.text[colon.end..].starts_with(char::is_whitespace) { "" } else { " " };
        ParseError::new(span, "`#foreach` takes `in` where Java takes `:`.").with_fix(
            "Write `in`",
            span,
            &format!("{before}in{after}"),
        )
    }
}
