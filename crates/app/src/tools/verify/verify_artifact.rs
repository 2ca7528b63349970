//! `iiq_verify_artifact`: the gate for anything.

use analysis::analyze;
use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;

use super::gate;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// The whole document, as it will be saved: any artifact, or a `<sailpoint>` bundle of several.
    artifact_xml: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_artifact",
        "The gate for any artifact or bundle: a workflow, form, application, report or several together. It \
         runs the stages of `iiq_verify_rule_artifact` over the XML and over every script in it, each with the \
         variables of its position, and checks workflow steps, references and class names. For an edit of a \
         saved object, `callers` names those that it breaks, so verify before you save. Present an artifact \
         as verified only on `confirmed`.",
        run,
    )
    .example(json!({ "artifact_xml": "<!DOCTYPE Workflow PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">\n\
        <Workflow name=\"Draft\">\n  <Step name=\"Start\"><Transition to=\"Stpo\"/></Step>\n  \
        <Step name=\"Stop\"/>\n</Workflow>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.artifact_xml);
    Ok(gate::report(workspace, &document, &analyze(workspace, &document)))
}
