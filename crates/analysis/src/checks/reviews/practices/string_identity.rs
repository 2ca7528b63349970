//! Strings compared with `==` or `!=`, which asks whether they are the same object.

use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("string-identity", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for expr in &cx.script.exprs {
        let ExprKind::Binary { op: op @ (BinaryOp::Eq | BinaryOp::Ne), op_span, left, right } = expr.kind
        else {
            continue;
        };
        let is_string = |id| cx.model.type_of(id).is_string();
        let may_be_string = |id| {
            let is_absence =
                matches!(cx.script[cx.unwrapped(id)].kind, ExprKind::Literal(Literal::Null | Literal::Void));
            !is_absence && (is_string(id) || cx.model.type_of(id).unknown.is_some())
        };
        // BeanShell interns literals, so a variable that only ever holds one compares as intended.
        let are_literals = || {
            [left, right]
                .into_iter()
                .flat_map(|id| cx.sources(id))
                .all(|id| matches!(cx.script[id].kind, ExprKind::Literal(_)))
        };
        // Text that starts as `""` and is only ever added to is that literal until then.
        let is_still_empty = |(text, empty)| {
            let is_built =
                |id: ExprId| matches!(cx.script[id].kind, ExprKind::Binary { .. } | ExprKind::Assign { .. });
            let (built, others): (Vec<_>, Vec<_>) =
                cx.sources(text).into_iter().partition(|&id| is_built(id));
            let is_empty = |id: ExprId| matches!(&cx.script[id].kind, ExprKind::Literal(Literal::String(it)) if it.is_empty());
            is_empty(empty) && !built.is_empty() && !others.is_empty() && others.into_iter().all(is_empty)
        };
        // In `name == nul`, the fault is the undefined name.
        let is_undefined = |(name, other): (ExprId, ExprId)| {
            !matches!(cx.script[other].kind, ExprKind::Literal(_))
                && cx.model.undefined_names().contains(&name)
        };
        if (is_string(left) || is_string(right))
            && may_be_string(left)
            && may_be_string(right)
            && !are_literals()
            && ![(left, right), (right, left)]
                .into_iter()
                .any(|pair| is_still_empty(pair) || is_undefined(pair))
        {
            let (symbol, not) = if op == BinaryOp::Eq { ("==", "") } else { ("!=", "!") };
            out.add(
                op_span,
                format!("`{symbol}` compares strings by identity, so equal text can count as different"),
                format!("write `{not}\"text\".equals(value)`, or `{not}Util.nullSafeEq(a, b)`"),
            );
        }
    }
}
