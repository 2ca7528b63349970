//! The same object, loaded again on each turn of a loop.

use syntax::Span;
use syntax::bsh::{ExprId, ExprKind};

use crate::reviews::code::LOADS;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("load-in-loop", Ruleset::Performance, Severity::Low, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for load in code.context_calls(LOADS) {
        let Some(repeating) = code.loop_repeating(&load) else { continue };
        let is_the_same = load.args.iter().all(|&arg| is_invariant(code, arg, code.script[repeating].span));
        // After a decache the object must be loaded afresh, and a loop that waits is polling it.
        if is_the_same && !code.has_call_within(repeating, &["decache", "sleep"]) {
            let class = code.class_argument(&load).unwrap_or("object");
            out.add(
                load.name.span,
                format!("the same {class} is loaded on every turn of the loop"),
                "load it once, before the loop",
            );
        }
    }
}

fn is_invariant(code: &Code<'_>, id: ExprId, repeating: Span) -> bool {
    match code.script[code.unwrapped(id)].kind {
        ExprKind::Name(_) => {
            let is_text = !code.has_class(id) || code.is_a(id, beanshell::STRING);
            is_text
                && code.model.writes_reaching(code.unwrapped(id)).all(|write| !repeating.contains(write.span))
        }
        _ => code.is_constant(id),
    }
}
