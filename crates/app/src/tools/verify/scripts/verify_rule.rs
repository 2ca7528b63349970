//! `iiq_verify_rule`.

use analysis::checks::{MALFORMED_XML, UNKNOWN_IMPORT};
use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use views::Workspace;
use views::quick_check::QuickCheck;

use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// A `<Rule>`, or a `<sailpoint>` wrapper around one.
    rule_xml: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_rule",
        "A quick look at a Rule: does its script parse, and do its imports exist? It is a part of \
         `iiq_verify_rule_artifact`, and does not make a rule verified. confirmed: both hold. refuted: a syntax \
         error, a missing import, or XML that is not a Rule. unverifiable: an import could not be \
         inspected.",
        run,
    )
    .example(json!({ "rule_xml": "<Rule name=\"Draft\"><Source>import sailpoint.api.Identity;</Source></Rule>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.rule_xml);
    let view = View::of(workspace, &document);
    let malformed = view.findings(|it| MALFORMED_XML.made(it));
    let (errors, imports) = (view.syntax_errors(), view.findings(|it| UNKNOWN_IMPORT.made(it)));
    let QuickCheck { problem, verdict } = QuickCheck::of(&view.analysis);
    let result = json!({
        "structure": { "problem": problem, "errors": view.shown(&malformed) },
        "syntax_errors": view.shown_with("kind", &errors),
        "unresolved_imports": view.shown_with("fqn", &imports),
    });
    let findings = view.findings(QuickCheck::counts);
    let scope = "Only syntax and imports were checked; `iiq_verify_rule_artifact` checks the rest.";
    Ok(view.report(verdict, result, &findings, &QuickCheck::STAGES).limit("partial_check", scope))
}
