//! Which of a workflow's variables are written to the database with its case.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::{children_named, declarations, is_set};

#[derive(Debug, PartialEq)]
pub struct Storage {
    is_saved: bool,
    transient: FxHashSet<SmolStr>,
    /// Whether a step may leave the case waiting, itself or in a subprocess.
    may_pause: bool,
    /// The variables that have a value at the start, or are kept at the end.
    at_the_ends: FxHashSet<SmolStr>,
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
        let is_at_an_end = |variable: Element<'_>| {
            variable.attribute("initializer").is_some()
                || variable.child("Script").is_some()
                || is_set(variable, "output")
        };
        Self {
            may_pause: children_named(workflow, "Step")
                .any(|it| waits(it) || it.child("WorkflowRef").is_some()),
            at_the_ends: declarations(workflow)
                .filter(|it| is_at_an_end(it.1))
                .map(|(name, _)| name.into())
                .collect(),
            is_saved: !is_transient || children_named(workflow, "Step").any(waits),
            transient: transient.map(|(name, _)| name.into()).collect(),
        }
    }

    /// For a value that the case is launched with.
    pub fn saves(&self, variable: &str) -> bool {
        self.is_saved && !self.transient.contains(variable)
    }

    /// For a value that the workflow sets itself. One that runs straight through may hold anything on the way.
    pub fn saves_own(&self, variable: &str) -> bool {
        self.saves(variable) && (self.may_pause || self.at_the_ends.contains(variable))
    }
}
