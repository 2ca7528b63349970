//! An `if` whose condition assigns a literal.

use syntax::bsh::{ExprKind, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("assignment-as-condition", Ruleset::BestPractices, Severity::High)
        .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for id in cx.script.stmt_ids() {
        let StmtKind::If { condition, .. } = cx.script[id].kind else { continue };
        if let ExprKind::Assign { op: None, op_span, value, .. } = cx.script[cx.unwrapped(condition)].kind
            && matches!(cx.script[value].kind, ExprKind::Literal(_))
        {
            out.add(op_span, "this condition assigns, where a comparison must have been meant", "write `==`");
        }
    }
}
