//! The checks. Each reads a context and pushes findings; none resolves a name itself.
//!
//! To add one: write its file, list it in its folder's `ALL`, and give its code a page in `docs/checks`.

pub(crate) mod artifact;
mod dangling;
pub(crate) mod project;
pub(crate) mod script;
pub(crate) mod workflow;

use std::path::Path;

use beanshell::Model;
use deployment::artifact::Artifact;
use syntax::bsh::Script;

use crate::Analyzer;
use crate::analysis::References;
use crate::positions::Position;
use crate::workflow::Workflow;

/// A well-formed XML document, after token substitution. Spans are in that text.
pub(crate) struct ArtifactContext<'a> {
    pub snapshot: &'a Analyzer,
    /// Empty for text that came from no file.
    pub path: &'a Path,
    pub artifact: &'a Artifact<'a>,
    pub workflows: &'a [Workflow<'a>],
    pub references: &'a References<'a>,
}

/// One script that parsed. Spans are in `source`.
pub(crate) struct ScriptContext<'a> {
    pub snapshot: &'a Analyzer,
    pub source: &'a str,
    pub script: &'a Script,
    pub model: &'a Model<'a>,
    pub position: &'a Position,
    pub references: &'a References<'a>,
}
