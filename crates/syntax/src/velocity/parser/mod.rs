//! Recursive descent that looks no further ahead than Velocity does, since looking moves the lexer.

mod arguments;
mod directives;
mod errors;
mod references;
mod statements;
mod strings;
mod values;

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::lexer::{Kind, Lexer, Token};
use super::{MAX_ERRORS, MAX_NESTING, Name, Template, Version};
use crate::source_map::SourceMap;
use crate::{ParseError, Span};

type Parsed<T> = Result<T, ParseError>;

pub(super) fn parse(text: &str, version: Version) -> Template {
    let mut shared = Shared::default();
    let body = Parser::new(text, &SourceMap::identity(text.len()), version, &mut shared).template();
    Template { body, errors: shared.errors }
}

/// What a template has in common with the strings inside it, which are templates too.
#[derive(Default)]
struct Shared {
    errors: Vec<ParseError>,
    macros: FxHashSet<SmolStr>,
    depth: usize,
    stopped: bool,
}

struct Parser<'a> {
    text: &'a str,
    /// From `text` to the outermost template.
    map: &'a SourceMap,
    version: Version,
    shared: &'a mut Shared,
    lexer: Lexer,
    ahead: VecDeque<Token>,
    /// The end of the last token taken.
    taken: usize,
    in_string: bool,
    /// Whether text was skipped, so that a missing or spare `#end` may be of our making.
    skipped: bool,
    /// The last directive that looks like a slip for `#end`.
    misspelt_end: Option<Span>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, map: &'a SourceMap, version: Version, shared: &'a mut Shared) -> Self {
        let (lexer, ahead, in_string) = (Lexer::new(text, version), VecDeque::new(), shared.depth > 0);
        Self {
            text,
            map,
            version,
            shared,
            lexer,
            ahead,
            taken: 0,
            in_string,
            skipped: false,
            misspelt_end: None,
        }
    }

    fn is_old(&self) -> bool {
        self.version == Version::V1_5
    }

    fn token(&mut self, distance: usize) -> Token {
        while self.ahead.len() <= distance {
            self.ahead.push_back(self.lexer.next());
        }
        self.ahead[distance]
    }

    fn kind_at(&mut self, distance: usize) -> Kind {
        if self.shared.stopped { Kind::Eof } else { self.token(distance).kind }
    }

    fn kind(&mut self) -> Kind {
        self.kind_at(0)
    }

    fn take(&mut self) -> Token {
        let token = self.token(0);
        self.ahead.pop_front();
        self.taken = token.end;
        token
    }

    fn eat(&mut self, kind: Kind) -> bool {
        let found = self.kind() == kind;
        if found {
            self.take();
        }
        found
    }

    /// `wanted` names the token for the message.
    fn expect(&mut self, kind: Kind, wanted: &str) -> Parsed<Token> {
        if self.kind() == kind { Ok(self.take()) } else { Err(self.unexpected(wanted)) }
    }

    /// In 1.5 one token holds all the white space, and two in a row are an error.
    fn skip_blanks(&mut self) {
        while (self.eat(Kind::Blank) || self.eat(Kind::Newline)) && !self.is_old() {}
    }

    /// The lexer's offsets can lie past the text, on the mark that ends it.
    fn slice(&self, start: usize, end: usize) -> &'a str {
        &self.text[start.min(self.text.len())..end.min(self.text.len())]
    }

    fn span(&self, start: usize, end: usize) -> Span {
        self.map.to_input(Span::new(start, end))
    }

    fn span_of(&self, token: Token) -> Span {
        self.span(token.signs, token.end)
    }

    fn name(&self, start: usize, end: usize) -> Name {
        Name { text: self.slice(start, end).into(), span: self.span(start, end) }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.shared.depth >= MAX_NESTING {
            let message =
                format!("The template nests over the limit of {MAX_NESTING} levels, so it was not read.");
            return Err(ParseError::limit(self.span(self.taken, self.taken), message));
        }
        self.shared.depth += 1;
        let result = read(self);
        self.shared.depth -= 1;
        result
    }

    fn report(&mut self, error: ParseError) {
        if !self.shared.stopped {
            self.shared.stopped = error.past_limit || self.shared.errors.len() + 1 == MAX_ERRORS;
            self.shared.errors.push(error);
        }
    }

    /// Reports the error, and goes on at the next directive or line.
    fn recover(&mut self, error: ParseError) {
        self.report(error);
        let next = self.token(0);
        let is_directive = matches!(next.kind, Kind::If | Kind::ElseIf | Kind::Else | Kind::End | Kind::Set);
        let from = if is_directive { next.signs } else { next.end }.min(self.text.len());
        let resume = self.text[from..].find(['#', '\n']).map_or(self.text.len(), |found| from + found);
        self.lexer.restart(resume);
        self.ahead.clear();
        (self.taken, self.skipped) = (resume, true);
    }

    fn or_recover<T>(&mut self, result: Parsed<T>) -> Option<T> {
        result.map_err(|error| self.recover(error)).ok()
    }
}
