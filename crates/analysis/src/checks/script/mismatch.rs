//! The finding for a value that does not fit where it is put.

use std::fmt;

use beanshell::{Fit, Ty};
use java::{OBJECT, Primitive, Type};
use syntax::Verdict;
use syntax::bsh::ExprId;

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
    mismatch_of(cx, value, cx.model.type_of(value), wanted, conversion, role)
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
    let (verdict, unless) = match fit {
        Fit::Always => return None,
        Fit::Maybe if !classes.is_far_fetched(ty, wanted) => return None,
        // A failed conversion between wrappers is an error of BeanShell's own, which no `catch` stops.
        _ if conversion == Conversion::Cast && cx.is_caught(value) && !are_wrappers(ty, wanted) => {
            (Verdict::Advisory, "; the `catch` hides the failure")
        }
        Fit::Never => (Verdict::Refuted, ""),
        Fit::OnlyIfNull if ty == cx.model.type_of(value) && cannot_stay_null(cx, value) => {
            (Verdict::Refuted, "")
        }
        Fit::OnlyIfNull => (Verdict::Unverifiable, "; this works only while the value is null"),
        Fit::Maybe => (Verdict::Unverifiable, ", unless its class is an unusual one"),
    };
    let message = format!("{} cannot be {role} `{:#}`{unless}", described(ty), wanted.erasure());
    let finding = INCOMPATIBLE.finding(verdict, cx.script[value].span, message);
    Some(if fit == Fit::Maybe { finding.likely() } else { finding }.with_advice(advice(cx, ty, wanted)))
}

/// Whether null would only move the failure to a place where the script needs an object.
fn cannot_stay_null(cx: &ScriptContext<'_>, value: ExprId) -> bool {
    cx.is_needed_as_object(value) || cx.model.fails_elsewhere_if_null(cx.script, value)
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
