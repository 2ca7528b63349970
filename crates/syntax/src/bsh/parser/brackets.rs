//! Finds the unbalanced bracket behind an error, which may be far from where parsing stopped.

use super::Parser;
use crate::bsh::error::{delete, insert};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, SyntaxError};
use crate::text::indentation;

impl Parser<'_> {
    pub(super) fn unbalanced_bracket(&self) -> Option<SyntaxError> {
        if self.lexed.fatal.is_some() {
            return None;
        }
        self.unclosed_group(Kind::OpenParen, ")")
            .or_else(|| self.unclosed_group(Kind::OpenBracket, "]"))
            .or_else(|| self.unopened())
            .or_else(|| self.unclosed_brace())
    }

    /// The nearest opener before the error that nothing in the whole script closes.
    fn unclosed(&self, opener: Kind) -> Option<usize> {
        let mut open = Vec::new();
        for (index, token) in self.lexed.tokens.iter().enumerate() {
            if token.kind == opener {
                open.push(index);
            } else if Some(token.kind) == opener.closer() {
                open.pop();
            }
        }
        open.into_iter().rfind(|&index| index < self.at)
    }

    fn never_closed(&self, opener: usize) -> SyntaxError {
        let span = self.token(opener).span;
        SyntaxError::new(
            ErrorKind::UnbalancedBracket,
            span,
            format!("This `{}` is never closed.", self.spelling(span)),
        )
    }

    fn unclosed_group(&self, opener: Kind, closer: &str) -> Option<SyntaxError> {
        let index = self.unclosed(opener)?;
        let error = self.never_closed(index);
        let is_header = index > 0
            && matches!(
                self.kind_at(index - 1),
                Kind::If | Kind::While | Kind::For | Kind::Switch | Kind::Catch
            );
        let before = match is_header {
            true => (index..=self.at).find(|&at| self.kind_at(at) == Kind::OpenBrace),
            false => (self.kind() == Kind::Semicolon).then_some(self.at),
        };
        Some(match before {
            Some(at) => {
                error.with_fix(&format!("Add `{closer}`"), vec![insert(self.token(at - 1).span.end, closer)])
            }
            None => error,
        })
    }

    fn unopened(&self) -> Option<SyntaxError> {
        let closer = self.kind();
        let count = |accept: &dyn Fn(Kind) -> bool| {
            self.lexed.tokens[..self.at].iter().filter(|token| accept(token.kind)).count()
        };
        let is_closer = matches!(closer, Kind::CloseParen | Kind::CloseBracket | Kind::CloseBrace);
        (is_closer && count(&|kind| kind.closer() == Some(closer)) <= count(&|kind| kind == closer)).then(
            || {
                let message = format!("This `{}` closes nothing.", self.spelling(self.span()));
                SyntaxError::new(ErrorKind::UnbalancedBracket, self.span(), message)
                    .with_fix("Remove it", vec![delete(self.span())])
            },
        )
    }

    fn unclosed_brace(&self) -> Option<SyntaxError> {
        let ends_block =
            matches!(self.kind(), Kind::Else | Kind::Catch | Kind::Finally | Kind::Case | Kind::Default);
        let outermost = self.unclosed(Kind::OpenBrace).filter(|_| ends_block || self.is_at_end())?;
        // An unclosed block takes the `}` of the one around it, which is indented less.
        let mut open = vec![outermost];
        for index in outermost + 1..self.at {
            match self.kind_at(index) {
                Kind::OpenBrace => open.push(index),
                Kind::CloseBrace => {
                    let opener = open.pop()?;
                    if self.starts_line(index) && self.indentation(index) < self.indentation(opener) {
                        let message =
                            "A `}` is missing. Going by the indentation, this `{` is the one left open.";
                        return Some(SyntaxError::new(
                            ErrorKind::UnbalancedBracket,
                            self.token(opener).span,
                            message,
                        ));
                    }
                }
                _ => {}
            }
        }
        Some(self.never_closed(open.pop()?))
    }

    /// Whether, from the brace at `opener` on, each line is indented as the braces say. Then the
    /// closers that are missing belong at the very end.
    pub(super) fn is_indented_as_nested(&self, opener: usize) -> bool {
        let (mut open, mut line) = (Vec::new(), self.indentation(opener));
        (opener..self.lexed.tokens.len()).take_while(|&index| !self.token(index).span.is_empty()).all(
            |index| {
                let (kind, starts_line) = (self.kind_at(index), self.starts_line(index));
                if starts_line {
                    line = self.indentation(index);
                }
                let fits = match kind {
                    Kind::CloseBrace => open.pop() == Some(line),
                    _ => open.last().is_none_or(|&outer| line > outer),
                };
                open.extend((kind == Kind::OpenBrace).then_some(line));
                fits || !starts_line
            },
        )
    }

    fn indentation(&self, index: usize) -> usize {
        indentation(self.text, self.token(index).span.start as usize)
    }
}
