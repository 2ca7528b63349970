//! A filter compiled from text with a value pasted into it.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("filter-concatenation", Ruleset::Security, Severity::Medium).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let compiled = cx.calls_on("sailpoint.object.Filter", &["compile"]).chain(cx.calls(&["setFilterString"]));
    for call in compiled.filter(|call| call.args.first().is_some_and(|&text| cx.pastes_value(text))) {
        out.add(
            call.name.span,
            "a value is pasted into this filter: a quote or backslash in it breaks the filter, or widens it",
            "build it with `Filter.eq` and its kin; `getExpression()` gives the text if text is needed",
        );
    }
}
