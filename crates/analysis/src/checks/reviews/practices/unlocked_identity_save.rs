//! An identity that is loaded, changed and saved with no lock.

use crate::checks::{Check, Findings, Hook};
use crate::context::{LOADS, ScriptContext};
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("unlocked-identity-save", Ruleset::BestPractices, Severity::Low)
        .optional()
        .on(&[Hook::Script(check)]);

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

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if cx.calls_where(|name| name.starts_with("lock") || name.starts_with("transactionLock")).next().is_some()
    {
        return;
    }
    let saves = cx.context_calls(&["saveObject"]).filter(|save| {
        let mut loads = save.args.iter().flat_map(|&saved| cx.source_calls(saved));
        loads.any(|load| {
            load.is(LOADS)
                && cx.class_argument(&load) == Some("Identity")
                && cx.calls_made_on(load.id).any(|call| call.is(CHANGES_LIST))
        })
    });
    out.add_once(
        saves.map(|save| save.name.span),
        "this identity's lists are changed with no lock, so a refresh at the same moment can lose or corrupt them",
        "load it with `ObjectUtil.lockIdentity`, and call `ObjectUtil.unlockIdentity` in a `finally` block",
    );
}
