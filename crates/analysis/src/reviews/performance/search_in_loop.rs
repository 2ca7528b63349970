//! A query that runs once for each turn of a loop.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("search-in-loop", Ruleset::Performance, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    // A count for each group is left alone: a `Filter` cannot group.
    for query in code.context_calls(&["search", "getObjects"]) {
        let Some(repeating) = code.loop_repeating(&query) else { continue };
        // Paging and polling repeat a query on purpose.
        // No one query covers several classes.
        let varies_class = code.class_argument(&query).is_none()
            && query.args.first().is_some_and(|&it| !code.is_a(it, beanshell::STRING));
        if !varies_class && !code.has_call_within(repeating, &["setFirstRow", "sleep"]) {
            out.add(
                query.name.span,
                format!("`{}` goes to the database on every turn of the loop", query.name.text),
                "query once before the loop, with `Filter.in` or a join, and keep the results in a map",
            );
        }
    }
}
