//! A persistent lock that an exception would leave in place.

use beanshell::{Call, Use};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("lock-without-finally", Ruleset::BestPractices, Severity::High).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let locks = cx.calls_where(|name| {
        name.starts_with("lockIdentity") || name.starts_with("lockObject") || name == "lockIfNecessary"
    });
    let is_identityiqs = |call: &Call<'_>| {
        call.receiver.is_some_and(|it| cx.is_context(it) || cx.is_a(it, "sailpoint.api.ObjectUtil"))
    };
    for lock in locks.filter(is_identityiqs) {
        let unlocks = cx.calls_where(|name| name.starts_with("unlock"));
        let is_safe = unlocks.filter(|unlock| unlock.id > lock.id).any(|unlock| cx.is_in_finally(&unlock));
        // A transaction lock ends with the transaction.
        let is_transient = cx.script.expr_ids().any(|id| cx.last_name(id) == Some("LOCK_TYPE_TRANSACTION"))
            && lock.name.text.starts_with("lockObject");
        if !is_safe && !is_transient && !cx.uses(lock.id).iter().any(|it| matches!(it, Use::Escapes)) {
            out.add(
                lock.name.span,
                "no `finally` releases this lock, so after an exception the object stays locked until the lock expires",
                "put the work in a `try`, and unlock in its `finally`",
            );
        }
    }
}
