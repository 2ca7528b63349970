//! A value that is stored, cast, returned, thrown, tested or looped over as something it cannot be.

use std::fmt;

use beanshell::{Certainty, Fit, Ty, Write, Written};
use java::{Primitive, Type};
use syntax::Verdict;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Node, StmtId, StmtKind, UnaryOp};

use super::operands::unfit_operand;
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage};

pub(super) const INCOMPATIBLE: Check = Check::new("incompatible-type", Stage::Members)
    .on(&[Hook::Script(check), Hook::Script(super::operands::check)]);

/// What a for-each loop takes, besides an array.
const ITERABLES: [&str; 4] =
    ["java.lang.Iterable", "java.util.Iterator", "java.util.Enumeration", "java.lang.CharSequence"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for (_, variable) in cx.model.variables.iter() {
        for (index, write) in variable.writes.iter().enumerate() {
            let declared = variable.declaration_at(index).and_then(|it| it.type_ref(cx.script));
            // A method may be writing a variable of its own, before the outer one exists.
            let declared = declared.filter(|_| write.place.function == variable.function);
            let Some(ty) = declared.and_then(|ty| cx.model.java_type(ty)) else { continue };
            let role = format_args!("stored in `{}`, which is", variable.name);
            let conversion =
                if write.declaration.is_some() { Conversion::Cast } else { Conversion::Assignment };
            match write.value {
                Written::Value(value) if unfit_operand(cx, value).is_none() => {
                    out.extend(mismatch(cx, value, &ty, conversion, role));
                    unfit_elements(cx, value, &ty, out);
                }
                Written::ElementOf(iterable) if write.declaration.is_some() => {
                    let element = cx.model.element_of(iterable);
                    out.extend(mismatch_of(cx, iterable, &element, &ty, conversion, role));
                }
                _ => {}
            }
        }
    }
    for expr in &cx.script.exprs {
        let finding = match &expr.kind {
            ExprKind::Cast { ty, operand } => cx
                .model
                .java_type(ty)
                .and_then(|ty| mismatch(cx, *operand, &ty, Conversion::Cast, format_args!("cast to"))),
            ExprKind::Index { target, .. } => not_an_array(cx, *target),
            ExprKind::Unary { op: UnaryOp::Not, operand } => condition(cx, *operand),
            ExprKind::Binary { op: BinaryOp::And | BinaryOp::Or, left, right, .. } => {
                condition(cx, *left).or_else(|| condition(cx, *right))
            }
            ExprKind::Conditional { condition: test, .. } => condition(cx, *test),
            ExprKind::NewArray { ty, init: Some(init), .. } => {
                cx.model.java_type(ty).iter().for_each(|ty| unfit_elements(cx, *init, ty, out));
                continue;
            }
            ExprKind::Assign { op: Some(_), target, .. } => extends_null(cx, *target),
            _ => None,
        };
        out.extend(finding);
    }
    for id in cx.script.stmt_ids() {
        out.extend(match &cx.script[id].kind {
            StmtKind::Return(value) => returned(cx, id, *value),
            StmtKind::Throw(value) => {
                let role = format_args!("thrown: BeanShell throws only an");
                mismatch(cx, *value, &Type::class("java.lang.Exception"), Conversion::Assignment, role)
            }
            StmtKind::If { condition: test, .. }
            | StmtKind::While { condition: test, .. }
            | StmtKind::Do { condition: test, .. }
            | StmtKind::For { condition: Some(test), .. } => condition(cx, *test),
            StmtKind::ForEach { iterable, .. } => not_iterable(cx, *iterable),
            _ => None,
        });
    }
}

/// An initializer casts. A cast narrows numbers, and its failure can be caught.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Conversion {
    Cast,
    Assignment,
}

fn mismatch(
    cx: &ScriptContext<'_>,
    value: ExprId,
    wanted: &Type,
    conversion: Conversion,
    role: fmt::Arguments<'_>,
) -> Option<Diagnostic> {
    mismatch_of(cx, value, cx.model.type_of(value), wanted, conversion, role)
}

