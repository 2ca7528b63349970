//! A search whose iterator is not read to its end on some path, which leaves its cursor open.

use beanshell::{Call, Use};
use syntax::bsh::{StmtId, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("unflushed-iterator", Ruleset::Performance, Severity::Medium)
    .flagged_as("unflushed_iterator")
    .on(&[Hook::Script(check)]);

const ADVICE: &str = "call `Util.flushIterator` on it in a `finally` block";

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for search in cx.context_calls(&["search"]) {
        let uses = cx.uses(search.id);
        let mut flushes = Vec::new();
        let is_handed_on = uses.iter().any(|it| match *it {
            Use::Argument(call) if call.is(&["flushIterator"]) => {
                flushes.push(call);
                cx.is_in_finally(&call)
            }
            Use::Receiver(call) => !call.is(&["hasNext", "next"]),
            Use::Argument(_) | Use::Escapes => true,
            _ => false,
        });
        if is_handed_on || cx.has_option(&search, "setCloneResults") == Some(true) {
            continue;
        }
        let loops = cx.loops_over(search.id);
        if loops.is_empty() && flushes.is_empty() && uses.iter().any(|it| matches!(it, Use::Receiver(_))) {
            out.add(
                search.name.span,
                "this search is never read to its end, so its database cursor stays open",
                ADVICE,
            );
        }
        if let Some(exit) = loops.iter().find_map(|&reading| early_exit(cx, reading, &flushes)) {
            out.add(
                cx.keyword(exit),
                "this leaves the loop with the search's database cursor still open",
                ADVICE,
            );
        }
    }
}

fn early_exit(cx: &ScriptContext<'_>, reading: StmtId, flushes: &[Call<'_>]) -> Option<StmtId> {
    let whole = cx.script[reading].span;
    cx.statements_in(whole).find(|&id| {
        let is_break = cx.broken_by(id) == Some(reading);
        let leaves = matches!(cx.script[id].kind, StmtKind::Return(_) | StmtKind::Throw(_))
            && cx.enclosing(id).any(|outer| outer == reading);
        let covers = |flush: &Call<'_>| {
            let is_just_before = flush.name.span.end <= cx.script[id].span.start
                && cx
                    .enclosing(flush.id)
                    .nth(1)
                    .is_some_and(|block| cx.enclosing(id).any(|outer| outer == block));
            is_just_before || is_break && flush.name.span.start >= whole.end
        };
        // `if (rows.hasNext()) throw` asserts that a key is unique.
        let asks_for_more = |condition| cx.call(condition).is_some_and(|call| call.is(&["hasNext"]));
        let is_assertion = matches!(cx.script[id].kind, StmtKind::Throw(_))
            && cx
                .conditions_around(id)
                .next()
                .is_some_and(|it| whole.contains(cx.script[it].span) && asks_for_more(it));
        (is_break || leaves && !is_assertion) && !flushes.iter().any(covers)
    })
}
