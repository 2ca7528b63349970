//! A method that the install marks as deprecated.

use java::{Member, Method};
use rustc_hash::FxHashSet;

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("deprecated-api", Ruleset::BestPractices, Severity::Low, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let mut seen = FxHashSet::default();
    for call in code.all_calls() {
        let methods = code.model.resolution(call.id).map_or(&[][..], |resolution| resolution.methods());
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
                note(code, first)
                    .unwrap_or_else(|| "look for its replacement in the class's Javadoc".to_owned()),
            );
        }
    }
}

fn note(code: &Code<'_>, method: &Member<'_, Method>) -> Option<String> {
    let docs = code.snapshot.classpath().docs(&method.class.name).ok()??;
    let note = docs.method(method.member)?.1.deprecation()?;
    Some(note.split_whitespace().collect::<Vec<_>>().join(" "))
}
