//! The objects that declare what they take: tasks and email templates.

use std::sync::Arc;

use smol_str::SmolStr;
use syntax::xml::Element;

use super::{Keys, Model, referred, replace_by_name, text};
use crate::artifact::is_set;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Signature {
    pub inputs: Vec<Argument>,
    pub returns: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    pub name: SmolStr,
    pub ty: Option<SmolStr>,
    pub is_required: bool,
    pub is_multi: bool,
    pub has_default: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EmailTemplate {
    pub signature: Signature,
}

/// A TaskDefinition, without what it inherits.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub ty: Option<SmolStr>,
    pub executor: Option<SmolStr>,
    pub is_template: bool,
    /// The task editor does not offer it.
    pub is_hidden: bool,
    pub parent: Option<SmolStr>,
    pub signature: Signature,
    pub settings: Keys,
}

impl Signature {
    pub fn of(owner: Element<'_>) -> Self {
        let arguments = |list| {
            let list = owner.child("Signature").and_then(|signature| signature.child(list));
            list.into_iter().flat_map(Element::children).filter_map(Argument::read).collect()
        };
        Self { inputs: arguments("Inputs"), returns: arguments("Returns") }
    }

    /// Adds the arguments of `later`, each in the place of its namesake.
    pub fn merge<'a>(&mut self, later: impl Iterator<Item = &'a Self> + Clone) {
        replace_by_name(&mut self.inputs, later.clone().flat_map(|it| it.inputs.clone()), |it| &it.name);
        replace_by_name(&mut self.returns, later.flat_map(|it| it.returns.clone()), |it| &it.name);
    }
}

impl Argument {
    /// From an `<Argument>`, or a workflow's `<Variable>`.
    pub(super) fn read(argument: Element<'_>) -> Option<Self> {
        Some(Self {
            name: text(argument, "name")?,
            ty: text(argument, "type"),
            is_required: is_set(argument, "required"),
            is_multi: is_set(argument, "multi"),
            has_default: text(argument, "defaultValue").is_some() || argument.child("DefaultValue").is_some(),
        })
    }
}

impl Model for EmailTemplate {
    const CLASS: &'static str = "EmailTemplate";

    fn read(template: Element<'_>) -> Self {
        Self { signature: Signature::of(template) }
    }

    fn merge(&mut self, fragments: &[Arc<Self>]) {
        self.signature.merge(fragments.iter().map(|it| &it.signature));
    }
}

impl Model for Task {
    const CLASS: &'static str = "TaskDefinition";

    fn read(task: Element<'_>) -> Self {
        Self {
            ty: text(task, "type"),
            executor: text(task, "executor"),
            is_template: is_set(task, "template"),
            is_hidden: is_set(task, "hidden"),
            parent: referred(task, "Parent"),
            signature: Signature::of(task),
            settings: Keys::of(task),
        }
    }

    fn merge(&mut self, fragments: &[Arc<Self>]) {
        self.signature.merge(fragments.iter().map(|it| &it.signature));
        fragments.iter().for_each(|it| self.settings.merge(&it.settings));
    }
}
