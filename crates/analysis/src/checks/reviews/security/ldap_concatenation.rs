//! An LDAP search filter with a value pasted into it.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("ldap-concatenation", Ruleset::Security, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let is_directory = |receiver| {
        cx.is_a(receiver, "javax.naming.directory.DirContext")
            || !cx.has_class(receiver) && !cx.is_context(receiver)
    };
    for search in cx.calls(&["search"]).filter(|call| call.receiver.is_some_and(is_directory)) {
        if search.args.get(1).is_some_and(|&filter| cx.pastes_value(filter)) {
            out.add(
                search.name.span,
                "a value is pasted into this LDAP filter: `*` or a parenthesis in it changes what matches",
                "write `{0}` in its place, and use the `search` that takes an array of filter arguments",
            );
        }
    }
}
