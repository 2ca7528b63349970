//! What is in scope at a point in a query, and the state of one walk over it.

use sqlparser::ast::{Spanned, Statement};
use sqlparser::tokenizer::Span;
use syntax::Verdict;

use super::parse::Positions;
use super::{Finding, FindingKind, Verification};
use crate::schema::{Database, Dialect, Table};

/// A query with more findings than this is wrong throughout, and each costs a search for near names.
const MAX_FINDINGS: usize = 200;

/// The columns that something in a FROM clause offers.
#[derive(Debug, Clone)]
pub(super) enum Columns<'s> {
    /// One of IdentityIQ's tables, on each database that has it.
    Table { versions: Vec<(Dialect, &'s Table)>, doubt: Option<&'static str> },
    /// The result of a subquery, in lower case.
    Listed { names: Vec<String>, doubt: Option<&'static str> },
    /// Already reported, so whatever depends on it stays quiet.
    Unknown,
}

#[derive(Debug)]
pub(super) struct Relation<'s> {
    /// The alias, else the table's name, in lower case. Empty for a subquery that has neither.
    pub(super) name: String,
    pub(super) columns: Columns<'s>,
}

#[derive(Debug, Default)]
pub(super) struct Scope<'s> {
    pub(super) relations: Vec<Relation<'s>>,
    /// The names of the select list's results.
    pub(super) outputs: Vec<String>,
    /// True in GROUP BY, HAVING and ORDER BY.
    pub(super) sees_outputs: bool,
    /// Two tables may offer one bare name, as after USING or a natural join.
    pub(super) allows_shared_names: bool,
}

pub(super) struct Resolver<'s> {
    pub(super) databases: &'s [&'s Database],
    pub(super) positions: Positions<'s>,
    /// Outermost first.
    pub(super) scopes: Vec<Scope<'s>>,
    pub(super) common_tables: Vec<Relation<'s>>,
    /// An earlier statement that we did not follow may have created or altered a table.
    pub(super) schema_may_have_changed: bool,
    pub(super) outcome: Verification,
}

impl Columns<'_> {
    pub(super) fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = match self {
            Self::Table { versions, .. } => versions
                .iter()
                .flat_map(|(_, table)| &table.columns)
                .map(|column| column.name.as_str())
                .collect(),
            Self::Listed { names, .. } => names.iter().map(String::as_str).collect(),
            Self::Unknown => Vec::new(),
        };
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(super) fn has(&self, column: &str) -> bool {
        match self {
            Self::Table { versions, .. } => versions.iter().any(|(_, table)| table.column(column).is_some()),
            Self::Listed { names, .. } => names.iter().any(|name| name.eq_ignore_ascii_case(column)),
            Self::Unknown => false,
        }
    }

    /// Why there may be more columns than [`Self::names`] lists.
    pub(super) fn doubt(&self) -> Option<&'static str> {
        match self {
            Self::Table { doubt, .. } | Self::Listed { doubt, .. } => *doubt,
            Self::Unknown => None,
        }
    }
}

impl Relation<'_> {
    pub(super) fn description(&self) -> String {
        match &self.columns {
            Columns::Table { versions, .. } => versions[0].1.name.to_string(),
            _ if self.name.is_empty() => "the subquery".to_owned(),
            _ => self.name.clone(),
        }
    }
}

impl<'s> Resolver<'s> {
    pub(super) fn new(databases: &'s [&'s Database], sql: &'s str) -> Self {
        let dialects = databases.iter().map(|database| database.dialect).collect();
        Self {
            databases,
            positions: Positions::new(sql),
            scopes: Vec::new(),
            common_tables: Vec::new(),
            schema_may_have_changed: false,
            outcome: Verification { dialects, ..Verification::default() },
        }
    }

    pub(super) fn run(mut self, statements: Vec<Statement>) -> Verification {
        for mut statement in statements {
            self.statement(&mut statement);
        }
        self.outcome.findings.sort_by_key(|finding| finding.span.start);
        self.outcome.tables.sort();
        self.outcome.tables.dedup();
        self.outcome
    }

    pub(super) fn statement(&mut self, statement: &mut Statement) {
        match statement {
            Statement::Query(query) => drop(self.query(query, None)),
            Statement::Insert(insert) => self.insert(insert),
            Statement::Update(update) => self.update(update),
            Statement::Delete(delete) => self.delete(delete),
            Statement::Commit { .. } | Statement::Rollback { .. } => {}
            other => {
                self.unchecked(other.span(), "a statement other than SELECT, INSERT, UPDATE and DELETE");
                self.schema_may_have_changed = true;
            }
        }
    }

    /// Runs `walk` with a new innermost scope.
    pub(super) fn scoped<T>(&mut self, scope: Scope<'s>, walk: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(scope);
        let result = walk(self);
        self.scopes.pop();
        result
    }

    pub(super) fn scope(&mut self) -> &mut Scope<'s> {
        self.scopes.last_mut().expect("clauses are walked inside `scoped`")
    }

    pub(super) fn report(
        &mut self,
        code: FindingKind,
        verdict: Verdict,
        span: Span,
        message: String,
        suggestions: Vec<String>,
    ) {
        self.outcome.findings.push(Finding {
            code,
            verdict,
            span: self.positions.span(span),
            message,
            suggestions,
        });
        self.outcome.stopped_early |=
            verdict != Verdict::Advisory && self.outcome.findings.len() >= MAX_FINDINGS;
    }

    /// Reports something missing: refuted, unless there is a doubt to name.
    pub(super) fn report_missing(
        &mut self,
        code: FindingKind,
        span: Span,
        message: String,
        doubt: Option<&str>,
        suggestions: Vec<String>,
    ) {
        let changed =
            self.schema_may_have_changed.then_some("an earlier statement may have changed the schema");
        match doubt.or(changed) {
            Some(doubt) => {
                self.report(code, Verdict::Unverifiable, span, format!("{message}, but {doubt}"), suggestions)
            }
            None => self.report(code, Verdict::Refuted, span, message, suggestions),
        }
    }

    pub(super) fn unchecked(&mut self, span: Span, what: &str) {
        self.report(
            FindingKind::UncheckedSql,
            Verdict::Unverifiable,
            span,
            format!("{what} is not checked"),
            Vec::new(),
        );
    }
}
