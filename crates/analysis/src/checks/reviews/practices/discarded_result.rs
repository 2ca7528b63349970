//! A string method called as if it changed the string, or a comparison written as if it assigned.

use beanshell::Call;
use syntax::Fix;
use syntax::bsh::{BinaryOp, ExprKind, StmtId, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("discarded-result", Ruleset::BestPractices, Severity::Medium).on(&[Hook::Script(check)]);

const PURE: &[&str] =
    &["trim", "toLowerCase", "toUpperCase", "replace", "replaceAll", "replaceFirst", "substring", "concat"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for stmt in cx.script.stmt_ids() {
        let StmtKind::Expr(value) = cx.script[stmt].kind else { continue };
        let is_pure = |call: &Call<'_>| {
            call.is(PURE) && call.receiver.is_some_and(|it| cx.model.type_of(it).is_string())
        };
        if let Some(call) = cx.call(value).filter(|call| is_pure(call) && !is_result(cx, stmt)) {
            let message = format!("`{}` gives a new string, which is thrown away here", call.name.text);
            out.add(call.name.span, message, "assign the result");
        } else if let ExprKind::Binary { op: BinaryOp::Eq, op_span, left, .. } = cx.script[value].kind
            && cx.last_name(left).is_some()
            && !is_result(cx, stmt)
        {
            let message =
                "this compares and throws the answer away, where an assignment must have been meant";
            out.push(out.check.advisory(op_span, message).with_fix(Fix::guess("write `=`", op_span, "=")));
        }
    }
}

/// The last expression of a script or method is its value.
fn is_result(cx: &ScriptContext<'_>, stmt: StmtId) -> bool {
    let is_last_of =
        |body: &[StmtId]| body.iter().rfind(|&&id| cx.script[id].kind != StmtKind::Empty) == Some(&stmt);
    match cx.enclosing(stmt).collect::<Vec<_>>()[..] {
        [] => is_last_of(&cx.script.body),
        [outer] => {
            cx.model.places.get(stmt).is_in_method()
                && matches!(&cx.script[outer].kind, StmtKind::Block(body) if is_last_of(body))
        }
        _ => false,
    }
}
