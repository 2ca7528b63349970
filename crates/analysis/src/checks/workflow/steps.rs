//! Transitions that lead nowhere, steps that nothing leads to, and steps that share a name.

use std::cell::LazyCell;

use deployment::artifact::value_span;
use deployment::artifact::workflow::{Destination, Flow, Step, Transition, does_work};
use rustc_hash::FxHashSet;
use syntax::Verdict;
use syntax::suggest::{Lexicon, nearest};
use syntax::xml::Element;

use crate::checks::{Check, Findings, Hook};
use crate::context::ArtifactContext;
use crate::finding::{Diagnostic, Stage, Subject};
use crate::sites::Workflow;

pub(super) const MISSING_STEP: Check =
    Check::new("missing-step", Stage::References).on(&[Hook::Workflow(check)]);
pub(super) const UNREACHABLE_STEP: Check = Check::new("unreachable-step", Stage::References);
pub(super) const DUPLICATE_STEP: Check = Check::new("duplicate-step", Stage::References);

fn check(_: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    let flow = &Flow::of(workflow.element);
    let names = LazyCell::new(|| Lexicon::from_iter(flow.steps.iter().map(|step| step.name())));
    let transitions = || flow.steps.iter().flat_map(|step| step.transitions.iter().map(move |it| (step, it)));
    for (step, transition) in transitions() {
        if transition.target == Destination::Missing {
            let can_be_taken = step.is_reachable && !transition.is_shadowed;
            out.push(missing(&names, transition.element, can_be_taken));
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
        }
    }
    for (first, others) in dead_ends(flow).into_iter().filter(|_| !is_broken) {
        let (name, span) = (first.name(), value_span(first.element, "name"));
        let more =
            if others == 0 { String::new() } else { format!(", nor does what follows it ({others} more)") };
        let message = format!("no path from the first step leads to `{name}`, so it never runs{more}");
        let finding = UNREACHABLE_STEP.advisory(span, message).about(Subject::Step(name.to_string()));
        out.push(finding.with_advice("add a transition to it, or remove it"));
    }
}

/// The first working step of each stretch that is never reached, and how many follow it. One missing transition
/// explains them all.
fn dead_ends<'f, 't>(flow: &'f Flow<'t>) -> Vec<(&'f Step<'t>, usize)> {
    let mut is_open: Vec<_> = flow.steps.iter().map(|it| !it.is_reachable && it.namesake.is_none()).collect();
    let mut starts: Vec<_> = (0..flow.steps.len()).filter(|&index| is_open[index]).collect();
    let followers: FxHashSet<_> = starts.iter().flat_map(|&index| flow.steps[index].next_steps()).collect();
    starts.sort_by_key(|index| followers.contains(index));
    let stretch = |start: usize| {
        let (mut pending, mut working) = (vec![start], Vec::new());
        while let Some(index) = pending.pop() {
            if std::mem::take(&mut is_open[index]) {
                let step = &flow.steps[index];
                working.extend((does_work(step.element) && !only_reports(step.element)).then_some(step));
                pending.extend(step.next_steps());
            }
        }
        Some((*working.first()?, working.len() - 1))
    };
    starts.into_iter().filter_map(stretch).collect()
}

/// Templates come with steps for messages that their users never wire up.
fn only_reports(step: Element<'_>) -> bool {
    let action = step.attribute("action").unwrap_or_default();
    matches!(
        action.strip_prefix("call:").unwrap_or(action),
        "addMessage" | "addLaunchMessage" | "log" | "print"
    )
}

/// Templates leave a plain transition to the last step behind the real one, and nothing is lost with it.
fn is_a_spare_exit(flow: &Flow<'_>, transition: &Transition<'_>) -> bool {
    let Destination::Step(target) = transition.target else { return false };
    let target = &flow.steps[target];
    !transition.is_conditional && !does_work(target.element) && target.transitions.is_empty()
}

fn missing(steps: &Lexicon, transition: Element<'_>, can_be_taken: bool) -> Diagnostic {
    let (to, span) = (transition.attribute("to").unwrap_or_default(), value_span(transition, "to"));
    let (verdict, remark) = if can_be_taken {
        (Verdict::Refuted, "")
    } else {
        (Verdict::Advisory, "; the transition is never taken at present")
    };
    MISSING_STEP
        .finding(verdict, span, format!("this workflow has no step named `{to}`{remark}"))
        .about(Subject::Step(to.to_string()))
        .with_nearest(span, nearest(to, steps.around(to), 3))
        .with_advice("add the step, or remove the transition")
}
