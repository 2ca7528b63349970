//! Objects that are loaded only to be counted.

use crate::reviews::code::Use;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("count-by-loading", Ruleset::Performance, Severity::Medium, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for query in code.context_calls(&["getObjects"]) {
        let uses = code.uses(query.id);
        let counts = |it: &Use<'_>| matches!(it, Use::Receiver(call) if call.is(&["size", "isEmpty"]));
        if uses.iter().any(counts) && uses.iter().all(|it| counts(it) || matches!(it, Use::NullTest)) {
            out.add(
                query.name.span,
                "these objects are loaded only to be counted",
                "use `context.countObjects`",
            );
        }
    }
}
