//! The tools that take BeanShell.

mod analyze_beanshell;
mod verify_beanshell;
mod verify_beanshell_members;
mod verify_beanshell_scope;
mod verify_rule;

use deployment::{BareScript, Document};
use schemars::JsonSchema;
use serde::Deserialize;
use views::Workspace;

use crate::tools::{Tool, ToolError};

pub(super) fn tools() -> Vec<Tool> {
    vec![
        verify_beanshell::tool(),
        analyze_beanshell::tool(),
        verify_beanshell_scope::tool(),
        verify_beanshell_members::tool(),
        verify_rule::tool(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Source {
    /// The script alone, as it stands inside `<Source>`, with no XML escaping.
    source: String,
}

#[derive(Deserialize, JsonSchema)]
struct PlacedSource {
    /// The script alone, as it stands inside `<Source>`, with no XML escaping.
    source: String,
    /// The rule's type, such as `Correlation`, so that its inputs and their classes are known.
    rule_type: Option<String>,
    /// The input names that the rule's `<Signature>` declares.
    declared_inputs: Option<Vec<String>>,
}

impl Source {
    fn into_document(self) -> Document {
        Document::script(self.source, BareScript::default())
    }
}

impl PlacedSource {
    fn into_document(self, workspace: &Workspace) -> Result<Document, ToolError> {
        let rule_type = self.rule_type.filter(|name| !name.is_empty());
        let script = BareScript { rule_type, declared_inputs: self.declared_inputs.unwrap_or_default() };
        script.check_rule_type(workspace).map_err(|problem| {
            ToolError::argument("rule_type", format!("{problem} (`iiq_rule_catalog` lists them)"))
        })?;
        Ok(Document::script(self.source, script))
    }
}
