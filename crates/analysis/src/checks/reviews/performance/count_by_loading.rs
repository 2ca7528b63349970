//! Objects that are loaded only to be counted.

use beanshell::Use;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("count-by-loading", Ruleset::Performance, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    // A search for one key loads next to nothing.
    let may_load_many = |query: &_| cx.option_calls(query).is_none() || cx.is_broad(query);
    for query in cx.context_calls(&["getObjects"]).filter(may_load_many) {
        let uses = cx.uses(query.id);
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
