//! An `if` whose condition assigns a literal.

use syntax::bsh::{ExprKind, StmtKind};

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("assignment-as-condition", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for id in code.script.stmt_ids() {
        let StmtKind::If { condition, .. } = code.script[id].kind else { continue };
        if let ExprKind::Assign { op: None, op_span, value, .. } = code.script[code.unwrapped(condition)].kind
            && matches!(code.script[value].kind, ExprKind::Literal(_))
        {
            out.add(op_span, "this condition assigns, where a comparison must have been meant", "write `==`");
        }
    }
}