/// For a value of type `ty` that comes from the expression.
fn mismatch_of(
    cx: &ScriptContext<'_>,
    value: ExprId,
    ty: &Ty,
    wanted: &Type,
    conversion: Conversion,
    role: fmt::Arguments<'_>,
) -> Option<Diagnostic> {
    // Into the wrappers, BeanShell converts in more ways than it promises.
    let may_narrow = conversion == Conversion::Cast || !matches!(wanted, Type::Primitive(_));
    if may_narrow && is_number(wanted) && ty.candidates.iter().any(|candidate| is_number(&candidate.ty)) {
        return None;
    }
    let (verdict, unless) = match cx.model.classes.fit(ty, wanted) {
        Fit::Maybe | Fit::Always => return None,
        _ if conversion == Conversion::Cast && is_caught(cx, value) => {
            (Verdict::Advisory, "; the `catch` hides the failure")
        }
        Fit::Never => (Verdict::Refuted, ""),
        Fit::OnlyIfNull => (Verdict::Unverifiable, "; this works only while the value is null"),
    };
    let message = format!("{} cannot be {role} `{:#}`{unless}", described(ty), wanted.erasure());
    Some(INCOMPATIBLE.finding(verdict, cx.script[value].span, message).with_advice(advice(ty, wanted)))
}

fn unfit_elements(cx: &ScriptContext<'_>, value: ExprId, array: &Type, out: &mut Findings<'_>) {
    let (ExprKind::ArrayInit(elements), Type::Array(wanted)) = (&cx.script[value].kind, array) else {
        return;
    };
    for &element in elements {
        out.extend(mismatch(cx, element, wanted, Conversion::Cast, format_args!("stored in an array of")));
        unfit_elements(cx, element, wanted, out);
    }
}

fn is_caught(cx: &ScriptContext<'_>, value: ExprId) -> bool {
    cx.script.ancestors(value).any(|node| {
        matches!(node, Node::Stmt(id) if matches!(&cx.script[id].kind, StmtKind::Try { body, catches, .. }
            if !catches.is_empty() && cx.script[*body].span.contains(cx.script[value].span)))
    })
}

fn condition(cx: &ScriptContext<'_>, value: ExprId) -> Option<Diagnostic> {
    let boolean = Type::Primitive(Primitive::Boolean);
    let is_object = !cx.model.type_of(value).is_nothing();
    is_object
        .then(|| mismatch(cx, value, &boolean, Conversion::Assignment, format_args!("used as a")))
        .flatten()
}

fn not_an_array(cx: &ScriptContext<'_>, target: ExprId) -> Option<Diagnostic> {
    let ty = cx.model.type_of(target);
    let is_never_one = |ty: &Type| {
        ty.class_name().is_some_and(|name| !matches!(name, "java.io.Serializable" | "java.lang.Cloneable"))
    };
    ty.is_surely(is_never_one).then(|| {
        let message = format!("{} is not an array, so it cannot be indexed", described(ty));
        INCOMPATIBLE
            .refuted(cx.script[target].span, message)
            .with_advice("call `get(…)`, or `charAt(…)` on a string")
    })
}

/// Unlike Java, BeanShell fails on `+=` when the variable is null.
fn extends_null(cx: &ScriptContext<'_>, target: ExprId) -> Option<Diagnostic> {
    let variable = cx.model.variables.get(cx.model.variable_of(target)?);
    let is_null = |write: &&Write| match write.value {
        Written::Value(value) => cx.script[value].kind == ExprKind::Literal(Literal::Null),
        Written::Default => cx.model.type_of(target).is_string(),
        _ => false,
    };
    let extends = |write: &&Write| matches!(write.value, Written::Value(id) if matches!(cx.script[id].kind, ExprKind::Assign { op: Some(_), .. }));
    let mut sources = cx.model.writes_reaching(target).filter(|write| !extends(write)).peekable();
    let is_private = cx.model.variables.read_by(target).is_some_and(|read| !read.partial)
        && !cx.model.has_unseen_names
        && variable.writes.iter().all(|write| write.place.function == variable.function);
    let span = cx.script[target].span;
    let starts_null = sources.peek().is_some_and(|first| first.is_certain_before(span))
        && sources.all(|write| is_null(&write));
    (starts_null && is_private && !is_caught(cx, target)).then(|| {
        let message =
            format!("`{}` is null here, and BeanShell fails on a compound assignment to null", variable.name);
        INCOMPATIBLE.refuted(span, message).with_advice("start it as `\"\"`")
    })
}

