//! Code that BeanShell parses and then cannot run.

use beanshell::{Resolution, Written};
use syntax::bsh::{ExprKind, Modifier, StmtKind};
use syntax::{Fix, Span};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const BROKEN: Check = Check::new("broken-construct", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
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
    for expr in &cx.script.exprs {
        match &expr.kind {
            ExprKind::Field { name, .. } if name.text == "class" => out.push(
                BROKEN
                    .refuted(name.span, "`.class` can only follow the name of a class")
                    .with_fix(Fix::guess("call `getClass()`", name.span, "getClass()")),
            ),
            ExprKind::Assign { target, .. } => {
                if let Some(Resolution::Field(field)) = cx.model.resolution(*target)
                    && field.member.modifiers.is_final()
                {
                    out.push(assigns_final(&field.member.name, cx.script[*target].span));
                }
            }
            _ => {}
        }
    }
    reassigned_finals(cx, out);
}

fn reassigned_finals(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for (_, variable) in cx.model.variables.iter() {
        let mut writes = variable.writes.iter().filter(|write| write.place.function == variable.function);
        let initialised = writes.find(|write| {
            let stmt = write.declaration.map(|declaration| &cx.script[declaration.stmt].kind);
            matches!(write.value, Written::Value(_))
                && matches!(stmt, Some(StmtKind::Variables { modifiers, .. }) if modifiers.has(Modifier::Final))
        });
        let Some(first) = initialised else { continue };
        let later = writes
            .filter(|write| matches!(write.value, Written::Value(_)) && first.is_certain_before(write.span));
        out.extend(later.map(|write| assigns_final(&variable.name, write.span)));
    }
}

fn assigns_final(name: &str, span: Span) -> Diagnostic {
    let message = format!("`{name}` is final, so it cannot be assigned again");
    BROKEN
        .refuted(span, message)
        .about(Subject::Variable(name.to_string()))
        .with_advice("store the value in another variable")
}
