//! The variables of a workflow. They need no declaration, so every assignment counts as one.

use java::Type;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Method, Scriptlet, Workflow, children_named, is_set, root_of, scriptlets_of};
use crate::analysis::References;
use crate::infer::STRING;
use crate::positions::{Scope, value_type};

/// What the engine and the pages that launch workflows set, declared or not.
pub(super) const FROM_THE_ENGINE: [&str; 8] = [
    "launcher",
    "sessionOwner",
    "approved",
    "lastApprovalState",
    "trace",
    "transient",
    "workItemPriority",
    "quickLinkIdentityId",
];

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
    for scriptlet in workflow.scriptlets.iter().filter(|it| it.method == Method::Call && !it.is_interpolated)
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
    FROM_THE_ENGINE.into_iter().for_each(|name| scope.add(name, None));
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

pub(crate) fn declarations(workflow: Element<'_>) -> impl Iterator<Item = (&str, Element<'_>)> {
    children_named(workflow, "Variable").filter_map(|variable| Some((variable.attribute("name")?, variable)))
}

pub(super) fn assigned(workflow: &Workflow<'_>, references: &References<'_>) -> FxHashSet<SmolStr> {
    let mut names = FxHashSet::default();
    let by_method =
        |method| workflow.scriptlets.iter().filter(move |it| it.method == method).map(Scriptlet::text);
    for rule in workflow.libraries.iter().map(SmolStr::as_str).chain(by_method(Method::Rule)) {
        names.extend(references.library(rule).iter().flat_map(|rule| &rule.published).cloned());
    }
    names.extend(by_method(Method::Script).flat_map(published_names));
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

pub(crate) fn comma_separated(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Which variables are written to the database with the case.
#[derive(Debug)]
pub(crate) struct Storage {
    is_saved: bool,
    transient: FxHashSet<SmolStr>,
}

impl Storage {
    /// A transient workflow is saved only once it has to wait.
    pub fn of(workflow: Element<'_>) -> Self {
        let is_transient = declarations(workflow).any(|(name, variable)| {
            name == "transient" && variable.attribute("initializer").is_some_and(|it| it.ends_with("true"))
        });
        let waits = |step: Element<'_>| {
            step.child("Approval").is_some() || step.attribute("wait").is_some() || is_set(step, "background")
        };
        let transient = declarations(workflow).filter(|&(_, variable)| is_set(variable, "transient"));
        Self {
            is_saved: !is_transient || children_named(workflow, "Step").any(waits),
            transient: transient.map(|(name, _)| name.into()).collect(),
        }
    }

    pub fn saves(&self, variable: &str) -> bool {
        self.is_saved && !self.transient.contains(variable)
    }
}
