//! Which of a workflow's variables are written to the database with its case.

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::{children_named, declarations, is_set};

#[derive(Debug, PartialEq)]
pub struct Storage {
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
