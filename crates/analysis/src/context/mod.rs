//! What each kind of check is given to read. Whatever several checks ask of a script is asked here.

mod classes;
mod ending;
mod filter_flow;
mod injection;
mod libraries;
mod literals;
mod names;
mod nulls;
mod queries;
mod resources;
mod searches;
mod siblings;
mod slips;
mod versions;

use std::ops::Deref;
use std::path::Path;

use beanshell::{Code, Model};
use deployment::Snapshot;
use deployment::artifact::workflow::Scriptlet;
use deployment::artifact::{Artifact, NameInMarkup};
use deployment::contracts::Contract;
use syntax::suggest::Budget;

pub(crate) use queries::LOADS;
pub(crate) use resources::Leak;
pub(crate) use siblings::Siblings;
pub(crate) use slips::Slip;

use crate::callers::Callers;
use crate::overrides::Overrides;
use crate::references::References;
use crate::sites::{Position, Site, Workflow, scriptlets_in};
use crate::templates::{AnalysedTemplate, Members};

/// An XML document, after token substitution. Spans are in that text.
pub(crate) struct ArtifactContext<'a> {
    pub snapshot: &'a Snapshot,
    pub artifact: &'a Artifact<'a>,
    pub names: &'a [NameInMarkup<'a>],
    pub sites: &'a [Site<'a>],
    pub workflows: &'a [Workflow<'a>],
    /// Those of the workflows.
    pub scriptlets: &'a [Scriptlet<'a>],
    pub callers: &'a Callers<'a>,
    pub references: &'a References<'a>,
}

/// The same document, as one file among those of its project.
pub(crate) struct ProjectContext<'a> {
    pub document: &'a ArtifactContext<'a>,
    /// Empty for text that came from no file.
    pub path: &'a Path,
}

/// One site in a language other than BeanShell. Spans are in `text`.
pub(crate) struct SiteContext<'a> {
    pub snapshot: &'a Snapshot,
    pub text: &'a str,
}

/// One Velocity template. Spans are in its source.
pub(crate) struct TemplateContext<'a> {
    pub template: &'a AnalysedTemplate,
    pub members: Members<'a>,
    pub budget: &'a Budget,
}

/// One BeanShell script. Spans are in its source.
pub(crate) struct ScriptContext<'a> {
    pub snapshot: &'a Snapshot,
    pub code: Code<'a>,
    pub model: &'a Model<'a>,
    pub position: &'a Position,
    pub references: &'a References<'a>,
    pub siblings: &'a Siblings<'a>,
    /// None when the team's file has a mistake.
    pub team: Option<&'a Overrides>,
}

impl<'a> ArtifactContext<'a> {
    /// Those of its forms too.
    pub fn scriptlets_of(&self, workflow: &Workflow<'_>) -> &'a [Scriptlet<'a>] {
        scriptlets_in(self.scriptlets, workflow.element)
    }
}

impl<'a> ScriptContext<'a> {
    /// None for a rule whose type is only a label.
    pub fn contract(&self) -> Option<&'a Contract> {
        self.snapshot
            .contracts()
            .get(self.position.rule_type.as_ref().filter(|_| !self.position.is_mistyped)?)
    }
}

impl<'a> Deref for ProjectContext<'a> {
    type Target = ArtifactContext<'a>;

    fn deref(&self) -> &Self::Target {
        self.document
    }
}

impl<'a> Deref for ScriptContext<'a> {
    type Target = Code<'a>;

    fn deref(&self) -> &Self::Target {
        &self.code
    }
}
