//! `iiq_verify_rule`.

use analysis::Stage;
use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::json;
use syntax::Verdict;
use views::Workspace;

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
         error, a missing import, or XML that is not a Rule with a script. unverifiable: an import could not be \
         inspected.",
        run,
    )
    .example(json!({ "rule_xml": "<Rule name=\"Draft\"><Source>import sailpoint.api.Identity;</Source></Rule>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.rule_xml);
    let view = View::of(workspace, &document);
    let malformed = view.findings(|it| it.code == "malformed-xml");
    let (errors, imports) = (view.syntax_errors(), view.findings(|it| it.code == "unknown-import"));
    let rules = view.analysis.objects.iter().filter(|object| object.class == "Rule").count();
    let structure = match view.analysis.is_well_formed {
        true if rules == 0 => Some("the document holds no Rule"),
        true if view.analysis.scripts.is_empty() && errors.is_empty() => {
            Some("the Rule has no script in a `<Source>`")
        }
        _ => None,
    };
    let result = json!({
        "structure": { "problem": structure, "errors": view.shown(&malformed) },
        "syntax_errors": view.shown_with("kind", &errors),
        "unresolved_imports": view.shown_with("fqn", &imports),
    });
    let (findings, stages) = ([malformed, errors, imports].concat(), [Stage::BshParse]);
    let verdict = if structure.is_some() { Verdict::Refuted } else { view.verdict(&findings, &stages) };
    let scope = "Only syntax and imports were checked; `iiq_verify_rule_artifact` checks the rest.";
    Ok(view.report(verdict, result, &findings, &stages).limit("partial_check", scope))
}
