//! A `ref:` or `$(…)` that names no variable of the workflow.

use deployment::artifact::workflow::root_of;
use deployment::facts::{Evaluation, POSITIONS};
use rustc_hash::FxHashSet;
use syntax::bsh::ExprKind;
use syntax::xml::Element;
use syntax::{Span, Verdict};

use crate::checks::{Check, Findings, Hook};
use crate::context::{ArtifactContext, ScriptContext};
use crate::finding::{Diagnostic, Stage, Subject};
use crate::references::References;
use crate::sites::{Scope, Workflow};

pub(super) const UNDEFINED_NAME: Check = Check::new("undefined-workflow-variable", Stage::Scope)
    .on(&[Hook::Workflow(check), Hook::Script(in_script)]);

fn check(cx: &ArtifactContext<'_>, workflow: &Workflow<'_>, out: &mut Findings<'_>) {
    let (mut seen, mut undefined_refs) = (FxHashSet::default(), Vec::new());
    let arguments = arguments_in(workflow.element);
    let is_argument = |holder: Element<'_>, name| {
        let mut owners = std::iter::once(holder).chain(holder.ancestors());
        owners.any(|owner| arguments.contains(&(owner.span().start, name)))
    };
    for scriptlet in cx.scriptlets_of(workflow).iter().filter(|it| it.evaluation == Evaluation::Ref) {
        let name = root_of(scriptlet.text());
        let is_defined = |name| workflow.variables.has(name) || POSITIONS.workflow.has_input(name);
        // A form's paths start at its model.
        if is_defined(name) || is_defined(scriptlet.text()) || scriptlet.is_in_form() {
            continue;
        }
        // `<Arg name="x" value="ref:x"/>` hands on an option that a caller may or may not have passed.
        let is_handed_on =
            scriptlet.holder.name() == "Arg" && scriptlet.holder.attribute("name") == Some(name);
        if !is_handed_on && !is_argument(scriptlet.holder, name) && seen.insert(name) {
            undefined_refs.push((name, scriptlet.span_of(name.len())));
        }
    }
    let names: Vec<_> = undefined_refs.iter().map(|&(name, _)| name).collect();
    let passed = cx.callers.passed_to(workflow.element, &names);
    for (name, span) in undefined_refs.into_iter().filter(|(name, _)| !passed.contains(name)) {
        out.push(undefined(cx.references, &workflow.variables, name, span));
    }
}

fn in_script(cx: &ScriptContext<'_>, out: &mut Findings<'_>) {
    let Some(variables) = cx.position.shared.last().filter(|_| cx.position.storage.is_some()) else { return };
    for expr in &cx.script.exprs {
        let ExprKind::ModelPath(path) = &expr.kind else { continue };
        let name = root_of(path.trim_start_matches('/'));
        let is_defined =
            cx.position.shared.iter().any(|scope| scope.has(name)) || POSITIONS.workflow.has_input(name);
        if let Some(offset) = cx.source[expr.span.range()].find(name).filter(|_| !is_defined) {
            let start = expr.span.start as usize + offset;
            out.push(undefined(cx.references, variables, name, Span::new(start, start + name.len())));
        }
    }
}

/// The name of each argument, with the start of the step or approval that has it.
fn arguments_in(workflow: Element<'_>) -> FxHashSet<(u32, &str)> {
    let arguments = workflow.descendants().filter_map(|element| {
        let name = match element.name() {
            "Arg" => element.attribute("name"),
            "Replicator" => element.attribute("arg"),
            _ => None,
        }?;
        Some((element.parent()?.span().start, name))
    });
    arguments.collect()
}

/// Whoever launches the workflow may pass the name, so only a sign of a slip makes this advice.
fn undefined(references: &References<'_>, variables: &Scope, name: &str, span: Span) -> Diagnostic {
    let near = references.budget.nearest(name, || variables.names().around(name), 3);
    let is_a_slip = !near.is_empty() || variables.step_arguments.contains(name);
    let verdict = if is_a_slip { Verdict::Advisory } else { Verdict::Unverifiable };
    let message = format!(
        "the workflow neither declares nor assigns `{name}`, so it is null unless a caller passes it"
    );
    UNDEFINED_NAME
        .finding(verdict, span, message)
        .about(Subject::Variable(name.to_string()))
        .with_nearest(span, near)
        .with_advice("declare it as a `<Variable>`, with `input=\"true\"` if callers pass it")
}
