//! A search of a whole large table, in a rule that itself runs once for each account or identity.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("scan-for-each-object", Ruleset::Performance, Severity::High).on(&[Hook::Script(check)]);

/// The types of rule that an aggregation or a refresh runs for every object.
const REPEATED: [&str; 9] = [
    "BuildMap",
    "Correlation",
    "IdentityAttribute",
    "IdentityCreation",
    "IdentitySelector",
    "IdentityTrigger",
    "JDBCBuildMap",
    "ManagerCorrelation",
    "ResourceObjectCustomization",
];

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if !cx.position.rule_type.as_deref().is_some_and(|it| REPEATED.contains(&it)) || cx.position.is_mistyped {
        return;
    }
    // One in a branch or a method may fill a cache, and so run once.
    for query in cx.context_calls(&["search"]).filter(|query| !cx.model.places.get(query.id).is_in_method()) {
        if let Some(class) = cx
            .large_class(&query)
            .filter(|_| cx.conditions_around(query.id).next().is_none() && cx.is_unrestricted(&query))
        {
            out.add(
                query.name.span,
                format!("{} runs for every object, and each run reads every {class}", cx.position.label),
                "add a filter on the value that is sought",
            );
        }
    }
}
