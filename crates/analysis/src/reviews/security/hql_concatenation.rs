//! A query for IdentityIQ's own database with a value pasted into it.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("hql-concatenation", Ruleset::Security, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let queries = code
        .context_calls(&["search", "update"])
        .chain(code.calls_on("sailpoint.object.QueryOptions", &["setQuery"]));
    for call in queries.filter(|call| call.args.first().is_some_and(|&query| code.pastes_value(query))) {
        out.add(
            call.name.span,
            "a value is pasted into this query: a quote in it breaks the query, or rewrites it",
            "write `:name` in its place and pass the value in the argument map, or use a `Filter`",
        );
    }
}
