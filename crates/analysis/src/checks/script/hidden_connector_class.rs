//! A class from `lib-connectors`, used by a script that no connector runs.

use beanshell::ClassName;
use deployment::Group;
use rustc_hash::FxHashSet;
use syntax::Verdict;

use crate::checks::{Check, Findings, Hook};
use crate::context::ScriptContext;
use crate::finding::{Stage, Subject};

pub(super) const HIDDEN: Check =
    Check::new("hidden-connector-class", Stage::References).on(&[Hook::Script(check)]);

fn check(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    if cx.may_run_in_a_connector() {
        return;
    }
    let contract = cx.position.rule_type.as_deref().and_then(|it| cx.snapshot.contracts().get(it));
    let mut seen = FxHashSet::default();
    for used in cx.model.class_uses() {
        let ClassName::Found(class) = used.class else { continue };
        if Group::of(class) != Some(Group::Connectors) || !seen.insert(&class.name) {
            continue;
        }
        let is_certain = contract.is_some_and(|it| it.fails_on_connector_classes)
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
