//! A class from `lib-connectors`, used by a script that no connector runs.

use beanshell::ClassName;
use deployment::Group;
use deployment::contracts::Invoker;
use rustc_hash::FxHashSet;
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const HIDDEN: Check =
    Check::new("hidden-connector-class", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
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
        let is_certain = contract.flatten().is_some_and(|it| it.fails_on_connector_classes)
            && class.name.starts_with("sailpoint.connector.")
            && cx.snapshot.classpath_completeness().is_ok();
        let verdict = if is_certain { Verdict::Refuted } else { Verdict::Advisory };
        let name = class.source_name();
        let message =
            format!("`{name}` is only in WEB-INF/lib-connectors, which {} cannot see", cx.position.label);
        let advice = "move this code to a rule that the connector runs, or do without the class";
        out.push(
            HIDDEN
                .finding(verdict, used.span, message)
                .about(Subject::Class(name.to_string()))
                .with_advice(advice),
        );
    }
}
