//! Checks a query's tables, columns and use of `UPPER()` indexes against the install's schema.
//!
//! Only what the vendor's scripts settle is refuted. Other people's tables, columns that extended
//! attributes could add, and SQL that our parser cannot read are unverifiable.

mod expressions;
mod finding;
mod indexes;
mod names;
mod parse;
mod queries;
mod scope;
mod writes;

use std::thread;

use syntax::{Span, Verdict};

use crate::schema::{Database, Dialect, Schema};
use scope::Resolver;

pub use finding::{Finding, FindingKind, Verification};

/// Far longer than any query written by hand.
pub const MAX_SQL_BYTES: usize = 256 << 10;

/// A chain such as `a or b or …` nests once per operator, and dropping its tree recurses as deep.
/// Text longer than this gets a thread with a stack to match.
const SHALLOW_SQL_BYTES: usize = 2 << 10;
const DEEP_STACK_BYTES: usize = 256 << 20;

/// With no dialect, a name counts if any of the install's databases has it.
pub fn verify(schema: &Schema, sql: &str, dialect: Option<Dialect>) -> Verification {
    let databases = match dialect {
        Some(dialect) => schema.database(dialect).map(|database| vec![database]),
        None => schema.databases(),
    };
    let databases = match databases {
        Ok(databases) => databases,
        Err(reason) => return Verification::unchecked(FindingKind::NoSchema, Span::empty_at(0), reason),
    };
    let too_long = |reason| Verification::unchecked(FindingKind::UnreadSql, Span::empty_at(0), reason);
    if sql.len() > MAX_SQL_BYTES {
        return too_long(format!("the SQL is over the limit of {} KiB", MAX_SQL_BYTES >> 10));
    }
    let check = || under_each_grammar(&databases, sql, dialect);
    if sql.len() <= SHALLOW_SQL_BYTES {
        return check();
    }
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(DEEP_STACK_BYTES).spawn_scoped(scope, check) {
            Ok(checking) => checking.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(error) => too_long(format!("no thread could be started for SQL this long: {error}")),
        }
    })
}

/// The first grammar that reads the text decides, but a refutation must hold on every database in question:
/// `select total = count(*)` names a column on most, and an alias on SQL Server.
fn under_each_grammar(databases: &[&Database], sql: &str, dialect: Option<Dialect>) -> Verification {
    let mut first_error = None;
    let mut readings =
        parse::grammars(dialect).into_iter().filter_map(|grammar| match parse::statements(grammar, sql) {
            Ok(statements) => Some(Resolver::new(databases, sql).run(statements)),
            Err(error) => {
                first_error.get_or_insert(error);
                None
            }
        });
    let Some(mut verification) = readings.next() else {
        let (span, reason) = first_error.unwrap_or((Span::empty_at(0), String::new()));
        return Verification::unchecked(FindingKind::UnreadSql, span, reason);
    };
    if dialect.is_none()
        && verification.verdict() == Verdict::Refuted
        && readings.any(|other| other.verdict() != Verdict::Refuted)
    {
        for finding in verification.findings.iter_mut().filter(|finding| finding.verdict == Verdict::Refuted)
        {
            finding.verdict = Verdict::Unverifiable;
            finding.message.push_str("; some databases read this differently, so name the dialect");
        }
    }
    verification
}
