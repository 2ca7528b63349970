//! An output variable that nothing gives a value.

use std::cell::LazyCell;

use deployment::artifact::workflow::declarations;
use deployment::artifact::{is_set, value_span};
use deployment::facts::Evaluation;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::text::words;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Stage, Subject};
use crate::sites::Workflow;

pub(super) const UNASSIGNED_OUTPUT: Check =
    Check::new("unassigned-output", Stage::Scope).on(&[Hook::Workflow(check)]);

fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    // Java methods set variables unseen, and so may a library that cannot be read.
    if cx.scriptlets_of(workflow).iter().any(|it| it.evaluation == Evaluation::Call)
        || workflow.libraries.iter().any(|key| cx.references.library(key).is_none())
    {
        return;
    }
    // Workflows are copied with their variables, and nobody misses an output that no parent takes and no script names.
    let written = LazyCell::new(|| words_in_code(cx, workflow));
    let is_missed = |name| {
        workflow.element.attribute("type") == Some("Subprocess") || words(name).all(|it| written.contains(it))
    };
    for (name, variable) in declarations(workflow.element) {
        let starts_with_a_value = is_set(variable, "input")
            || variable.attribute("initializer").is_some()
            || variable.child("Script").is_some();
        if is_set(variable, "output") && !starts_with_a_value && !workflow.assigns(name) && is_missed(name)
            // A caller can pass a variable that is not marked as an input.
            && cx.callers.passed_to(workflow.element, &[name]).is_empty()
        {
            let message = format!("`{name}` is an output, but nothing in the workflow assigns it");
            let finding = UNASSIGNED_OUTPUT
                .advisory(value_span(variable, "name"), message)
                .about(Subject::Variable(name.to_string()));
            out.push(
                finding.with_advice(format!("set `resultVariable=\"{name}\"` on the step that computes it")),
            );
        }
    }
}

fn words_in_code(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>) -> FxHashSet<SmolStr> {
    let sources = workflow.element.descendants().filter(|it| it.name() == "Source").map(Element::text);
    let texts: Vec<_> = sources.chain(cx.scriptlets_of(workflow).iter().map(|it| it.text().into())).collect();
    texts.iter().flat_map(|text| words(text)).map(SmolStr::from).collect()
}
