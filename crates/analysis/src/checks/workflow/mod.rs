//! The checks on a workflow's steps, variables, calls and subprocesses.

mod ignored_return;
pub(crate) mod shared_names;
mod steps;
mod subprocess_mismatch;
mod unassigned_output;
mod undefined_name;
mod unknown_call;
mod unpersistable_value;

pub(super) use undefined_name::in_script as undefined_paths;
pub(super) use unpersistable_value::check as unpersistable_values;

use deployment::artifact::workflow::scriptlets_of;
use deployment::facts::Evaluation;

use super::{ArtifactContext, dangling};
use crate::Diagnostic;
use crate::workflow::Workflow;

const ALL: &[fn(&ArtifactContext<'_>, &Workflow<'_>, &mut Vec<Diagnostic>)] = &[
    steps::check,
    undefined_name::check,
    unknown_call::check,
    subprocess_mismatch::check,
    ignored_return::check,
    unassigned_output::check,
];

pub(super) fn check(cx: &ArtifactContext<'_>, out: &mut Vec<Diagnostic>) {
    for workflow in cx.workflows {
        ALL.iter().for_each(|check| check(cx, workflow, out));
    }
    let scriptlets = cx.artifact.elements.iter().copied().flat_map(scriptlets_of);
    for rule in scriptlets.filter(|it| it.evaluation == Evaluation::Rule && !it.text().contains("$(")) {
        out.extend(dangling::judge(cx.references, "Rule", rule.text(), rule.span()));
    }
}
