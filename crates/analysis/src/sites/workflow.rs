//! A workflow with all that its scripts share. Its variables need no declaration, so every assignment counts
//! as one.

use std::ops::Deref;
use std::sync::Arc;

use beanshell::STRING;
use deployment::artifact::workflow::{
    Callables, Scriptlet, Storage, declarations, libraries_of, root_of, scriptlets_of,
};
use deployment::artifact::{comma_separated, is_set};
use deployment::facts::{Evaluation, WORKFLOWS};
use java::{Classpath, Type};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use syntax::Span;
use syntax::bsh::Script;
use syntax::xml::{Element, ElementId};

use super::position::MAX_LIBRARIES;
use super::scope::{Scope, field_type, value_type};
use super::{Anchor, Language, Site};
use crate::references::{Found, References};
use crate::scripts::{may_publish, open_environment, parse, published_names};

pub(crate) struct Workflow<'t> {
    pub element: Element<'t>,
    pub callables: Callables<'t>,
    commons: Arc<Commons>,
}

/// It borrows nothing, so it is kept for all the objects that a workflow names.
pub(crate) struct Commons {
    pub libraries: Vec<SmolStr>,
    /// By variable, the places that declare or assign it.
    producers: Producers,
    /// Every variable that is declared or assigned anywhere, whatever the order of the steps.
    pub variables: Arc<Scope>,
    pub storage: Arc<Storage>,
}

type Producers = FxHashMap<SmolStr, Vec<Producer>>;

#[derive(Clone)]
pub(crate) enum Producer {
    Declaration(ElementId),
    /// A step's result, a `<Return>`, or an approval that returns it.
    Markup(ElementId),
    Source(ElementId),
    /// Its holder, and its span.
    Scriptlet(ElementId, Span),
    /// A library or a `rule:`, by its name or id.
    Rule(SmolStr),
}

impl Deref for Workflow<'_> {
    type Target = Commons;

    fn deref(&self) -> &Commons {
        &self.commons
    }
}

impl<'t> Workflow<'t> {
    /// `scriptlets` and `scripts` are the workflow's own, with those of its forms.
    pub fn read(
        references: &References<'t>,
        element: Element<'t>,
        scriptlets: &[Scriptlet<'_>],
        scripts: &[(Arc<Script>, Site<'_>)],
    ) -> Self {
        Self::with(references, element, Arc::new(Commons::read(references, element, scriptlets, scripts)))
    }

    /// For a workflow whose own scripts are not being checked.
    pub fn read_alone(references: &References<'t>, found: Found<'t>) -> Self {
        let element = found.element;
        let commons = references.study(found, |references| {
            let scriptlets: Vec<_> = element.descendants().flat_map(scriptlets_of).collect();
            let sites = super::among(references.snapshot, element.descendants()).into_iter();
            let publishing =
                sites.filter(|it| it.language == Language::BeanShell && may_publish(&it.text.text));
            let scripts: Vec<_> = publishing.map(|site| (Arc::new(parse(&site.text.text)), site)).collect();
            Commons::read(references, element, &scriptlets, &scripts)
        });
        Self::with(references, element, commons)
    }

    fn with(references: &References<'t>, element: Element<'t>, commons: Arc<Commons>) -> Self {
        Self { element, callables: Callables::of(references.snapshot.classpath(), element), commons }
    }

    /// The one that holds an element. `workflows` are in document order.
    pub fn around<'w>(workflows: &'w [Self], element: Element<'_>) -> Option<&'w Self> {
        let started = workflows.partition_point(|it| it.element.span().start <= element.span().start);
        workflows[..started].last().filter(|it| it.element.span().contains(element.span()))
    }

    pub fn producers_of(&self, variable: &str) -> &[Producer] {
        self.producers.get(variable).map_or(&[], Vec::as_slice)
    }

    /// Whether a step, an approval, a script or a rule gives the variable a value.
    pub fn assigns(&self, variable: &str) -> bool {
        self.producers_of(variable).iter().any(|producer| !matches!(producer, Producer::Declaration(_)))
    }
}

impl Commons {
    fn read(
        references: &References<'_>,
        element: Element<'_>,
        scriptlets: &[Scriptlet<'_>],
        scripts: &[(Arc<Script>, Site<'_>)],
    ) -> Self {
        let (libraries, mut producers) = (libraries_of(element), Producers::default());
        let mut add = |name: &str, producer| producers.entry(name.into()).or_default().push(producer);
        declarations(element).for_each(|(name, variable)| add(name, Producer::Declaration(variable.id())));
        for holder in element.descendants() {
            assigned_by(holder).for_each(|name| add(name, Producer::Markup(holder.id())));
        }
        let rules = scriptlets.iter().filter(|it| it.evaluation == Evaluation::Rule);
        let mut keys: Vec<SmolStr> = rules.map(|it| it.text().into()).collect();
        keys.extend(
            keys.clone().iter().filter_map(|key| references.library(key)).flat_map(|it| it.needs.clone()),
        );
        for key in libraries.iter().chain(&keys) {
            let rule = references.library(key);
            rule.iter().flat_map(|it| &it.published).for_each(|name| add(name, Producer::Rule(key.clone())));
        }
        let environment = || {
            let loaded = libraries.iter().take(MAX_LIBRARIES).filter_map(|key| references.library(key));
            open_environment(references.snapshot, Vec::new(), loaded.map(|it| it.lent.clone()).collect())
        };
        for (script, site) in scripts {
            let producer = match site.anchor {
                Anchor::Source(source) => Producer::Source(source.id()),
                Anchor::Scriptlet(it) => Producer::Scriptlet(it.holder.id(), it.span()),
                Anchor::Filter(_) | Anchor::Text(..) | Anchor::Constant => continue,
            };
            let names = published_names(&site.text.text, script, environment);
            names.iter().for_each(|name| add(name, producer.clone()));
        }
        let variables = Arc::new(scope_of(references.snapshot.classpath(), element, scriptlets, &producers));
        Self { libraries, producers, variables, storage: Arc::new(Storage::of(element)) }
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

fn scope_of(
    classpath: &Classpath,
    workflow: Element<'_>,
    scriptlets: &[Scriptlet<'_>],
    producers: &Producers,
) -> Scope {
    let (mut scope, callables) = (Scope::default(), Callables::of(classpath, workflow));
    for (name, variable) in declarations(workflow) {
        scope.add(name, variable.attribute("type").and_then(|ty| value_type(ty, is_set(variable, "multi"))));
    }
    for scriptlet in scriptlets.iter().filter(|it| it.evaluation == Evaluation::Call && !it.is_interpolated) {
        if let Some(name) = receiver_of(scriptlet) {
            let returns = callables.find(scriptlet.text()).map(|it| it.member.returns.clone());
            scope.add(name, returns);
        }
    }
    for (name, variable) in declarations(workflow) {
        let is_literal = || scriptlets_of(variable).iter().all(|it| it.is_interpolated);
        if variable.attribute("initializer").is_some() && variable.child("Script").is_none() && is_literal() {
            scope.add(name, Some(Type::class(STRING)));
        }
    }
    producers.keys().for_each(|name| scope.add(name, None));
    for element in workflow.descendants().filter(|it| matches!(it.name(), "Field" | "Arg")) {
        let Some(name) = element.attribute("name") else { continue };
        if element.name() == "Field" && scope.has(name) {
            scope.add(name, field_type(element));
        } else if element.name() == "Arg" && has_a_value_of_its_own(element, name) {
            scope.step_arguments.insert(name.into());
        }
    }
    scope.lists_inputs = declarations(workflow).any(|(_, variable)| is_set(variable, "input"));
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
