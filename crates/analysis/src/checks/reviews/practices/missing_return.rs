//! A method that declares a result and can end without one.

use syntax::bsh::{Primitive, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("missing-return", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for stmt in &cx.script.stmts {
        let StmtKind::Method(method) = &stmt.kind else { continue };
        let Some(StmtKind::Block(body)) = method.body.map(|body| &cx.script[body].kind) else { continue };
        let is_typed = method.return_type.as_ref().is_some_and(|ty| ty.primitive != Some(Primitive::Void));
        if is_typed
            && cx.can_end_without_value(body)
            && !cx.never_gives_its_result(method)
            && !cx.may_forget_its_result(method)
        {
            out.add(
                method.name.span,
                format!(
                    "`{}` declares a result and can end without one, which fails when it happens",
                    method.name.text
                ),
                "return a value on every path, after each `catch` too, or declare the method `void`",
            );
        }
    }
}
