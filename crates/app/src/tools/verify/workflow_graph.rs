//! `iiq_workflow_graph`: a workflow in Mermaid, with its faults marked.

use std::cmp::Reverse;

use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use syntax::suggest::Budget;
use syntax::text::LineIndex;
use views::Workspace;
use views::workflow_graph::{Drawing, DrawingError, draw};

use super::gate::{CLAIM_CEILING, MAX_FINDINGS};
use crate::output::Finding;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A `<Workflow>`, or a `<sailpoint>` bundle that holds one.
    workflow_xml: Option<String>,
    /// The name of a workflow in the project, the export or the vendor's config. With `workflow_xml`, it
    /// picks one workflow of the bundle.
    name: Option<String>,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_workflow_graph",
        "Draw a workflow as a Mermaid flowchart, with its faults marked on the steps that hold them. Give \
         `workflow_xml` for a draft, or `name` for a workflow that exists. A dotted arrow is the fall to the \
         next step when no transition is taken, and a crossed arrow is a transition that is never taken. \
         Hexagons are approvals, and double boxes are subprocesses, which you can draw by name.",
        run,
    )
    .example(json!({ "name": "Demo Leaver" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let (document, name, defined_at) = match (arguments.workflow_xml, arguments.name) {
        (Some(xml), name) => (Document::new("", xml), name, None),
        (None, Some(name)) => {
            let definition =
                workspace.objects().get("Workflow", &name).ok_or_else(|| unknown(workspace, &name))?;
            (Document::new("", definition.text().map_err(ToolError::failed)?), None, Some(definition))
        }
        (None, None) => return Err(ToolError::argument("workflow_xml", "or `name` must be given")),
    };
    let lines = LineIndex::new(&document.text);
    let Drawing { name, mermaid, mut findings, verdict } =
        draw(workspace, &document, name.as_deref()).map_err(|error| undrawable(error, &lines))?;
    findings.sort_by_key(|(finding, _)| Reverse(finding.rank()));
    let shown = findings.iter().take(MAX_FINDINGS).map(|(finding, step)| {
        let mut finding = json!(Finding::new(finding, &lines));
        finding["step"] = json!(step);
        finding
    });
    let result = json!({
        "workflow": name,
        "defined_at": defined_at.map(ToString::to_string),
        "mermaid": mermaid,
        "findings": shown.collect::<Vec<_>>(),
    });
    let report = Report::new(verdict, result).limit("claim_ceiling", CLAIM_CEILING);
    Ok(match findings.len().saturating_sub(MAX_FINDINGS) {
        0 => report,
        left_out => {
            report.limit("truncated", format!("{left_out} findings are left out; run `iiq-ground check`"))
        }
    })
}

fn undrawable(error: DrawingError, lines: &LineIndex<'_>) -> ToolError {
    match error {
        DrawingError::Malformed { message, span } => {
            let line = lines.position(span.start).line;
            ToolError::failed(format!("the XML is not well-formed at line {line}: {message}"))
        }
        DrawingError::NoSingleWorkflow(names) if names.is_empty() => {
            ToolError::argument("workflow_xml", "holds no Workflow")
        }
        DrawingError::NoSingleWorkflow(names) => ToolError::argument(
            "name",
            format!("must pick one of the bundle's workflows: {}", names.join(", ")),
        ),
    }
}

fn unknown(workspace: &Workspace, name: &str) -> ToolError {
    let near = workspace.nearest_objects("Workflow", name, [], &Budget::default());
    let hint =
        if near.is_empty() { String::new() } else { format!("; the nearest are: {}", near.join(", ")) };
    ToolError::argument("name", format!("is no workflow in the project, the export or the install{hint}"))
}
