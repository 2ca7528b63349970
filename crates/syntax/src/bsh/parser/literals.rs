//! The values of literals.

use super::Parser;
use crate::Span;
use crate::bsh::error::insert;
use crate::bsh::lexer::unescape;
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, ExprKind, Literal, SyntaxError};

impl Parser<'_> {
    /// Takes a token for which [`Kind::is_atom`] holds.
    pub(super) fn atom(&mut self) -> ExprKind {
        let (kind, span) = (self.kind(), self.bump());
        let text = self.spelling(span);
        let inner = |opener: usize, closer: usize| &text[opener..text.len() - closer];
        let literal = match kind {
            Kind::String => Some(Literal::String(unescape(inner(1, 1)).as_ref().into())),
            Kind::LongString => Some(Literal::String(inner(3, 3).into())),
            Kind::Char => unescape(inner(1, 1)).encode_utf16().next().map(Literal::Char),
            Kind::Integer => self.integer(&text, span),
            Kind::Float => match text.strip_suffix(['f', 'F']) {
                Some(digits) => digits.parse().ok().map(Literal::Float),
                None => text.trim_end_matches(['d', 'D']).parse().ok().map(Literal::Double),
            },
            Kind::True | Kind::False => Some(Literal::Bool(kind == Kind::True)),
            Kind::Null => Some(Literal::Null),
            Kind::Void => Some(Literal::Void),
            Kind::ModelPath => return ExprKind::ModelPath(inner(2, 1).into()),
            Kind::Hole => return ExprKind::Hole(inner(2, 2).into()),
            _ => None,
        };
        literal.map_or(ExprKind::Unknown, ExprKind::Literal)
    }

    fn integer(&mut self, text: &str, span: Span) -> Option<Literal> {
        let as_long = |digits| wrapped_value(digits, |total| total);
        let long_digits = text.strip_suffix(['l', 'L']);
        let value = match long_digits {
            Some(digits) => as_long(digits).map(Literal::Long),
            None => {
                wrapped_value(text, |total| (total as i32).into()).map(|value| Literal::Int(value as i32))
            }
        };
        if value.is_none() {
            let fault = |message| SyntaxError::new(ErrorKind::NumberFormat, span, message);
            self.report(if long_digits.is_none() && text.parse::<i64>().is_ok() {
                fault("This number is too big for an `int`. End it with `L` to make it a `long`.")
                    .with_fix("Make it a `long`", vec![insert(span.end, "L")])
            } else {
                fault("This number is too big for its type.")
            });
        }
        value
    }
}

/// BeanShell lets a number wrap around, and notices only a negative total with digits still to come.
fn wrapped_value(text: &str, wrap: fn(i64) -> i64) -> Option<i64> {
    let (radix, digits) = match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, &text[2..]),
        [b'0', ..] => (8, text),
        _ => (10, text),
    };
    digits.chars().try_fold(0_i64, |total, digit| {
        let digit = digit.to_digit(radix)?;
        (total >= 0).then(|| wrap(total.wrapping_mul(radix.into()).wrapping_add(digit.into())))
    })
}
