//! Code that BeanShell parses and then cannot run.

use syntax::bsh::StmtKind;

use crate::Stage;
use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic, Fix};

const BROKEN: Check = Check::new("broken-construct", Stage::Members);

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    for stmt in &cx.script.stmts {
        out.push(match &stmt.kind {
            StmtKind::If { then, otherwise: None, .. } if cx.script[*then].kind == StmtKind::Empty => {
                let span = cx.script[*then].span;
                let message =
                    "this `;` ends the `if`, and BeanShell crashes on it when the condition is true";
                BROKEN.refuted(span, message).with_fix(Fix::guess("delete the `;`", span, ""))
            }
            StmtKind::Switch { cases, .. } if cases.is_empty() => BROKEN
                .refuted(stmt.span, "BeanShell fails on a `switch` with no cases")
                .with_advice("delete it"),
            StmtKind::Import { name: Some(name), wildcard: false, is_static: true } => {
                let all = format!("{}.*", java::package_of(&name.dotted()));
                BROKEN
                    .refuted(name.span, "BeanShell cannot import a single static member")
                    .with_fix(Fix::guess(format!("import `{all}`"), name.span, all))
            }
            _ => continue,
        });
    }
}
