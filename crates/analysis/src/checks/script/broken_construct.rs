//! Code that BeanShell parses and then cannot run.

use beanshell::{Resolution, Written};
use syntax::bsh::{Class, ExprKind, Method, Modifier, StmtId, StmtKind};
use syntax::{Fix, Span};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage, Subject};

pub(super) const BROKEN: Check = Check::new("broken-construct", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for id in cx.script.stmt_ids() {
        let stmt = &cx.script[id];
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
            StmtKind::Break(_) | StmtKind::Continue(_)
                if cx.model.places.get(id).is_in_method() && is_outside_loops(cx, id) =>
            {
                BROKEN
                    .refuted(cx.keyword(id), "there is no loop or `switch` here to leave")
                    .with_advice("write `return`")
            }
            StmtKind::Class(class) if class.is_interface && class.extends.is_some() => BROKEN
                .refuted(class.name.span, "BeanShell cannot make an interface that extends another")
                .with_advice("repeat the methods in it"),
            StmtKind::Class(class) => {
                out.extend(hidden_constructors(cx, class));
                continue;
            }
            StmtKind::Import { name: Some(name), wildcard: false, is_static: true } => {
                let all = format!("{}.*", java::package_of(&name.dotted()));
                BROKEN
                    .refuted(name.span, "BeanShell cannot import a single static member")
                    .with_fix(Fix::guess(format!("import `{all}`"), name.span, all))
            }
            StmtKind::Import { name: None, .. } => BROKEN
                .unverifiable(
                    stmt.span,
                    "`import *` has BeanShell read the whole classpath, which may crash it",
                )
                .likely()
                .with_advice("import each class or package"),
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
            ExprKind::ModelPath(_) if cx.position.rule_type.is_some() && cx.position.shared.is_empty() => out
                .push(
                    BROKEN
                        .unverifiable(
                            expr.span,
                            "`$(…)` is not BeanShell, and works only where a workflow or a form fills it in",
                        )
                        .with_advice("read the value from a variable or a map"),
                ),
            ExprKind::New { ty, args, body: Some(_) }
                if !args.is_empty() && cx.model.class_of(ty).is_some_and(|class| !class.is_interface()) =>
            {
                let message = "BeanShell cannot pass arguments to the constructor of an anonymous class";
                let advice = "declare a class whose constructor calls `super(…)`";
                out.push(BROKEN.refuted(ty.span, message).with_advice(advice));
            }
            ExprKind::Assign { target, op_span, .. }
                if matches!(
                    cx.script[*target].kind,
                    ExprKind::Literal(_) | ExprKind::Call { .. } | ExprKind::Paren(_)
                ) =>
            {
                let message = "only a variable, a field or an element can be assigned";
                out.push(BROKEN.refuted(*op_span, message).with_advice("write `==` to compare"));
            }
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

fn is_outside_loops(cx: &ScriptContext<'_>, id: StmtId) -> bool {
    !cx.model.places.get(id).is_in_loop()
        && cx.script.errors.is_empty()
        && !cx.enclosing(id).any(|outer| matches!(cx.script[outer].kind, StmtKind::Switch { .. }))
}

fn hidden_constructors<'a>(
    cx: &'a ScriptContext<'_>,
    class: &'a Class,
) -> impl Iterator<Item = Diagnostic> + 'a {
    let is_hidden = |it: &&Method| {
        [Modifier::Private, Modifier::Protected, Modifier::Static]
            .iter()
            .any(|&modifier| it.modifiers.has(modifier))
    };
    cx.methods_of(class).filter(|method| method.name.text == class.name.text).filter(is_hidden).map(
        |constructor| {
            let message = "BeanShell cannot make a class with a private, protected or static constructor";
            BROKEN.refuted(constructor.name.span, message).with_advice("declare it as just `public`")
        },
    )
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
