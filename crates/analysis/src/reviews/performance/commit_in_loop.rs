//! A transaction for each turn of a loop.

use syntax::bsh::{BinaryOp, ExprKind};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("commit-in-loop", Ruleset::Performance, Severity::Low, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for commit in code.context_calls(&["commitTransaction"]) {
        let Some(repeating) = code.loop_repeating(&commit) else { continue };
        let conditions = code
            .conditions_around(commit.id)
            .filter(|&it| code.script[repeating].span.contains(code.script[it].span));
        let is_batched = conditions.flat_map(|condition| code.expressions_in(condition)).any(|id| {
            matches!(
                code.script[id].kind,
                ExprKind::Binary { op: BinaryOp::Rem | BinaryOp::Ge | BinaryOp::Gt, .. }
            )
        });
        // A lock is released by a commit, an audit event is written by one, and a decache loses what has had none.
        let needs_it = |name: &str| {
            name.starts_with("lock")
                || name.contains("Lock")
                || matches!(name, "decache" | "sleep" | "log" | "logAs" | "AuditEvent")
        };
        if !is_batched
            && code.has_call_within(repeating, &["saveObject"])
            && !code.calls_where(needs_it).any(|call| code.is_within(&call, repeating))
        {
            out.add(
                commit.name.span,
                "each turn of the loop commits, and each commit checks every object in the session for changes",
                "commit once after the loop, or commit and decache every hundred objects or so",
            );
        }
    }
}
