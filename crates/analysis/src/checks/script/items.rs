//! An item of a container that the JDK casts to something it cannot be.

use beanshell::{Call, Candidate, Fit, STRING, Ty};
use java::Type;

use super::incompatible_type::INCOMPATIBLE;
use super::mismatch::{Conversion, mismatch_of, unfit_item};
use crate::checks::Findings;
use crate::context::ScriptContext;
use crate::finding::Diagnostic;

const COMPARABLE: &str = "java.lang.Comparable";

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls_on("java.lang.String", &["join"]) {
        if let &[_, items] = call.args
            && cx.model.is_instance_of(items, "java.util.Collection")
        {
            let text = Type::class("java.lang.CharSequence");
            out.extend(unfit_item(cx, items, &text, Conversion::Cast, format_args!("joined as a")));
        }
    }
    out.extend(cx.calls_on("java.util.Collections", &["sort"]).filter_map(|call| compared(cx, &call)));
    out.extend(cx.calls(&["toArray"]).filter_map(|call| copied(cx, &call)));
    out.extend(cx.calls(&["add", "put"]).filter_map(|call| sorted(cx, &call)));
}

fn copied(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let (items, &[array]) = (call.receiver?, call.args) else { return None };
    let array = cx.model.type_of(array);
    let [Candidate { ty: Type::Array(wanted), .. }] = &array.candidates[..] else { return None };
    (array.is_known() && cx.model.is_instance_of(items, "java.util.Collection"))
        .then(|| unfit_item(cx, items, wanted, Conversion::Cast, format_args!("copied to an array of")))?
}

/// With no comparator, the items are cast to `Comparable`, and each to the class of another.
fn compared(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let &[items] = call.args else { return None };
    let item = cx.model.element_of(items).never_null();
    let is_plain = |it: &&Candidate| it.ty.unboxed().is_some() || it.ty.class_name() == Some(STRING);
    let has_two_kinds = |ty: &Ty| ty.is_known() && ty.candidates.iter().filter(is_plain).count() > 1;
    let (span, message) = (cx.script[items].span, format!("items of type `{item}` have no natural order"));
    let finding = if cx.model.surely_in(items).is_some_and(has_two_kinds) {
        INCOMPATIBLE.thrown(cx, call.id, span, message)
    } else if has_two_kinds(&item) || cx.model.classes.fit(&item, &Type::class(COMPARABLE)) == Fit::Never {
        INCOMPATIBLE.unverifiable(span, message + ", so sorting two of them fails").likely()
    } else {
        return None;
    };
    Some(finding.with_advice("pass a `Comparator`"))
}

/// A `TreeSet` or a `TreeMap` with no comparator compares even its first key.
fn sorted(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let (container, &key) = (call.receiver?, call.args.first()?);
    let is_a_tree = |ty: &Type| matches!(ty.class_name(), Some("java.util.TreeSet" | "java.util.TreeMap"));
    let made =
        cx.model.type_of(container).is_surely(is_a_tree).then(|| cx.call(cx.sole_source(container)?))??;
    let ty = cx.model.type_of(key).clone().boxed();
    if !(made.is_new && made.args.is_empty() && made.is(&["TreeSet", "TreeMap"]) && ty.is_known()) {
        return None;
    }
    // It throws on null too.
    let (ty, role) = (ty.never_null(), format_args!("sorted as a"));
    let mut finding = mismatch_of(cx, key, &ty, &Type::class(COMPARABLE), Conversion::Cast, role)?;
    finding.fixes.clear();
    Some(finding.with_advice("give the container a `Comparator`, or use one that does not sort"))
}
