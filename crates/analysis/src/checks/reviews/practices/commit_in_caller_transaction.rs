//! A commit, a decache or provisioning in a rule whose caller is part-way through its own changes.

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Ruleset, Severity};

pub(super) const CHECK: Check =
    Check::review("commit-in-caller-transaction", Ruleset::BestPractices, Severity::High)
        .on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if !cx.contract().is_some_and(|contract| contract.in_transaction) {
        return;
    }
    // A context of the script's own has its own transaction.
    if cx.calls(&["createPrivateContext", "pushContext"]).next().is_some() {
        return;
    }
    let label = &cx.position.label;
    let advice = "leave saving to the caller; for other work, schedule a workflow or a request, or use a private context";
    let commits = cx.context_calls(&["commitTransaction", "rollbackTransaction"]).map(|call| call.name.span);
    out.add_once(
        commits,
        &format!("{label} runs inside its caller's transaction, and this ends it half-way"),
        advice,
    );

    let provisioning = cx.calls_on("sailpoint.api.Provisioner", &["execute", "processWithoutApprovals"]);
    let launches = cx.calls_on("sailpoint.api.Workflower", &["launch", "launchSession"]);
    let message = format!(
        "{label} runs inside its caller's transaction, and this commits it and leaves the caller's objects stale"
    );
    out.add_once(provisioning.chain(launches).map(|call| call.name.span), &message, advice);

    let clears =
        cx.context_calls(&["decache"]).filter(|call| call.args.is_empty()).map(|call| call.name.span);
    let message = format!(
        "{label} shares its caller's session, and this detaches the objects that the caller is changing"
    );
    out.add_once(clears, &message, "decache only what the rule loaded, with `context.decache(object)`");
}
