//! Recursive descent over the tokens, making each choice as BeanShell's own lookahead makes it.
//!
//! The first reading gives the verdict and the errors. It passes only faults that it understands,
//! where BeanShell is certain to fail. If it stops, a second reading guesses its way to a whole tree.

mod brackets;
mod control;
mod declarations;
mod expressions;
mod finish;
mod groups;
mod imports;
mod lambdas;
mod literals;
mod loops;
mod methods;
mod primary;
mod recovery;
mod skipped;
mod statements;
mod switch;
mod tail;
mod try_catch;
mod types;
mod unexpected;

use std::borrow::Cow;

use super::lexer::{AtFault, Lexed, Translated, lex};
use super::token::{Kind, Token};
use super::{
    ErrorKind, Expr, ExprId, ExprKind, Ident, MAX_NESTING, Options, Script, Stmt, StmtId, StmtKind,
    SyntaxError,
};
use crate::Span;

/// The construct at hand cannot be read. In the first reading, the reason is already among the errors.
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
    /// Present in the second reading.
    recovery: Option<recovery::Recovery>,
    gaps: skipped::Gaps,
    script: Script,
}

/// How many nodes the arenas held at some moment.
#[derive(Clone, Copy)]
struct Mark {
    exprs: usize,
    stmts: usize,
}

pub(super) fn parse(text: &str, options: Options) -> Script {
    let mut first = Parser::new(text, lex(text, options, AtFault::Stop));
    let stopped = first.top_level().is_err();
    // Past the place where parsing stopped, even the tokens may be misread.
    let reached = if stopped { first.span().start } else { u32::MAX };
    let mut errors = first.errors_up_to(reached);
    if options.stop_at_return
        && errors.iter().all(|error| error.after_return)
        && let Some(fault) = errors.iter().min_by_key(|error| error.span.start)
        && let Some(end) = first.end_of_return()
    {
        let mut script = parse(&text[..end as usize], Options { stop_at_return: false, ..options });
        script.unread_fault = Some(fault.clone());
        // IdentityIQ finds these in the text, before BeanShell runs.
        script.includes = lex(text, options, AtFault::Resume).includes;
        return script;
    }
    if !stopped || errors.iter().any(|error| error.kind == ErrorKind::TooDeep) {
        return first.finish(errors);
    }
    drop(first);
    let mut second = Parser::new(text, lex(text, options, AtFault::Resume));
    second.recovery = Some(recovery::Recovery::new(&second.lexed.tokens, reached));
    // Only the limit on nesting stops this reading, and the script then says that it is not complete.
    second.top_level().ok();
    errors.extend(second.independent_errors_after(reached));
    second.finish(errors)
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, lexed: Lexed) -> Self {
        let mut script = Script::default();
        script.complete = true;
        script.exprs.reserve(lexed.tokens.len() / 3);
        script.stmts.reserve(lexed.tokens.len() / 8);
        Self {
            text,
            lexed,
            at: 0,
            depth: 0,
            probing: false,
            expression_start: 0,
            lookahead_traps: Vec::new(),
            last_lambda: None,
            recovery: None,
            gaps: skipped::Gaps::default(),
            script,
        }
    }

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

    fn starts_line(&self, index: usize) -> bool {
        let gap =
            self.token(index.saturating_sub(1)).span.end as usize..self.token(index).span.start as usize;
        self.text.get(gap).is_some_and(|gap| gap.contains(['\n', '\r']))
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
        if !self.probing {
            self.recovery = None;
        }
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
        if self.recovery.as_ref().is_some_and(|recovery| recovery.trial_budget == 0) {
            return false;
        }
        let (at, mark) = (self.at, self.mark());
        let (errors, traps) = (self.script.errors.len(), self.lookahead_traps.len());
        self.probing = true;
        let passed = reading(self).is_ok() && self.script.errors.len() == errors;
        if let Some(recovery) = &mut self.recovery {
            recovery.trial_budget = recovery.trial_budget.saturating_sub(self.at - at);
        }
        (self.probing, self.at, self.last_lambda) = (false, at, None);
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
