//! `iiq_verify_beanshell_scope`.

use analysis::Stage;
use analysis::checks::UNDEFINED_VARIABLE;
use serde_json::json;
use syntax::Verdict;
use views::Workspace;

use super::PlacedSource;
use crate::tools::verify::view::View;
use crate::tools::{Report, Tool, ToolError};

pub(super) fn tool() -> Tool {
    Tool::new(
        "iiq_verify_beanshell_scope",
        "Finds variables that a script reads though nothing defines or injects them. Pass `rule_type` so that \
         its inputs count. refuted: that type's inputs are known to be complete, so the read fails. advisory: \
         a caller might pass the name. confirmed: there is no such read. unverifiable: the script does not \
         parse, or defines names at run time. `considered_injected` lists what was taken to be in scope.",
        run,
    )
    .example(json!({ "source": "return identity.getName();", "rule_type": "Correlation" }))
}

fn run(workspace: &Workspace, arguments: PlacedSource) -> Result<Report, ToolError> {
    let document = arguments.into_document(workspace)?;
    let view = View::of(workspace, &document);
    let findings = view.findings(|it| it.stage == Stage::Scope);
    let (undefined, other): (Vec<_>, Vec<_>) = findings.iter().partition(|it| UNDEFINED_VARIABLE.made(it));
    let position = view.analysis.scripts.first().map(|script| &script.position);
    let result = json!({
        "undefined": view.shown_with("name", &undefined),
        "other_findings": view.shown(&other),
        "considered_injected": position.iter().flat_map(|position| position.names()).collect::<Vec<_>>(),
        "injected_set_is_complete": position.is_some_and(|position| position.is_closed),
        "errors": view.shown_with("kind", &view.syntax_errors()),
    });
    let verdict = match view.analysis.verdict_of(&findings, &[Stage::Scope]) {
        Verdict::Confirmed if !findings.is_empty() => Verdict::Advisory,
        verdict => verdict,
    };
    let unpassed = view.analysis.findings_of(Stage::Signature).map(|finding| &finding.message);
    Ok(unpassed.fold(view.report(verdict, result, &findings, &[Stage::Scope]), Report::warning))
}
