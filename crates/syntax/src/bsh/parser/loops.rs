//! `while`, `do` and both forms of `for`.

use super::types::{Generics, Place};
use super::{Parsed, Parser};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, StmtId, StmtKind, SyntaxError};

const LOOP_VARIABLE: Place = Place::Raw("the variable of a `for` loop");

impl Parser<'_> {
    pub(super) fn while_loop(&mut self) -> Parsed<StmtKind> {
        Ok(StmtKind::While { condition: self.head()?, body: self.body()? })
    }

    pub(super) fn do_loop(&mut self) -> Parsed<StmtKind> {
        self.bump();
        let body = self.body()?;
        if self.kind() != Kind::While {
            return Err(self.unexpected("the `while` of this `do`"));
        }
        let condition = self.head()?;
        self.semicolon()?;
        Ok(StmtKind::Do { body, condition })
    }

    pub(super) fn for_loop(&mut self) -> Parsed<StmtKind> {
        self.bump();
        self.expect(Kind::OpenParen, "`(`")?;
        let variable = self.at + usize::from(self.kind() == Kind::FINAL);
        let is_named = |at| self.kind_at(at) == Kind::Ident && self.kind_at(at + 1) == Kind::Colon;
        let is_typed = self.scan_type(variable).is_some_and(|ty| is_named(ty.end));
        if is_typed || is_named(variable) { self.for_each(is_typed) } else { self.counting_loop() }
    }

    fn for_each(&mut self, is_typed: bool) -> Parsed<StmtKind> {
        self.reject_final("the variable of a for-each loop");
        let ty = if is_typed { Some(Box::new(self.type_ref(LOOP_VARIABLE)?)) } else { None };
        let name = self.ident()?;
        self.bump();
        let iterable = self.expression()?;
        self.expect(Kind::CloseParen, "`)`")?;
        Ok(StmtKind::ForEach { ty, name, iterable, body: self.body()? })
    }

    fn counting_loop(&mut self) -> Parsed<StmtKind> {
        let first = self.at;
        let init = if self.kind() == Kind::Semicolon { Vec::new() } else { self.loop_initializer()? };
        self.reject_early_colon(first);
        self.expect(Kind::Semicolon, "`;`, or the `:` of `for (item : items)`")?;
        let condition = if self.kind() == Kind::Semicolon { None } else { Some(self.expression()?) };
        self.expect(Kind::Semicolon, "`;`")?;
        let update =
            if self.kind() == Kind::CloseParen { Vec::new() } else { self.separated(Self::expression)? };
        self.expect(Kind::CloseParen, "`)`")?;
        Ok(StmtKind::For { init, condition, update, body: self.body()? })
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
                && !self.fills_initializer(|parser| parser.variables(Place::Declaration))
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
