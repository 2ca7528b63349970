//! A long loop that fills the session with objects and never empties it.

use crate::reviews::code::LOADS;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("missing-decache", Ruleset::Performance, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for search in code.context_calls(&["search"]).filter(|search| code.is_broad(search)) {
        let yields_objects = search.args.len() == 2;
        for reading in code.loops_over(search.id) {
            let loads =
                yields_objects || code.context_calls(LOADS).any(|load| code.is_within(&load, reading));
            // A method of the script may be the one that decaches.
            let delegates =
                code.calls(&["decache"]).any(|decache| code.is_in_other_method(&decache, &search));
            if loads && !delegates && !code.has_call_within(reading, &["decache"]) {
                let class = code.class_argument(&search).unwrap_or_default();
                out.add(
                    code.keyword(reading),
                    format!("this loop over {class} objects keeps all that it loads in the session, and slows as it goes"),
                    "search for ids, load one object at a time, and call `context.decache(object)` when done with it",
                );
            }
        }
    }
}
