//! What the callers of a workflow need to know of it.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Argument, Model, Signature};
use crate::artifact::workflow::{Storage, declarations, does_work, scriptlets_of};
use crate::artifact::{children_named, is_set};
use crate::facts::{Evaluation, WORKFLOWS};

#[derive(Clone, Debug, PartialEq)]
pub struct Interface {
    /// The variables that are marked `input` and `output`.
    pub signature: Signature,
    pub declared: Vec<SmolStr>,
    /// Those that are required and have no initializer.
    pub required: Vec<SmolStr>,
    pub storage: Arc<Storage>,
    /// False when it runs Java methods, rules or approvals, which read variables by names of their own.
    pub reads_only_what_it_mentions: bool,
    /// It does nothing, as when a script swaps another workflow in at run time.
    pub is_placeholder: bool,
    /// Every word of its attributes and scripts: a variable works without being declared.
    words: FxHashSet<SmolStr>,
}

impl Model for Interface {
    const CLASS: &'static str = "Workflow";

    fn read(workflow: Element<'_>) -> Self {
        let needs_a_value = |variable: Element<'_>| {
            is_set(variable, "required")
                && variable.attribute("initializer").is_none()
                && variable.child("Script").is_none()
        };
        let mut words = FxHashSet::default();
        let mut add = |text: &str| {
            words.extend(text.split(is_separator).filter(|it| !it.is_empty()).map(SmolStr::from))
        };
        for element in workflow.descendants() {
            element.attributes().for_each(|attribute| add(attribute.value));
            if element.name() == "Source" {
                add(&element.text());
            }
        }
        let marked = |flag| {
            let variables = children_named(workflow, "Variable").filter(|&it| is_set(it, flag));
            variables.filter_map(Argument::read).collect()
        };
        Self {
            signature: Signature { inputs: marked("input"), returns: marked("output") },
            declared: declarations(workflow).map(|(name, _)| name.into()).collect(),
            required: declarations(workflow)
                .filter(|&(_, it)| needs_a_value(it))
                .map(|it| it.0.into())
                .collect(),
            storage: Arc::new(Storage::of(workflow)),
            reads_only_what_it_mentions: !workflow.descendants().any(runs_other_code),
            is_placeholder: !children_named(workflow, "Step").any(does_work),
            words,
        }
    }
}

impl Interface {
    pub fn mentions(&self, name: &str) -> bool {
        WORKFLOWS.engine_variables.iter().any(|it| it == name)
            || name.split(is_separator).all(|word| self.words.contains(word))
    }
}

fn is_separator(c: char) -> bool {
    !c.is_alphanumeric() && c != '_'
}

fn runs_other_code(element: Element<'_>) -> bool {
    matches!(element.name(), "Approval" | "RuleLibraries" | "Includes")
        || scriptlets_of(element)
            .iter()
            .any(|it| matches!(it.evaluation, Evaluation::Call | Evaluation::Rule))
}
