//! SQL that a script runs against IdentityIQ's own tables, checked against the schema.

use beanshell::Written;
use database::sql::{self, Code};
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal};
use syntax::{Span, Verdict};

use super::searches::sole_value;
use crate::Stage;
use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic};

const SQL_SCHEMA: Check = Check::new("sql-schema", Stage::References);

/// Only text that is run is whole: elsewhere a later `+=` may bring the table that it lacks.
const RUN_SQL: [&str; 7] = [
    "addBatch",
    "createNativeQuery",
    "createSQLQuery",
    "execute",
    "executeQuery",
    "executeUpdate",
    "prepareStatement",
];

/// What makes `context.search` read its text as SQL and not HQL.
const SQL_PREFIX: &str = "sql:";

const MAX_PIECES: usize = 1024;

#[derive(Default)]
struct Statement {
    text: String,
    /// For each literal: where its text stands in `text`, and in the script.
    literals: Vec<(Span, Span)>,
}

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    let mut queries: Vec<_> = cx.script.expr_ids().filter_map(|id| query(cx, id)).flatten().collect();
    queries.sort_unstable();
    queries.dedup();
    for (query, needs_prefix) in queries {
        let Some(mut statement) = Statement::of(cx, query) else { continue };
        let is_sql = !needs_prefix || statement.text.starts_with(SQL_PREFIX);
        if !is_sql || !statement.text.to_ascii_lowercase().contains("spt_") {
            continue;
        }
        if needs_prefix {
            statement.text.replace_range(..SQL_PREFIX.len(), &" ".repeat(SQL_PREFIX.len()));
        }
        let findings = sql::verify(cx.snapshot.schema(), &statement.text, None).findings.into_iter();
        let findings = findings.filter(|it| matches!(it.verdict, Verdict::Refuted | Verdict::Advisory));
        out.extend(findings.filter_map(|finding| statement.place(finding)));
    }
}

/// What a call may run, each with whether it is SQL only after the prefix.
fn query(cx: &ScriptContext<'_>, id: ExprId) -> Option<impl Iterator<Item = (ExprId, bool)>> {
    let ExprKind::Call { receiver: Some(_), name, args } = &cx.script[id].kind else { return None };
    let needs_prefix = name.text == "search";
    let first = args.first().filter(|_| needs_prefix || RUN_SQL.contains(&name.text.as_str()))?;
    Some(alternatives(cx, sole_value(cx, *first)).into_iter().map(move |text| (text, needs_prefix)))
}

/// The values of a variable that branches fill, provided that none goes on from an earlier one.
fn alternatives(cx: &ScriptContext<'_>, id: ExprId) -> Vec<ExprId> {
    if !matches!(cx.script[id].kind, ExprKind::Name(_)) {
        return vec![id];
    }
    let values = cx.model.writes_reaching(id).filter_map(|write| match write.value {
        Written::Value(value) => Some(value),
        _ => None,
    });
    let values: Vec<_> = values.collect();
    let starts_afresh = |&value: &ExprId| {
        let chain = std::iter::successors(Some(value), |&part| cx.script[part].kind.chained());
        chain.last().is_some_and(|first| matches!(cx.script[first].kind, ExprKind::Literal(_)))
    };
    if values.iter().all(starts_afresh) { values } else { Vec::new() }
}

impl Statement {
    /// None when something other than a value is pasted in, since that may be any clause.
    fn of(cx: &ScriptContext<'_>, query: ExprId) -> Option<Self> {
        let (mut statement, mut pending) = (Self::default(), vec![query]);
        for _ in 0..MAX_PIECES {
            let Some(id) = pending.pop() else { return Some(statement) };
            let (piece, text) = (&cx.script[sole_value(cx, id)], &mut statement.text);
            match &piece.kind {
                ExprKind::Binary { op: BinaryOp::Add, left, right, .. }
                | ExprKind::Assign { op: Some(BinaryOp::Add), target: left, value: right, .. } => {
                    pending.extend([right, left]);
                }
                ExprKind::Literal(Literal::String(literal)) => {
                    let written = Span { start: piece.span.start + 1, end: piece.span.end - 1 };
                    statement.literals.push((Span::new(text.len(), text.len() + literal.len()), written));
                    text.push_str(literal);
                }
                _ if text.matches('\'').count() % 2 == 1 => text.push('x'),
                _ if text.trim_end().ends_with(['=', '<', '>']) => text.push_str(" ? "),
                _ => return None,
            }
        }
        None
    }

    fn place(&self, finding: sql::Finding) -> Option<Diagnostic> {
        let &(within, written) = self.literals.iter().find(|(within, _)| within.overlaps(finding.span))?;
        // A deployment may add tables under the vendor's prefix, and only a near miss looks like a slip.
        let may_be_custom = finding.code == Code::UnknownTable;
        if may_be_custom && finding.suggestions.is_empty() {
            return None;
        }
        let verdict = if may_be_custom { Verdict::Advisory } else { finding.verdict };
        // Escapes shift the offsets within a literal.
        if !within.contains(finding.span) || within.range().len() != written.range().len() {
            return Some(SQL_SCHEMA.finding(verdict, written, finding.message));
        }
        let shifted = |offset| written.start + offset - within.start;
        let span = Span { start: shifted(finding.span.start), end: shifted(finding.span.end) };
        let found =
            SQL_SCHEMA.finding(verdict, span, finding.message).about(&self.text[finding.span.range()]);
        // Wrapping one side in `UPPER()` alone would change which rows match.
        let is_a_name = !matches!(finding.code, Code::MissedUpperIndex | Code::NeedlessUpper);
        Some(if is_a_name { found.with_nearest(span, finding.suggestions) } else { found })
    }
}
