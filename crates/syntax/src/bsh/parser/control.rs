//! `if`, labels, jumps, `synchronized`, and the `assert` that BeanShell lacks.

use super::{Parsed, Parser};
use crate::Span;
use crate::bsh::error::{insert, replace};
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, ExprId, StmtId, StmtKind, SyntaxError};

impl Parser<'_> {
    /// Takes a keyword and the expression in parentheses after it.
    pub(super) fn head(&mut self) -> Parsed<ExprId> {
        self.header(Self::expression)
    }

    /// Takes a keyword, and what `inside` reads in the parentheses after it.
    pub(super) fn header<T>(&mut self, inside: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.stretch(|parser| {
            parser.bump();
            let opener = parser.at;
            let is_open = parser.kind() == Kind::OpenParen;
            parser.expect_or_assume(Kind::OpenParen, "`(`")?;
            let value = inside(parser)?;
            if is_open {
                parser.close(opener, Kind::CloseParen, "`)`")?;
            } else {
                parser.eat(Kind::CloseParen);
            }
            Ok(value)
        })
    }

    /// Reads `else if` in a loop, since a ladder may be far longer than the limit on nesting.
    pub(super) fn if_ladder(&mut self) -> Parsed<StmtId> {
        let mut rungs = Vec::new();
        loop {
            let start = self.span().start;
            let (condition, then) = (self.head()?, self.body()?);
            let has_else = self.eat(Kind::Else);
            if has_else && self.kind() == Kind::If {
                rungs.push((start, condition, then));
                continue;
            }
            let otherwise = if has_else { Some(self.body()?) } else { None };
            let last = self.push_stmt(start, StmtKind::If { condition, then, otherwise });
            return Ok(rungs.into_iter().rfold(last, |below, (start, condition, then)| {
                self.push_stmt(start, StmtKind::If { condition, then, otherwise: Some(below) })
            }));
        }
    }

    pub(super) fn labelled(&mut self) -> Parsed<StmtKind> {
        let label = self.bump_ident();
        self.bump();
        Ok(StmtKind::Labelled { label, body: self.body()? })
    }

    pub(super) fn jump(&mut self) -> Parsed<StmtKind> {
        let kind = if self.kind() == Kind::Break { StmtKind::Break } else { StmtKind::Continue };
        self.bump();
        let has_label = self.kind() == Kind::Ident && self.peek(1) == Kind::Semicolon;
        let label = has_label.then(|| self.bump_ident());
        self.semicolon()?;
        Ok(kind(label))
    }

    pub(super) fn return_statement(&mut self) -> Parsed<StmtKind> {
        self.bump();
        let is_bare = matches!(self.kind(), Kind::Semicolon | Kind::CloseBrace);
        let value = if is_bare { None } else { Some(self.expression()?) };
        self.semicolon()?;
        Ok(StmtKind::Return(value))
    }

    pub(super) fn throw(&mut self) -> Parsed<StmtKind> {
        self.bump();
        let value = self.expression()?;
        self.semicolon()?;
        Ok(StmtKind::Throw(value))
    }

    pub(super) fn synchronized(&mut self) -> Parsed<StmtKind> {
        Ok(StmtKind::Synchronized { lock: self.head()?, body: self.block()? })
    }

    /// Keeps the condition in the tree, as an expression statement.
    pub(super) fn assert_statement(&mut self) -> Parsed<StmtId> {
        let keyword = self.bump();
        let condition = self.expression()?;
        let tested = self.script[condition].span;
        let throw = ")) throw new IllegalStateException(";
        let mut edits = vec![replace(Span { end: tested.start, ..keyword }, "if (!(")];
        if self.eat(Kind::Colon) {
            edits
                .push(replace(Span { start: tested.end, end: self.span().start }, format!("{throw}\"\" + ")));
            let (start, mark) = (self.span().start, self.mark());
            self.expression()?;
            self.note_skipped(self.span_from(start));
            self.discard_nodes(mark);
            edits.push(insert(self.previous_end(), ")"));
        } else {
            edits.push(insert(tested.end, format!("{throw})")));
        }
        let message = "BeanShell has no `assert`. Test the condition with `if`, and throw an exception.";
        self.report(
            SyntaxError::new(ErrorKind::Assert, keyword, message).with_fix("Rewrite with `if`", edits),
        );
        self.semicolon()?;
        Ok(self.push_stmt(keyword.start, StmtKind::Expr(condition)))
    }
}
