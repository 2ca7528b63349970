//! A `catch` block that does nothing.

use syntax::bsh::{Catch, StmtId, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("swallowed-exception", Ruleset::BestPractices, Severity::Medium)
        .flagged_as("swallowed_exception")
        .on(&[Hook::Script(check)]);

/// Catching one of these is how a script asks a question, such as whether text is a number.
const EXPECTED: [&str; 4] =
    ["NumberFormatException", "ParseException", "InterruptedException", "ObjectNotFoundException"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for stmt in &cx.script.stmts {
        let StmtKind::Try { body, catches, .. } = &stmt.kind else { continue };
        for catch in catches.iter().filter(|catch| {
            is_empty(cx, catch) && !is_meant(catch) && !is_explained(cx, catch) && !only_cleans_up(cx, *body)
        }) {
            out.add(
                cx.first_word(catch.span),
                "the exception is dropped, so a failure here leaves no trace",
                "log it with `log.error(message, e)` or throw it on; if it truly does not matter, name it `ignored`",
            );
        }
    }
}

fn is_empty(cx: &ScriptContext<'_>, catch: &Catch) -> bool {
    matches!(&cx.script[catch.body].kind, StmtKind::Block(body) if body.iter().all(|&id| cx.script[id].kind == StmtKind::Empty))
}

fn is_meant(catch: &Catch) -> bool {
    let class = catch.param.ty.as_ref().and_then(|ty| ty.name.parts.last());
    catch.param.name.text.starts_with("ignore")
        || class.is_some_and(|class| EXPECTED.contains(&class.text.as_str()))
}

/// Code that is commented out, and an editor's TODO, explain nothing.
fn is_explained(cx: &ScriptContext<'_>, catch: &Catch) -> bool {
    let comments = cx.script.comments.iter().filter(|&&comment| cx.script[catch.body].span.contains(comment));
    let mut remarks = comments.map(|comment| &cx.source[comment.range()]);
    remarks.any(|remark| {
        remark.split_whitespace().count() > 3 && !remark.contains(';') && !remark.contains("TODO")
    })
}

fn only_cleans_up(cx: &ScriptContext<'_>, body: StmtId) -> bool {
    let mut calls = cx.expressions_in(body).filter_map(|id| cx.call(id));
    calls.all(|call| {
        call.name.text.starts_with("close") || call.is(&["sleep", "disconnect", "flushIterator", "isClosed"])
    })
}
