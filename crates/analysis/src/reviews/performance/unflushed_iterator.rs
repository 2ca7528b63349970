//! A search whose iterator is not read to its end on some path, which leaves its cursor open.

use syntax::bsh::{StmtId, StmtKind};

use crate::reviews::code::{Call, Use};
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unflushed-iterator", Ruleset::Performance, Severity::Medium, check);

const ADVICE: &str = "call `Util.flushIterator` on it in a `finally` block";

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for search in code.context_calls(&["search"]) {
        let uses = code.uses(search.id);
        let mut flushes = Vec::new();
        let is_handed_on = uses.iter().any(|it| match *it {
            Use::Argument(call) if call.is(&["flushIterator"]) => {
                flushes.push(call);
                code.is_in_finally(&call)
            }
            Use::Receiver(call) => !call.is(&["hasNext", "next"]),
            Use::Argument(_) | Use::Escapes => true,
            _ => false,
        });
        if is_handed_on || code.has_option(&search, "setCloneResults") == Some(true) {
            continue;
        }
        let loops = code.loops_over(search.id);
        if loops.is_empty() && flushes.is_empty() && uses.iter().any(|it| matches!(it, Use::Receiver(_))) {
            out.add(
                search.name.span,
                "this search is never read to its end, so its database cursor stays open",
                ADVICE,
            );
        }
        if let Some(exit) = loops.iter().find_map(|&reading| early_exit(code, reading, &flushes)) {
            out.add(
                code.keyword(exit),
                "this leaves the loop with the search's database cursor still open",
                ADVICE,
            );
        }
    }
}

fn early_exit(code: &Code<'_>, reading: StmtId, flushes: &[Call<'_>]) -> Option<StmtId> {
    let whole = code.script[reading].span;
    code.statements_in(whole).find(|&id| {
        let is_break = code.broken_by(id) == Some(reading);
        let leaves = matches!(code.script[id].kind, StmtKind::Return(_) | StmtKind::Throw(_))
            && code.enclosing(id).any(|outer| outer == reading);
        let covers = |flush: &Call<'_>| {
            let is_just_before = flush.name.span.end <= code.script[id].span.start
                && code
                    .enclosing(flush.id)
                    .nth(1)
                    .is_some_and(|block| code.enclosing(id).any(|outer| outer == block));
            is_just_before || is_break && flush.name.span.start >= whole.end
        };
        // `if (rows.hasNext()) throw` asserts that a key is unique.
        let asks_for_more = |condition| code.call(condition).is_some_and(|call| call.is(&["hasNext"]));
        let is_assertion = matches!(code.script[id].kind, StmtKind::Throw(_))
            && code
                .conditions_around(id)
                .next()
                .is_some_and(|it| whole.contains(code.script[it].span) && asks_for_more(it));
        (is_break || leaves && !is_assertion) && !flushes.iter().any(covers)
    })
}
