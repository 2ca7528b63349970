//! Blocks, the choice of statement, and the semicolons that end them.

use super::{Parsed, Parser, Stop};
use crate::Span;
use crate::bsh::error::insert;
use crate::bsh::token::Kind;
use crate::bsh::{ErrorKind, ExprKind, Modifier, StmtId, StmtKind, SyntaxError};

impl Parser<'_> {
    pub(super) fn top_level(&mut self) -> Parsed {
        loop {
            self.allow_doc_comments();
            if self.is_at_end() && self.lexed.fatal.is_none() {
                self.eat(Kind::Semicolon);
                return Ok(());
            }
            self.script.complete &= self.kind() != Kind::CloseBrace;
            let (start, mark) = (self.span().start, self.mark());
            let Ok(statement) = self.block_statement() else {
                self.discard_nodes(mark);
                self.note_skipped(Span::new(start as usize, self.text.len()));
                self.script.complete = false;
                return Err(Stop);
            };
            self.script.body.push(statement);
        }
    }

    fn allow_doc_comments(&mut self) {
        self.lexed.tokens[self.at].after_doc = false;
    }

    pub(super) fn block(&mut self) -> Parsed<StmtId> {
        let (opener, start) = (self.at, self.span().start);
        let mut body = Vec::new();
        if self.eat(Kind::OpenBrace) {
            body = self.statements_until(|parser| parser.kind() == Kind::CloseBrace)?;
            self.close_block(opener, "`}`")?;
        } else {
            self.assume("`{`")?;
        }
        Ok(self.push_stmt(start, StmtKind::Block(body)))
    }

    /// In the second reading, the end of the script closes every block.
    pub(super) fn close_block(&mut self, opener: usize, expected: &str) -> Parsed {
        if self.is_cut_off() {
            self.script.complete = self.script.complete && self.is_indented_as_nested(opener);
            return Ok(());
        }
        self.expect(Kind::CloseBrace, expected).map(drop)
    }

    pub(super) fn is_cut_off(&self) -> bool {
        self.is_recovering() && self.is_at_end()
    }

    pub(super) fn statements_until(&mut self, is_done: fn(&Self) -> bool) -> Parsed<Vec<StmtId>> {
        let mut body = Vec::new();
        loop {
            self.allow_doc_comments();
            if is_done(self) || self.is_cut_off() {
                return Ok(body);
            }
            body.push(self.block_statement()?);
        }
    }

    /// Takes at least one token.
    fn block_statement(&mut self) -> Parsed<StmtId> {
        let (first, mark) = (self.at, self.mark());
        let parse =
            if self.is_at_headless_body() { Self::headless_body } else { Self::declaration_or_statement };
        self.stretch(|parser| {
            parser.nested(parse).or_else(|Stop| {
                parser.at += usize::from(parser.is_recovering() && parser.at == first);
                parser.unknown_statement(first, mark)
            })
        })
    }

    /// The body of `if`, a loop or a label, which cannot be a declaration.
    pub(super) fn body(&mut self) -> Parsed<StmtId> {
        let (first, mark) = (self.at, self.mark());
        self.stretch(|parser| {
            let body = parser.reject_declaration().and_then(|()| parser.nested(Self::statement));
            body.or_else(|Stop| parser.unknown_statement(first, mark))
        })
    }

    pub(super) fn statement(&mut self) -> Parsed<StmtId> {
        let start = self.span().start;
        let parse = match self.kind() {
            Kind::OpenBrace => return self.block(),
            Kind::If => return self.if_ladder(),
            Kind::Ident if self.peek(1) == Kind::Colon => Self::labelled,
            Kind::Semicolon => Self::empty,
            Kind::Switch => Self::switch,
            Kind::While => Self::while_loop,
            Kind::Do => Self::do_loop,
            Kind::For => Self::for_loop,
            Kind::Break | Kind::Continue => Self::jump,
            Kind::Return => Self::return_statement,
            Kind::Throw => Self::throw,
            Kind::Try => Self::try_statement,
            Kind::Modifier(Modifier::Synchronized) => Self::synchronized,
            _ => Self::expression_statement,
        };
        let kind = parse(self)?;
        Ok(self.push_stmt(start, kind))
    }

    fn empty(&mut self) -> Parsed<StmtKind> {
        self.bump();
        Ok(StmtKind::Empty)
    }

    pub(super) fn expression_statement(&mut self) -> Parsed<StmtKind> {
        let expression = self.expression()?;
        if self.is_recovering() && self.has_guess() && self.script[expression].kind == ExprKind::Unknown {
            return Err(Stop);
        }
        self.semicolon()?;
        self.offer_loop(expression);
        Ok(StmtKind::Expr(expression))
    }

    fn reject_declaration(&mut self) -> Parsed {
        match self.scan_type(self.at) {
            Some(ty)
                if self.kind_at(ty.end) == Kind::Ident && self.kind_at(ty.end + 1) == Kind::Assign(None) =>
            {
                let message =
                    "A declaration cannot be the whole body of `if`, a loop or a label. Put it in `{ }`.";
                let span = self.span().cover(self.token(ty.end).span);
                Err(self.stop(SyntaxError::new(ErrorKind::Unexpected, span, message)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn semicolon(&mut self) -> Parsed {
        if self.eat(Kind::Semicolon) { Ok(()) } else { self.missing_semicolon() }
    }

    fn unended_statement(&mut self) -> Parsed {
        self.assume("`;`")?;
        self.skip_rest_of_statement();
        Ok(())
    }

    /// Goes on only where the statement is plainly over.
    fn missing_semicolon(&mut self) -> Parsed {
        match self.kind() {
            Kind::End if self.lexed.fatal.is_none() => {}
            Kind::CloseBrace | Kind::Else | Kind::Case | Kind::Import | Kind::Return | Kind::Throw => {}
            Kind::If | Kind::For | Kind::While | Kind::Do | Kind::Try | Kind::Switch => {}
            Kind::Break | Kind::Continue | Kind::New | Kind::Default => {}
            Kind::Ident | Kind::Primitive(_) | Kind::Modifier(_) | Kind::Void | Kind::Class | Kind::Hole => {}
            _ => return self.unended_statement(),
        }
        let is_over =
            self.starts_line(self.at) || matches!(self.kind(), Kind::CloseBrace | Kind::Else | Kind::End);
        if !is_over {
            return self.unended_statement();
        }
        // A token on a line of its own may stand for whole statements.
        if self.kind_at(self.at - 1) == Kind::Hole {
            return Ok(());
        }
        // After another fault, these lines may be the rest of something else.
        if self.is_past_first_stop() {
            self.note_guess();
        }
        let end = self.previous_end();
        let message = match self.kind() {
            Kind::End => {
                "A `;` is missing here. BeanShell adds a last one, but the `//` comment swallows it."
            }
            _ => "A `;` is missing here.",
        };
        let error = SyntaxError::new(ErrorKind::MissingSemicolon, Span { start: end, end }, message);
        self.report(error.with_fix("Add `;`", vec![insert(end, ";")]));
        Ok(())
    }
}
