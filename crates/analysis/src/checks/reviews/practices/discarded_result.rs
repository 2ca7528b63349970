//! A string method called as if it changed the string.

use syntax::bsh::{Node, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("discarded-result", Ruleset::BestPractices, Severity::Medium).on(&[Hook::Script(check)]);

const PURE: &[&str] =
    &["trim", "toLowerCase", "toUpperCase", "replace", "replaceAll", "replaceFirst", "substring", "concat"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls(PURE).filter(|call| call.receiver.is_some_and(|it| cx.model.type_of(it).is_string()))
    {
        let Some(Node::Stmt(stmt)) = cx.script.parent(call.id) else { continue };
        // The last expression of a script or method is its value.
        let is_result = match cx.enclosing(stmt).collect::<Vec<_>>()[..] {
            [] => cx.script.body.last() == Some(&stmt),
            [outer] => {
                cx.model.places.get(stmt).is_in_method()
                    && matches!(&cx.script[outer].kind, StmtKind::Block(body) if body.last() == Some(&stmt))
            }
            _ => false,
        };
        if matches!(cx.script[stmt].kind, StmtKind::Expr(_)) && !is_result {
            out.add(
                call.name.span,
                format!("`{}` gives a new string, which is thrown away here", call.name.text),
                "assign the result",
            );
        }
    }
}
