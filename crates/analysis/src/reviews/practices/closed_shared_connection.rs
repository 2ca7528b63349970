//! A connection or context that belongs to the caller, closed by the script.

use beanshell::Written;
use syntax::bsh::ExprId;

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("closed-shared-connection", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for close in code.calls(&["close", "closeConnection", "closeQuietly", "releaseContext"]) {
        let Some(closed) = close.args.first().copied().or(close.receiver) else { continue };
        if let Some(what) = code.sources(closed).into_iter().find_map(|source| borrowed(code, source)) {
            out.add(
                close.name.span,
                format!("this closes {what}, which is still needed after the script ends"),
                "close only the statements and result sets that the script made",
            );
        }
    }
}

fn borrowed(code: &Code<'_>, source: ExprId) -> Option<&'static str> {
    if let Some(call) = code.call(source) {
        let is_shared = call.is(&["getJdbcConnection", "getConnection"]) && code.is_on_context(&call);
        return is_shared.then_some("the context's own connection");
    }
    let is_given = code.model.writes_reaching(source).any(|write| matches!(write.value, Written::Given(_)));
    match () {
        () if is_given && code.is_a(source, "java.sql.Connection") => Some("the connector's connection"),
        () if is_given && code.is_context(source) => Some("the caller's context"),
        () => None,
    }
}
