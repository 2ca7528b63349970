//! The result of a getter that is often null, used with no test.

use beanshell::{Call, Use};

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("nullable-getter", Ruleset::BestPractices, Severity::Medium).on(&[Hook::Script(check)]);

/// The class, the getter, and when it gives null.
const GETTERS: [(&str, &str, &str); 12] = [
    ("sailpoint.object.Identity", "getManager", "for an identity with no manager"),
    ("sailpoint.object.Identity", "getLink", "when there is no such account"),
    ("sailpoint.object.Identity", "getEmail", "for an identity with no address"),
    ("sailpoint.object.Identity", "getAttribute", "when the attribute has no value"),
    ("sailpoint.object.Identity", "getStringAttribute", "when the attribute has no value"),
    ("sailpoint.object.Link", "getAttribute", "when the attribute has no value"),
    ("sailpoint.object.ResourceObject", "getAttribute", "when the attribute has no value"),
    ("sailpoint.object.ResourceObject", "getStringAttribute", "when the attribute has no value"),
    ("sailpoint.object.Bundle", "getOwner", "for a role with no owner"),
    ("sailpoint.object.ManagedAttribute", "getOwner", "for an entitlement with no owner"),
    (
        "sailpoint.object.ProvisioningPlan$AccountRequest",
        "getAttributeRequests",
        "for a request with none, such as a delete",
    ),
    (
        "sailpoint.object.ProvisioningPlan$AccountRequest",
        "getAttributeRequest",
        "when the request does not set that attribute",
    ),
];

/// A directory has no account without these, and a feed no person.
const NAMING_ATTRIBUTES: &str = "id name userPrincipalName dn distinguishedName cn uid sAMAccountName userName \
    firstName lastName givenName sn fullName displayName";

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    for (class, getter, when) in GETTERS {
        // The list getters that take a filter build a new list.
        let calls: Vec<Call<'_>> = cx
            .calls_on(class, &[getter])
            .filter(|call| call.args.is_empty() || !getter.ends_with('s'))
            .collect();
        let is_tested = |call: &&Call<'_>| cx.uses(call.id).iter().any(|it| matches!(it, Use::NullTest));
        let tested: Vec<&Call<'_>> = calls.iter().filter(is_tested).collect();
        let unguarded = calls.iter().filter(|call| {
            cx.unguarded_use(call.id).is_some()
                && !is_taken_to_be_set(cx, call)
                && !is_for_one_operation(cx, call)
                && !tested.iter().any(|other| cx.is_same(call.id, other.id))
        });
        out.add_once(
            unguarded.map(|call| call.name.span),
            &format!("`{getter}` gives null {when}, and the result is used with no test"),
            "test it for null first; `Util.iterate(list)` and `\"text\".equals(value)` both accept null",
        );
    }
}

/// A helper that is told the attribute's name has mostly just searched by it.
fn is_taken_to_be_set(cx: &ScriptContext<'_>, call: &Call<'_>) -> bool {
    let attribute = call.args.first().and_then(|&name| cx.string(name));
    call.is(&["getAttribute", "getStringAttribute"])
        && attribute
            .map(|name| name.replace(['_', ' '], ""))
            .is_none_or(|name| NAMING_ATTRIBUTES.split(' ').any(|it| it.eq_ignore_ascii_case(&name)))
}

/// A script that has asked for the request's operation, or that runs for only one, knows whether it has attributes.
fn is_for_one_operation(cx: &ScriptContext<'_>, call: &Call<'_>) -> bool {
    let mut tested = cx.conditions_around(call.id).flat_map(|condition| cx.expressions_in(condition));
    call.is(&["getAttributeRequests"])
        && (cx.position.rule_type.as_deref() == Some("JDBCOperationProvisioning")
            || tested.any(|id| matches!(cx.last_name(id), Some("Create" | "Modify"))))
}
