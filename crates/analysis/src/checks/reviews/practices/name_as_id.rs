//! A lookup by id that is given a name.

use syntax::Fix;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("name-as-id", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.context_calls(&["getObjectById"]) {
        let is_a_name = |text: &str| text.contains(|it: char| !it.is_ascii_hexdigit());
        if call.args.get(1).and_then(|&id| cx.fixed_string(id)).is_some_and(|id| is_a_name(&id.text)) {
            let finding = out.check.advisory(
                call.name.span,
                "an id is hexadecimal, and this is not, so the lookup finds nothing",
            );
            out.push(finding.with_fix(Fix::guess(
                "call `getObjectByName`",
                call.name.span,
                "getObjectByName",
            )));
        }
    }
}
