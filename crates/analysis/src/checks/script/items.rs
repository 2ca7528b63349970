//! An item of a container that the JDK casts to something it cannot be.

use beanshell::Call;
use java::Type;

use super::mismatch::{Conversion, mismatch_of, unfit_item};
use crate::checks::Findings;
use crate::context::ScriptContext;
use crate::finding::Diagnostic;

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for call in cx.calls_on("java.lang.String", &["join"]) {
        if let &[_, items] = call.args
            && cx.model.is_instance_of(items, "java.util.Collection")
        {
            let text = Type::class("java.lang.CharSequence");
            out.extend(unfit_item(cx, items, &text, Conversion::Cast, format_args!("joined as a")));
        }
    }
    out.extend(cx.calls(&["toArray"]).filter_map(|call| copied(cx, &call)));
    out.extend(cx.calls(&["add", "put"]).filter_map(|call| sorted(cx, &call)));
}

fn copied(cx: &ScriptContext<'_>, call: &Call<'_>) -> Option<Diagnostic> {
    let (items, &[array]) = (call.receiver?, call.args) else { return None };
    let array = cx.model.type_of(array);
    let [beanshell::Candidate { ty: Type::Array(wanted), .. }] = &array.candidates[..] else { return None };
    (array.is_known() && cx.model.is_instance_of(items, "java.util.Collection"))
        .then(|| unfit_item(cx, items, wanted, Conversion::Cast, format_args!("copied to an array of")))?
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
    let mut finding =
        mismatch_of(cx, key, &ty, &Type::class("java.lang.Comparable"), Conversion::Cast, role)?;
    finding.fixes.clear();
    Some(finding.with_advice("give the container a `Comparator`, or use one that does not sort"))
}
