//! A workflow with everything that its scripts and checks share. Nothing here writes a finding.

mod variables;

use std::sync::Arc;

use deployment::artifact::workflow::{Callables, Flow, Scriptlet, Storage, libraries_of, scriptlets_of};
use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

pub(crate) use variables::{is_setter, published_names};

use crate::Analyzer;
use crate::analysis::References;
use crate::positions::{ObjectKey, Scope};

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
    pub fn read(snapshot: &'t Analyzer, references: &References<'_>, element: Element<'t>) -> Self {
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
