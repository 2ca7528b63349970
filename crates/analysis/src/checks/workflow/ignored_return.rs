//! A `<Return>` on a step that runs no subprocess.

use deployment::artifact::workflow::scriptlets_of;
use deployment::artifact::{children_named, is_set};
use deployment::facts::Evaluation;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};
use crate::sites::{Producer, Workflow};

pub(super) const IGNORED_RETURN: Check =
    Check::new("ignored-return", Stage::Scope).on(&[Hook::Workflow(check)]);

fn check(_: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    // A Java method may set the variable itself, and its `<Return>` is then only a label.
    let calls_java = |step| scriptlets_of(step).iter().any(|it| it.evaluation == Evaluation::Call);
    let steps = children_named(workflow.element, "Step").filter(|&step| !calls_java(step));
    for step in steps.filter(|step| step.child("WorkflowRef").is_none() && step.child("Approval").is_none()) {
        for returned in children_named(step, "Return") {
            let name = returned.attribute("to").or(returned.attribute("name")).unwrap_or_default();
            if workflow.producers_of(name).iter().any(|it| gives_a_value(workflow, it)) {
                continue;
            }
            let message =
                "a `<Return>` copies a variable out of a subprocess or approval, and this step has neither";
            let finding = IGNORED_RETURN
                .advisory(returned.start_tag_span(), message)
                .about(Subject::Variable(name.to_string()));
            out.push(finding.with_advice(format!(
                "set `resultVariable=\"{name}\"` on the step, or call `workflow.put(\"{name}\", …)`"
            )));
        }
    }
}

/// Where the variable gets its value in another way, an idle `<Return>` loses nothing.
fn gives_a_value(workflow: &Workflow<'_>, producer: &Producer) -> bool {
    let at = |id| workflow.element.other(id);
    match *producer {
        Producer::Declaration(variable) => is_set(at(variable), "input"),
        Producer::Markup(place) if at(place).name() == "Return" => at(place).parent().is_some_and(|owner| {
            owner.name() == "Approval" || owner.child("WorkflowRef").or(owner.child("Approval")).is_some()
        }),
        _ => true,
    }
}
