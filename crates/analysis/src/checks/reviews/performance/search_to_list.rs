//! A search of whole objects or raw SQL, copied into a list.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("search-to-list", Ruleset::Performance, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for copy in cx.calls(&["toList", "iteratorToList", "newArrayList"]) {
        let mut searches = copy.args.iter().flat_map(|&arg| cx.source_calls(arg));
        // A list of ids is the usual way to close a cursor early, and is small.
        let is_heavy = searches.any(|search| {
            let is_query_text = search.args.len() == 3 && cx.is_a(search.args[0], beanshell::STRING);
            let has_no_limit = cx.has_option(&search, "setResultLimit") == Some(false);
            search.is(&["search"])
                && cx.is_on_context(&search)
                && (is_query_text && has_no_limit || search.args.len() == 2 && cx.is_broad(&search))
        });
        if is_heavy {
            out.add(
                copy.name.span,
                "this holds every result of the search in memory at once",
                "read the iterator in a loop, or search for ids alone and load one object at a time",
            );
        }
    }
}
