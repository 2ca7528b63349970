//! Strings compared with `==` or `!=`, which asks whether they are the same object.

use syntax::bsh::{BinaryOp, ExprKind, Literal};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("string-identity", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for expr in &code.script.exprs {
        let ExprKind::Binary { op: op @ (BinaryOp::Eq | BinaryOp::Ne), op_span, left, right } = expr.kind
        else {
            continue;
        };
        let is_string = |id| code.model.type_of(id).is_string();
        let may_be_string = |id| {
            let is_absence = matches!(
                code.script[code.unwrapped(id)].kind,
                ExprKind::Literal(Literal::Null | Literal::Void)
            );
            !is_absence && (is_string(id) || code.model.type_of(id).unknown.is_some())
        };
        // BeanShell interns literals, so a variable that only ever holds one compares as intended.
        let are_literals = || {
            [left, right]
                .into_iter()
                .flat_map(|id| code.sources(id))
                .all(|id| matches!(code.script[id].kind, ExprKind::Literal(_)))
        };
        if (is_string(left) || is_string(right))
            && may_be_string(left)
            && may_be_string(right)
            && !are_literals()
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
