//! `while`, `do` and both forms of `for`.

use super::types::{Generics, TypeUse};
use super::{Parsed, Parser};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, ExprId, ExprKind, Ident, StmtId, StmtKind, SyntaxError, TypeRef};

const LOOP_VARIABLE: TypeUse = TypeUse::Raw("the variable of a `for` loop");

/// What stands in the parentheses of a `for`.
enum Header {
    Each { ty: Option<Box<TypeRef>>, name: Ident, iterable: ExprId },
    Counting { init: Vec<StmtId>, condition: Option<ExprId>, update: Vec<ExprId> },
}

impl Parser<'_> {
    pub(super) fn while_loop(&mut self) -> Parsed<StmtKind> {
        Ok(StmtKind::While { condition: self.head()?, body: self.body()? })
    }

    pub(super) fn do_loop(&mut self) -> Parsed<StmtKind> {
        self.bump();
        let body = self.body()?;
        if self.kind() != Kind::While {
            let condition = self.stretch(|parser| {
                parser.assume("the `while` of this `do`")?;
                Ok(parser.push_expr(parser.previous_end(), ExprKind::Unknown))
            })?;
            return Ok(StmtKind::Do { body, condition });
        }
        let condition = self.stretch(|parser| {
            let condition = parser.head()?;
            parser.semicolon().map(|()| condition)
        })?;
        Ok(StmtKind::Do { body, condition })
    }

    pub(super) fn for_loop(&mut self) -> Parsed<StmtKind> {
        let header = self.header(Self::loop_header)?;
        let body = self.body()?;
        Ok(match header {
            Header::Each { ty, name, iterable } => StmtKind::ForEach { ty, name, iterable, body },
            Header::Counting { init, condition, update } => StmtKind::For { init, condition, update, body },
        })
    }

    fn loop_header(&mut self) -> Parsed<Header> {
        let variable = self.at + usize::from(self.kind() == Kind::FINAL);
        let is_named = |at| self.kind_at(at) == Kind::Ident && self.kind_at(at + 1) == Kind::Colon;
        let is_typed = self.scan_type(variable).is_some_and(|ty| is_named(ty.end));
        if is_typed || is_named(variable) { self.for_each(is_typed) } else { self.counting_loop() }
    }

    fn for_each(&mut self, is_typed: bool) -> Parsed<Header> {
        self.reject_final("the variable of a for-each loop");
        let ty = if is_typed { Some(Box::new(self.type_ref(LOOP_VARIABLE)?)) } else { None };
        let name = self.ident()?;
        self.bump();
        Ok(Header::Each { ty, name, iterable: self.expression()? })
    }

    fn counting_loop(&mut self) -> Parsed<Header> {
        let first = self.at;
        let init = if self.kind() == Kind::Semicolon { None } else { self.attempt(Self::loop_initializer)? };
        self.reject_early_colon(first);
        self.expect_or_assume(Kind::Semicolon, "`;`, or the `:` of `for (item : items)`")?;
        let condition = if self.kind() == Kind::Semicolon { None } else { Some(self.expression()?) };
        self.expect_or_assume(Kind::Semicolon, "`;`")?;
        let update =
            if self.kind() == Kind::CloseParen { Vec::new() } else { self.separated(Self::expression)? };
        Ok(Header::Counting { init: init.unwrap_or_default(), condition, update })
    }

    /// BeanShell tells the two loops apart by whether a colon or a semicolon comes first.
    fn reject_early_colon(&mut self, first: usize) {
        let mut header = self.lexed.tokens[first..self.at].iter();
        let separator = header.find(|token| matches!(token.kind, Kind::Colon | Kind::Semicolon));
        if let Some(colon) = separator.filter(|token| token.kind == Kind::Colon) {
            let message = "BeanShell takes a `:` before the first `;` to mean a for-each loop. \
                           Compute this value before the loop.";
            self.report(SyntaxError::new(ErrorKind::Lookahead, colon.span, message));
        }
    }

    fn loop_initializer(&mut self) -> Parsed<Vec<StmtId>> {
        let type_start = self.scan_modifiers();
        let Some(ty) = self.scan_type(type_start).filter(|ty| self.kind_at(ty.end) == Kind::Ident) else {
            return self.initializer_expressions();
        };
        if ty.generics != Generics::None
            && type_start == self.at
            && self.fills_initializer(Self::initializer_expressions)
        {
            // BeanShell's lookahead, unlike its parser, takes `a < b > c` here for a declaration.
            if ty.generics == Generics::Simple
                && !self.fills_initializer(|parser| parser.variables(TypeUse::Declaration))
            {
                let message = "BeanShell takes these comparisons for a declaration. Put them in parentheses.";
                self.lookahead_traps.push(SyntaxError::new(ErrorKind::Lookahead, self.span(), message));
            }
            return self.initializer_expressions();
        }
        let start = self.span().start;
        let variables = self.variables(LOOP_VARIABLE)?;
        Ok(vec![self.push_stmt(start, variables)])
    }

    fn fills_initializer<T>(&mut self, reading: fn(&mut Self) -> Parsed<T>) -> bool {
        self.parses(|parser| reading(parser).and_then(|_| parser.expect(Kind::Semicolon, "`;`")))
    }

    fn initializer_expressions(&mut self) -> Parsed<Vec<StmtId>> {
        self.separated(|parser| {
            let (start, expression) = (parser.span().start, parser.expression()?);
            Ok(parser.push_stmt(start, StmtKind::Expr(expression)))
        })
    }
}
