//! A static method of a script's class that uses a member of the class's objects.

use beanshell::needs_a_value;
use syntax::bsh::{Class, ExprId, ExprKind, Ident, Modifier, StmtKind};

use super::unknown_member::INACCESSIBLE;
use crate::checks::Findings;
use crate::context::ScriptContext;
use crate::finding::Subject;

/// A class with more is not checked, as each call would go through them all.
const MAX_METHODS: usize = 256;

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for stmt in &cx.script.stmts {
        let StmtKind::Class(class) = &stmt.kind else { continue };
        if cx.methods_of(class).count() > MAX_METHODS {
            continue;
        }
        let statics =
            cx.methods_of(class).filter(|it| it.modifiers.has(Modifier::Static) && !class.is_interface);
        for body in statics.filter_map(|method| method.body) {
            let own = cx
                .expressions_in(body)
                .filter(|&id| cx.model.places.get(id).function == cx.model.places.get(body).function);
            for name in own.filter_map(|id| instance_member(cx, class, id)) {
                let message = format!("`{}` belongs to an object, and a static method has none", name.text);
                let finding =
                    INACCESSIBLE.refuted(name.span, message).about(Subject::Member(name.text.to_string()));
                out.push(finding.with_advice("declare it `static`, or use it on an instance"));
            }
        }
    }
}

/// A namesake outside the class may be what BeanShell finds instead.
fn instance_member<'a>(cx: &ScriptContext<'a>, class: &Class, id: ExprId) -> Option<&'a Ident> {
    match &cx.script[id].kind {
        ExprKind::Name(name) => {
            let field = cx.model.variables.get(cx.model.variable_of(id)?);
            let is_of_objects = field.function == cx.model.places.get(class.body).function
                && field.declared_by().is_some()
                && !field.modifiers(cx.script).has(Modifier::Static);
            let is_alone = || {
                cx.model.variables.named(&name.text).all(|it| cx.model.places.is_within_class(it.function))
            };
            (is_of_objects && needs_a_value(cx.script, id) && is_alone()).then_some(name)
        }
        ExprKind::Call { receiver: None, name, .. } => {
            let mut namesakes = cx.methods_of(class).filter(|it| it.name.text == name.text);
            let only = namesakes.next().filter(|_| namesakes.next().is_none())?;
            (only.modifiers.has(Modifier::Public) && !only.modifiers.has(Modifier::Static)).then_some(name)
        }
        _ => None,
    }
}
