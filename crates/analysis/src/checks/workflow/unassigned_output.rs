//! An output variable that nothing gives a value.

use deployment::artifact::workflow::declarations;
use deployment::artifact::{is_set, value_span};
use deployment::facts::Evaluation;

use crate::Stage;
use crate::checks::ArtifactContext;
use crate::diagnostic::{Check, Diagnostic};
use crate::workflow::Workflow;

const UNASSIGNED_OUTPUT: Check = Check::new("unassigned-output", Stage::Scope);

pub(super) fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Vec<Diagnostic>) {
    // Java methods set variables unseen, and so may a library that cannot be read.
    if workflow.scriptlets.iter().any(|it| it.evaluation == Evaluation::Call)
        || workflow.libraries.iter().any(|key| cx.references.library(key).is_none())
    {
        return;
    }
    for (name, variable) in declarations(workflow.element) {
        let starts_with_a_value = is_set(variable, "input")
            || variable.attribute("initializer").is_some()
            || variable.child("Script").is_some();
        if is_set(variable, "output") && !starts_with_a_value && !workflow.assigned.contains(name) {
            let message = format!("`{name}` is an output, but nothing in the workflow assigns it");
            let finding = UNASSIGNED_OUTPUT.advisory(value_span(variable, "name"), message).about(name);
            out.push(
                finding.with_advice(format!("set `resultVariable=\"{name}\"` on the step that computes it")),
            );
        }
    }
}
