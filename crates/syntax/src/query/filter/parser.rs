//! Conditions, and the connectives and brackets around them.

use super::{Error, ErrorKind, Parsed};
use crate::Span;
use crate::query::lexer::{Kind, Token};
use crate::query::{MAX_DEPTH, Term, is_path};
use crate::source_map::{Builder, Mapped};

const COMPARISONS: [&str; 8] = ["==", "!=", "<", ">", "<=", ">=", "=", "<>"];
const CONNECTIVES: [&str; 6] = ["&&", "||", "&", "|", "and", "or"];

pub(super) type Step<T = ()> = Result<T, Error>;

pub(super) struct Parser<'t> {
    text: &'t str,
    tokens: &'t [Token<'t>],
    at: usize,
    pub depth: usize,
    pub start_of_condition: u32,
    pub parsed: Parsed,
}

pub(super) fn fail<T>(kind: ErrorKind, span: Span) -> Step<T> {
    Err(Error { kind, span })
}

impl<'t> Parser<'t> {
    pub fn new(text: &'t str, tokens: &'t [Token<'t>], depth: usize) -> Self {
        Self { text, tokens, at: 0, depth, start_of_condition: 0, parsed: Parsed::default() }
    }

    pub fn run(mut self) -> Parsed {
        while self.peek(0).kind != Kind::End {
            self.conditions();
            if self.peek(0).is(")") {
                let span = self.next().span;
                self.recover(Error { kind: ErrorKind::ExpectedConnective, span });
                self.connective();
            }
        }
        self.parsed
    }

    pub fn peek(&self, ahead: usize) -> Token<'t> {
        self.tokens[(self.at + ahead).min(self.tokens.len() - 1)]
    }

