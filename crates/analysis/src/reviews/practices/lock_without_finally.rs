//! A persistent lock that an exception would leave in place.

use crate::reviews::code::{Call, Use};
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("lock-without-finally", Ruleset::BestPractices, Severity::High, check);

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    let locks = code.calls_where(|name| {
        name.starts_with("lockIdentity") || name.starts_with("lockObject") || name == "lockIfNecessary"
    });
    let is_identityiqs = |call: &Call<'_>| {
        call.receiver.is_some_and(|it| code.is_context(it) || code.is_a(it, "sailpoint.api.ObjectUtil"))
    };
    for lock in locks.filter(is_identityiqs) {
        let unlocks = code.calls_where(|name| name.starts_with("unlock"));
        let is_safe = unlocks.filter(|unlock| unlock.id > lock.id).any(|unlock| code.is_in_finally(&unlock));
        // A transaction lock ends with the transaction.
        let is_transient =
            code.script.expr_ids().any(|id| code.last_name(id) == Some("LOCK_TYPE_TRANSACTION"))
                && lock.name.text.starts_with("lockObject");
        if !is_safe && !is_transient && !code.uses(lock.id).iter().any(|it| matches!(it, Use::Escapes)) {
            out.add(
                lock.name.span,
                "no `finally` releases this lock, so after an exception the object stays locked until the lock expires",
                "put the work in a `try`, and unlock in its `finally`",
            );
        }
    }
}
