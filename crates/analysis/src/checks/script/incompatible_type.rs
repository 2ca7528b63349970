//! A value that is stored, cast, returned, thrown, tested or looped over as something it cannot be.

use beanshell::{Fit, Ty, Write, Written};
use java::{Primitive, Type};
use syntax::Verdict;
use syntax::bsh::{BinaryOp, ExprId, ExprKind, Literal, Node, StmtId, StmtKind, TypeRef, UnaryOp};

use super::mismatch::{Conversion, described, mismatch};
use super::stores::unfit_elements;
use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Diagnostic, Stage};

pub(super) const INCOMPATIBLE: Check = Check::new("incompatible-type", Stage::Members).on(&[
    Hook::Script(check),
    Hook::Script(super::stores::check),
    Hook::Script(super::items::check),
    Hook::Script(super::operands::check),
]);

/// What a for-each loop takes, besides an array.
const ITERABLES: [&str; 4] =
    ["java.lang.Iterable", "java.util.Iterator", "java.util.Enumeration", "java.lang.CharSequence"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for expr in &cx.script.exprs {
        let finding = match &expr.kind {
            ExprKind::Cast { ty, operand } => cx
                .model
                .wanted_type(ty)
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
    // Its parameters are declared as `Object`.
    for call in cx.calls_on("java.lang.System", &["arraycopy"]) {
        let mut arrays = call.args.iter().take(3).step_by(2);
        out.extend(arrays.find(|&&it| is_never_an_array(cx, it)).map(|&value| {
            let message =
                format!("{} is not an array, so it cannot be copied", described(cx.model.type_of(value)));
            INCOMPATIBLE.thrown(cx, call.id, cx.script[value].span, message).with_advice("pass an array")
        }));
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
            StmtKind::Method(method) if cx.never_gives_its_result(method) => {
                let message = format!("`{}` declares a result, and has no way to give one", method.name.text);
                Some(
                    INCOMPATIBLE
                        .refuted(method.name.span, message)
                        .with_advice("return one, or declare it `void`"),
                )
            }
            StmtKind::Method(method) if cx.may_forget_its_result(method) => {
                let message =
                    format!("`{}` declares a result, and fails on a path that gives none", method.name.text);
                let finding = INCOMPATIBLE.unverifiable(method.name.span, message).likely();
                Some(finding.with_advice("return a value on every path"))
            }
            StmtKind::Method(method) => {
                cx.closing_expression(method).and_then(|(stmt, value)| returned(cx, stmt, Some(value)))
            }
            StmtKind::Try { catches, .. } => {
                catches.iter().find_map(|catch| never_thrown(cx, catch.param.ty.as_ref()?))
            }
            _ => None,
        });
    }
}

fn never_thrown(cx: &ScriptContext<'_>, caught: &TypeRef) -> Option<Diagnostic> {
    let ty = cx.model.java_type(caught)?;
    let thrown = Ty::declared(Type::class("java.lang.Throwable")).never_null();
    (cx.model.classes.fit(&thrown, &ty) == Fit::Never).then(|| {
        let message = format!("`{:#}` is no exception, so this `catch` stops none", ty.erasure());
        INCOMPATIBLE
            .unverifiable(caught.span, message)
            .likely()
            .with_advice("catch `Exception`, or a subclass")
    })
}

fn condition(cx: &ScriptContext<'_>, value: ExprId) -> Option<Diagnostic> {
    let boolean = Type::Primitive(Primitive::Boolean);
    let is_object = !cx.model.type_of(value).is_nothing();
    is_object
        .then(|| mismatch(cx, value, &boolean, Conversion::Assignment, format_args!("used as a")))
        .flatten()
}

fn is_never_an_array(cx: &ScriptContext<'_>, value: ExprId) -> bool {
    let holds_none = |name: &str| !matches!(name, "java.io.Serializable" | "java.lang.Cloneable");
    cx.model
        .type_of(value)
        .is_surely(|ty| matches!(ty, Type::Primitive(_)) || ty.class_name().is_some_and(holds_none))
}

fn not_an_array(cx: &ScriptContext<'_>, target: ExprId) -> Option<Diagnostic> {
    let ty = cx.model.type_of(target);
    if cx.model.names_a_class(target) {
        let finding = INCOMPATIBLE.refuted(cx.script[target].span, "a class cannot be indexed");
        return Some(finding.with_advice("write `new` before it to make an array"));
    }
    is_never_an_array(cx, target).then(|| {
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
    (starts_null && is_private && !cx.is_caught(target)).then(|| {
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
    let declared = cx.model.wanted_type(method.return_type.as_ref()?)?;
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
    let is_not = |class: &&str| {
        let class = Type::class(*class);
        cx.model.classes.fit(ty, &class) < Fit::Maybe || cx.model.classes.is_far_fetched(ty, &class)
    };
    if !ty.is_surely(|ty| ty.class_name().is_some()) || !ITERABLES.iter().all(is_not) {
        return None;
    }
    // A loop over null fails too.
    let is_exact = ITERABLES.iter().all(|class| cx.model.classes.fit(ty, &Type::class(*class)) < Fit::Maybe);
    let (what, advice) = if ty.is_surely(|ty| is(ty, "java.util.Map")) {
        ("a map".to_owned(), "loop over its `keySet()`, `values()` or `entrySet()`")
    } else {
        (described(ty), "loop over a collection, an array or an iterator")
    };
    let verdict = if is_exact { Verdict::Refuted } else { Verdict::Unverifiable };
    let message = format!("a for-each loop cannot go over {what}");
    Some(INCOMPATIBLE.finding(verdict, cx.script[iterable].span, message).with_advice(advice))
}
