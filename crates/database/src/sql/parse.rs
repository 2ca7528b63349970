//! The bridge to `sqlparser`: its grammars, its errors and its positions.

use sqlparser::ast::Statement;
use sqlparser::dialect::{
    Dialect as Grammar, GenericDialect, MsSqlDialect, MySqlDialect, OracleDialect, PostgreSqlDialect,
};
use sqlparser::parser::{Parser, ParserError};
use sqlparser::tokenizer::{self, Location, Token};
use syntax::Span;

use crate::schema::Dialect;

/// The grammars to try, in order. The generic one follows a database's own, since PostgreSQL's has no JDBC `?`.
pub(super) fn grammars(dialect: Option<Dialect>) -> Vec<&'static dyn Grammar> {
    match dialect {
        None => {
            vec![&GenericDialect, &OracleDialect, &MsSqlDialect {}, &MySqlDialect {}, &PostgreSqlDialect {}]
        }
        Some(Dialect::Oracle) => vec![&OracleDialect, &GenericDialect],
        Some(Dialect::SqlServer) => vec![&MsSqlDialect {}, &GenericDialect],
        Some(Dialect::MySql) => vec![&MySqlDialect {}, &GenericDialect],
        Some(Dialect::PostgreSql) => vec![&PostgreSqlDialect {}, &GenericDialect],
        Some(Dialect::Db2) => vec![&GenericDialect],
    }
}

/// The error has the place where reading stopped, and why.
pub(super) fn statements(grammar: &dyn Grammar, sql: &str) -> Result<Vec<Statement>, (Span, String)> {
    let failure = |error: ParserError| describe(&error, sql);
    let mut parser = Parser::new(grammar).try_with_sql(sql).map_err(failure)?;
    let statements = parser.parse_statements().map_err(failure)?;
    // The parser stops at `END` without complaint.
    let next = parser.peek_token();
    if next.token != Token::EOF {
        return Err((
            Positions::new(sql).span(next.span),
            "the SQL could not be read past this point".to_owned(),
        ));
    }
    if statements.is_empty() {
        return Err((Span::empty_at(0), "the text holds no statement".to_owned()));
    }
    Ok(statements)
}

/// The parser's messages quote the token that they met, which could be a secret. Only what it expected is kept.
fn describe(error: &ParserError, sql: &str) -> (Span, String) {
    let (message, reason) = match error {
        ParserError::RecursionLimitExceeded => ("", "it is nested too deeply".to_owned()),
        ParserError::TokenizerError(message) => {
            (message.as_str(), "a quote, comment or character is out of place".to_owned())
        }
        ParserError::ParserError(message) => {
            let expected = message.strip_prefix("Expected: ").and_then(|rest| rest.split_once(", found"));
            let reason = expected
                .map_or_else(|| "its form is not known".to_owned(), |(what, _)| format!("expected {what}"));
            (message.as_str(), reason)
        }
    };
    let location = message.rsplit_once(" at Line: ").and_then(|(_, place)| {
        let (line, column) = place.split_once(", Column: ")?;
        Some(Location::new(line.parse().ok()?, column.parse().ok()?))
    });
    let offset = location.map_or(sql.len(), |location| Positions::new(sql).offset(location));
    (
        Span::empty_at(offset),
        format!(
            "the SQL could not be read ({reason}); it is either wrong, or syntax that only its database knows"
        ),
    )
}

/// The parser counts lines by LF alone, and columns in characters.
pub(super) struct Positions<'s> {
    sql: &'s str,
    line_starts: Vec<usize>,
}

impl<'s> Positions<'s> {
    pub(super) fn new(sql: &'s str) -> Self {
        let later_lines = memchr::memchr_iter(b'\n', sql.as_bytes()).map(|end| end + 1);
        Self { sql, line_starts: [0].into_iter().chain(later_lines).collect() }
    }

    pub(super) fn span(&self, span: tokenizer::Span) -> Span {
        Span::new(self.offset(span.start), self.offset(span.end))
    }

    pub(super) fn text(&self, span: tokenizer::Span) -> &'s str {
        self.sql.get(self.span(span).range()).unwrap_or_default()
    }

    /// The parser's span for a call can stop short of its closing parenthesis.
    pub(super) fn close_call(&self, call: Span) -> Span {
        let (inside, after) = self.sql.split_at(call.end as usize);
        match after.find(')') {
            Some(distance) if !inside.ends_with(')') => {
                Span::new(call.start as usize, inside.len() + distance + 1)
            }
            _ => call,
        }
    }

    fn offset(&self, location: Location) -> usize {
        let line =
            self.line_starts.get(location.line.saturating_sub(1) as usize).copied().unwrap_or(self.sql.len());
        let rest = &self.sql[line..];
        let mut characters = rest.char_indices().map(|(offset, _)| offset);
        line + characters.nth(location.column.saturating_sub(1) as usize).unwrap_or(rest.len())
    }
}
