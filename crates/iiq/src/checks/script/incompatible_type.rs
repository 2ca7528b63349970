//! A value that is stored, cast, returned, thrown, tested or looped over as something it cannot be.

use java::{Primitive, Type};
use syntax::bsh::{ExprId, ExprKind, Node, StmtId, StmtKind, TypeRef};

use crate::checks::ScriptContext;
use crate::diagnostic::{Check, Diagnostic};
use crate::infer::{Certainty, Fit, Ty, Written};
use crate::{Stage, Verdict};

const INCOMPATIBLE: Check = Check::new("incompatible-type", Stage::Members);

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    for (_, variable) in cx.model.variables.iter() {
        for (index, write) in variable.writes.iter().enumerate() {
            let declared = variable.declaration_at(index).and_then(|it| it.type_ref(cx.script));
            let Written::Value(value) = write.value else { continue };
            // A method may be writing a variable of its own, before the outer one exists.
            if let Some(ty) = declared.filter(|_| write.place.function == variable.function) {
                out.extend(as_declared(cx, value, ty, &format!("stored in `{}`, which is", variable.name)));
            }
        }
    }
    for expr in &cx.script.exprs {
        if let ExprKind::Cast { ty, operand } = &expr.kind {
            out.extend(as_declared(cx, *operand, ty, "cast to"));
        }
    }
    for id in cx.script.stmt_ids() {
        out.extend(match &cx.script[id].kind {
            StmtKind::Return(Some(value)) => returned(cx, id, *value),
            StmtKind::Throw(value) => {
                mismatch(cx, *value, &Type::class("java.lang.Exception"), "thrown: BeanShell throws only an")
            }
            StmtKind::If { condition, .. } | StmtKind::While { condition, .. } => {
                mismatch(cx, *condition, &Type::Primitive(Primitive::Boolean), "a condition, which must be")
            }
            StmtKind::ForEach { iterable, .. } => not_iterable(cx, *iterable),
            _ => None,
        });
    }
}

fn as_declared(cx: &ScriptContext<'_>, value: ExprId, ty: &TypeRef, role: &str) -> Option<Diagnostic> {
    mismatch(cx, value, &cx.model.java_type(ty)?, role)
}

fn mismatch(cx: &ScriptContext<'_>, value: ExprId, wanted: &Type, role: &str) -> Option<Diagnostic> {
    let ty = cx.model.type_of(value);
    // BeanShell converts between numbers in more ways than it promises, so those are left alone.
    if is_number(wanted) && ty.candidates.iter().any(|candidate| is_number(&candidate.ty)) {
        return None;
    }
    let (verdict, unless) = match cx.model.classes.fit(ty, wanted) {
        Fit::Never => (Verdict::Refuted, ""),
        Fit::OnlyIfNull => (Verdict::Unverifiable, "; this works only while the value is null"),
        Fit::Maybe | Fit::Always => return None,
    };
    let message = format!("{} cannot be {role} `{:#}`{unless}", described(ty), wanted.erasure());
    Some(INCOMPATIBLE.finding(verdict, cx.script[value].span, message).with_advice(advice(ty, wanted)))
}

fn returned(cx: &ScriptContext<'_>, stmt: StmtId, value: ExprId) -> Option<Diagnostic> {
    let method = cx.script.ancestors(stmt).find_map(|node| match node {
        Node::Stmt(id) => match &cx.script[id].kind {
            StmtKind::Method(method) => Some(method),
            _ => None,
        },
        Node::Expr(_) => None,
    })?;
    let name = &method.name.text;
    let ty = cx.model.type_of(value);
    match cx.model.java_type(method.return_type.as_ref()?)? {
        Type::Void if ty.unknown.is_some() || ty.candidates.iter().any(|it| it.ty == Type::Void) => None,
        Type::Void => {
            let finding = INCOMPATIBLE
                .refuted(cx.script[value].span, format!("`{name}` is `void`, so it cannot return a value"));
            Some(finding.with_advice("write a bare `return;`, or declare the type that it returns"))
        }
        wanted => mismatch(cx, value, &wanted, &format!("returned from `{name}`, which declares")),
    }
}

fn not_iterable(cx: &ScriptContext<'_>, iterable: ExprId) -> Option<Diagnostic> {
    let ty = cx.model.type_of(iterable);
    let is = |ty: &Type, class| ty.class_name().is_some_and(|name| cx.model.is_subtype(name, class));
    if !ty.is_surely(|ty| is(ty, "java.util.Map") && !is(ty, "java.lang.Iterable")) {
        return None;
    }
    let is_exact = ty.candidates.iter().all(|candidate| candidate.certainty == Certainty::Exact);
    let verdict = if is_exact { Verdict::Refuted } else { Verdict::Unverifiable };
    let finding =
        INCOMPATIBLE.finding(verdict, cx.script[iterable].span, "a for-each loop cannot go over a map");
    Some(finding.with_advice("loop over its `keySet()`, `values()` or `entrySet()`"))
}

fn is_number(ty: &Type) -> bool {
    let primitive = match ty {
        Type::Primitive(primitive) => Some(*primitive),
        _ => ty.class_name().and_then(Primitive::from_boxed),
    };
    primitive.is_some_and(|primitive| primitive != Primitive::Boolean)
}

fn described(ty: &Ty) -> String {
    if ty.is_nothing() { "null".to_owned() } else { format!("a value of type `{ty}`") }
}

fn advice(ty: &Ty, wanted: &Type) -> &'static str {
    match wanted {
        _ if wanted.class_name() == Some(crate::infer::STRING) => {
            "convert it with `String.valueOf(…)`, or correct the type"
        }
        Type::Primitive(_) if ty.is_string() => {
            "parse the string, as with `Integer.parseInt` or `Boolean.parseBoolean`"
        }
        _ => "correct the type or the value",
    }
}
