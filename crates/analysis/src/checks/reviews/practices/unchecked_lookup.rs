//! An object that is looked up and used with no test for null.

use beanshell::Call;
use syntax::bsh::{ExprId, ExprKind};

use crate::checks::{Check, Findings, Hook};
use crate::context::{LOADS, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("unchecked-lookup", Ruleset::BestPractices, Severity::Medium)
    .optional()
    .flagged_as("unchecked_lookup")
    .on(&[Hook::Script(check)]);

/// Inputs in which IdentityIQ names an object that it has just loaded.
const KNOWN_TO_EXIST: [&str; 3] = ["launcher", "identityName", "identityId"];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for load in cx.context_calls(LOADS) {
        if cx.unguarded_use(load.id).is_some() && !surely_exists(cx, &load) {
            let class = cx.class_argument(&load).unwrap_or("object");
            out.add(
                load.name.span,
                format!("this gives null when there is no such {class}, and the result is used with no test"),
                "test it for null, and say what was missing; BeanShell's own error names neither object nor line",
            );
        }
    }
}

fn surely_exists(cx: &ScriptContext<'_>, load: &Call<'_>) -> bool {
    let (&[_, key], Some(class)) = (load.args, cx.class_argument(load)) else { return false };
    cx.sources(key).into_iter().all(|source| match cx.string(source) {
        Some(name) => {
            name == "spadmin"
                || name.contains("%%")
                || cx.references.objects_named(class, name).get(class, name).is_some()
        }
        // Nobody types an id: it came from an object, or from a search.
        None => load.is(&["getObjectById"]) || names_an_object(cx, source),
    })
}

fn names_an_object(cx: &ScriptContext<'_>, key: ExprId) -> bool {
    match (&cx.script[key].kind, cx.call(key)) {
        (_, Some(call)) if call.is(&["get", "getString"]) => call
            .args
            .last()
            .and_then(|&name| cx.string(name))
            .is_some_and(|name| KNOWN_TO_EXIST.contains(&name)),
        (ExprKind::Field { .. }, _) => cx.is_constant(key),
        (_, Some(call)) => call.is(&[
            "getName",
            "getId",
            "getApplication",
            "getApplicationName",
            "getIdentityName",
            "getUserName",
            "next",
        ]),
        (ExprKind::Name(name), _) => KNOWN_TO_EXIST.contains(&name.text.as_str()),
        (ExprKind::Index { .. } | ExprKind::Literal(_), _) => true,
        _ => false,
    }
}
