//! A pause that holds a thread, its session and its locks.

use syntax::bsh::{ExprKind, Literal};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("blocking-sleep", Ruleset::Performance, Severity::Medium, check);

/// Shorter pauses are throttles.
const LONG_MILLISECONDS: i32 = 1000;

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    // In a loop, a pause is part of a retry or a poll.
    let pauses =
        code.calls_on("java.lang.Thread", &["sleep"]).filter(|call| code.loop_repeating(call).is_none());
    let long = pauses.filter(|call| {
        !matches!(
            call.args.first().map(|&arg| &code.script[arg].kind),
            Some(ExprKind::Literal(Literal::Int(..LONG_MILLISECONDS)))
        )
    });
    out.add_once(
        long.map(|call| call.name.span),
        "a fixed pause holds this thread, its database connection and any locks",
        "wait for the condition itself, or use a workflow step's `wait` or a scheduled request",
    );
}
