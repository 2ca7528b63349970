//! Advice on comparisons that cannot use their column's index.

use std::slice;

use sqlparser::ast::{
    BinaryOperator, Expr, FunctionArg, FunctionArgExpr, FunctionArguments, Ident, Spanned, Value,
};
use syntax::Verdict;

use super::scope::{Columns, Resolver};
use super::{Finding, FindingKind};
use crate::schema::{Dialect, Table};

#[derive(Clone, Copy, PartialEq)]
enum Wrapper {
    None,
    Upper,
    Lower,
}

/// One side of a comparison that is a column of one of IdentityIQ's tables.
struct Operand<'e, 's> {
    expression: &'e Expr,
    parts: &'e [Ident],
    wrapper: Wrapper,
    column: &'e str,
    versions: Vec<(Dialect, &'s Table)>,
}

impl<'s> Resolver<'s> {
    /// Checks a WHERE or ON condition: its use of indexes, then its names.
    pub(super) fn condition(&mut self, condition: Option<Expr>) {
        let mut pending: Vec<&Expr> = condition.iter().collect();
        while let Some(predicate) = pending.pop() {
            match predicate {
                Expr::Nested(inner) => pending.push(inner),
                Expr::BinaryOp { left, op: BinaryOperator::And | BinaryOperator::Or, right } => {
                    pending.extend([&**right, left])
                }
                Expr::BinaryOp { left, op: BinaryOperator::Eq, right } => self.equality(left, right),
                Expr::In { expr, negated: false, .. } => self.comparison(expr),
                Expr::Like { expr, pattern, negated: false, .. } if !starts_with_wildcard(pattern) => {
                    self.comparison(expr)
                }
                _ => {}
            }
        }
        self.expressions(condition);
    }

    fn equality(&mut self, left: &Expr, right: &Expr) {
        match (self.operand(left), self.operand(right)) {
            (Some(only), None) | (None, Some(only)) => self.advise(&only),
            // A join needs an index on one side only.
            (Some(left), Some(right)) if !left.uses_index() && !right.uses_index() => {
                self.advise(&left);
                self.advise(&right);
            }
            _ => {}
        }
    }

    fn comparison(&mut self, subject: &Expr) {
        if let Some(operand) = self.operand(subject) {
            self.advise(&operand);
        }
    }

    fn operand<'e>(&self, expression: &'e Expr) -> Option<Operand<'e, 's>> {
        let (wrapper, inner) = unwrap_case(expression).unwrap_or((Wrapper::None, expression));
        let parts = match inner {
            Expr::Identifier(name) => slice::from_ref(name),
            Expr::CompoundIdentifier(parts) => parts,
            _ => return None,
        };
        let (column, qualifiers) = parts.split_last()?;
        let relation = match qualifiers.last() {
            Some(qualifier) => self.relation(qualifier)?,
            None => self.relations().find(|relation| relation.columns.has(&column.value))?,
        };
        let Columns::Table { versions, .. } = &relation.columns else { return None };
        Some(Operand { expression, parts, wrapper, column: &column.value, versions: versions.clone() })
    }

    fn advise(&mut self, operand: &Operand<'_, 's>) {
        let Operand { column, wrapper, .. } = *operand;
        let written =
            self.positions.text(operand.parts[0].span.union(&operand.parts[operand.parts.len() - 1].span));
        let subject = format!("{}.{}", operand.versions[0].1.name, column.to_lowercase());
        let upper_only = operand.dialects(|table| table.needs_upper(column));
        let upper = operand.dialects(|table| table.has_upper_index(column));
        let plain = operand.dialects(|table| table.has_plain_index(column));
        let missed = if wrapper == Wrapper::Lower { &upper } else { &upper_only };
        let (code, message, suggestion) = if wrapper != Wrapper::Upper && !missed.is_empty() {
            let message = format!(
                "on {} the index of {subject} holds UPPER({column}), so this comparison cannot use it; wrap both sides in UPPER()",
                Dialect::list(missed)
            );
            (FindingKind::MissedUpperIndex, message, format!("UPPER({written})"))
        } else if wrapper != Wrapper::None && upper.is_empty() && !plain.is_empty() {
            let message = format!(
                "on {} the index of {subject} holds the bare column, so a comparison that changes its case cannot use it",
                Dialect::list(&plain)
            );
            (FindingKind::NeedlessUpper, message, written.to_owned())
        } else {
            return;
        };
        let mut span = self.positions.span(operand.expression.span());
        if wrapper != Wrapper::None {
            span = self.positions.close_call(span);
        }
        self.outcome.findings.push(Finding {
            code,
            verdict: Verdict::Advisory,
            span,
            message,
            suggestions: vec![suggestion],
        });
    }
}

impl Operand<'_, '_> {
    fn dialects(&self, has: impl Fn(&Table) -> bool) -> Vec<Dialect> {
        self.versions.iter().filter(|(_, table)| has(table)).map(|(dialect, _)| *dialect).collect()
    }

    fn uses_index(&self) -> bool {
        let mut tables = self.versions.iter().map(|(_, table)| table);
        match self.wrapper {
            Wrapper::None => tables.all(|table| table.has_plain_index(self.column)),
            Wrapper::Upper => tables.any(|table| table.has_upper_index(self.column)),
            Wrapper::Lower => false,
        }
    }
}

fn unwrap_case(expression: &Expr) -> Option<(Wrapper, &Expr)> {
    let Expr::Function(function) = expression else { return None };
    let FunctionArguments::List(list) = &function.args else { return None };
    let [FunctionArg::Unnamed(FunctionArgExpr::Expr(argument))] = list.args.as_slice() else { return None };
    match function.name.to_string().to_lowercase().as_str() {
        "upper" | "ucase" => Some((Wrapper::Upper, argument)),
        "lower" | "lcase" => Some((Wrapper::Lower, argument)),
        _ => None,
    }
}

/// No index helps such a pattern, whatever its case.
fn starts_with_wildcard(pattern: &Expr) -> bool {
    let pattern = unwrap_case(pattern).map_or(pattern, |(_, inner)| inner);
    matches!(pattern, Expr::Value(literal) if matches!(&literal.value, Value::SingleQuotedString(text) if text.starts_with(['%', '_'])))
}
