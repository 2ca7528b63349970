//! An identity that is loaded, changed and saved with no lock.

use crate::reviews::code::LOADS;
use crate::reviews::{Code, Findings, Review, Ruleset, Severity};

pub(super) const REVIEW: Review =
    Review::new("unlocked-identity-save", Ruleset::BestPractices, Severity::Low, check);

/// Changes to an identity's ordered lists, which two writers at once can corrupt.
const CHANGES_LIST: &[&str] = &[
    "add",
    "remove",
    "addAssignedRole",
    "removeAssignedRole",
    "addDetectedRole",
    "removeDetectedRole",
    "setCapabilities",
    "setAssignedRoles",
    "setWorkgroups",
];

fn check(code: &Code<'_>, out: &mut Findings<'_>) {
    if code
        .calls_where(|name| name.starts_with("lock") || name.starts_with("transactionLock"))
        .next()
        .is_some()
    {
        return;
    }
    let saves = code.context_calls(&["saveObject"]).filter(|save| {
        let mut loads = save.args.iter().flat_map(|&saved| code.source_calls(saved));
        loads.any(|load| {
            load.is(LOADS)
                && code.class_argument(&load) == Some("Identity")
                && code.calls_made_on(load.id).any(|call| call.is(CHANGES_LIST))
        })
    });
    out.add_once(
        saves.map(|save| save.name.span),
        "this identity's lists are changed with no lock, so a refresh at the same moment can lose or corrupt them",
        "load it with `ObjectUtil.lockIdentity`, and call `ObjectUtil.unlockIdentity` in a `finally` block",
    );
}
