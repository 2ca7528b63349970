//! What the workflow engine supplies.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use serde::Deserialize;

pub static WORKFLOWS: LazyLock<WorkflowFacts> = LazyLock::new(|| table!("workflows"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkflowFacts {
    /// The rule that the engine loads before every script of every workflow.
    pub standard_library: String,
    pub(crate) standard_handler: String,
    /// What a workflow with no `libraries` gets.
    pub(crate) default_libraries: String,
    /// What the engine and the pages that launch workflows set, declared or not.
    pub engine_variables: Vec<String>,
    /// The inputs, and the getters, on which `put` sets a workflow variable.
    pub variable_holders: Vec<String>,
    /// What the vendor's workflows, forms and Java libraries keep under these names.
    pub conventional_types: FxHashMap<String, String>,
}
