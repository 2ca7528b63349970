//! A test for null or void that is joined by the wrong operator, and so guards nothing.

use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("broken-null-guard", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for expr in &cx.script.exprs {
        let ExprKind::Binary { op, op_span, left, right } = expr.kind else { continue };
        // The right side runs only when the value is absent.
        let (test, meant) = match op {
            BinaryOp::Or => (BinaryOp::Ne, "&&"),
            BinaryOp::And => (BinaryOp::Eq, "||"),
            _ => continue,
        };
        let Some((value, absence)) = tested(cx, left, test) else { continue };
        let is_called =
            |id| cx.call(id).and_then(|call| call.receiver).is_some_and(|it| cx.is_same(it, value));
        let message = if tested(cx, right, test)
            .is_some_and(|(other, kind)| kind != absence && cx.is_same(value, other))
        {
            format!("no value is both null and void, so this is always {}", op == BinaryOp::Or)
        } else if cx.expressions_in(right).any(is_called) {
            "the right side runs only when the value is absent, and then calls a method on it".to_owned()
        } else {
            continue;
        };
        out.add(op_span, message, format!("join the two with `{meant}`"));
    }
}

/// The operand of `x != null` or `void == x`, and the literal.
fn tested<'a>(cx: &'a ScriptContext<'_>, id: ExprId, test: BinaryOp) -> Option<(ExprId, &'a Literal)> {
    let ExprKind::Binary { op, left, right, .. } = cx.script[cx.unwrapped(id)].kind else { return None };
    let absence = |(value, other): (ExprId, ExprId)| match &cx.script[other].kind {
        ExprKind::Literal(literal @ (Literal::Null | Literal::Void)) => Some((value, literal)),
        _ => None,
    };
    [(left, right), (right, left)].into_iter().find_map(absence).filter(|_| op == test)
}
