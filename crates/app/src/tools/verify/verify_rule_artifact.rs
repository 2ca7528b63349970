//! `iiq_verify_rule_artifact`: the gate.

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
    /// The whole document, as it will be saved: a `<Rule>`, or a `<sailpoint>` wrapper around one Rule.
    rule_xml: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_rule_artifact",
        "The gate for a drafted Rule: will it import, and is every name in it real in this install? Seven \
         stages run: xml_dtd, signature, references, bsh_parse, scope, members and reviews. Any refuted stage \
         refutes the rule; a stage that is unverifiable or skipped keeps it from being confirmed; reviews never \
         gate. For an edit of a saved library, `callers` names those that it breaks, so verify before you save. \
         Repair each finding and call again. Present a rule as verified only on `confirmed`, and pass \
         on every advisory.",
        run,
    )
    .example(json!({ "rule_xml": "<!DOCTYPE Rule PUBLIC \"sailpoint.dtd\" \"sailpoint.dtd\">\n\
        <Rule name=\"Mail\" type=\"IdentityAttribute\" language=\"beanshell\">\n  \
        <Source>return identity.getEmailAddress();</Source>\n</Rule>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.rule_xml);
    let analysis = analyze(workspace, &document);
    let rules = analysis.objects.iter().filter(|object| object.class == "Rule").count();
    if analysis.is_well_formed && rules != 1 {
        let problem = format!(
            "must hold exactly one Rule, and holds {rules}; `iiq_verify_artifact` takes anything else"
        );
        return Err(ToolError::argument("rule_xml", problem));
    }
    Ok(gate::report(workspace, &document, &analysis))
}
