//! A query for IdentityIQ's own database with a value pasted into it.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("hql-concatenation", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let queries = cx
        .context_calls(&["search", "update"])
        .chain(cx.calls_on("sailpoint.object.QueryOptions", &["setQuery"]));
    for call in queries.filter(|call| call.args.first().is_some_and(|&query| cx.pastes_value(query))) {
        out.add(
            call.name.span,
            "a value is pasted into this query: a quote in it breaks the query, or rewrites it",
            "write `:name` in its place and pass the value in the argument map, or use a `Filter`",
        );
    }
}
