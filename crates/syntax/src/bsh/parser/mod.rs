//! Recursive descent over the tokens, making each choice as BeanShell's own lookahead makes it.
//!
//! Recovery starts only where BeanShell is certain to fail, so it never changes the verdict.

mod brackets;
mod control;
mod declarations;
mod expressions;
mod finish;
mod imports;
mod lambdas;
mod literals;
mod loops;
mod methods;
mod primary;
mod statements;
mod switch;
mod try_catch;
mod types;
mod unexpected;

use std::borrow::Cow;

use super::lexer::{Lexed, Translated};
use super::token::{Kind, Token};
use super::{
    ErrorKind, Expr, ExprId, ExprKind, Ident, MAX_NESTING, Script, Stmt, StmtId, StmtKind, SyntaxError,
};
use crate::Span;

/// Parsing cannot go on. The reason is already among the errors.
struct Stop;

type Parsed<T = ()> = Result<T, Stop>;

struct Parser<'a> {
    text: &'a str,
    lexed: Lexed,
    /// The index of the next token.
    at: usize,
    depth: usize,
    /// Whether the work under way is a trial that will be thrown away.
    probing: bool,
    /// The index of the token that began the latest full expression.
    expression_start: usize,
    /// Constructs that BeanShell can parse but cannot look ahead through. Each becomes an error
    /// only if it proves to be inside something that is chosen by lookahead.
    lookahead_traps: Vec<SyntaxError>,
    last_lambda: Option<lambdas::Lambda>,
    script: Script,
}

/// How many nodes the arenas held at some moment.
#[derive(Clone, Copy)]
struct Mark {
    exprs: usize,
    stmts: usize,
}

pub(super) fn parse(text: &str, lexed: Lexed) -> Script {
    let mut script = Script::default();
    script.complete = true;
    script.exprs.reserve(lexed.tokens.len() / 3);
    script.stmts.reserve(lexed.tokens.len() / 8);
    let mut parser = Parser {
        text,
        lexed,
        at: 0,
        depth: 0,
        probing: false,
        expression_start: 0,
        lookahead_traps: Vec::new(),
        last_lambda: None,
        script,
    };
    let stopped = parser.top_level().is_err();
    parser.finish(stopped)
}

impl<'a> Parser<'a> {
    fn token(&self, index: usize) -> Token {
        self.lexed.tokens[index.min(self.lexed.tokens.len() - 1)]
    }

    fn kind_at(&self, index: usize) -> Kind {
        self.lexed.tokens.get(index).map_or(Kind::End, |token| token.kind)
    }

    fn kind(&self) -> Kind {
        self.kind_at(self.at)
    }

    fn peek(&self, ahead: usize) -> Kind {
        self.kind_at(self.at + ahead)
    }

    fn span(&self) -> Span {
        self.token(self.at).span
    }

    /// Takes the next token.
    fn bump(&mut self) -> Span {
        self.at += 1;
        self.token(self.at - 1).span
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, kind: Kind, expected: &str) -> Parsed<Span> {
        if self.kind() == kind { Ok(self.bump()) } else { Err(self.unexpected(expected)) }
    }

    /// Where the last token that was taken ends, not counting an appended semicolon.
    fn previous_end(&self) -> u32 {
        let taken = self.lexed.tokens[..self.at].iter().rev();
        taken.map(|token| token.span).find(|span| !span.is_empty()).map_or(0, |span| span.end)
    }

    fn span_from(&self, start: u32) -> Span {
        let end = self.previous_end();
        Span { start: start.min(end), end }
    }

    fn is_on_new_line(&self) -> bool {
        self.text[self.previous_end() as usize..self.span().start as usize].contains(['\n', '\r'])
    }

    /// Whether the script has run out, but for the semicolon that evaluation appends.
    fn is_at_end(&self) -> bool {
        self.span().is_empty()
    }

    fn spelling(&self, span: Span) -> Cow<'a, str> {
        let source = &self.text[span.range()];
        if self.lexed.has_escapes { Translated::new(source).text } else { source.into() }
    }

    /// Takes the next token as a name, whatever its kind.
    fn bump_ident(&mut self) -> Ident {
        let span = self.bump();
        Ident { text: self.spelling(span).as_ref().into(), span }
    }

    fn ident(&mut self) -> Parsed<Ident> {
        if self.kind() == Kind::Ident { Ok(self.bump_ident()) } else { Err(self.expected_name()) }
    }

    fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(Kind::Comma) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn push_expr(&mut self, start: u32, kind: ExprKind) -> ExprId {
        self.script.exprs.push(Expr { kind, span: self.span_from(start) });
        ExprId(self.script.exprs.len() as u32 - 1)
    }

    fn push_stmt(&mut self, start: u32, kind: StmtKind) -> StmtId {
        self.script.stmts.push(Stmt { kind, span: self.span_from(start) });
        StmtId(self.script.stmts.len() as u32 - 1)
    }

    fn mark(&self) -> Mark {
        Mark { exprs: self.script.exprs.len(), stmts: self.script.stmts.len() }
    }

    fn discard_nodes(&mut self, since: Mark) {
        self.script.exprs.truncate(since.exprs);
        self.script.stmts.truncate(since.stmts);
    }

    fn report(&mut self, error: SyntaxError) {
        self.script.errors.push(error);
    }

    fn stop(&mut self, error: SyntaxError) -> Stop {
        self.report(error);
        Stop
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth == MAX_NESTING {
            return Err(self.too_deep());
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn too_deep(&mut self) -> Stop {
        let message =
            format!("The script nests more than {MAX_NESTING} levels deep here, so the rest was not read.");
        self.stop(SyntaxError::new(ErrorKind::TooDeep, self.span(), message))
    }

    /// Tries a reading and undoes it. Some modern Java is also valid, if senseless, BeanShell:
    /// `List<List<T>> a;` is two comparisons and a shift.
    ///
    /// A trial within a trial is assumed to pass. The outer one then takes that reading for real,
    /// and nested trials cannot multiply.
    fn parses<T>(&mut self, reading: impl FnOnce(&mut Self) -> Parsed<T>) -> bool {
        if self.probing {
            return true;
        }
        let (at, mark, complete) = (self.at, self.mark(), self.script.complete);
        let (errors, traps) = (self.script.errors.len(), self.lookahead_traps.len());
        self.probing = true;
        let passed = reading(self).is_ok() && self.script.errors.len() == errors;
        (self.probing, self.at, self.script.complete, self.last_lambda) = (false, at, complete, None);
        self.discard_nodes(mark);
        self.script.errors.truncate(errors);
        self.lookahead_traps.truncate(traps);
        passed
    }

    /// Reports the traps found since there were `known`: BeanShell had to look ahead through them.
    fn spring_traps(&mut self, known: usize) {
        if self.lookahead_traps.len() > known {
            self.script.errors.extend(self.lookahead_traps.drain(known..));
        }
    }
}
