//! A whole large table, loaded into a list.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("unbounded-get-objects", Ruleset::Performance, Severity::High)
    .flagged_as("unbounded_get_objects")
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for query in cx.context_calls(&["getObjects"]) {
        if let Some(class) = cx.large_class(&query).filter(|_| cx.is_unrestricted(&query)) {
            out.add(
                query.name.span,
                format!("with no filter and no limit, this loads every {class} into memory at once"),
                "add a filter, or use `context.search` for the ids and load one object at a time",
            );
        }
    }
}
