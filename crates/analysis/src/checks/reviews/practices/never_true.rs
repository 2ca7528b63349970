//! One value that is required to equal two different strings at once, or to differ from one of two.

use syntax::Fix;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, UnaryOp};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("never-true", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for expr in &cx.script.exprs {
        let ExprKind::Binary { op: op @ (BinaryOp::And | BinaryOp::Or), op_span, mut left, right } =
            expr.kind
        else {
            continue;
        };
        // In a chain, the neighbour is the last of what stands to the left.
        if let ExprKind::Binary { op: inner, right: neighbour, .. } = cx.script[left].kind
            && inner == op
        {
            left = neighbour;
        }
        let is_negated = op == BinaryOp::Or;
        let Some(((one, first), (other, second))) =
            compared(cx, left, is_negated).zip(compared(cx, right, is_negated))
        else {
            continue;
        };
        if cx.is_same(one, other)
            && first.to_lowercase() != second.to_lowercase()
            && !first.contains("%%")
            && !second.contains("%%")
        {
            let (outcome, meant) = if is_negated { ("always", "&&") } else { ("never", "||") };
            let finding = out
                .check
                .advisory(op_span, format!("no value equals both strings, so this is {outcome} true"));
            out.push(finding.with_fix(Fix::guess(format!("join the two with `{meant}`"), op_span, meant)));
        }
    }
}

/// The value and the text of `"text".equals(value)` or `value.equals("text")`, if the value stays the same.
fn compared<'a>(cx: &ScriptContext<'a>, id: ExprId, is_negated: bool) -> Option<(ExprId, &'a str)> {
    let test = match cx.script[cx.unwrapped(id)].kind {
        ExprKind::Unary { op: UnaryOp::Not, operand } if is_negated => operand,
        _ if is_negated => return None,
        _ => id,
    };
    let call = cx.call(cx.unwrapped(test)).filter(|call| call.is(&["equals", "equalsIgnoreCase"]))?;
    let (receiver, &[argument]) = (call.receiver?, call.args) else { return None };
    let (value, text) = [(receiver, argument), (argument, receiver)]
        .into_iter()
        .find_map(|(value, text)| Some((value, cx.string(text)?)))?;
    let may_change = |id| {
        cx.call(id).is_some_and(|it| !it.name.text.starts_with("get") && !it.name.text.starts_with("to"))
    };
    (!cx.expressions_in(value).any(may_change)).then_some((value, text))
}
