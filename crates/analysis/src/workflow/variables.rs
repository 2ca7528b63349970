//! The variables of a workflow. They need no declaration, so every assignment counts as one.

use beanshell::STRING;
use deployment::artifact::workflow::{Scriptlet, declarations, root_of, scriptlets_of};
use deployment::artifact::{comma_separated, is_set};
use deployment::facts::{Evaluation, WORKFLOWS};
use java::Type;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;

use super::Workflow;
use crate::analysis::References;
use crate::positions::{Scope, value_type};

/// How a script sets a workflow variable. Each is followed by the name, as a literal.
const SETTERS: [&str; 6] = [
    "workflow.put",
    "wfcase.put",
    "getWorkflow().put",
    "getWorkflowCase().put",
    "getVariables().put",
    ".setVariable",
];

pub(super) fn of(workflow: &Workflow<'_>) -> Scope {
    let mut scope = Scope::default();
    for (name, variable) in declarations(workflow.element) {
        scope.add(name, variable.attribute("type").and_then(|ty| value_type(ty, is_set(variable, "multi"))));
    }
    for scriptlet in
        workflow.scriptlets.iter().filter(|it| it.evaluation == Evaluation::Call && !it.is_interpolated)
    {
        if let Some(name) = receiver_of(scriptlet) {
            let returns = workflow.callables.find(scriptlet.text()).map(|it| it.member.returns.clone());
            scope.add(name, returns);
        }
    }
    for (name, variable) in declarations(workflow.element) {
        let is_literal = || scriptlets_of(variable).iter().all(|it| it.is_interpolated);
        if variable.attribute("initializer").is_some() && variable.child("Script").is_none() && is_literal() {
            scope.add(name, Some(Type::class(STRING)));
        }
    }
    workflow.assigned.iter().for_each(|name| scope.add(name, None));
    WORKFLOWS.engine_variables.iter().for_each(|name| scope.add(name, None));
    scope
}

/// The variable that takes a scriptlet's result.
fn receiver_of<'t>(scriptlet: &Scriptlet<'t>) -> Option<&'t str> {
    match scriptlet.attribute.name {
        "action" => scriptlet.holder.attribute("resultVariable"),
        "initializer" => scriptlet.holder.attribute("name"),
        _ => None,
    }
}

pub(super) fn assigned(workflow: &Workflow<'_>, references: &References<'_>) -> FxHashSet<SmolStr> {
    let mut names = FxHashSet::default();
    let by_method =
        |method| workflow.scriptlets.iter().filter(move |it| it.evaluation == method).map(Scriptlet::text);
    for rule in workflow.libraries.iter().map(SmolStr::as_str).chain(by_method(Evaluation::Rule)) {
        names.extend(references.library(rule).iter().flat_map(|rule| &rule.published).cloned());
    }
    names.extend(by_method(Evaluation::Script).flat_map(published_names));
    for element in workflow.element.descendants() {
        let listed = match element.name() {
            "Step" => element.attribute("resultVariable"),
            "Return" => element.attribute("to").or(element.attribute("name")),
            "Approval" => element.attribute("return"),
            "Source" => {
                names.extend(published_names(&element.text()));
                continue;
            }
            _ => None,
        };
        names.extend(listed.into_iter().flat_map(comma_separated).map(|path| SmolStr::from(root_of(path))));
    }
    names
}

/// The names that a script sets as in `workflow.put("name", …)`. The text is searched, and not its
/// syntax tree, because every script of a workflow needs the answer for all the others.
pub(crate) fn published_names(source: &str) -> impl Iterator<Item = SmolStr> {
    source.match_indices('(').filter_map(|(at, _)| {
        let literal = source[at + 1..].trim_start().strip_prefix('"')?;
        let (name, _) = literal.split_once('"')?;
        is_setter(source[..at].trim_end()).then(|| SmolStr::from(root_of(name)))
    })
}

/// Whether the code ends with the name of a method that sets a workflow variable.
pub(crate) fn is_setter(code: &str) -> bool {
    SETTERS.iter().any(|setter| code.ends_with(setter))
}
