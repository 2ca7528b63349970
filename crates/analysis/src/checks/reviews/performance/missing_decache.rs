//! A long loop that fills the session with objects and never empties it.

use crate::checks::{Check, Findings, Hook};
use crate::context::{LOADS, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("missing-decache", Ruleset::Performance, Severity::Medium)
    .optional()
    .flagged_as("missing_decache")
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for search in cx.context_calls(&["search"]).filter(|search| cx.is_broad(search)) {
        let yields_objects = search.args.len() == 2;
        for reading in cx.loops_over(search.id) {
            let loads = yields_objects || cx.context_calls(LOADS).any(|load| cx.is_within(&load, reading));
            // A method of the script may be the one that decaches.
            let delegates = cx.calls(&["decache"]).any(|decache| cx.is_in_other_method(&decache, &search));
            if loads && !delegates && !cx.has_call_within(reading, &["decache"]) {
                let class = cx.class_argument(&search).unwrap_or_default();
                out.add(
                    cx.keyword(reading),
                    format!("this loop over {class} objects keeps all that it loads in the session, and slows as it goes"),
                    "search for ids, load one object at a time, and call `context.decache(object)` when done with it",
                );
            }
        }
    }
}
