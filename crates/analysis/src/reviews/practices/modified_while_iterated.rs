//! A collection that is changed inside the for-each loop that goes over it.

use syntax::bsh::{StmtId, StmtKind};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("modified-while-iterated", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for change in code.calls(&["add", "addAll", "remove", "removeAll", "clear"]) {
        let (Some(changed), Some(_)) = (change.receiver, code.loop_repeating(&change)) else { continue };
        let goes_over_it = |id: StmtId| {
            let StmtKind::ForEach { iterable, .. } = code.script[id].kind else { return false };
            let view = code.call(iterable).filter(|call| call.is(&["keySet", "entrySet", "values"]));
            code.is_same(view.and_then(|call| call.receiver).unwrap_or(iterable), changed)
        };
        if code.loops_around(change.id).any(goes_over_it) {
            out.add(
                change.name.span,
                "this changes the collection that the loop is going over, so its next turn throws ConcurrentModificationException",
                "loop over a copy, or use an `Iterator` and its `remove`",
            );
        }
    }
}
