//! An object that is looked up and used with no test for null.

use syntax::bsh::{ExprId, ExprKind};

use crate::reviews::code::{Call, LOADS};
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unchecked-lookup", Ruleset::BestPractices, Severity::Medium, check);

/// Inputs in which IdentityIQ names an object that it has just loaded.
const KNOWN_TO_EXIST: [&str; 3] = ["launcher", "identityName", "identityId"];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    for load in code.context_calls(LOADS) {
        if code.unguarded_use(load.id).is_some() && !surely_exists(code, &load) {
            let class = code.class_argument(&load).unwrap_or("object");
            out.add(
                load.name.span,
                format!("this gives null when there is no such {class}, and the result is used with no test"),
                "test it for null, and say what was missing; BeanShell's own error names neither object nor line",
            );
        }
    }
}

fn surely_exists(code: &Code<'_>, load: &Call<'_>) -> bool {
    let (&[_, key], Some(class)) = (load.args, code.class_argument(load)) else { return false };
    code.sources(key).into_iter().all(|source| match code.string(source) {
        Some(name) => {
            name == "spadmin" || name.contains("%%") || code.snapshot.objects().get(class, name).is_some()
        }
        // Nobody types an id: it came from an object, or from a search.
        None => load.is(&["getObjectById"]) || names_an_object(code, source),
    })
}

fn names_an_object(code: &Code<'_>, key: ExprId) -> bool {
    match (&code.script[key].kind, code.call(key)) {
        (_, Some(call)) if call.is(&["get", "getString"]) => call
            .args
            .last()
            .and_then(|&name| code.string(name))
            .is_some_and(|name| KNOWN_TO_EXIST.contains(&name)),
        (ExprKind::Field { .. }, _) => code.is_constant(key),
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
