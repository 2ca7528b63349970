//! A method that the install marks as deprecated.

use java::{Member, Method};
use rustc_hash::FxHashSet;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check = Check::review("deprecated-api", Ruleset::BestPractices, Severity::Low)
    .optional()
    .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let mut seen = FxHashSet::default();
    for call in cx.all_calls() {
        let methods = cx.model.resolution(call.id).map_or(&[][..], |resolution| resolution.methods());
        let Some(first) = methods.first().filter(|_| methods.iter().all(|method| method.deprecated)) else {
            continue;
        };
        // The JDK keeps what it deprecates for decades; IdentityIQ and its libraries do not.
        if !first.class.name.starts_with("java.") && seen.insert((&first.class.name, &call.name.text)) {
            let message = format!(
                "`{}.{}` is deprecated, and an upgrade may remove it",
                first.class.simple_name(),
                call.name.text
            );
            out.add(
                call.name.span,
                message,
                note(cx, first)
                    .unwrap_or_else(|| "look for its replacement in the class's Javadoc".to_owned()),
            );
        }
    }
}

fn note(cx: &ScriptContext<'_>, method: &Member<'_, Method>) -> Option<String> {
    let notes = cx.snapshot.classpath().notes_on(method.class);
    let note = notes.method(method.member)?.deprecation.as_ref()?;
    Some(note.split_whitespace().collect::<Vec<_>>().join(" "))
}
