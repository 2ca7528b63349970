//! How the second reading goes on where the first stopped: it supplies what is missing, and skips
//! what is left of a group or a statement. It never goes back, so it takes linear time.

use super::groups::Groups;
use super::{Mark, Parsed, Parser, Stop};
use crate::Span;
use crate::bsh::token::{Kind, Token, group_length};
use crate::bsh::{Expr, ExprId, ExprKind, Ident, StmtId, StmtKind};

/// How many times over trials may read the script. Each new start could otherwise try all the rest.
const TRIAL_ROUNDS: usize = 8;

pub(super) struct Recovery {
    groups: Groups,
    /// Where the first reading stopped.
    reached: u32,
    /// In tokens.
    pub trial_budget: usize,
}

impl Recovery {
    pub fn new(tokens: &[Token], reached: u32) -> Self {
        Self { groups: Groups::new(tokens), reached, trial_budget: TRIAL_ROUNDS * tokens.len() }
    }
}

impl Parser<'_> {
    /// A trial is as strict as the first reading.
    pub(super) fn is_recovering(&self) -> bool {
        self.recovery.is_some() && !self.probing
    }

    pub(super) fn is_past_first_stop(&self) -> bool {
        self.recovery.as_ref().is_some_and(|recovery| self.span().start > recovery.reached)
    }

    /// Goes on as if `expected` were there.
    pub(super) fn assume(&mut self, expected: &str) -> Parsed {
        if !self.is_recovering() {
            return Err(self.unexpected(expected));
        }
        self.note_guess();
        Ok(())
    }

    pub(super) fn expect_or_assume(&mut self, kind: Kind, expected: &str) -> Parsed {
        if self.eat(kind) { Ok(()) } else { self.assume(expected) }
    }

    /// A name that belongs just after the last token.
    pub(super) fn missing_name(&mut self) -> Ident {
        self.note_guess();
        Ident { text: "".into(), span: Span::empty_at(self.previous_end() as usize) }
    }

    /// The index after the group that the token at `opener` starts, if that is closed.
    pub(super) fn group_end(&self, opener: usize) -> Option<usize> {
        match &self.recovery {
            Some(recovery) => Some(recovery.groups.closer(opener)? + 1),
            None => Some(opener + group_length(&self.lexed.tokens[opener..])?),
        }
    }

    /// Takes the closer of the group that began at `opener`, skipping whatever stands before it.
    pub(super) fn close(&mut self, opener: usize, closer: Kind, expected: &str) -> Parsed {
        if self.eat(closer) {
            return Ok(());
        }
        self.assume(expected)?;
        if let Some(end) = self.group_end(opener).filter(|&end| end > self.at) {
            let start = self.span().start;
            self.at = end;
            self.note_skipped(self.span_from(start));
        }
        Ok(())
    }

    /// Gives `None`, and skips what was read, where `parse` fails in the second reading.
    pub(super) fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        let (first, mark) = (self.at, self.mark());
        parse(self).map(Some).or_else(|Stop| self.abandon(first, mark).map(|()| None))
    }

    /// Items between commas, less those that the second reading cannot make out.
    pub(super) fn readable<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        Ok(self.separated(|parser| parser.attempt(item))?.into_iter().flatten().collect())
    }

    /// Drops the nodes made for the tokens since `first`.
    fn abandon(&mut self, first: usize, mark: Mark) -> Parsed {
        if !self.is_recovering() {
            return Err(Stop);
        }
        self.discard_nodes(mark);
        self.note_guess();
        self.note_skipped(self.span_from(self.token(first).span.start));
        Ok(())
    }

    /// In the second reading, an `Unknown` stands in for what `parse` cannot read.
    #[cold]
    pub(super) fn or_unknown(&mut self, parse: fn(&mut Self) -> Parsed<ExprId>) -> Parsed<ExprId> {
        let (first, mark) = (self.at, self.mark());
        if !self.is_at_new_statement(first)
            && let Ok(expression) = parse(self)
        {
            return Ok(expression);
        }
        let ends_operand = matches!(
            self.kind(),
            Kind::CloseParen
                | Kind::CloseBracket
                | Kind::CloseBrace
                | Kind::OpenBrace
                | Kind::Comma
                | Kind::Semicolon
                | Kind::Colon
                | Kind::End
        );
        if self.is_recovering() && self.at == first && !ends_operand && !self.is_at_new_statement(first) {
            self.bump();
        }
        self.abandon(first, mark)?;
        Ok(self.push_expr(self.token(first).span.start, ExprKind::Unknown))
    }

    /// Stands in for the statement that began at `first` and could not be read.
    #[cold]
    pub(super) fn unknown_statement(&mut self, first: usize, mark: Mark) -> Parsed<StmtId> {
        self.abandon(first, mark)?;
        self.skip_rest_of_statement();
        Ok(self.push_stmt(self.token(first).span.start, StmtKind::Unknown))
    }

    /// Leaves a block for the next statement, since it may hold a great deal.
    pub(super) fn skip_rest_of_statement(&mut self) {
        let start = self.span().start;
        while !matches!(self.kind(), Kind::OpenBrace | Kind::CloseBrace | Kind::End)
            && !self.eat(Kind::Semicolon)
            && !self.is_at_likely_statement()
        {
            self.at = self.group_end(self.at).unwrap_or(self.at + 1);
        }
        self.note_guess();
        self.note_skipped(self.span_from(start));
    }

    /// A block after something unreadable, or an `else` without its `if`.
    pub(super) fn is_at_headless_body(&self) -> bool {
        self.is_recovering()
            && match self.kind() {
                Kind::Else => true,
                Kind::OpenBrace => {
                    self.follows_guess()
                        && !matches!(self.previous_kind(1), Kind::Semicolon | Kind::CloseBrace)
                }
                _ => false,
            }
    }

    /// Whether and when such a body runs is unknown, as it is under an unknown condition.
    pub(super) fn headless_body(&mut self) -> Parsed<StmtId> {
        let start = self.span().start;
        self.script.exprs.push(Expr { kind: ExprKind::Unknown, span: Span { start, end: start } });
        let condition = ExprId(self.script.exprs.len() as u32 - 1);
        self.eat(Kind::Else);
        let then = self.body()?;
        self.note_guess();
        Ok(self.push_stmt(start, StmtKind::If { condition, then, otherwise: None }))
    }

    /// Whether the token at `index` starts a line with what cannot continue an expression.
    #[inline]
    pub(super) fn is_at_new_statement(&self, index: usize) -> bool {
        self.is_recovering() && self.starts_line(index) && self.only_starts_statement(index)
    }

    #[cold]
    fn only_starts_statement(&self, index: usize) -> bool {
        use Kind::*;
        match self.kind_at(index) {
            If | Else | For | While | Do | Switch | Case | Default | Try | Catch | Finally => true,
            Return | Throw | Break | Continue | Import | Package | Class | Interface | Enum => true,
            Modifier(_) => !matches!(self.kind_at(index - 1), Modifier(_)),
            Void => self.kind_at(index + 1) == Ident,
            Ident | Primitive(_) => self.is_at_declaration(index),
            _ => false,
        }
    }

    fn is_at_declaration(&self, first: usize) -> bool {
        // Following a dotted name from each of its lines would be quadratic.
        let mut line = (first + 1..).take_while(|&index| !self.starts_line(index));
        let name_ends =
            line.any(|index| self.kind_at(index) != [Kind::Ident, Kind::Dot][(index - first) % 2]);
        name_ends
            && self.scan_type(first).is_some_and(|ty| {
                self.kind_at(ty.end) == Kind::Ident
                    && !self.starts_line(ty.end)
                    && matches!(
                        self.kind_at(ty.end + 1),
                        Kind::Assign(None) | Kind::Semicolon | Kind::OpenParen
                    )
            })
    }

    fn is_at_likely_statement(&self) -> bool {
        use Kind::*;
        let continues = matches!(
            self.previous_kind(1),
            Op(_) | WordOp(_) | Assign(_) | Comma | Dot | Question | New | Modifier(_)
        );
        self.is_at_new_statement(self.at) || (self.kind() == Ident && !continues && self.starts_line(self.at))
    }
}
