//! The result of a `void` method, used as a value.

use java::Type;
use syntax::Verdict;
use syntax::bsh::{ExprId, ExprKind, Node, Script, StmtKind};

use crate::Stage;
use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic};

const VOID_VALUE: Check = Check::new("void-value", Stage::Members);

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    for id in cx.script.expr_ids() {
        let ExprKind::Call { name, .. } = &cx.script[id].kind else { continue };
        if !cx.model.type_of(id).is_surely(|ty| *ty == Type::Void) || !needs_a_value(cx.script, id) {
            continue;
        }
        // Javadoc may leave out an overload that does return something.
        let methods = cx.model.resolution(id).map_or(&[][..], |resolution| resolution.methods());
        let is_certain = methods.iter().all(|method| method.class.origin.proves_absence());
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Unverifiable };
        let message = format!("`{}` returns nothing, so its result cannot be used", name.text);
        let finding = VOID_VALUE.finding(verdict, name.span, message).about(name.text.as_str());
        out.push(finding.with_advice("make the call a statement of its own"));
    }
}

fn needs_a_value(script: &Script, id: ExprId) -> bool {
    match script.parent(id) {
        Some(Node::Expr(parent)) => match &script[parent].kind {
            // `void` is itself an object, with the few methods of a primitive.
            ExprKind::Call { receiver, name, .. } if *receiver == Some(id) => {
                !matches!(name.text.as_str(), "toString" | "hashCode" | "equals" | "getClass")
            }
            ExprKind::Call { .. }
            | ExprKind::New { .. }
            | ExprKind::Field { .. }
            | ExprKind::Assign { .. } => true,
            _ => false,
        },
        Some(Node::Stmt(parent)) => matches!(
            script[parent].kind,
            StmtKind::Variables { .. }
                | StmtKind::If { .. }
                | StmtKind::While { .. }
                | StmtKind::ForEach { .. }
        ),
        None => false,
    }
}
