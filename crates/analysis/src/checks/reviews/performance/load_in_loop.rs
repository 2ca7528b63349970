//! The same object, loaded again on each turn of a loop.

use syntax::Span;
use syntax::bsh::{ExprId, ExprKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::{LOADS, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("load-in-loop", Ruleset::Performance, Severity::Low)
    .optional()
    .flagged_as("load_in_loop")
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for load in cx.context_calls(LOADS) {
        let Some(repeating) = cx.loop_repeating(&load) else { continue };
        let is_the_same = load.args.iter().all(|&arg| is_invariant(cx, arg, cx.script[repeating].span));
        // After a decache the object must be loaded afresh, and a loop that waits is polling it.
        if is_the_same && !cx.has_call_within(repeating, &["decache", "sleep"]) {
            let class = cx.class_argument(&load).unwrap_or("object");
            out.add(
                load.name.span,
                format!("the same {class} is loaded on every turn of the loop"),
                "load it once, before the loop",
            );
        }
    }
}

fn is_invariant(cx: &ScriptContext<'_>, id: ExprId, repeating: Span) -> bool {
    match cx.script[cx.unwrapped(id)].kind {
        ExprKind::Name(_) => {
            let is_text = !cx.has_class(id) || cx.is_a(id, beanshell::STRING);
            is_text && cx.model.writes_reaching(cx.unwrapped(id)).all(|write| !repeating.contains(write.span))
        }
        _ => cx.is_constant(id),
    }
}
