//! Transitions that lead nowhere, steps that nothing leads to, and steps that share a name.

use deployment::artifact::value_span;
use deployment::artifact::workflow::{Destination, Flow, Transition, does_work};
use syntax::Verdict;
use syntax::suggest::Budget;
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::sites::Workflow;

pub(super) const MISSING_STEP: Check =
    Check::new("missing-step", Stage::References).on(&[Hook::Workflow(check)]);
pub(super) const UNREACHABLE_STEP: Check = Check::new("unreachable-step", Stage::References);
pub(super) const DUPLICATE_STEP: Check = Check::new("duplicate-step", Stage::References);

fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    let flow = &workflow.flow;
    let transitions = || flow.steps.iter().flat_map(|step| step.transitions.iter().map(move |it| (step, it)));
    for (step, transition) in transitions() {
        if transition.target == Destination::Missing {
            let can_be_taken = step.is_reachable && !transition.is_shadowed;
            out.push(missing(flow, transition.element, can_be_taken, &cx.references.budget));
        } else if transition.is_shadowed && !is_a_spare_exit(flow, transition) {
            let message = "this transition is never taken, because an earlier one has no condition";
            let finding = UNREACHABLE_STEP.advisory(transition.element.start_tag_span(), message);
            out.push(finding.with_advice("put the transition that has no condition last"));
        }
    }
    // The step that a broken transition meant, and all after it, would be reported for the same fault.
    let is_broken = transitions().any(|(step, it)| step.is_reachable && it.target == Destination::Missing);
    for step in &flow.steps {
        let (name, span) = (step.name(), value_span(step.element, "name"));
        if step.namesake.is_some() {
            let message =
                format!("an earlier step is also named `{name}`, and a transition can reach only one");
            out.push(
                DUPLICATE_STEP
                    .advisory(span, message)
                    .about(Subject::Step(name.to_string()))
                    .with_advice("rename or remove one"),
            );
        } else if !step.is_reachable && !is_broken && does_work(step.element) {
            let message = format!("no path from the first step leads to `{name}`, so it never runs");
            let finding = UNREACHABLE_STEP.advisory(span, message).about(Subject::Step(name.to_string()));
            out.push(finding.with_advice("add a transition to it, or remove it"));
        }
    }
}

/// Templates leave a plain transition to the last step behind the real one, and nothing is lost with it.
fn is_a_spare_exit(flow: &Flow<'_>, transition: &Transition<'_>) -> bool {
    let Destination::Step(target) = transition.target else { return false };
    let target = &flow.steps[target];
    !transition.is_conditional && !does_work(target.element) && target.transitions.is_empty()
}

fn missing(flow: &Flow<'_>, transition: Element<'_>, can_be_taken: bool, budget: &Budget) -> Diagnostic {
    let (to, span) = (transition.attribute("to").unwrap_or_default(), value_span(transition, "to"));
    let (verdict, remark) = if can_be_taken {
        (Verdict::Refuted, "")
    } else {
        (Verdict::Advisory, "; the transition is never taken at present")
    };
    MISSING_STEP
        .finding(verdict, span, format!("this workflow has no step named `{to}`{remark}"))
        .about(Subject::Step(to.to_string()))
        .with_nearest(span, budget.nearest(to, || flow.steps.iter().map(|step| step.name()), 3))
        .with_advice("add the step, or remove the transition")
}
