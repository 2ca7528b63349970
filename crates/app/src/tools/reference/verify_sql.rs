//! `iiq_verify_sql`.

use database::schema::Dialect;
use database::sql::{self, FindingKind};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;
use syntax::Verdict;
use syntax::text::LineIndex;
use views::Workspace;

use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// One or more SELECT, INSERT, UPDATE or DELETE statements, in SQL and not HQL. Bind markers are fine.
    sql: String,
    /// `oracle`, `sqlserver`, `mysql`, `postgresql` or `db2`. Without it, a name counts if any of them has it.
    dialect: Option<String>,
}

#[derive(Serialize)]
struct Finding {
    code: FindingKind,
    verdict: Verdict,
    line: u32,
    column: u32,
    message: String,
    suggestions: Vec<String>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_sql",
        "Checks that a query's tables and columns exist in the install's schema, without running it. It \
         follows aliases, joins, subqueries and common table expressions, and advises when a comparison \
         misses an UPPER() index. Refuted: a name is missing or ambiguous; the nearest are suggested. \
         Unverifiable: a table is not IdentityIQ's, a column could be an extended attribute, the SQL could \
         not be read, or the install has no scripts.",
        run,
    )
    .example(json!({ "sql": "SELECT l.display_name FROM spt_link l WHERE l.native_identity = ?", "dialect": "oracle" }))
}

fn run(workspace: &Workspace, Arguments { sql, dialect }: Arguments) -> Result<Report, ToolError> {
    // A file saved on Windows may start with a byte-order mark.
    let sql = sql.trim_start_matches('\u{feff}');
    if sql.trim().is_empty() {
        return Err(ToolError::argument("sql", "must not be empty"));
    }
    let dialect =
        dialect.filter(|name| !name.trim().is_empty()).map(|name| name.parse::<Dialect>()).transpose();
    let dialect = dialect.map_err(|error| ToolError::argument("dialect", format!("is {error}")))?;

    let schema = workspace.schema();
    let verification = sql::verify(schema, sql, dialect);
    let verdict = verification.verdict();
    let lines = LineIndex::new(sql);
    let findings = verification.findings.into_iter().map(
        |sql::Finding { code, verdict, span, message, suggestions }| {
            let position = lines.position(span.start);
            Finding { code, verdict, line: position.line, column: position.column, message, suggestions }
        },
    );
    let result = json!({
        "findings": findings.collect::<Vec<_>>(),
        "tables": verification.tables,
        "columns_resolved": verification.columns_resolved,
        "dialects": verification.dialects.iter().map(|dialect| dialect.extension()).collect::<Vec<_>>(),
        "schema_version": schema.version(),
    });
    let mut report = Report::new(verdict, result).limit(
        "names_only",
        "Tables and columns are checked, in any letter case, against the install's scripts and not a live \
         database. Functions, types, grouping and each database's finer syntax are not.",
    );
    if verification.stopped_early {
        report = report.limit("truncated", "Checking stopped after many findings. Fix these and ask again.");
    }
    if dialect.is_none() && !verification.dialects.is_empty() {
        report = schema.failures().into_iter().fold(report, Report::warning);
    }
    Ok(report)
}
