//! A collection that is changed inside the for-each loop that goes over it.

use syntax::bsh::{StmtId, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("modified-while-iterated", Ruleset::BestPractices, Severity::High)
        .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for change in cx.calls(&["add", "addAll", "remove", "removeAll", "clear"]) {
        let (Some(changed), Some(_)) = (change.receiver, cx.loop_repeating(&change)) else { continue };
        let goes_over_it = |id: StmtId| {
            let StmtKind::ForEach { iterable, .. } = cx.script[id].kind else { return false };
            let view = cx.call(iterable).filter(|call| call.is(&["keySet", "entrySet", "values"]));
            cx.is_same(view.and_then(|call| call.receiver).unwrap_or(iterable), changed)
        };
        if cx.loops_around(change.id).any(goes_over_it) {
            out.add(
                change.name.span,
                "this changes the collection that the loop is going over, so its next turn throws ConcurrentModificationException",
                "loop over a copy, or use an `Iterator` and its `remove`",
            );
        }
    }
}