    pub fn next(&mut self) -> Token<'t> {
        let token = self.peek(0);
        self.at += usize::from(token.kind != Kind::End);
        token
    }

    /// The token that was read last.
    pub fn last(&self) -> Token<'t> {
        self.tokens[self.at.saturating_sub(1)]
    }

    /// Stops before a `)` or at the end.
    fn conditions(&mut self) {
        loop {
            if let Err(error) = self.condition().and_then(|()| self.end_of_condition()) {
                self.recover(error);
            }
            if !self.connective() {
                return;
            }
        }
    }

    fn is_between_conditions(&self) -> bool {
        let token = self.peek(0);
        token.kind == Kind::End || token.is(")") || token.is_any(&CONNECTIVES)
    }

    fn end_of_condition(&self) -> Step {
        if self.is_between_conditions() {
            Ok(())
        } else {
            fail(ErrorKind::ExpectedConnective, self.peek(0).span)
        }
    }

    fn connective(&mut self) -> bool {
        let is_there = self.peek(0).is_any(&CONNECTIVES);
        if is_there {
            let token = self.next();
            self.respell(token, if token.is_any(&["&&", "&", "and"]) { "&&" } else { "||" });
        }
        is_there
    }

    fn recover(&mut self, error: Error) {
        self.parsed.errors.push(error);
        let mut open = 0_usize;
        while self.peek(0).kind != Kind::End && (open > 0 || !self.is_between_conditions()) {
            let token = self.next();
            open = open + usize::from(token.is("(")) - usize::from(token.is(")"));
        }
    }

    fn condition(&mut self) -> Step {
        let first = self.peek(0);
        let is_sql_not = first.is("not") && (self.peek(1).is("(") || first.text == "NOT");
        if !first.is("(") && !first.is("!") && !is_sql_not {
            return self.comparison();
        }
        if self.depth >= MAX_DEPTH {
            return fail(ErrorKind::TooDeep, first.span);
        }
        self.next();
        self.depth += 1;
        let inner = match first.text {
            "(" => self.group(first),
            "!" => self.condition(),
            _ => self.sql_negation(first, Self::condition),
        };
        self.depth -= 1;
        inner
    }

    fn group(&mut self, open: Token<'t>) -> Step {
        if self.peek(0).kind != Kind::End {
            self.conditions();
        }
        self.close(open, ")")
    }

    pub fn close(&mut self, open: Token<'t>, bracket: &str) -> Step {
        match self.peek(0) {
            token if token.is(bracket) => {
                self.next();
                Ok(())
            }
            token if token.kind == Kind::End || token.is_any(&[")", "&&", "||"]) => {
                fail(ErrorKind::UnclosedBracket, open.span)
            }
            token => fail(ErrorKind::WrongArguments, token.span),
        }
    }

    fn comparison(&mut self) -> Step {
        self.start_of_condition = self.peek(0).span.start;
        let property = self.property()?;
        if self.is_at_sql_predicate() {
            return self.sql_predicate(property);
        }
        if self.peek(0).is("(") {
            return self.call(&property);
        }
        if self.is_at_case_mark() {
            self.next();
        }
        if !self.peek(0).is_any(&COMPARISONS) {
            return fail(ErrorKind::ExpectedOperator, extent(&property));
        }
        self.parsed.terms.push(Term::Path(property));
        let operator = self.next();
        match operator.text {
            "=" => self.respell(operator, "=="),
            "<>" => self.respell(operator, "!="),
            _ => {}
        }
        let value = self.value()?;
        let is_name = value.kind == Kind::Word && is_path(value.text) && !value.text.contains('.');
        if is_name && !value.is_any(&["true", "false", "null"]) {
            self.parsed.terms.push(Term::Operand(self.content(value)));
        }
        Ok(())
    }

    /// The `i` of `i==`.
    fn is_at_case_mark(&self) -> bool {
        let (mark, operator) = (self.peek(0), self.peek(1));
        mark.text == "i" && operator.is_any(&COMPARISONS) && mark.span.end == operator.span.start
    }

    /// A name may hold spaces, or stand in quotes. For a call, the method's name is part of it.
    fn property(&mut self) -> Step<Mapped> {
        let first = self.peek(0);
        match first.kind {
            Kind::End => return fail(ErrorKind::MissingOperand, self.last().span),
            Kind::Unclosed => return self.unclosed(),
            Kind::Symbol => return fail(ErrorKind::ExpectedProperty, first.span),
            Kind::Word | Kind::Quoted => self.next(),
        };
        let mut name = self.content(first);
        while self.peek(0).kind == Kind::Word && !self.is_at_case_mark() && !self.is_at_sql_predicate() {
            let gap =
                if self.last().kind == Kind::Quoted { self.peek(0).span.start } else { self.last().span.end };
            let more = Span { start: gap, end: self.next().span.end };
            name.append(&Mapped::verbatim(&self.text[more.range()], gap as usize));
        }
        Ok(name)
    }

    fn unclosed<T>(&mut self) -> Step<T> {
        let token = self.next();
        // A lone `'` may be the start of a name.
        let kind =
            if token.text.starts_with('"') { ErrorKind::UnclosedString } else { ErrorKind::ExpectedValue };
        fail(kind, Span { end: token.span.start + 1, ..token.span })
    }

    /// Of a list, its opening brace.
    pub fn value(&mut self) -> Step<Token<'t>> {
        if !self.peek(0).is("{") {
            return self.single_value();
        }
        let open = self.next();
        self.items(open, "}", Self::single_value)?;
        Ok(open)
    }

    pub fn single_value(&mut self) -> Step<Token<'t>> {
        let token = self.peek(0);
        match token.kind {
            Kind::End => fail(ErrorKind::MissingOperand, self.last().span),
            Kind::Unclosed => self.unclosed(),
            Kind::Symbol => fail(ErrorKind::ExpectedValue, token.span),
            Kind::Word | Kind::Quoted => {
                self.requote(token);
                Ok(self.next())
            }
        }
    }

    /// What stands between commas, up to and including the closing bracket.
    pub fn items(
        &mut self,
        open: Token<'t>,
        bracket: &str,
        item: fn(&mut Self) -> Step<Token<'t>>,
    ) -> Step<Vec<Token<'t>>> {
        let mut items = Vec::new();
        while self.peek(0).kind != Kind::End && !self.peek(0).is(bracket) {
            items.push(item(self)?);
            if !self.peek(0).is(",") {
                break;
            }
            self.next();
        }
        self.close(open, bracket).map(|()| items)
    }

    /// A word as it is, or a string without its quotes and escapes.
    pub fn content(&self, token: Token<'t>) -> Mapped {
        let start = token.span.start as usize;
        if token.kind != Kind::Quoted {
            return Mapped::verbatim(token.text, start);
        }
        let (mut builder, mut rest) = (Builder::starting_at(start + 1), &token.text[1..token.text.len() - 1]);
        while let Some((plain, escape)) = rest.split_once('\\') {
            let (escaped, after) = escape.split_at(escape.chars().next().map_or(0, char::len_utf8));
            builder.copy(plain);
            builder
                .replace(1 + escaped.len(), if matches!(escaped, "n" | "r" | "t") { " " } else { escaped });
            rest = after;
        }
        builder.copy(rest);
        builder.finish()
    }
}

pub(super) fn extent(text: &Mapped) -> Span {
    text.map.to_input(Span::new(0, text.text.len()))
}
