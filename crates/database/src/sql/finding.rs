//! What checking a query yields.

use serde::Serialize;
use syntax::{Span, Verdict};

use crate::schema::Dialect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum FindingKind {
    /// Named like one of IdentityIQ's tables, but not in its schema.
    UnknownTable,
    /// Not one of IdentityIQ's tables.
    ForeignTable,
    UnknownColumn,
    AmbiguousColumn,
    /// The name before a dot is no table or alias in scope.
    UnknownQualifier,
    /// A bare column is compared, and only `UPPER(column)` is indexed.
    MissedUpperIndex,
    /// `UPPER(column)` is compared, and only the bare column is indexed.
    NeedlessUpper,
    /// Our parser cannot read it, which does not make it wrong.
    UnreadSql,
    /// A statement or clause whose names we do not resolve.
    UncheckedSql,
    NoSchema,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding {
    pub code: FindingKind,
    pub verdict: Verdict,
    /// Bytes of the SQL text.
    pub span: Span,
    /// Holds names from the query, and never one of its literals.
    pub message: String,
    /// What could stand in the span's place, best first.
    pub suggestions: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Verification {
    /// In order of position.
    pub findings: Vec<Finding>,
    /// The databases whose schemas were consulted.
    pub dialects: Vec<Dialect>,
    /// The IdentityIQ tables that the query names.
    pub tables: Vec<String>,
    /// How many column references were found in a table or a subquery.
    pub columns_resolved: usize,
    /// There were so many findings that later names went unchecked. The verdict is then never confirmed.
    pub stopped_early: bool,
}

impl Verification {
    pub fn verdict(&self) -> Verdict {
        Verdict::fold(self.findings.iter().map(|finding| finding.verdict))
    }

    pub(super) fn unchecked(code: FindingKind, span: Span, message: String) -> Self {
        let finding =
            Finding { code, verdict: Verdict::Unverifiable, span, message, suggestions: Vec::new() };
        Self { findings: vec![finding], ..Self::default() }
    }
}
