//! A workflow as the engine reads it: its steps, its variables, its scriptlets and its Java libraries.
//!
//! Positions and checks share one [`Workflow`] for each in a document. Nothing here writes a finding.

mod calls;
mod flow;
mod interface;
mod mermaid;
mod scriptlet;
mod variables;

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

pub(crate) use calls::Callables;
pub(crate) use flow::{Flow, Target};
pub(crate) use interface::Interface;
pub use mermaid::{Drawing, DrawingError, draw};
pub(crate) use scriptlet::{Method, Scriptlet, root_of, scriptlets_of};
pub(crate) use variables::{Storage, comma_separated, declarations, is_setter, published_names};

use crate::analysis::References;
use crate::grounding::Snapshot;
use crate::positions::{ObjectKey, Scope, libraries_in};

/// The rule that the engine loads before every script of every workflow.
const STANDARD_LIBRARY: &str = "Workflow Library";

pub(crate) struct Workflow<'t> {
    pub element: Element<'t>,
    pub flow: Flow<'t>,
    /// Those of its forms too.
    pub scriptlets: Vec<Scriptlet<'t>>,
    pub callables: Callables<'t>,
    pub libraries: Vec<ObjectKey>,
    /// The variables that its steps, approvals, scripts and rules assign.
    pub assigned: FxHashSet<SmolStr>,
    /// Every variable that is declared or assigned anywhere, whatever the order of the steps.
    pub variables: Arc<Scope>,
    pub storage: Arc<Storage>,
}

impl<'t> Workflow<'t> {
    pub fn read(snapshot: &'t Snapshot, references: &References<'_>, element: Element<'t>) -> Self {
        let mut workflow = Self {
            element,
            flow: Flow::of(element),
            scriptlets: element.descendants().flat_map(scriptlets_of).collect(),
            callables: Callables::of(snapshot.classpath(), element),
            libraries: libraries_of(element),
            assigned: FxHashSet::default(),
            variables: Arc::default(),
            storage: Arc::new(Storage::of(element)),
        };
        workflow.assigned = variables::assigned(&workflow, references);
        workflow.variables = Arc::new(variables::of(&workflow));
        workflow
    }
}

fn libraries_of(workflow: Element<'_>) -> Vec<ObjectKey> {
    let listed = libraries_in(workflow, "RuleLibraries").into_iter().filter(|key| key != STANDARD_LIBRARY);
    std::iter::once(STANDARD_LIBRARY.into()).chain(listed).collect()
}

/// The name or id of the workflow that a step runs.
pub(crate) fn subprocess_of(step: Element<'_>) -> Option<&str> {
    let reference = step.child("WorkflowRef")?.child("Reference")?;
    reference.attribute("name").or(reference.attribute("id"))
}

pub(crate) fn children_named<'t>(parent: Element<'t>, name: &str) -> impl Iterator<Item = Element<'t>> {
    parent.children().filter(move |child| child.name() == name)
}

pub(crate) fn is_set(element: Element<'_>, flag: &str) -> bool {
    element.attribute(flag) == Some("true")
}

/// False for a step that only marks a place, as Start and Stop do.
pub(crate) fn does_work(step: Element<'_>) -> bool {
    ["action", "wait"].iter().any(|name| step.attribute(name).is_some())
        || step.children().any(|child| matches!(child.name(), "Script" | "Approval" | "WorkflowRef"))
}
