//! An LDAP search filter with a value pasted into it.

use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review = Review::new("ldap-concatenation", Ruleset::Security, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let is_directory = |receiver| {
        code.is_a(receiver, "javax.naming.directory.DirContext")
            || !code.has_class(receiver) && !code.is_context(receiver)
    };
    for search in code.calls(&["search"]).filter(|call| call.receiver.is_some_and(is_directory)) {
        if search.args.get(1).is_some_and(|&filter| code.pastes_value(filter)) {
            out.add(
                search.name.span,
                "a value is pasted into this LDAP filter: `*` or a parenthesis in it changes what matches",
                "write `{0}` in its place, and use the `search` that takes an array of filter arguments",
            );
        }
    }
}
