//! A pause that holds a thread, its session and its locks.

use syntax::bsh::{ExprKind, Literal};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("blocking-sleep", Ruleset::Performance, Severity::Medium)
    .optional()
    .on(&[Hook::Script(check)]);

/// Shorter pauses are throttles.
const LONG_MILLISECONDS: i32 = 1000;

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // In a loop, a pause is part of a retry or a poll.
    let pauses = cx.calls_on("java.lang.Thread", &["sleep"]).filter(|call| cx.loop_repeating(call).is_none());
    let long = pauses.filter(|call| {
        !matches!(
            call.args.first().map(|&arg| &cx.script[arg].kind),
            Some(ExprKind::Literal(Literal::Int(..LONG_MILLISECONDS)))
        )
    });
    out.add_once(
        long.map(|call| call.name.span),
        "a fixed pause holds this thread, its database connection and any locks",
        "wait for the condition itself, or use a workflow step's `wait` or a scheduled request",
    );
}
