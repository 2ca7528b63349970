//! Adding to a collection or map that the JDK made unchangeable.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const UNSUPPORTED: Check =
    Check::new("unsupported-operation", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls(&["add", "addAll", "put", "putAll", "set"]) {
        if call.receiver.is_some_and(|it| cx.model.type_of(it).is_made_by_the_jdk())
            && let Some(observed) = cx.model.observed(call.id, call.receiver)
            && observed.iter().all(|it| it.is_certain && it.behaviour.is_unsupported())
        {
            let name = &call.name.text;
            let message = format!("this is a view or a fixed collection, whose `{name}` always throws");
            let finding = UNSUPPORTED
                .thrown(cx, call.id, call.name.span, message)
                .about(Subject::Member(name.to_string()));
            out.push(finding.with_advice("copy it first, as with `new ArrayList(…)` or `new HashMap(…)`"));
        }
    }
}
