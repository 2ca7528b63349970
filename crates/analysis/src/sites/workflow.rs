//! A workflow with all that its scripts share. Its variables need no declaration, so every assignment counts
//! as one.

use std::sync::Arc;

use beanshell::STRING;
use deployment::artifact::workflow::{
    Callables, Flow, Scriptlet, Storage, declarations, libraries_of, root_of, scriptlets_of,
};
use deployment::artifact::{comma_separated, is_set};
use deployment::facts::{Evaluation, WORKFLOWS};
use java::Type;
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::bsh::Script;
use syntax::xml::Element;

use super::scope::{Scope, value_type};
use crate::references::References;
use crate::scripts::{open_environment, published_names};

pub(crate) struct Workflow<'t> {
    pub element: Element<'t>,
    pub flow: Flow<'t>,
    /// Those of its forms too.
    pub scriptlets: Vec<Scriptlet<'t>>,
    pub callables: Callables<'t>,
    pub libraries: Vec<SmolStr>,
    /// The variables that its steps, approvals, scripts and rules assign.
    pub assigned: FxHashSet<SmolStr>,
    /// Every variable that is declared or assigned anywhere, whatever the order of the steps.
    pub variables: Arc<Scope>,
    pub storage: Arc<Storage>,
}

impl<'t> Workflow<'t> {
    /// `scripts` are the workflow's own, each with its source.
    pub fn read<'a>(
        references: &References<'t>,
        element: Element<'t>,
        scripts: impl Iterator<Item = (&'a str, &'a Script)>,
    ) -> Self {
        let mut workflow = Self {
            element,
            flow: Flow::of(element),
            scriptlets: element.descendants().flat_map(scriptlets_of).collect(),
            callables: Callables::of(references.snapshot.classpath(), element),
            libraries: libraries_of(element),
            assigned: assigned_in_markup(element).map(SmolStr::from).collect(),
            variables: Arc::default(),
            storage: Arc::new(Storage::of(element)),
        };
        let libraries: Vec<_> = workflow.libraries.iter().filter_map(|key| references.library(key)).collect();
        let rules = workflow.scriptlets.iter().filter(|it| it.evaluation == Evaluation::Rule);
        for rule in libraries.iter().cloned().chain(rules.filter_map(|it| references.library(it.text()))) {
            workflow.assigned.extend(rule.published.iter().cloned());
        }
        let lent = || libraries.iter().map(|library| library.lent.clone()).collect();
        for (source, script) in scripts {
            workflow.assigned.extend(published_names(source, script, || {
                open_environment(references.snapshot, Vec::new(), lent())
            }));
        }
        workflow.variables = Arc::new(scope_of(&workflow));
        workflow
    }
}

fn assigned_in_markup(workflow: Element<'_>) -> impl Iterator<Item = &str> {
    let lists = workflow.descendants().filter_map(|element| match element.name() {
        "Step" => element.attribute("resultVariable"),
        "Return" => element.attribute("to").or(element.attribute("name")),
        "Approval" => element.attribute("return"),
        _ => None,
    });
    lists.flat_map(comma_separated).map(root_of)
}

fn scope_of(workflow: &Workflow<'_>) -> Scope {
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
