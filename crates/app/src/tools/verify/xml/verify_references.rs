//! `iiq_verify_references`.

use analysis::checks::{DANGLING_REFERENCE, MALFORMED_XML};
use analysis::{Rank, Stage, Subject};
use deployment::Document;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use syntax::Verdict;
use views::Workspace;

use crate::output::{Fault, Repeats};
use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

#[derive(Deserialize, JsonSchema)]
struct Arguments {
    /// One artifact, or a `<sailpoint>` bundle whose objects may refer to each other.
    artifact_xml: String,
}

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_references",
        "Checks that the objects which an artifact names exist in this deployment. That covers `<Reference>` \
         elements, rules named by string, and literal names in scripts. confirmed: each is in the bundle, the \
         project, the export or the stock configuration. refuted: `unresolved` lists those that the export \
         proves missing, with suggestions. unverifiable: `unverified` lists those that only an export of their \
         class could decide.",
        run,
    )
    .example(json!({ "artifact_xml": "<Rule name=\"Draft\"><ReferencedRules>\
        <Reference class=\"sailpoint.object.Rule\" name=\"Dates Library\"/></ReferencedRules></Rule>" }))
}

fn run(workspace: &Workspace, arguments: Arguments) -> Result<Report, ToolError> {
    let document = Document::new("", arguments.artifact_xml);
    let view = View::of(workspace, &document);
    let findings = view.findings(|it| DANGLING_REFERENCE.made(it));
    let entry = |fault: &Fault<'_>| {
        let finding = fault.first.1;
        let (class, name) = match &finding.subject {
            Some(Subject::Object { class, name }) => (Some(class), Some(name)),
            _ => (None, None),
        };
        let (line, message) = (view.line_of(finding.span), &finding.message);
        let mut entry = json!({ "class": class, "name": name, "line": line, "message": message, "suggestions": finding.alternatives });
        if finding.rank() == Rank::Likely {
            entry["likely"] = json!(true);
        }
        Repeats::added_to(entry, fault, &view.lines)
    };
    let faults = Fault::in_document(findings.iter().copied());
    let with =
        |verdict| faults.iter().filter(|it| it.first.1.verdict == verdict).map(entry).collect::<Value>();
    let result = json!({
        "unresolved": with(Verdict::Refuted),
        "unverified": with(Verdict::Unverifiable),
        "advisories": with(Verdict::Advisory),
        "errors": view.shown(&view.findings(|it| MALFORMED_XML.made(it) || it.stage == Stage::BshParse)),
    });
    Ok(view.report(
        view.analysis.verdict_of(&findings, &[Stage::References]),
        result,
        &findings,
        &[Stage::References],
    ))
}
