//! A class from `lib-connectors`, used by a script that no connector runs.

use rustc_hash::FxHashSet;

use crate::checks::ScriptContext;
use crate::contracts::Invoker;
use crate::diagnostic::{Check, Diagnostic};
use crate::grounding::Group;
use crate::infer::ClassName;
use crate::{Stage, Verdict};

const HIDDEN: Check = Check::new("hidden-connector-class", Stage::References);

/// The types for which the vendor documents the failure.
const KNOWN_TO_FAIL: [&str; 2] = ["BeforeProvisioning", "AfterProvisioning"];

pub(super) fn check(cx: &ScriptContext<'_>, out: &mut Vec<Diagnostic>) {
    // A connector's rule may load or run any rule that has no type.
    if cx.position.has_no_type {
        return;
    }
    let rule_type = cx.position.rule_type.as_deref();
    let contract = rule_type.map(|rule_type| cx.snapshot.contracts().get(rule_type));
    if contract.is_some_and(|contract| contract.is_none_or(|it| it.invoker != Invoker::RunRule)) {
        return;
    }
    let mut seen = FxHashSet::default();
    for used in cx.model.class_uses() {
        let ClassName::Found(class) = used.class else { continue };
        if Group::of(class) != Some(Group::Connectors) || !seen.insert(&class.name) {
            continue;
        }
        let is_certain = rule_type.is_some_and(|it| KNOWN_TO_FAIL.contains(&it))
            && class.name.starts_with("sailpoint.connector.")
            && cx.snapshot.classpath_completeness().is_ok();
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Advisory };
        let name = class.source_name();
        let message =
            format!("`{name}` is only in WEB-INF/lib-connectors, which {} cannot see", cx.position.label);
        let advice = "move this code to a rule that the connector runs, or do without the class";
        out.push(HIDDEN.finding(verdict, used.span, message).about(name).with_advice(advice));
    }
}
