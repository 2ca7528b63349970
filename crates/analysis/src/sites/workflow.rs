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
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::bsh::Script;
use syntax::xml::Element;

use super::scope::{Scope, field_type, value_type};
use super::{Anchor, Language, Site};
use crate::references::References;
use crate::scripts::{may_publish, open_environment, parse, published_names};

pub(crate) struct Workflow<'t> {
    pub element: Element<'t>,
    pub flow: Flow<'t>,
    /// Those of its forms too.
    pub scriptlets: Vec<Scriptlet<'t>>,
    pub callables: Callables<'t>,
    pub libraries: Vec<SmolStr>,
    /// By variable, the places that declare or assign it.
    producers: FxHashMap<SmolStr, Vec<Producer<'t>>>,
    /// Every variable that is declared or assigned anywhere, whatever the order of the steps.
    pub variables: Arc<Scope>,
    pub storage: Arc<Storage>,
}

#[derive(Clone)]
pub(crate) enum Producer<'t> {
    Declaration(Element<'t>),
    /// A step's result, a `<Return>`, or an approval that returns it.
    Markup(Element<'t>),
    Script(Anchor<'t>),
    /// A library or a `rule:`, by its name or id.
    Rule(SmolStr),
}

impl<'t> Workflow<'t> {
    /// `scripts` are the workflow's own.
    pub fn read<'a>(
        references: &References<'t>,
        element: Element<'t>,
        scripts: impl Iterator<Item = &'a (Arc<Script>, Site<'t>)>,
    ) -> Self
    where
        't: 'a,
    {
        let mut workflow = Self {
            element,
            flow: Flow::of(element),
            scriptlets: element.descendants().flat_map(scriptlets_of).collect(),
            callables: Callables::of(references.snapshot.classpath(), element),
            libraries: libraries_of(element),
            producers: FxHashMap::default(),
            variables: Arc::default(),
            storage: Arc::new(Storage::of(element)),
        };
        let mut add =
            |name: &str, producer| workflow.producers.entry(name.into()).or_default().push(producer);
        declarations(element).for_each(|(name, variable)| add(name, Producer::Declaration(variable)));
        for holder in element.descendants() {
            assigned_by(holder).for_each(|name| add(name, Producer::Markup(holder)));
        }
        let rules = workflow.scriptlets.iter().filter(|it| it.evaluation == Evaluation::Rule);
        let mut keys: Vec<SmolStr> = rules.map(|it| it.text().into()).collect();
        keys.extend(
            keys.clone().iter().filter_map(|key| references.library(key)).flat_map(|it| it.needs.clone()),
        );
        for key in workflow.libraries.iter().chain(&keys) {
            let rule = references.library(key);
            rule.iter().flat_map(|it| &it.published).for_each(|name| add(name, Producer::Rule(key.clone())));
        }
        let libraries = || workflow.libraries.iter().filter_map(|key| references.library(key));
        let environment = || {
            open_environment(references.snapshot, Vec::new(), libraries().map(|it| it.lent.clone()).collect())
        };
        for (script, site) in scripts {
            for name in published_names(&site.text.text, script, environment) {
                add(&name, Producer::Script(site.anchor));
            }
        }
        workflow.variables = Arc::new(scope_of(&workflow));
        workflow
    }

    /// For a workflow whose own scripts are not being checked.
    pub fn read_alone(references: &References<'t>, element: Element<'t>) -> Self {
        let sites = super::among(references.snapshot, element.descendants()).into_iter();
        let publishing = sites.filter(|it| it.language == Language::BeanShell && may_publish(&it.text.text));
        let scripts: Vec<_> = publishing.map(|site| (Arc::new(parse(&site.text.text)), site)).collect();
        Self::read(references, element, scripts.iter())
    }

    /// The one that holds an element. `workflows` are in document order.
    pub fn around<'w>(workflows: &'w [Self], element: Element<'_>) -> Option<&'w Self> {
        let started = workflows.partition_point(|it| it.element.span().start <= element.span().start);
        workflows[..started].last().filter(|it| it.element.span().contains(element.span()))
    }

    pub fn producers_of(&self, variable: &str) -> &[Producer<'t>] {
        self.producers.get(variable).map_or(&[], Vec::as_slice)
    }

    /// Whether a step, an approval, a script or a rule gives the variable a value.
    pub fn assigns(&self, variable: &str) -> bool {
        self.producers_of(variable).iter().any(|producer| !matches!(producer, Producer::Declaration(_)))
    }
}

fn assigned_by(element: Element<'_>) -> impl Iterator<Item = &str> {
    let list = match element.name() {
        "Step" => element.attribute("resultVariable"),
        "Return" => element.attribute("to").or(element.attribute("name")),
        "Approval" => element.attribute("return"),
        _ => None,
    };
    list.into_iter().flat_map(comma_separated).map(root_of)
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
    workflow.producers.keys().for_each(|name| scope.add(name, None));
    for element in workflow.element.descendants().filter(|it| matches!(it.name(), "Field" | "Arg")) {
        let Some(name) = element.attribute("name") else { continue };
        if element.name() == "Field" && scope.has(name) {
            scope.add(name, field_type(element));
        } else if element.name() == "Arg" && has_a_value_of_its_own(element, name) {
            scope.step_arguments.insert(name.into());
        }
    }
    scope.lists_inputs = declarations(workflow.element).any(|(_, variable)| is_set(variable, "input"));
    WORKFLOWS.engine_variables.iter().for_each(|name| scope.add(name, None));
    scope
}

/// False for an argument that is empty, or only hands on a variable of its own name.
fn has_a_value_of_its_own(argument: Element<'_>, name: &str) -> bool {
    (argument.attribute("value").is_some() || argument.child("Script").is_some())
        && scriptlets_of(argument).iter().all(|it| it.text() != name)
}

/// The variable that takes a scriptlet's result.
fn receiver_of<'t>(scriptlet: &Scriptlet<'t>) -> Option<&'t str> {
    match scriptlet.attribute.name {
        "action" => scriptlet.holder.attribute("resultVariable"),
        "initializer" => scriptlet.holder.attribute("name"),
        _ => None,
    }
}
