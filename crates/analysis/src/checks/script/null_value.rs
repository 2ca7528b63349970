//! A value that can only be null, where BeanShell or a JDK method needs more.

use beanshell::{Fit, STRING, is_dereferenced};
use java::Type;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Node, StmtKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::Stage;

pub(super) const NULL_VALUE: Check = Check::new("null-value", Stage::Members).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for id in cx.script.expr_ids().filter(|&id| cx.model.is_only_null(cx.script, id)) {
        let Some(need) = need_for(cx, id) else { continue };
        let (span, value) = (cx.script[id].span, &cx.script[id].kind);
        let (subject, advice) = match value {
            ExprKind::Name(name) => (format!("`{}` is always null here", name.text), "give it a value first"),
            ExprKind::Assign { .. } => ("this assigns null".to_owned(), "write `==` to compare"),
            _ => ("this is null".to_owned(), "use a real value"),
        };
        out.push(NULL_VALUE.thrown(cx, id, span, format!("{subject}, and {need}")).with_advice(advice));
    }
}

fn need_for(cx: &ScriptContext<'_>, id: ExprId) -> Option<String> {
    const CONDITION: &str = "a condition must be true or false";
    let may_be_text = |other: ExprId| {
        cx.script[other].kind != ExprKind::Literal(Literal::Null)
            && cx.model.classes.fit(cx.model.type_of(other), &Type::class(STRING)) >= Fit::Maybe
    };
    let need = match cx.script.parent(id)? {
        Node::Expr(parent) if matches!(cx.script[parent].kind, ExprKind::Paren(_)) => return None,
        _ if is_dereferenced(cx.script, id) => "an object is needed",
        Node::Stmt(parent) => match cx.script[parent].kind {
            StmtKind::If { .. } | StmtKind::While { .. } | StmtKind::Do { .. } => CONDITION,
            _ => return None,
        },
        Node::Expr(parent) => match cx.script[parent].kind {
            ExprKind::Conditional { condition, .. } if condition == id => CONDITION,
            ExprKind::Binary { op: BinaryOp::Eq | BinaryOp::Ne, .. } => return None,
            ExprKind::Binary { op: BinaryOp::Add, left, right, .. }
                if may_be_text(if left == id { right } else { left }) =>
            {
                return None;
            }
            ExprKind::Binary { .. } | ExprKind::Unary { .. } => "the operator needs a value",
            _ => return rejecting_call(cx, parent, id),
        },
    };
    Some(need.to_owned())
}

fn rejecting_call(cx: &ScriptContext<'_>, call: ExprId, null: ExprId) -> Option<String> {
    let call = cx.call(call)?;
    let index = call.args.iter().position(|&arg| arg == null)?;
    let methods = cx.model.resolution(call.id)?.methods();
    // A variable that is declared as a wrapper still finds the method that takes a primitive.
    if !methods.is_empty()
        && methods.iter().all(|it| it.params.get(index).is_some_and(|it| matches!(it.ty, Type::Primitive(_))))
    {
        return Some(format!("`{}` takes a primitive", call.name.text));
    }
    let is_spread = methods.iter().any(|it| it.varargs && index + 1 >= it.params.len());
    let observed = cx.model.observed(call.id, call.receiver).filter(|_| !is_spread)?;
    observed
        .iter()
        .all(|it| it.is_certain && it.behaviour.rejects_null_at(index))
        .then(|| format!("`{}` throws on null", call.name.text))
}
