//! Expressions and literals. Precedence changes neither what parses nor a type, so operands stay in one list.

use super::{Kind, Parsed, Parser};
use crate::ParseError;
use crate::velocity::{Expr, ExprKind, Version};

pub(super) fn starts_value(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, String | Integer | Float | Boolean | ListOpen | MapOpen | Identifier | BraceOpen)
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.nested(|parser| {
            let (mut operands, mut is_test, mut is_negated) = (Vec::new(), false, false);
            loop {
                parser.skip_blanks();
                while parser.eat(Kind::Not) {
                    is_test = true;
                    parser.skip_blanks();
                }
                if !parser.is_old() && parser.eat(Kind::Minus) {
                    is_negated = true;
                    parser.skip_blanks();
                }
                operands.push(parser.operand()?);
                parser.skip_blanks();
                match parser.kind() {
                    Kind::Comparison | Kind::AdjacentOr => is_test = true,
                    Kind::Arithmetic | Kind::Minus => {}
                    _ => break,
                }
                parser.take();
            }
            let span = operands[0].span.cover(operands[operands.len() - 1].span);
            Ok(match operands.len() {
                _ if is_test => Expr { span, kind: ExprKind::Test(operands) },
                1 if !is_negated => operands.remove(0),
                _ => Expr { span, kind: ExprKind::Arithmetic(operands) },
            })
        })
    }

    fn operand(&mut self) -> Parsed<Expr> {
        if !self.eat(Kind::Open) {
            return self.value();
        }
        let inner = self.expression()?;
        self.expect(Kind::Close, "`)`")?;
        Ok(inner)
    }

    pub(super) fn padded_value(&mut self) -> Parsed<Expr> {
        self.skip_blanks();
        let value = self.value()?;
        self.skip_blanks();
        Ok(value)
    }

    pub(super) fn value(&mut self) -> Parsed<Expr> {
        let first = self.token(0);
        let kind = match self.kind() {
            Kind::Identifier | Kind::BraceOpen => return self.nested(Self::reference),
            Kind::ListOpen => self.nested(Self::list)?,
            Kind::MapOpen => self.nested(Self::map)?,
            Kind::String => self.nested(Self::string)?,
            Kind::Integer | Kind::Float if first.signs < first.start => {
                return Err(ParseError::new(self.span_of(first), "A number takes no `#` before it."));
            }
            Kind::Integer => self.literal(ExprKind::Integer),
            Kind::Float => self.literal(ExprKind::Float),
            Kind::Boolean => self.literal(ExprKind::Boolean),
            _ => return Err(self.not_a_value()),
        };
        Ok(Expr { span: self.span(first.start, self.taken), kind })
    }

    fn literal(&mut self, kind: ExprKind) -> ExprKind {
        self.take();
        kind
    }

    /// `[ ]` is an error: a blank promises an element.
    fn list(&mut self) -> Parsed<ExprKind> {
        self.take();
        if self.eat(Kind::ListClose) {
            return Ok(ExprKind::List(Vec::new()));
        }
        let is_bound = |value: &Expr| {
            matches!(value.kind, ExprKind::Integer | ExprKind::Reference(_) | ExprKind::Broken)
        };
        let mut values = vec![self.padded_value()?];
        if is_bound(&values[0]) && self.eat(Kind::Range) {
            let last = self.padded_value()?;
            if !is_bound(&last) {
                return Err(ParseError::new(last.span, "A range ends with a whole number or a `$name`."));
            }
            values.push(last);
            self.expect(Kind::ListClose, "`]`")?;
            return Ok(ExprKind::Range(values));
        }
        while self.eat(Kind::Comma) {
            values.push(self.padded_value()?);
        }
        self.expect(Kind::ListClose, "`,` or `]`")?;
        Ok(ExprKind::List(values))
    }

    fn map(&mut self) -> Parsed<ExprKind> {
        self.take();
        let is_blank = |kind| matches!(kind, Kind::Blank | Kind::Newline);
        let promises_entry =
            self.version == Version::V2_0 && is_blank(self.kind()) && is_blank(self.kind_at(1));
        self.skip_blanks();
        let mut values = Vec::new();
        if promises_entry || starts_value(self.kind()) {
            while values.is_empty() || self.eat(Kind::Comma) {
                values.push(self.padded_value()?);
                self.expect(Kind::Colon, "`:`")?;
                values.push(self.padded_value()?);
            }
        }
        if self.is_old() || !self.eat(Kind::BraceClose) {
            self.expect(Kind::MapClose, "`,` or `}`")?;
        }
        Ok(ExprKind::Map(values))
    }
}
