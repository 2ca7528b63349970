//! What SQL writes differently, and the edits that make a filter of it.

use super::ErrorKind;
use super::parser::{Parser, Step, fail};
use crate::query::Term;
use crate::query::lexer::{Kind, Token};
use crate::source_map::Mapped;
use crate::{Edit, Span};

impl<'t> Parser<'t> {
    fn edit(&mut self, start: u32, end: u32, text: impl Into<String>) {
        self.parsed.rewrite.push(Edit::new(Span { start, end }, text));
    }

    pub(super) fn respell(&mut self, token: Token<'t>, spelling: &str) {
        if token.text != spelling {
            self.edit(token.span.start, token.span.end, spelling);
        }
    }

    /// Edits only the quotes, since a script may paste in what stands between them.
    pub(super) fn requote(&mut self, token: Token<'t>) {
        if token.kind == Kind::Quoted && token.text.starts_with('\'') {
            self.quote(token, (token.span.start, "\"", 0), (0, "\""));
        }
    }

    /// Replaces what stands from an offset through the opening quote and some more bytes, and likewise the end.
    fn quote(&mut self, string: Token<'t>, opening: (u32, &str, u32), closing: (u32, &str)) {
        let Span { start, end } = string.span;
        self.edit(opening.0, start + 1 + opening.2, opening.1);
        if string.text.starts_with('\'') {
            let inner = string.text.match_indices('"').filter(|&(at, _)| !string.text[..at].ends_with('\\'));
            inner.for_each(|(at, _)| self.edit(start + at as u32, start + at as u32 + 1, "\\\""));
        }
        self.edit(end - 1 - closing.0, end, closing.1);
    }

    pub(super) fn sql_negation(&mut self, not: Token<'t>, condition: fn(&mut Self) -> Step) -> Step {
        let next = self.peek(0);
        self.edit(not.span.start, next.span.start, if next.is("(") { "!" } else { "!(" });
        condition(self)?;
        if !next.is("(") {
            self.edit(self.last().span.end, self.last().span.end, ")");
        }
        Ok(())
    }

    /// `IS NULL`, `LIKE '…'` or `IN (…)`, each perhaps with `NOT`. Anywhere else these words are parts of a name.
    pub(super) fn is_at_sql_predicate(&self) -> bool {
        if self.peek(0).is("is") {
            return self.peek(1 + usize::from(self.peek(1).is("not"))).is("null");
        }
        let at = usize::from(self.peek(0).is("not"));
        let (word, next) = (self.peek(at), self.peek(at + 1));
        word.is("like") && next.kind == Kind::Quoted || word.is("in") && next.is("(")
    }

    pub(super) fn sql_predicate(&mut self, property: Mapped) -> Step {
        let (start, after) = (self.start_of_condition, self.last().span.end);
        self.parsed.terms.push(Term::Path(property));
        let first = self.next();
        if first.is("is") {
            let method =
                if self.next().is("not") && self.next().is("null") { ".notNull()" } else { ".isNull()" };
            self.edit(after, self.last().span.end, method);
            return Ok(());
        }
        let is_negated = first.is("not");
        let word = if is_negated { self.next() } else { first };
        if word.is("like") { self.like(after) } else { self.sql_list(after) }?;
        if is_negated {
            self.edit(start, start, "!(");
            self.edit(self.last().span.end, self.last().span.end, ")");
        }
        Ok(())
    }

    fn like(&mut self, after_property: u32) -> Step {
        let string = self.next();
        let pattern = &string.text[1..string.text.len() - 1];
        let rest = pattern.strip_prefix('%').unwrap_or(pattern);
        let core = rest.strip_suffix('%').unwrap_or(rest);
        let (leading, trailing) = ((pattern.len() - rest.len()) as u32, (rest.len() - core.len()) as u32);
        let (opening, closing) = match (leading, trailing) {
            _ if core.contains('%') => return fail(ErrorKind::Sql, string.span),
            (0, 0) => (" == \"", "\""),
            (0, _) => (".startsWith(\"", "\")"),
            (_, 0) => (".endsWith(\"", "\")"),
            _ => (".contains(\"", "\")"),
        };
        self.quote(string, (after_property, opening, leading), (trailing, closing));
        Ok(())
    }

    fn sql_list(&mut self, after_property: u32) -> Step {
        let open = self.next();
        self.edit(after_property, open.span.end, ".in({");
        self.items(open, ")", Self::single_value)?;
        self.respell(self.last(), "})");
        Ok(())
    }
}