fn returned(cx: &ScriptContext<'_>, stmt: StmtId, value: Option<ExprId>) -> Option<Diagnostic> {
    let method = cx.script.ancestors(stmt).find_map(|node| match node {
        Node::Stmt(id) => match &cx.script[id].kind {
            StmtKind::Method(method) => Some(method),
            _ => None,
        },
        Node::Expr(_) => None,
    })?;
    let name = &method.name.text;
    let declared = cx.model.java_type(method.return_type.as_ref()?)?;
    let Some(value) = value else {
        return (declared != Type::Void).then(|| {
            let message = format!("`{name}` declares `{:#}`, so it must return a value", declared.erasure());
            INCOMPATIBLE
                .refuted(cx.script[stmt].span, message)
                .with_advice("return one, or declare it `void`")
        });
    };
    let ty = cx.model.type_of(value);
    match declared {
        Type::Void if ty.unknown.is_some() || ty.candidates.iter().any(|it| it.ty == Type::Void) => None,
        Type::Void => {
            let finding = INCOMPATIBLE
                .refuted(cx.script[value].span, format!("`{name}` is `void`, so it cannot return a value"));
            Some(finding.with_advice("write a bare `return;`, or declare the type that it returns"))
        }
        wanted => mismatch(
            cx,
            value,
            &wanted,
            Conversion::Assignment,
            format_args!("returned from `{name}`, which declares"),
        ),
    }
}

fn not_iterable(cx: &ScriptContext<'_>, iterable: ExprId) -> Option<Diagnostic> {
    let ty = cx.model.type_of(iterable);
    if ty.is_surely(|ty| matches!(ty, Type::Primitive(_))) {
        let message = format!("a for-each loop cannot go over {}", described(ty));
        return Some(
            INCOMPATIBLE.refuted(cx.script[iterable].span, message).with_advice("use a counting `for` loop"),
        );
    }
    let is = |ty: &Type, class| ty.class_name().is_some_and(|name| cx.model.is_subtype(name, class));
    let is_not = |ty: &Type, class| {
        ty.class_name().is_some_and(|name| cx.model.classes.is_subtype(name, class) == Some(false))
    };
    if !ty.is_surely(|ty| ITERABLES.iter().all(|class| is_not(ty, class))) {
        return None;
    }
    let is_exact = ty.candidates.iter().all(|candidate| candidate.certainty == Certainty::Exact);
    let (what, advice) = if ty.is_surely(|ty| is(ty, "java.util.Map")) {
        ("a map".to_owned(), "loop over its `keySet()`, `values()` or `entrySet()`")
    } else if is_exact || ty.is_surely(|ty| is(ty, "java.util.stream.BaseStream")) {
        (described(ty), "loop over a collection, an array or an iterator")
    } else {
        return None;
    };
    let verdict = if is_exact { Verdict::Refuted } else { Verdict::Unverifiable };
    let message = format!("a for-each loop cannot go over {what}");
    Some(INCOMPATIBLE.finding(verdict, cx.script[iterable].span, message).with_advice(advice))
}

fn is_number(ty: &Type) -> bool {
    let primitive = match ty {
        Type::Primitive(primitive) => Some(*primitive),
        _ => ty.class_name().and_then(Primitive::from_boxed),
    };
    primitive.is_some_and(|primitive| primitive != Primitive::Boolean)
}

pub(super) fn described(ty: &Ty) -> String {
    if ty.is_nothing() { "null".to_owned() } else { format!("a value of type `{ty}`") }
}

fn advice(ty: &Ty, wanted: &Type) -> &'static str {
    match wanted {
        _ if wanted.class_name() == Some(beanshell::STRING) => {
            "convert it with `String.valueOf(…)`, or correct the type"
        }
        Type::Primitive(_) if ty.is_string() => {
            "parse the string, as with `Integer.parseInt` or `Boolean.parseBoolean`"
        }
        _ => "correct the type or the value",
    }
}
