//! The finding for a value that does not fit where it is put.

use std::fmt;

use beanshell::{Fit, Ty};
use java::{OBJECT, Primitive, Type};
use syntax::Verdict;
use syntax::bsh::{ExprId, ExprKind};

use super::incompatible_type::INCOMPATIBLE;
use crate::context::ScriptContext;
use crate::finding::Diagnostic;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Conversion {
    /// An initializer casts. A cast narrows numbers, and its failure can be caught.
    Cast,
    Assignment,
    /// Into a field or an array, by reflection: a primitive is wrapped first, and then only widens.
    Store,
}

pub(super) fn mismatch(
    cx: &ScriptContext<'_>,
    value: ExprId,
    wanted: &Type,
    conversion: Conversion,
    role: fmt::Arguments<'_>,
) -> Option<Diagnostic> {
    if cx.model.names_a_class(value) && wanted.class_name() != Some(OBJECT) {
        let message = format!("the name of a class cannot be {role} `{:#}`", wanted.erasure());
        let advice = "call one of its methods, make one with `new`, or write `.class`";
        return Some(INCOMPATIBLE.refuted(cx.script[value].span, message).with_advice(advice));
    }
    let is_only_null = || !cx.model.type_of(value).is_nothing() && cx.model.is_only_null(cx.script, value);
    if matches!(wanted, Type::Primitive(_)) && conversion == Conversion::Cast && is_only_null() {
        return mismatch_of(cx, value, &Ty::null(), wanted, conversion, role);
    }
    let of = |value| mismatch_of(cx, value, cx.model.type_of(value), wanted, conversion, role);
    let whole = of(value);
    let is_refuted = |it: &Diagnostic| it.verdict == Verdict::Refuted;
    match cx.script[cx.script.without_parentheses(value)].kind {
        // An arm that cannot fit fails when it is chosen.
        ExprKind::Conditional { condition, then, otherwise }
            if !whole.as_ref().is_some_and(is_refuted) && !cx.is_constant(condition) =>
        {
            let is_made_here =
                |&arm: &ExprId| !matches!(cx.script[cx.unwrapped(arm)].kind, ExprKind::Name(_));
            [then, otherwise].into_iter().filter(is_made_here).filter_map(of).find(is_refuted).or(whole)
        }
        _ => whole,
    }
}

/// For a value of type `ty` that comes from the expression.
pub(super) fn mismatch_of(
    cx: &ScriptContext<'_>,
    value: ExprId,
    ty: &Ty,
    wanted: &Type,
    conversion: Conversion,
    role: fmt::Arguments<'_>,
) -> Option<Diagnostic> {
    let classes = cx.model.classes;
    let narrows = conversion == Conversion::Cast && matches!(wanted, Type::Primitive(_));
    if narrows && is_number(wanted) && ty.candidates.iter().any(|candidate| is_number(&candidate.ty)) {
        return None;
    }
    let fit = if conversion == Conversion::Store {
        classes.fit(&ty.clone().boxed(), wanted)
    } else {
        classes.fit(ty, wanted)
    };
    let fit = match fit {
        Fit::Always => return None,
        Fit::Maybe if !classes.is_far_fetched(ty, wanted) => return None,
        Fit::Maybe => cx.model.final_fit(ty, wanted),
        fit => fit,
    };
    let (verdict, unless) = match fit {
        Fit::Always => return None,
        // A failed conversion between wrappers is an error of BeanShell's own, which no `catch` stops.
        _ if conversion == Conversion::Cast && cx.is_caught(value) && !are_wrappers(ty, wanted) => {
            (Verdict::Advisory, "; the `catch` hides the failure")
        }
        Fit::Never => (Verdict::Refuted, ""),
        Fit::OnlyIfNull if ty == cx.model.type_of(value) && cx.cannot_stay_null(value) => {
            (Verdict::Refuted, "")
        }
        Fit::OnlyIfNull => (Verdict::Unverifiable, "; this works only while the value is null"),
        Fit::Maybe => (Verdict::Unverifiable, ", unless its class is an unusual one"),
    };
    let message = format!("{} cannot be {role} `{:#}`{unless}", described(ty), wanted.erasure());
    let finding = INCOMPATIBLE.finding(verdict, cx.script[value].span, message);
    Some(if fit == Fit::Maybe { finding.likely() } else { finding }.with_advice(advice(cx, ty, wanted)))
}

/// For each item that a loop or a JDK method takes from a container.
pub(super) fn unfit_item(
    cx: &ScriptContext<'_>,
    container: ExprId,
    wanted: &Type,
    conversion: Conversion,
    role: fmt::Arguments<'_>,
) -> Option<Diagnostic> {
    let mut item = cx.model.element_of(container);
    // A loop that works only if every item is null does not work.
    item.nullable &= item.is_nothing();
    let unfit = |item: &Ty| mismatch_of(cx, container, item, wanted, conversion, role);
    let is_refuted = |it: &Diagnostic| it.verdict == Verdict::Refuted;
    let sure = || cx.model.surely_in(container)?.alternatives().filter_map(|it| unfit(&it)).find(is_refuted);
    unfit(&item).or_else(sure).or_else(|| {
        let mut finding = item.alternatives().filter(|_| item.is_known()).find_map(|it| unfit(&it))?;
        if finding.verdict == Verdict::Refuted {
            finding.verdict = Verdict::Unverifiable;
        }
        finding.message += ", and one may be among these";
        Some(finding.likely())
    })
}

fn is_number(ty: &Type) -> bool {
    ty.unboxed().is_some_and(|primitive| primitive != Primitive::Boolean)
}

fn are_wrappers(ty: &Ty, wanted: &Type) -> bool {
    let is_wrapper = |ty: &Type| ty.class_name().is_some() && ty.unboxed().is_some();
    is_wrapper(wanted) && ty.is_surely(is_wrapper)
}

pub(super) fn described(ty: &Ty) -> String {
    if ty.is_nothing() { "null".to_owned() } else { format!("a value of type `{ty}`") }
}

fn advice(cx: &ScriptContext<'_>, ty: &Ty, wanted: &Type) -> &'static str {
    let is_collection =
        |ty: &Type| ty.class_name().is_some_and(|name| cx.model.is_subtype(name, "java.util.Collection"));
    match wanted {
        _ if wanted.class_name() == Some(beanshell::STRING) => {
            "convert it with `String.valueOf(…)`, or correct the type"
        }
        Type::Primitive(_) if ty.is_string() => {
            "parse the string, as with `Integer.parseInt` or `Boolean.parseBoolean`"
        }
        _ if is_number(wanted) && ty.is_surely(is_number) => {
            "convert it, as with `longValue()` or a cast to a primitive"
        }
        _ if is_collection(wanted) && ty.is_surely(is_collection) => "copy it, as with `new ArrayList(…)`",
        Type::Array(_) if ty.is_surely(|ty| *ty == Type::array_of(Type::object())) => {
            "ask for an array of that type, as with `toArray(new String[0])`"
        }
        _ => "correct the type or the value",
    }
}
