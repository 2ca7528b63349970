//! A connection or context that belongs to the caller, closed by the script.

use syntax::bsh::ExprId;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("closed-shared-connection", Ruleset::BestPractices, Severity::High)
        .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for close in cx.calls(&["close", "closeConnection", "closeQuietly", "releaseContext"]) {
        let Some(closed) = close.args.first().copied().or(close.receiver) else { continue };
        if let Some(what) = cx.sources(closed).into_iter().find_map(|source| borrowed(cx, source)) {
            out.add(
                close.name.span,
                format!("this closes {what}, which is still needed after the script ends"),
                "close only the statements and result sets that the script made",
            );
        }
    }
}

fn borrowed(cx: &ScriptContext<'_>, source: ExprId) -> Option<&'static str> {
    if let Some(call) = cx.call(source) {
        let is_shared = call.is(&["getJdbcConnection", "getConnection"]) && cx.is_on_context(&call);
        return is_shared.then_some("the context's own connection");
    }
    let is_given = cx.is_given(source);
    match () {
        () if is_given && cx.is_a(source, "java.sql.Connection") => Some("the connector's connection"),
        () if is_given && cx.is_context(source) => Some("the caller's context"),
        () => None,
    }
}
