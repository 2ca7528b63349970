//! A transaction for each turn of a loop.

use syntax::bsh::{BinaryOp, ExprKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("commit-in-loop", Ruleset::Performance, Severity::Low)
    .optional()
    .flagged_as("commit_in_loop")
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for commit in cx.context_calls(&["commitTransaction"]) {
        let Some(repeating) = cx.loop_repeating(&commit) else { continue };
        let conditions = cx
            .conditions_around(commit.id)
            .filter(|&it| cx.script[repeating].span.contains(cx.script[it].span));
        let is_batched = conditions.flat_map(|condition| cx.expressions_in(condition)).any(|id| {
            matches!(
                cx.script[id].kind,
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
            && cx.has_call_within(repeating, &["saveObject"])
            && !cx.calls_where(needs_it).any(|call| cx.is_within(&call, repeating))
        {
            out.add(
                commit.name.span,
                "each turn of the loop commits, and each commit checks every object in the session for changes",
                "commit once after the loop, or commit and decache every hundred objects or so",
            );
        }
    }
}
