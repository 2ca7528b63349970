//! The conditions that are written as a method of a property.

use super::parser::{Parser, Step, extent, fail};
use super::{Error, ErrorKind, parse_at};
use crate::Span;
use crate::query::lexer::{Kind, Token};
use crate::query::{MAX_DEPTH, Term};
use crate::source_map::Mapped;

pub const METHODS: [&str; 17] = [
    "collectionCondition",
    "contains",
    "containsAll",
    "containsAllIgnoreCase",
    "containsIgnoreCase",
    "endsWith",
    "endsWithIgnoreCase",
    "in",
    "inIgnoreCase",
    "isEmpty",
    "isNull",
    "join",
    "leftJoin",
    "notNull",
    "startsWith",
    "startsWithIgnoreCase",
    "subquery",
];

impl<'t> Parser<'t> {
    /// `callee` is the property, a dot and the method.
    pub(super) fn call(&mut self, callee: &Mapped) -> Step {
        let Some(dot) = callee.text.rfind('.') else {
            return fail(ErrorKind::ExpectedOperator, extent(callee));
        };
        let (property, method) =
            (callee.slice(Span::new(0, dot)), callee.slice(Span::new(dot + 1, callee.text.len())));
        if !METHODS.contains(&method.text.as_str()) {
            self.parsed.terms.push(Term::Path(property));
            return fail(ErrorKind::UnknownMethod, extent(&method));
        }
        let open = self.next();
        let arguments = self.items(open, ")", Self::value)?;
        let takes_a_list = method.text.starts_with("in") || method.text.starts_with("containsAll");
        let terms = match (method.text.as_str(), &arguments[..]) {
            ("isNull" | "notNull" | "isEmpty", []) => vec![Term::Path(property)],
            ("join" | "leftJoin", &[other]) => vec![Term::Path(property), Term::Path(self.content(other))],
            ("collectionCondition", &[condition]) => vec![Term::Through(property, self.nested(condition)?)],
            // The Javadoc also shows a form that repeats the property as a first argument.
            ("subquery", &([class, selected, condition] | [_, class, selected, condition])) => {
                let mut inner = vec![Term::Path(self.content(selected))];
                inner.extend(self.nested(condition)?);
                let property = if arguments.len() == 4 { self.content(arguments[0]) } else { property };
                vec![Term::Path(property), Term::Of(self.content(class), inner)]
            }
            ("isNull" | "notNull" | "isEmpty" | "subquery", _) => Vec::new(),
            (_, [value]) if value.is("{") == takes_a_list => vec![Term::Path(property)],
            _ => Vec::new(),
        };
        if terms.is_empty() {
            return fail(ErrorKind::WrongArguments, extent(&method));
        }
        self.parsed.terms.extend(terms);
        Ok(())
    }

    /// A filter in a string.
    fn nested(&mut self, string: Token<'t>) -> Step<Vec<Term>> {
        if string.is("null") {
            return Ok(Vec::new());
        } else if string.kind != Kind::Quoted {
            return fail(ErrorKind::WrongArguments, string.span);
        } else if self.depth >= MAX_DEPTH {
            return fail(ErrorKind::TooDeep, string.span);
        }
        let Mapped { text, map } = self.content(string);
        let inner = parse_at(&text, self.depth + 1);
        let as_sql = inner.rewrite.first().map(|edit| Error { kind: ErrorKind::Sql, span: edit.span });
        let errors = as_sql.into_iter().chain(inner.errors);
        self.parsed.errors.extend(errors.map(|error| Error { span: map.to_input(error.span), ..error }));
        self.parsed.has_holes |= inner.has_holes;
        Ok(inner.terms.into_iter().map(|term| term.compose(&map)).collect())
    }
}
