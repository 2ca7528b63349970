//! Operators, from assignment down to casts.

use super::types::{Generics, TypeUse};
use super::{Parsed, Parser};
use crate::bsh::token::Kind;
use crate::bsh::{BinaryOp, ErrorKind, ExprId, ExprKind, SyntaxError, UnaryOp};

const INSTANCEOF_PRECEDENCE: u8 = 7;

fn precedence(op: BinaryOp) -> u8 {
    match op {
        BinaryOp::Or => 1,
        BinaryOp::And => 2,
        BinaryOp::BitOr => 3,
        BinaryOp::BitXor => 4,
        BinaryOp::BitAnd => 5,
        BinaryOp::Eq | BinaryOp::Ne => 6,
        BinaryOp::Lt | BinaryOp::Gt | BinaryOp::Le | BinaryOp::Ge => 8,
        BinaryOp::Shl | BinaryOp::Shr | BinaryOp::UnsignedShr => 9,
        BinaryOp::Add | BinaryOp::Sub => 10,
        BinaryOp::Mul | BinaryOp::Div | BinaryOp::Rem => 11,
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn expression(&mut self) -> Parsed<ExprId> {
        if self.is_recovering() { self.or_unknown(Self::assignment) } else { self.assignment() }
    }

    fn assignment(&mut self) -> Parsed<ExprId> {
        self.nested(|parser| {
            let (start, traps) = (parser.span().start, parser.lookahead_traps.len());
            parser.expression_start = parser.at;
            let first = parser.unary()?;
            match parser.kind() {
                Kind::Assign(op)
                    if !matches!(
                        parser.script[first].kind,
                        ExprKind::Unary { .. } | ExprKind::Cast { .. }
                    ) =>
                {
                    parser.spring_traps(traps);
                    let op_span = parser.bump();
                    let value = parser.expression()?;
                    Ok(parser.push_expr(start, ExprKind::Assign { op, op_span, target: first, value }))
                }
                _ => parser.conditional(first),
            }
        })
    }

    /// Continues from the first operand.
    fn conditional(&mut self, first: ExprId) -> Parsed<ExprId> {
        let condition = self.binary(first, 0)?;
        if !self.eat(Kind::Question) {
            return Ok(condition);
        }
        let then = self.expression()?;
        self.expect_or_assume(Kind::Colon, "the `:` of `?:`")?;
        let otherwise = self.nested(|parser| {
            let first = parser.unary()?;
            parser.conditional(first)
        })?;
        Ok(self.push_expr(
            self.script[condition].span.start,
            ExprKind::Conditional { condition, then, otherwise },
        ))
    }

    /// Takes the operators that bind more tightly than `floor`.
    fn binary(&mut self, mut left: ExprId, floor: u8) -> Parsed<ExprId> {
        let start = self.script[left].span.start;
        // After `a instanceof B`, only a looser operator may follow.
        let mut ceiling = u8::MAX;
        loop {
            let is_in_range = |level| floor < level && level <= ceiling;
            let kind = match self.kind() {
                Kind::Op(op) | Kind::WordOp(op) if is_in_range(precedence(op)) => {
                    ceiling = precedence(op);
                    let op_span = self.bump();
                    let right = self.nested(|parser| {
                        let first = parser.unary()?;
                        parser.binary(first, ceiling)
                    })?;
                    ExprKind::Binary { op, op_span, left, right }
                }
                Kind::InstanceOf if is_in_range(INSTANCEOF_PRECEDENCE) => {
                    ceiling = INSTANCEOF_PRECEDENCE - 1;
                    self.instance_of(left)?
                }
                _ => return Ok(left),
            };
            left = self.push_expr(start, kind);
        }
    }

    fn instance_of(&mut self, operand: ExprId) -> Parsed<ExprKind> {
        self.bump();
        let ty = Box::new(self.type_ref(TypeUse::Raw("`instanceof`"))?);
        let ends_operand = matches!(self.peek(1), Kind::CloseParen | Kind::Op(_) | Kind::Question);
        if self.kind() == Kind::Ident && ends_operand && !self.starts_line(self.at) {
            let name = self.bump_ident();
            let message = format!(
                "BeanShell's `instanceof` cannot declare a variable. Test the type, then assign `{}` in a statement.",
                name.text
            );
            self.report(SyntaxError::new(ErrorKind::InstanceOfPattern, name.span, message));
            self.note_skipped(name.span);
        }
        Ok(ExprKind::InstanceOf { operand, ty })
    }

    #[inline]
    fn unary(&mut self) -> Parsed<ExprId> {
        if self.is_recovering() { self.or_unknown(Self::prefixed) } else { self.prefixed() }
    }

    fn prefixed(&mut self) -> Parsed<ExprId> {
        let op = match self.kind() {
            Kind::Op(BinaryOp::Add) => UnaryOp::Plus,
            Kind::Op(BinaryOp::Sub) => UnaryOp::Minus,
            Kind::Not => UnaryOp::Not,
            Kind::Tilde => UnaryOp::BitNot,
            Kind::Increment => UnaryOp::PreIncrement,
            Kind::Decrement => UnaryOp::PreDecrement,
            Kind::Ident | Kind::OpenParen if self.is_at_lambda() => return self.lambda(),
            Kind::OpenParen if self.is_at_cast() => return self.cast(),
            _ => return self.postfix(),
        };
        let start = self.bump().start;
        let operand = match op {
            UnaryOp::PreIncrement | UnaryOp::PreDecrement => self.primary()?,
            _ => self.nested(Self::unary)?,
        };
        Ok(self.push_expr(start, ExprKind::Unary { op, operand }))
    }

    fn postfix(&mut self) -> Parsed<ExprId> {
        let (start, traps) = (self.span().start, self.lookahead_traps.len());
        let operand = self.primary()?;
        let op = match self.kind() {
            Kind::Increment => UnaryOp::PostIncrement,
            Kind::Decrement => UnaryOp::PostDecrement,
            _ => return Ok(operand),
        };
        self.spring_traps(traps);
        self.bump();
        Ok(self.push_expr(start, ExprKind::Unary { op, operand }))
    }

    fn is_at_cast(&self) -> bool {
        let Some(ty) = self.scan_type(self.at + 1) else { return false };
        let is_closed = self.kind_at(ty.end) == Kind::CloseParen;
        let name_end = self.scan_name(self.at + 1);
        if self.peek(1) != Kind::Ident || self.scan_dims(name_end) > name_end {
            return true;
        }
        let next = self.kind_at(ty.end + 1);
        is_closed
            && (ty.generics != Generics::None
                || next.is_atom()
                || matches!(next, Kind::Tilde | Kind::Not | Kind::OpenParen | Kind::Ident | Kind::New))
    }

    fn cast(&mut self) -> Parsed<ExprId> {
        if self.scan_type(self.at + 1).is_some_and(|ty| self.kind_at(ty.end) == Kind::Dot) {
            return self.class_literal_taken_for_cast();
        }
        let start = self.bump().start;
        let ty = Box::new(self.type_ref(TypeUse::Raw("a cast"))?);
        self.expect(Kind::CloseParen, "the `)` of the cast")?;
        let is_signed = matches!(
            self.kind(),
            Kind::Op(BinaryOp::Add | BinaryOp::Sub) | Kind::Increment | Kind::Decrement
        );
        if is_signed && ty.primitive.is_none() {
            return Err(self.unexpected("the value to cast"));
        }
        let operand = self.nested(Self::unary)?;
        Ok(self.push_expr(start, ExprKind::Cast { ty, operand }))
    }

    /// BeanShell commits to a cast on seeing `(int` or `(A[]`, except in the target of an assignment.
    fn class_literal_taken_for_cast(&mut self) -> Parsed<ExprId> {
        let (opener, starts_expression) = (self.span(), self.expression_start == self.at);
        let operand = self.postfix()?;
        if !(starts_expression && matches!(self.kind(), Kind::Assign(_))) {
            let message = "BeanShell takes `(` before a primitive or array type for a cast. \
                           Put the class literal in a variable first.";
            self.report(SyntaxError::new(ErrorKind::Lookahead, opener, message));
        }
        Ok(operand)
    }
}
