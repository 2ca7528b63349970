//! Operands: names, calls, allocations, and the chains of suffixes on them.

use super::types::{Generics, TypeUse};
use super::{Parsed, Parser};
use crate::bsh::token::Kind;
use crate::bsh::{ExprId, ExprKind};

impl Parser<'_> {
    pub(super) fn primary(&mut self) -> Parsed<ExprId> {
        let (start, mark) = (self.span().start, self.mark());
        let kind = match self.kind() {
            Kind::Ident | Kind::Primitive(_) if self.is_at_class_literal() => self.class_literal(),
            Kind::Ident => self.name_or_call(),
            Kind::OpenParen => self.enclosed(Kind::CloseParen, "`)`").map(ExprKind::Paren),
            Kind::New => self.allocation(),
            Kind::Switch => self.switch_expression(),
            kind if kind.is_atom() => Ok(self.atom()),
            _ => Err(self.expected_expression()),
        }?;
        let mut target = self.push_expr(start, kind);
        loop {
            let kind = match self.kind() {
                Kind::Dot => self.member(target),
                Kind::OpenBracket if self.peek(2) != Kind::DoubleColon => {
                    self.enclosed(Kind::CloseBracket, "`]`").map(|index| ExprKind::Index { target, index })
                }
                Kind::OpenBrace if self.is_at_property() => self.property(target),
                Kind::OpenBracket | Kind::DoubleColon => self.method_reference(start, mark),
                _ => return Ok(target),
            }?;
            target = self.push_expr(start, kind);
        }
    }

    /// Takes an opening bracket, an expression and `closer`.
    fn enclosed(&mut self, closer: Kind, expected: &str) -> Parsed<ExprId> {
        let opener = self.at;
        self.bump();
        let inner = self.expression()?;
        self.close(opener, closer, expected)?;
        Ok(inner)
    }

    /// In the second reading, a brace is more likely the block of a broken header.
    fn is_at_property(&mut self) -> bool {
        !self.is_recovering() || self.parses(|parser| parser.enclosed(Kind::CloseBrace, "`}`"))
    }

    fn property(&mut self, target: ExprId) -> Parsed<ExprKind> {
        let (brace, errors) = (self.at, self.script.errors.len());
        match self.enclosed(Kind::CloseBrace, "`}`") {
            Ok(key) => Ok(ExprKind::Property { target, key }),
            Err(_) => Err(self.block_after_expression(target, brace, errors)),
        }
    }

    fn is_at_class_literal(&self) -> bool {
        // Scanning type arguments at every name would be quadratic in `f(a < b, a < b, ...)`.
        let end = if self.kind() == Kind::Ident { self.scan_name(self.at) } else { self.at + 1 };
        let mut end = self.scan_dims(end);
        if self.kind_at(end + 2) == Kind::GREATER
            && let Some(ty) = self.scan_type(self.at).filter(|ty| ty.generics == Generics::Simple)
        {
            end = ty.end;
        }
        self.kind_at(end) == Kind::Dot && self.kind_at(end + 1) == Kind::Class
    }

    fn class_literal(&mut self) -> Parsed<ExprKind> {
        let ty = self.type_ref(TypeUse::Raw("a class literal"))?;
        self.at += 2;
        Ok(ExprKind::ClassLiteral(Box::new(ty)))
    }

    /// BeanShell decides that a dotted name is called by looking ahead through all the arguments.
    fn name_or_call(&mut self) -> Parsed<ExprKind> {
        let start = self.span().start;
        let (mut receiver, mut name) = (None, self.bump_ident());
        let part = |receiver, name| match receiver {
            Some(target) => ExprKind::Field { target, name },
            None => ExprKind::Name(name),
        };
        while self.kind() == Kind::Dot
            && self.peek(1) == Kind::Ident
            && !self.is_at_new_statement(self.at + 1)
        {
            receiver = Some(self.push_expr(start, part(receiver, name)));
            self.bump();
            name = self.bump_ident();
        }
        if self.kind() != Kind::OpenParen {
            return Ok(part(receiver, name));
        }
        let traps = self.lookahead_traps.len();
        let args = self.arguments()?;
        self.spring_traps(traps);
        Ok(ExprKind::Call { receiver, name, args })
    }

    fn member(&mut self, target: ExprId) -> Parsed<ExprKind> {
        self.bump();
        if self.kind() == Kind::Class {
            return Ok(ExprKind::Field { target, name: self.bump_ident() });
        }
        self.reject_type_arguments(TypeUse::Raw("a call"));
        if self.is_recovering() && (self.kind() != Kind::Ident || self.is_at_new_statement(self.at)) {
            return Ok(ExprKind::Field { target, name: self.missing_name() });
        }
        let name = self.ident()?;
        Ok(match self.kind() {
            Kind::OpenParen => ExprKind::Call { receiver: Some(target), name, args: self.arguments()? },
            _ => ExprKind::Field { target, name },
        })
    }

    fn arguments(&mut self) -> Parsed<Vec<ExprId>> {
        let opener = self.at;
        self.expect(Kind::OpenParen, "`(`")?;
        let args =
            if self.kind() == Kind::CloseParen { Vec::new() } else { self.separated(Self::expression)? };
        self.close(opener, Kind::CloseParen, "`,` or `)`")?;
        Ok(args)
    }

    fn allocation(&mut self) -> Parsed<ExprKind> {
        self.bump();
        let mut ty = Box::new(self.type_ref(TypeUse::New)?);
        if self.kind() != Kind::OpenBracket {
            if ty.primitive.is_some() {
                return Err(self.unexpected("`[`"));
            }
            let args = self.arguments()?;
            let body = if self.kind() == Kind::OpenBrace { Some(self.nested(Self::block)?) } else { None };
            return Ok(ExprKind::New { ty, args, body });
        }
        let mut lengths = Vec::new();
        while self.kind() == Kind::OpenBracket && self.peek(1) != Kind::CloseBracket {
            lengths.push(self.enclosed(Kind::CloseBracket, "`]`")?);
        }
        ty.dims = lengths.len() as u32 + self.dims();
        let init = if lengths.is_empty() { Some(self.array_initializer()?) } else { None };
        Ok(ExprKind::NewArray { ty, lengths, init })
    }

    pub(super) fn initializer(&mut self) -> Parsed<ExprId> {
        if self.kind() == Kind::OpenBrace { self.array_initializer() } else { self.expression() }
    }

    fn array_initializer(&mut self) -> Parsed<ExprId> {
        let opener = self.at;
        let start = self.expect(Kind::OpenBrace, "the array's elements in `{ }`")?.start;
        let mut items = Vec::new();
        if !self.eat(Kind::Comma) {
            while self.kind() != Kind::CloseBrace {
                items.push(self.nested(Self::initializer)?);
                if !self.eat(Kind::Comma) {
                    break;
                }
            }
        }
        self.close(opener, Kind::CloseBrace, "`,` or `}`")?;
        Ok(self.push_expr(start, ExprKind::ArrayInit(items)))
    }
}
