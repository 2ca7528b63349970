//! A query that runs once for each turn of a loop.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("search-in-loop", Ruleset::Performance, Severity::Medium)
    .optional()
    .flagged_as("search_in_loop")
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // A count for each group is left alone: a `Filter` cannot group.
    for query in cx.context_calls(&["search", "getObjects"]) {
        let Some(repeating) = cx.loop_repeating(&query) else { continue };
        // Paging and polling repeat a query on purpose.
        // No one query covers several classes.
        let varies_class = cx.class_argument(&query).is_none()
            && query.args.first().is_some_and(|&it| !cx.is_a(it, beanshell::STRING));
        if !varies_class && !cx.has_call_within(repeating, &["setFirstRow", "sleep"]) {
            out.add(
                query.name.span,
                format!("`{}` goes to the database on every turn of the loop", query.name.text),
                "query once before the loop, with `Filter.in` or a join, and keep the results in a map",
            );
        }
    }
}
